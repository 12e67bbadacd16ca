package inspect_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/reference"
)

func sceneOf(t *testing.T, script string) inspect.Scene {
	t.Helper()
	in := interptest.Play(t, interp.Config{}, script)
	scene, err := inspect.New(in.Eval, in.Odds).Scene()
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func TestSceneLooksPastThoseWhoCannotAct(t *testing.T) {
	scene := sceneOf(t, `rules d20
combatant A { hp 9 }
combatant B { hp 9 }
combatant C { hp 9 }
start rolls A.initiative 20, B.initiative 10, C.initiative 1
apply stunned to B for 2 rounds
A pass`)
	if scene.Turn != "A" || scene.Next != "C" || scene.NextTime != 1 {
		t.Errorf("turn %s, next %s at %d", scene.Turn, scene.Next, scene.NextTime)
	}
	if a := scene.Combatants[0]; *a.Acted != 1 || *a.Due != 2 || a.Place != 1 {
		t.Errorf("A acted at %d, is due at %d, and has place %d", *a.Acted, *a.Due, a.Place)
	}
	marks := scene.Combatants[1].Conditions
	if !slices.ContainsFunc(marks, func(mark inspect.Mark) bool { return mark.Label.En == "stunned" && mark.Ends.En == "until round 3" }) {
		t.Errorf("B bears %v", marks)
	}
}

func TestSceneBoundsItsTerrain(t *testing.T) {
	scene := sceneOf(t, `rules goetterdaemmerung
combatant A { hp 9, at (0, 0) }
combatant B { hp 9, at (10000, -10000) }
wall (1, 1) to (1000, 1000)`)
	if want := (inspect.Area{X: -1, Y: -60, Width: 120, Height: 120}); *scene.View != want {
		t.Errorf("view %v, want %v", *scene.View, want)
	}
	if want := []inspect.Area{{X: 1, Y: 1, Width: 118, Height: 59}}; !slices.Equal(scene.Walls, want) {
		t.Errorf("walls %v, want %v", scene.Walls, want)
	}
}

const mod = `
	rules.condition("slow", { implies = { "weary" }, modifies = { armour = -2 } })
	rules.condition("weary", {})
	rules.field("combatant", "armour", {
	  type = "integer", derive = function(combatant) return modifiers.sum():add(10, "base"):include(combatant, "armour") end,
	})
	local function never() return refusal("never") end
	rules.action("fly", { allowed = never })
	rules.action("haunt", { args = { { "target", type = "combatant" } }, allowed = never })`

// outline writes articles on one line.
func outline(articles []reference.Article) string {
	var words []string
	for _, article := range articles {
		words = append(words, article.Title.En, "("+article.Sort.En+")")
		for _, entry := range article.Entries {
			words = append(words, "|", entry.Term.En, entry.Figure.En, entry.Second.En, entry.Text.En)
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func TestQuestionsAreAnsweredAndChangeNothing(t *testing.T) {
	in := interptest.Play(t, interptest.Config(mod), interptest.Duel+`combatant Carl { hp 7, speed 20 }
		on turn == Bert { set Bert.hp = 1 }
		start
		set Carl.hp = 4
		apply slow to Carl for 1 round
		apply down to Carl
		Anna pass`)
	inspector, before := inspect.New(in.Eval, in.Odds), interptest.Picture(in.State)
	const may = "(chance of success, mean damage, cost"
	const short, all = may + "; `actions all` has more)", may + ")"
	for line, want := range map[string]string{
		"why Anna.hp":            "Anna.hp = 10 (by default)",
		"why Carl.hp":            "Carl.hp = 4 (declared as 7)",
		"why Carl.speed":         "Carl.speed = 20 ft (as declared)",
		"why Carl.armour":        "Carl.armour = 8 (by the rule combatant.armour (mod mod)) | base +10 mod mod | slow -2 mod mod, until round 2",
		"why Club":               "Club (weapon) | damage 1d6",
		"why Anna Bert":          "l:1:10: `why` takes one name or field",
		"actions":                "Bert may " + short + " | pass, attack Anna",
		"actions all":            "Bert may " + all + " | pass | attack Anna Not now () | fly, haunt never",
		"actions Anna Carl alle": "Anna may " + all + " | pass | attack Carl Not now () | fly, haunt never",
		"actions Carl":           "Carl cannot act () | slow (until round 2) | down | weary (implied)",
		"actions Anna Bert Carl": "l:1:19: this is too much",
	} {
		statements, err := lang.Parse(lang.NewSource("l", line))
		if err != nil {
			t.Fatal(err)
		}
		articles := make([]reference.Article, 1)
		if node := statements[0].Node.(*lang.Table); node.Keyword == "why" {
			articles[0], err = inspector.Why(node.Args)
		} else {
			articles, err = inspector.Actions(node.Args, true)
		}
		if err == nil && outline(articles) != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s:\n got %s (%v)\nwant %s", line, outline(articles), err, want)
		}
		if _, err := inspector.Scene(); err != nil || interptest.Picture(in.State) != before {
			t.Fatalf("%s, or the scene (%v), left:\n%s", line, err, interptest.Picture(in.State))
		}
	}
}

// actionsIn answers a line that begins with `actions` after a script.
func actionsIn(t *testing.T, script, line string) string {
	t.Helper()
	in := interptest.Play(t, interp.Config{}, script)
	statements, err := lang.Parse(lang.NewSource("l", line))
	if err != nil {
		t.Fatal(err)
	}
	articles, err := inspect.New(in.Eval, in.Odds).Actions(statements[0].Node.(*lang.Table).Args, true)
	if err != nil {
		t.Fatal(err)
	}
	return outline(articles)
}

func TestActionsAreShortUnlessAllAreAskedFor(t *testing.T) {
	const script = `rules d20
		weapon Sword { attack +5, damage 1d8+2 }
		weapon Axe { attack +5, damage 1d6, multiplier 3 }
		combatant Anna { hp 9, weapons [Sword, Axe] }
		combatant Bert { hp 90, ac 15 }
		start rolls Anna.initiative 20, Bert.initiative 1`
	short, all := actionsIn(t, script, "actions"), actionsIn(t, script, "actions all Anna")
	// 6.5 × (0.55 + 0.05 × 0.55), and 3.5 × (0.55 + 2 × 0.05 × 0.55).
	const first = ") | attack Bert with Sword 55% 3.8 standard action | attack Bert with Axe 55% 2.1 standard action |"
	for _, each := range []struct {
		text           string
		inShort, inAll bool
	}{
		{first, true, true},
		{"trip Bert with Sword", true, true},
		{"trip Bert with Axe", false, true},
		{"delay, pass", true, false},
		{"Anna is not prone", false, true},
	} {
		if strings.Contains(short, each.text) != each.inShort || strings.Contains(all, each.text) != each.inAll {
			t.Errorf("%+v, but the short answer is\n%s\nand the long one\n%s", each, short, all)
		}
	}
}

func TestActionsGiveASpellTheChanceAgainstItsSave(t *testing.T) {
	const script = `rules d20
		combatant Anna { side heroes, hp 99, caster_level 5, int 16, spells Fireball, at (0, 0) }
		combatant Bert { side heroes, hp 9, at (0, 20) }
		combatant Near { side orcs, hp 9, at (2, 0) }
		combatant Far { side orcs, hp 9, at (10, 0) }`
	// The DC is 10 + 3 + 3, which a Reflex of +0 misses on 15 faces. The caster's own save does not count.
	for target, caught := range map[string]string{"Far": "", "Near": "; catches Anna"} {
		want := regexp.MustCompile(`cast Fireball ` + target + ` 75% [^|]* action` + caught + ` \|`)
		if got := actionsIn(t, script, "actions Anna "+target); !want.MatchString(got) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

func TestActionsTakeAllForANameIfItIsOne(t *testing.T) {
	got := actionsIn(t, "rules d20\ncombatant Anna { hp 9 }\ncombatant All { hp 9 }", "actions All")
	if !strings.HasPrefix(got, "All may") || strings.Contains(got, "Not now") {
		t.Error(got)
	}
}
