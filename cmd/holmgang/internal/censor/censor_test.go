package censor

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/terminal"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// table is a REPL whose players are watched.
type table struct {
	*repl.REPL
	Censor
	t *testing.T
}

func newTable(t *testing.T, script string) *table {
	t.Helper()
	return seededTable(t, 1, script)
}

func seededTable(t *testing.T, seed uint64, script string) *table {
	t.Helper()
	out := screen.New(io.Discard, message.English)
	options := runtime.Options{Seed: &seed, MarkHidden: true}
	r, err := repl.New(repl.Config{Options: options, Console: terminal.OpenPipe(strings.NewReader(""), out), Out: out, Store: disk.Store{}})
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{REPL: r, t: t}
	tb.play(script)
	return tb
}

func (tb *table) play(lines string) View {
	tb.t.Helper()
	if err := tb.Play(tb.t.Context(), lang.NewSource(repl.SourceName, lines)); err != nil {
		tb.t.Fatal(runtime.Explain(err, message.English))
	}
	return tb.view(nil, message.English)
}

func (tb *table) view(question *repl.Question, language message.Language) View {
	scene, _ := tb.Session().Scene()
	return tb.View(tb.REPL, scene, tb.Session().Sights(), question, language)
}

func text(data any) string {
	marshalled, _ := json.Marshal(data)
	return string(marshalled)
}

func sentences(view View) (all []string) {
	for _, note := range view.Notes {
		all = append(all, note.Sentence)
	}
	return all
}

const anna = `rules d20
weapon Sword { attack +5, damage 3 }
combatant Anna { side heroes, hp 30, ac 15, weapons Sword, at (0, 0) }
control heroes
`

// TestHiddenThingsChangeNothing plays pairs of fights that differ only in what the characters cannot see.
func TestHiddenThingsChangeNothing(t *testing.T) {
	const (
		orc      = "weapon Axe { attack +4, damage 2 }\ncombatant Orc { side orcs, hp 20, ac 12, weapons Axe, at (1, 0) }\n"
		wall     = "wall (-3, -4) to (-3, 4)\n"
		start    = "start rolls Anna.initiative 20, Orc.initiative 5"
		blows    = "Anna attack Orc rolls 15\nOrc attack Anna rolls 14\n"
		mage     = "combatant Mage { side heroes, level 5, int 16, dex 30, hp 9, spells Fireball, at (0, 5) }\ncontrol heroes\n"
		fireball = "Mage cast Fireball at (20, 0)"
		mira     = "rules goetterdaemmerung\ncombatant Mira { side heroes, hp 28, at (0, 0) }\ncontrol heroes\n" + wall
		duel     = `rules goetterdaemmerung
combatant Ann { side us, melee 20, hp 2, weapons Sword }
combatant Bob { side them, melee 20, hp 2, weapons Sword }
control us
start rolls initiative 20 1
Ann wait
`
	)
	for name, pair := range map[string][2]string{
		"an enemy's numbers": {
			anna + orc + start + "\n" + blows,
			anna + strings.NewReplacer("+4", "+9", "hp 20, ac 12", "hp 77, ac 19").Replace(orc) + start + "\n" + blows,
		},
		"an enemy before the fight": {anna, anna + orc},
		"an invisible enemy": {
			anna + orc + start + "\n" + blows,
			anna + "combatant Ghost { side ghosts, hp 9, at (40, 9) }\napply invisible to Ghost\n" + orc + start + ", Ghost.initiative 10\n" +
				"Anna attack Orc rolls 15\nGhost move to (38, 9)\nOrc attack Anna rolls 14\n",
		},
		"an enemy behind a wall": {
			anna + wall + orc + start + "\n" + blows,
			anna + wall + orc + "combatant Lurker { side orcs, hp 9, at (-6, 0) }\n" + start + ", Lurker.initiative 1\n" + blows,
		},
		"an enemy that was removed before the fight": {
			anna + orc + start,
			anna + orc + "combatant Dragon { side dragons, hp 99, at (4, 0) }\nremove Dragon\n" + start,
		},
		"an enemy that is removed behind a wall": {
			anna + wall + orc + start + "\n" + blows,
			anna + wall + orc + "combatant Lurker { side orcs, hp 9, at (-6, 0) }\n" + start + ", Lurker.initiative 1\nremove Lurker\n" + blows,
		},
		"an enemy that has left from behind a wall, when they get there": {
			anna + wall + orc + start + "\nset Anna.at = (-5, 0)\nset Orc.at = (-5, 1)",
			anna + wall + orc + "combatant Lurker { side orcs, hp 9, at (-6, 0) }\n" + start + ", Lurker.initiative 1\nremove Lurker\n" +
				"set Anna.at = (-5, 0)\nset Orc.at = (-5, 1)",
		},
		"where an enemy is behind a wall": {
			mira + "combatant Lurker { side watch, hp 9, at (-6, 0) }\nstart rolls Mira.initiative 20, Lurker.initiative 9\n",
			mira + "combatant Troll { side trolls, hp 90, at (-30, 1) }\nstart rolls Mira.initiative 20, Troll.initiative 2\n",
		},
		"what the game master asks and notes": {
			anna + orc + start,
			anna + orc + start + "\nsay \"Orc has {Orc.hp}\"\nwhy Orc.ac\nstatus\nodds Anna attack Orc\nroll d20\napply shaken to Orc\n" +
				"whatif {\n" + blows + "}\ntest \"blows\" {\n" + blows + "}\n",
		},
		"what the game master weighs": {duel, duel + "advise\nreview\nsim 5\nodds Bob attack Ann\nactions Bob\nmap\nhistory\n"},
		"a whatif inside a block":     {anna + orc + start, anna + orc + start + "\nrepeat 1 {\nwhatif {\n" + blows + "}\n}"},
		"a note on one of theirs":     {anna + orc + start, anna + orc + start + "\nnote Anna \"cursed\""},
		"whom an area catches": {
			anna + mage + orc + start + ", Mage.initiative 20\n" + fireball,
			anna + mage + orc + "combatant Ghost { side orcs, hp 90, at (20, 0) }\napply invisible to Ghost\n" +
				start + ", Mage.initiative 20, Ghost.initiative 1\n" + fireball,
		},
		"what is undone": {anna + orc + start, anna + orc + start + "\n" + blows + "undo 2"},
	} {
		t.Run(name, func(t *testing.T) {
			plain, secret := newTable(t, pair[0]), newTable(t, pair[1])
			for _, language := range []message.Language{message.English, message.German} {
				if a, b := text(plain.view(nil, language)), text(secret.view(nil, language)); a != b {
					t.Errorf("the players can tell\n%s\nfrom\n%s", a, b)
				}
			}
		})
	}
}

