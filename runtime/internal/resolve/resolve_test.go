package resolve_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func names(t *testing.T) *resolve.Names {
	const mod = `rules.words("pace", { slowly = {}, fast = {} })
		rules.action("hurl", {
		  de = "schleudere",
		  args = { { "targets", type = "combatant", list = true }, { "pace", type = "pace", optional = true } },
		  options = { { "with", type = "weapon", de = "mit" }, { "bonus", type = "integer" }, { "hard", type = "flag" } },
		})`
	return interptest.Play(t, interptest.Config(mod), interptest.Duel+`template Orc { hp 3 }
		combatant Orc like Orc
		combatant Rat { count 2, side blue }
		let hero = Anna
		let team = Bert.side
		let state = down`).Names
}

func name(text string) lang.Name { return lang.Name{Text: text, Key: lang.Fold(text)} }

func TestEachWordOfALineFindsItsArgument(t *testing.T) {
	n := names(t)
	for line, want := range map[string]string{
		"Anna pass":                                "Anna: pass()",
		"hero pass and attack Bert":                "Anna: pass() attack(target=Bert)",
		"Anna hurl Bert Rat1 fast":                 "Anna: hurl(targets=Bert Rat1, pace=fast)",
		"Anna hurl [Bert, Orc] hard":               "Anna: hurl(targets=[Bert, Orc], hard=hard)",
		`Anna hurl Bert "hard" "fast"`:             `Anna: hurl(targets=Bert "hard" "fast")`,
		"ANNA schleudere Orc bonus 1 + 2 mit Club": "Anna: hurl(targets=Orc, with=Club, bonus=1 + 2)",
		"Anna hurl Bert bonus -2 and pass":         "Anna: hurl(targets=Bert, bonus=-2) pass()",
		"Anna hurl Bert with":                      "l:1:20: `hurl` needs a value for `with`: the name of a weapon",
		"Anna pass Bert":                           "l:1:11: `pass` does not take `Bert`",
		"Anna 3":                                   "l:1:6: an action must come here",
		"Anna":                                     "l:1:1: what does Anna do? An action must follow the name",
		"Rat pass":                                 "l:1:1: `Rat` is a group; name one of it, such as Rat1",
		"wepon Axe { damage 1 }":                   "l:1:1: there is no kind `wepon` to declare",
	} {
		statements, err := lang.Parse(lang.NewSource("l", line))
		if err != nil {
			t.Fatal(err)
		}
		actor, bound, err := n.Turn(statements[0].Node.(*lang.Line))
		got := fmt.Sprint(err)
		if err == nil {
			got = n.State.Entity(actor).Name + ":"
		}
		for _, action := range bound {
			var args []string
			for _, arg := range action.Args {
				args = append(args, arg.Param.Name+"="+arg.Excerpt())
			}
			got += " " + action.Declared.Name + "(" + strings.Join(args, ", ") + ")"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestMembers(t *testing.T) {
	n := names(t)
	for word, want := range map[string]string{
		"blue": "Bert Rat1 Rat2", "team": "Bert Rat1 Rat2", "rat": "Rat1 Rat2", "Rat2": "Rat2", "hero": "Anna", "Club": "",
	} {
		members, err := n.Members(name(word))
		var got []string
		for _, id := range members {
			got = append(got, n.State.Entity(id).Name)
		}
		if strings.Join(got, " ") != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q (%v), want %q", word, got, err, want)
		}
	}
}

func TestWhatANameMeansFirst(t *testing.T) {
	n := names(t)
	if orc, _ := n.Named("orc"); !n.State.IsCombatant(orc) {
		t.Error("a combatant must come before the template of its name")
	}
	if held, err := n.Condition(name("state")); err != nil || n.Schema.Conditions.All[held.N].Name != "down" {
		t.Errorf("a variable must stand for the condition that it holds: %v, %v", held, err)
	}
	word, _ := n.Named("fast")
	err := n.SetVariable(name("fast"), value.OfInt(1))
	if variable, _ := n.Named("fast"); word.Text() != "fast" || variable.N != 1 || err != nil {
		t.Errorf("a variable must come before a word of the rules: %v, then %v (%v)", word, variable, err)
	}
	for _, taken := range []string{"anna", "winner", ""} {
		if n.SetVariable(name(taken), value.OfInt(1)) == nil {
			t.Errorf("%q names a variable", taken)
		}
	}
}
