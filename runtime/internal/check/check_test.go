package check_test

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/check"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

func checked(t *testing.T, script string) (errs, warnings lang.Errors) {
	in, source := interptest.Play(t, interptest.Config(""), ""), lang.NewSource("s", script)
	in.Begin(t.Context(), source)
	return check.Script(in, source)
}

func blamed(found lang.Errors) string {
	var excerpts []string
	for _, each := range found {
		excerpts = append(excerpts, each.Excerpt())
	}
	return strings.Join(excerpts, ", ")
}

func TestScript(t *testing.T) {
	// Each script has | for a line end. What is found is given by the text that it points at.
	for _, c := range []struct{ name, script, errors, warnings string }{
		{"nothing is played", "expect false|start|Bert attack Anna rolls 9|while Anna.hp > 0 { next }", "", ""},
		{"all errors, in order", "on Ana.hp > 0 { say 1 }|start|Anna atack Bert and attack Bort|set Bert.luck = 1", "Ana, atack, Bort, luck", ""},
		{"blocks that never run", "if false { say x } else { repeat 0 { apply dwn to Anna } }", "x, dwn", ""},
		{"a purpose", "roll d6 rolls damag 1", "damag", ""},
		{"a turn before the start, once", "Anna pass|Bert pass", "Anna", ""},
		{"a test leaves no names", `test "t" { let x = 1 }|say x`, "x", ""},
		{"a test leaves no start", `test "t" { start }|next`, "next", ""},
		{"a block may name what comes later", "on Late.hp > 0 { say Late }|combatant Late { hp 1 }", "", ""},
		{"either branch may declare", "if d2 == 1 { combatant C { hp 1 } } else { combatant C { hp 2 } }|say C.hp", "", ""},
		{"a failed declaration is told once", "combatant Orc { count 2, luck 1 }|say Orc1.hp|for o in Orc { say o }", "luck", ""},
		{"a tactic's lines", "tactic t { when 1: attack fo }|set Anna.tactic = t", "1, fo", ""},
		{"a tactic that is missing", "combatant C { tactic sly }", "C", ""},
		{"a file that is missing", `include "none.fight"|say x`, `"none.fight", x`, ""},
		{"what nobody uses", "template T { hp 1 }|template U { hp 1 }|combatant C like U|tactic sly { otherwise: pass }", "", "T, sly"},
		{"a side that is a slip", "combatant C { side bluee }|fight", "", "fight"},
	} {
		errs, warnings := checked(t, interptest.Duel+strings.ReplaceAll(c.script, "|", "\n"))
		if blamed(errs) != c.errors || blamed(warnings) != c.warnings {
			t.Errorf("%s:\n  errors: %v\nwarnings: %v", c.name, errs, warnings)
		}
	}
}

func TestCheckingGoesOnAfterASyntaxError(t *testing.T) {
	errs, _ := checked(t, interptest.Duel+"combatant Orc { hp 1 + }\nsay Orc.hp\nsay x")
	if len(errs) != 2 || !strings.HasPrefix(errs[0].Error(), "s:5:") || errs[1].Excerpt() != "x" {
		t.Errorf("got %v", errs)
	}
}

func TestCheckingGivesUp(t *testing.T) {
	if errs, _ := checked(t, "rules d21\nsay x\nsay y"); blamed(errs) != "d21" {
		t.Errorf("without rules: %v", errs)
	}
	if errs, warnings := checked(t, interptest.Duel+strings.Repeat("say x\n", 300)); len(errs) != 200 || len(warnings) != 1 {
		t.Errorf("%d errors, and %v", len(errs), warnings)
	}
}

func TestTwoChecksAgreeWithoutASeed(t *testing.T) {
	const script = "rules d20\ncombatant A { hp 1, count d20 }\nsay \"{A2} {A4} {A6} {A8} {A10} {A12} {A14} {A16} {A18} {A20}\""
	found := func(seed *uint64) string {
		in, err := interp.New(interp.Config{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		source := lang.NewSource("s", script)
		in.Begin(t.Context(), source)
		errs, _ := check.Script(in, source)
		return blamed(errs)
	}
	want := found(new(uint64(1)))
	if other := found(new(uint64(2))); other == want {
		t.Fatalf("a chosen seed must count, but 1 and 2 both give %q", want)
	}
	for range 5 {
		if got := found(nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