func TestThePlayersFollowTheFight(t *testing.T) {
	tb := newTable(t, anna+`weapon "Axe +2" { attack +4, damage 2 }
combatant Orc { side orcs, hp 5, con 12, ac 12, weapons "Axe +2", at (1, 0) }
start rolls Anna.initiative 20, Orc.initiative 5`)
	if tb.view(nil, message.English).Rest || !tb.play("Anna attack Orc rolls 15").Rest {
		t.Error("a move action is left after the attack, and nothing before it")
	}
	view := tb.play("Orc attack Anna rolls 14")
	if own, other := view.Scene.Figures[0].Bars[0], view.Scene.Figures[1].Bars[0]; own.Value != 28 || own.Max != 30 || other.Rough != "wounded" || other.Max != 4 {
		t.Errorf("the bars are %+v and %+v", own, other)
	}
	want := []string{
		"The fight begins.", "Anna hits Orc with Sword", "Orc takes damage", "Orc hits Anna with Axe", "Anna takes 2 damage",
		"Anna hits Orc with Sword", "Orc takes damage", "Orc is now dying.", "The fight is decided: victory for heroes.",
	}
	if got := sentences(tb.play("Anna attack Orc rolls 15")); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWhatWasDoneInHidingStaysHidden(t *testing.T) {
	tb := newTable(t, anna+`combatant Ghost { side ghosts, hp 9, weapons Sword, at (1, 0) }
apply vanished to Ghost
start rolls Anna.initiative 5, Ghost.initiative 20
Ghost drop_prone
Anna pass`)
	if got := text(tb.view(nil, message.English)); strings.Contains(got, "host") {
		t.Errorf("got %s", got)
	}
	view := tb.play("repeat 1 {\nGhost stand\nAnna pass\nGhost attack Anna rolls 2\nAnna pass\nGhost pass\n}")
	told := slices.DeleteFunc(sentences(view), func(sentence string) bool { return !strings.Contains(sentence, "Ghost") })
	if len(view.Scene.Figures) != 2 || len(told) != 2 || !strings.HasPrefix(told[0], "Ghost misses Anna") {
		t.Errorf("got %q of %d figures", told, len(view.Scene.Figures))
	}
}

func TestOnlyTheirOwnQuestionsAreShown(t *testing.T) {
	tb := newTable(t, anna+"combatant Orc { side orcs, hp 5, at (1, 0) }\nstart")
	for roller, want := range map[string]string{"Anna": "throw", "Orc": "", "": ""} {
		if got := tb.view(&repl.Question{Subject: "throw", Throw: &runtime.Throw{Roller: roller}}, message.English).Waiting; got != want {
			t.Errorf("%q throws: %q", roller, got)
		}
	}
}

func TestAChoiceIsNotSpelledOut(t *testing.T) {
	asked := &repl.Question{Subject: "Anna needs a 14. Spend a hero point?", Choice: &runtime.Choice{Chooser: "Anna"}}
	if got := newTable(t, anna).view(asked, message.English).Waiting; got != "Anna has a choice to make." {
		t.Errorf("got %q", got)
	}
}

func TestWhatThePlayersAreTold(t *testing.T) {
	const duel = anna + `weapon "+1 M16" { attack +4, damage 2 }
combatant Orc { side orcs, level 5, int 16, hp 20, ac 12, weapons "+1 M16", spells "Mage Armor", at (1, 0) }
start rolls Anna.initiative 5, Orc.initiative 20
`
	for lines, want := range map[string]string{
		"Orc attack Anna rolls 20, confirm 1":                                                        "Orc hits Anna with M16|Anna takes 2 damage",
		"Orc attack Anna rolls 20, confirm 19":                                                       "Orc hits Anna with M16|A critical hit|Anna takes 4 damage",
		"hurt Orc 7\nheal Orc 3\nhurt Anna 5\nheal Anna 2":                                           "Orc takes damage|Orc recovers|Anna takes 5 damage|Anna regains 2 hp",
		"apply blinded to Orc for 3 rounds":                                                          "Orc is now blinded.",
		"set Orc.at = (4, 0)\nOrc cast \"Mage Armor\"":                                               "Orc casts a spell",
		"combatant Imp { side orcs, hp 3, at (5, 5) }":                                               "Imp joins the fight.",
		"set Orc.at = (4, 0)\nOrc move to (6, 0)":                                                    "Orc moves",
		"saving_throw Orc will 12 rolls 1\nsaving_throw Anna will 12 rolls 1":                        "Anna fails a Will save",
		"hurt Orc 3 str\nhurt Anna 2 str":                                                            "Anna takes 2 Str damage",
		"apply shaken to Orc\napply shaken to Anna\nremove shaken from Orc\nremove shaken from Anna": "Anna is now shaken.|Anna is no longer shaken.",
		"apply blurred to Anna\nOrc attack Anna rolls 15, concealment 1":                             "Anna is now blurred.|Orc hits Anna with M16|But Anna is not where Orc aimed",
	} {
		if got := strings.Join(sentences(newTable(t, duel).play(lines))[1:], "|"); got != want {
			t.Errorf("%s\nis told as %q", lines, got)
		}
	}
}

// TestAModIsSafeByDefault has a mod that calls all its events evident, and gives no thought to what they hold.
func TestAModIsSafeByDefault(t *testing.T) {
	mod := filepath.Join(t.TempDir(), "omens.lua")
	err := os.WriteFile(mod, []byte(`
rules.field("combatant", "dread", { type = "integer", default = 13 })
rules.texts({
  plain = "{actor} glares at {target}", secret = "{actor} plots", needs = "{target} needs {dc}", counts = "{target} sees {dc|a shape|shapes}",
  spelt = "{target} hears {words}", worded = "{target} hears {words:word}", nested = "{target} feels {inner}", inner = "a dread of {dc:+}",
  thrown = "{target} shivers {roll:dice}", gear = "{weapon} gleams", listed = "{actor} wakes {all}", own = "{target} counts {dc}",
})
rules.override("is_evident", function(_, name) return name ~= "secret" and name ~= "initiative" end)
rules.action("omen", { args = { { "target", type = "combatant" }, { "third", type = "combatant" } }, perform = function(actor, action)
  local dc, third = actor.dread, action.third
  dice.roll(actor, "roll", "d6")
  for _, name in ipairs({ "plain", "secret", "needs", "counts", "spelt", "worded", "nested", "thrown", "gear", "listed", "textless" }) do
    fight.emit(name, {
      actor = actor, target = action.target, dc = dc, words = third.name, inner = message("inner", { dc = dc }),
      weapon = third.weapon, all = { third, action.target },
    })
  end
  fight.emit("own", { target = action.target, dc = 3 })
  fight.spawn(third, { at = grid.point(9, 9) })
end })`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	view := newTable(t, strings.Replace(anna, "\n", "\nmod "+lang.QuoteText(mod)+"\n", 1)+`wall (5, -20) to (5, 20)
combatant Orc { side orcs, hp 5, at (1, 0) }
combatant Ghost { side orcs, hp 5, weapons Sword, at (8, 0) }
start rolls Anna.initiative 5, Orc.initiative 20, Ghost.initiative 1`).play("Orc omen Anna Ghost")
	if got := strings.Join(sentences(view), "|"); got != "The fight begins.|Orc glares at Anna|Orc wakes Anna|Anna counts 3" {
		t.Errorf("got %q", got)
	}
	if got := text(view); strings.Contains(got, "Ghost") || strings.Contains(got, "13") {
		t.Errorf("got %s", got)
	}
}

// TestExamplesGiveNoNumberAway goes through whole fights in which nobody is the players' own.
func TestExamplesGiveNoNumberAway(t *testing.T) {
	for _, example := range []string{"d20/catacomb", "d20/street", "goetterdaemmerung/ambush"} {
		tb := newTable(t, "load "+example)
		// The name of a group's member holds a number.
		number := regexp.MustCompile(`(^|\PL)\d`)
		view := tb.view(nil, message.English)
		if len(view.Notes) < 10 || len(view.Scene.Figures) == 0 {
			t.Errorf("%s: the players see only %s", example, text(view))
		}
		for _, note := range view.Notes {
			if number.MatchString(note.Sentence) || note.Figures != "" || note.Why != nil {
				t.Errorf("%s: %+v", example, note)
			}
		}
		for _, figure := range view.Scene.Figures {
			if figure.Summary != "" || len(figure.Bars) != 1 || figure.Bars[0].Rough == "" || number.MatchString(strings.Join(figure.Conditions, " ")) {
				t.Errorf("%s: %+v", example, figure)
			}
		}
	}
}

func TestTheirOwnAreShownInFull(t *testing.T) {
	forEachFight(t, func(game string, seed uint64) {
		tb := seededTable(t, seed, generate(game, seed, 0))
		scene, _ := tb.Session().Scene()
		for i, got := range tb.view(nil, message.German).Scene.Figures[:2] {
			if want := picture.FigureOf(scene.Combatants[i], message.German); got.Summary != want.Summary || !slices.Equal(got.Bars, want.Bars) || !slices.Equal(got.Conditions, want.Conditions) {
				t.Errorf("got %+v, and not %+v", got, want)
			}
		}
	})
}

func TestRoughHealth(t *testing.T) {
	for value, want := range map[int64]string{
		-3: "spent", 0: "spent", 1: "badly wounded", 5: "badly wounded", 6: "wounded", 10: "wounded", 11: "lightly wounded", 19: "lightly wounded", 20: "unhurt", 25: "unhurt",
	} {
		if got := rough(runtime.Bar{Value: value, Max: 20}, message.English).Rough; got != want {
			t.Errorf("%d of 20 is %s", value, got)
		}
	}
}

func TestACasterOfTheirsIsToldOfALostSpell(t *testing.T) {
	tb := newTable(t, `rules d20
combatant Mage { side heroes, level 5, int 16, hp 9, spells "Mage Armor" }
combatant Orc like Mage { side orcs }
control heroes
start rolls initiative 20 1
Mage cast "Mage Armor" defensively rolls concentration 1
Orc cast "Mage Armor" defensively rolls concentration 1
`)
	if got := strings.Join(sentences(tb.view(nil, message.English))[1:], "|"); got != "Mage loses the spell Mage Armor" {
		t.Errorf("they are told %q", got)
	}
}
