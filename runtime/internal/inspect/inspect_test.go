package inspect_test

import (
	"fmt"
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
			words = append(words, "|", entry.Term.En, entry.Figure.En, entry.Text.En)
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
	const may = "(with the chance of success, and the cost)"
	for line, want := range map[string]string{
		"why Anna.hp":            "Anna.hp = 10 (by default)",
		"why Carl.hp":            "Carl.hp = 4 (declared as 7)",
		"why Carl.speed":         "Carl.speed = 20 ft (as declared)",
		"why Carl.armour":        "Carl.armour = 8 (by the rule combatant.armour (mod mod)) | base +10 mod mod | slow -2 mod mod, until round 2",
		"why Club":               "Club (weapon) | damage 1d6",
		"why Anna Bert":          "l:1:10: `why` takes one name or field",
		"actions":                "Bert may " + may + " | pass | attack Anna Not now () | fly, haunt never",
		"actions Anna Carl":      "Anna may " + may + " | pass | attack Carl Not now () | fly, haunt never",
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
			articles, err = inspector.Actions(node.Args)
		}
		if err == nil && outline(articles) != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s:\n got %s (%v)\nwant %s", line, outline(articles), err, want)
		}
		if _, err := inspector.Scene(); err != nil || interptest.Picture(in.State) != before {
			t.Fatalf("%s, or the scene (%v), left:\n%s", line, err, interptest.Picture(in.State))
		}
	}
}

func TestActionsGiveTheChanceFirst(t *testing.T) {
	in := interptest.Play(t, interp.Config{}, `rules d20
		weapon Sword { attack +5, damage 1 }
		combatant Anna { hp 9, weapons Sword }
		combatant Bert { hp 9, ac 15 }
		start rolls Anna.initiative 20, Bert.initiative 1`)
	articles, err := inspect.New(in.Eval, in.Odds).Actions(lang.Phrase{})
	if err != nil {
		t.Fatal(err)
	}
	if first := articles[0].Entries[0]; fmt.Sprint(first.Term.En, ": ", first.Figure.En) != "attack Bert: 55%" {
		t.Error(outline(articles))
	}
}
