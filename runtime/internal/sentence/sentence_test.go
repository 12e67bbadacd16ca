package sentence_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// meaning returns the actor and the actions of a line, as the rules would get them.
func meaning(tb testing.TB, in *interp.Interpreter, line string) (string, error) {
	source := lang.NewSource("test.fight", line)
	statements, err := lang.Parse(source)
	if err != nil || len(statements) != 1 {
		return "", errors.Join(err, errors.New("not one statement"))
	}
	node, ok := statements[0].Node.(*lang.Line)
	if !ok {
		return "", errors.New("not a turn")
	}
	in.Begin(tb.Context(), source)
	actor, bound, err := in.Names.Turn(node)
	if _, command := in.Names.Head(node); command != nil {
		one, failure := in.Names.Command(node, command)
		bound, err = append(bound[:0:0], one), failure
	}
	if err != nil {
		return "", err
	}
	actions, err := in.Eval.Actions(actor, bound)
	return string(value.OfList(append(actions, value.OfInt(int64(actor)))).AppendKey(nil)), err
}

// TestSentences reads testdata/NAME.txt: a script, a line of dashes, and then cases. A case is a plain line, or ! and
// a part of an error, followed by the indented sentences that mean it.
func TestSentences(t *testing.T) {
	mod, err := os.ReadFile("testdata/mod.lua")
	if err != nil {
		t.Fatal(err)
	}
	for name, lua := range map[string]string{"goetterdaemmerung": "", "d20": "", "mod": string(mod)} {
		text, err := os.ReadFile("testdata/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		script, cases, _ := strings.Cut(string(text), "\n---\n")
		in := interptest.Play(t, interptest.Config(lua), script)
		var heading string
		for line := range strings.SplitSeq(strings.TrimSpace(cases), "\n") {
			if said, indented := strings.CutPrefix(line, "  "); indented {
				wantMeaning(t, in, said, heading)
			} else {
				heading = line
			}
		}
	}
}

func wantMeaning(t *testing.T, in *interp.Interpreter, said, heading string) {
	got, err := meaning(t, in, said)
	if part, fails := strings.CutPrefix(heading, "! "); fails {
		placed, ok := errors.AsType[*lang.Error](err)
		if !ok || !strings.Contains(strings.Join(strings.Fields(placed.Render(message.English)), " "), part) {
			t.Errorf("%s\nwant the error %q, got %v", said, part, explain(err))
		}
		return
	}
	want, plainErr := meaning(t, in, heading)
	if err != nil || plainErr != nil || got != want {
		t.Errorf("%s\ndoes not mean %s: %v", said, heading, explain(errors.Join(err, plainErr)))
	}
}

func explain(err error) any {
	if placed, ok := errors.AsType[*lang.Error](err); ok {
		return placed.Render(message.English)
	}
	return err
}

func TestAFaultyPhrasingIsRefusedAsItLoads(t *testing.T) {
	for lua, want := range map[string]string{
		`rules.phrasings("action", { attack = { en = "hits {foe}" } })`:                     "has no argument `foe`",
		`rules.phrasings("action", { attack = { en = "hits" } })`:                           "it lacks {target}",
		`rules.phrasings("action", { attack = { en = "[hits] {target}" } })`:                "always said",
		`rules.phrasings("action", { attack = { en = "hits {target} {target}" } })`:         "twice",
		`rules.phrasings("action", { attack = { en = "(hits {target}" } })`:                 "brackets",
		`rules.phrasings("action", { attack = { en = "hits {target" } })`:                   "brackets",
		`rules.phrasings("action", { attack = { en = "hits|bops {target}" } })`:             "alternatives stand in brackets",
		`rules.phrasings("action", { attack = { en = "hits {target} {with has luck}" } })`:  "no gear with a field `luck`",
		`rules.phrasings("action", { attack = { en = "hits {target} {bonus=1d6}" } })`:      "neither a word nor",
		`rules.phrasings("action", { attack = { en = "hits {target signed}" } })`:           "only a number",
		`rules.phrasings("action", { attack = { en = "hits {target} {bonus only foe}" } })`: "only one combatant",
		`rules.phrasings("action", { attack = { en = ("[a b] "):rep(20) } })`:               "more than 200 variants",
		`rules.phrasings("action", { attack = { fr = "frappe {target}" } })`:                "`fr` means nothing",
		`rules.phrasings("action", { atack = { en = "hits {target}" } })`:                   "did you mean `attack`",
		`rules.phrasings("argument", { luck = { en = "by luck" } })`:                        "no action has an option `luck`",
		`rules.action("hop", { phrasings = { de = "hüpft {weit}" } })`:                      "mod.lua:1",
	} {
		in, err := interp.New(interptest.Config(lua))
		if err == nil {
			err = interptest.Run(t, in, "rules goetterdaemmerung")
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\nwant %q, got %v", lua, want, err)
		}
	}
}

func TestASentenceWithoutATargetMeansTheOnlyFoe(t *testing.T) {
	for _, game := range rulesets.Names() {
		in := interptest.Play(t, interptest.Config(""), encounters[game]+"remove Guard2\nhurt Ogre 100")
		for _, said := range []string{"Anna greift an", "Anna schlägt zu", "Anna attacks"} {
			wantMeaning(t, in, said, "Anna attack Guard1")
		}
		wantMeaning(t, in, "Anna attack", "! needs a value")
	}
}

func TestAGroupInThePluralMeansItsMembers(t *testing.T) {
	const cast = `
combatant Ulf { side heroes, hp 9 }
combatant Räuber { side gang, count 2, hp 9 }
combatant Wolf { side pack, count 3, hp 9 }
combatant "Hill Giant" { side giants, count 2, hp 9 }`
	for _, game := range rulesets.Names() {
		in := interptest.Play(t, interptest.Config(""), "rules "+game+cast)
		for plain, sentences := range map[string][]string{
			"attack Räuber1 and attack Räuber2": {
				"greift beide Räuber an", "greift die beiden Räuber an", "schlägt nach beiden Räubern", "attacks both of the gang", "attack both Räuber",
			},
			"attack Wolf1 and attack Wolf2 and attack Wolf3": {"attacks all wolves", "attacks all three wolves", "greift die drei Wölfe an", "greift alle Wölfe an"},
			`attack "Hill Giant1" and attack "Hill Giant2"`:  {"attacks both hill giants"},
		} {
			for _, said := range sentences {
				wantMeaning(t, in, "Ulf "+said, "Ulf "+plain)
			}
		}
		wantMeaning(t, in, "Ulf attacks both wolves", "! since 3 of them can fight")
		if err := interptest.Run(t, in, "hurt Wolf2 10"); err != nil {
			t.Fatal(err)
		}
		wantMeaning(t, in, "Ulf attacks both wolves", "Ulf attack Wolf1 and attack Wolf3")
	}
}

func TestALineThatIsPlayedAgainCountsItsGroupAnew(t *testing.T) {
	interptest.Play(t, interptest.Config(""), `rules goetterdaemmerung
weapon Sword { damage 1d4, rate 3, ticks 1 }
combatant Wolf { side pack, count 3, hp 900 }
tactic sweep { otherwise: attacks all wolves }
combatant Ulf { side heroes, melee 90, hp 9, weapons Sword, tactic sweep }
start rolls Ulf.initiative 20, initiative 3 2 1
for W in Wolf { postpone W 9 ticks }
auto
expect Ulf.kwm == -9
hurt Wolf3 900
auto
expect Ulf.kwm == -6`)
}

func TestAnEndlessSentenceIsRefused(t *testing.T) {
	in := interptest.Play(t, interptest.Config(""), encounters["d20"])
	if _, err := meaning(t, in, "Anna attacks"+strings.Repeat(" the Ogre,", 100)+" Ogre"); err == nil || !strings.Contains(err.Error(), "too long") {
		t.Errorf("got %v", err)
	}
}

// FuzzRead wants no panic, and the same meaning after fmt.
func FuzzRead(f *testing.F) {
	var games []*interp.Interpreter
	for _, game := range rulesets.Names() {
		games = append(games, interptest.Play(f, interptest.Config(""), encounters[game]))
	}
	for _, line := range []string{
		"Old Tom greift den zweiten Guard dreimal mit dem Long Sword an.", "The Ogre takes a 5-foot step to (1, 2) and trips Anna",
		"Anna sunders Ogre's weapon!", "Old Tom casts Fire Bolt on Guard1, Guard 2 and himself", "hurt the Ogre for 3", `Anna tut etwas anderes: "x"`,
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, in := range games {
			before := in.Checkpoint()
			want, err := meaning(t, in, line)
			in.Rewind(before)
			if err != nil {
				continue
			}
			formatted, _ := lang.Format(lang.NewSource("", line))
			if got, err := meaning(t, in, formatted); err != nil || got != want {
				t.Errorf("%q means something else as %q: %v", line, formatted, err)
			}
			in.Rewind(before)
		}
	})
}
