package interp_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

// duel returns an interpreter after interptest.Duel, and what it says from then on.
func duel(t *testing.T, config interp.Config) (*interp.Interpreter, *[]string) {
	said := new([]string)
	config.OnEvent = func(told event.Event) {
		if told.Type == "say" {
			*said = append(*said, told.Fields["text"].(message.Text).En)
		}
	}
	return interptest.Play(t, config, interptest.Duel), said
}

func TestStatements(t *testing.T) {
	const mod = `rules.condition("slow", {})
		rules.option("grim", { type = "flag" })`
	// Each script has | for a line end.
	for _, c := range []struct{ script, said string }{
		{"if 1 > 2 { say 1 } else { say 2 }", "2"},
		{"let n = 0|repeat 2 { let n = n + 1 }|while n < 5 { let n = n * 2 }|say n", "8"},
		{"combatant Orc { count 2, side red }|for x in red { say x }|for x in Orc { say x }", "Anna Orc1 Orc2 Orc1 Orc2"},
		{"let a = d6 rolls 4|param b = d6|roll a + b rolls 1|say last.total|roll a + b rolls 2|say last.total", "5 6"},
		{"option grim|say grim", "true"},
		{"template T { hp 3, speed 3 m }|combatant C like T { hp 4 }|say C.hp|say C.speed", "4 10"},
		{"combatant Orc { count 2, hp d8 } rolls 3 7|say Orc1.hp|say Orc2.hp", "3 7"},
		{"start|Anna attack Bert rolls 4|say Bert.hp|say turn|next|say turn|Bert pass|Anna pass|say round", "6 Anna Bert 2"},
		{"fight rolls Anna.damage 6 4, Bert.damage 1|say winner|say Anna.hp|say round", "red 9 2"},
		{"fight until Bert.hp < 10 rolls 1|say over|say Anna.hp", "false 10"},
		{"tactic shy {|when self.hp < 10: pass|otherwise: attack foe|}|set Bert.tactic = shy|fight rolls 5 5|say Anna.hp", "10"},
		{"on round == 2 { say turn }|start|say 1|repeat 5 { next }", "1 none"},
		{"on round == 3 { combatant Late { side blue, hp 1, weapons Club } }|apply down to Bert|start|say over|repeat 2 { next }|say standing(blue)", "false 1"},
		{"start|apply slow to Bert for 1 round|next|say Bert is slow|next|say Bert is slow", "true false"},
		{"start|apply slow to Anna until end Bert|next|say Anna is slow|next|say Anna is slow", "true false"},
		{"start|postpone Bert 1 round|next|say turn", "Anna"},
		{"start|apply slow to Anna|apply slow to Bert for 9 rounds|end|say Anna is slow|say Bert is slow", "true false"},
		{"test \"t\" { set Anna.hp = 1 }|whatif { set Anna.hp = 2 }|say Anna.hp", "10"},
		{"start|refuse Bert pass|say turn", "Anna"},
		{"status|control red|dice ask|fight rolls 6 1 6|say winner", "red"},
	} {
		in, said := duel(t, interptest.Config(mod))
		err := interptest.Run(t, in, strings.ReplaceAll(c.script, "|", "\n"))
		if got := strings.Join(*said, " "); err != nil || got != c.said {
			t.Errorf("%s: said %q, want %q (%v)", c.script, got, c.said, err)
		}
	}
}

func TestAStatementThatFailsLeavesTheStateAndTheDice(t *testing.T) {
	const probe = "start\nauto\nroll d1000\nsay \"{Bert.hp} {last.total}\""
	fresh, want := duel(t, interptest.Config(""))
	in, got := duel(t, interptest.Config(""))
	err := interptest.Run(t, in, "if true {\nroll d6\ncombatant Carl { weapons Club }\nfight\nexpect false\n}")
	if err == nil || interptest.Picture(in.State) != interptest.Picture(fresh.State) {
		t.Fatalf("%v, and left:\n%s", err, interptest.Picture(in.State))
	}
	if err := errors.Join(interptest.Run(t, fresh, probe), interptest.Run(t, in, probe)); err != nil || (*got)[0] != (*want)[0] {
		t.Errorf("said %q, want %q (%v)", *got, *want, err)
	}
}

func TestTheConfigurationWinsOverTheScript(t *testing.T) {
	config := interptest.Config("")
	config.Settings = []string{"Anna.hp=3", "level=2", "levl=1"}
	in, said := duel(t, config)
	err := interptest.Run(t, in, "seed 99\nparam level = 1\nsay Anna.hp + level")
	if err != nil || (*said)[0] != "5" || in.State.Seed != *config.Seed {
		t.Errorf("said %q under seed %d (%v)", *said, in.State.Seed, err)
	}
	if err := in.UnusedSetting(); !strings.Contains(fmt.Sprint(err), "`levl`") {
		t.Errorf("unused: %v", err)
	}
}

func TestRewindGoesBackBeforeTheRules(t *testing.T) {
	in := interptest.Play(t, interptest.Config(""), "")
	blank := in.Checkpoint()
	first := interptest.Run(t, in, interptest.Duel)
	declared := in.Checkpoint()
	in.Rewind(blank)
	if err := interptest.Run(t, in, "start"); first != nil || !strings.Contains(fmt.Sprint(err), "name the rules first") {
		t.Errorf("%v, then %v", first, err)
	}
	in.Rewind(declared)
	if err := interptest.Run(t, in, "fight\nexpect over"); err != nil {
		t.Error(err)
	}
}

func TestAHookPlaysEachStatementInItsPlace(t *testing.T) {
	in, said := duel(t, interptest.Config(""))
	in.Hooks.Statement = func(statement *lang.Statement) error {
		if _, isCheck := statement.Node.(*lang.Expect); isCheck {
			return nil
		}
		return in.Dispatch(statement)
	}
	if err := interptest.Run(t, in, "repeat 2 {\nexpect false\nsay 1\n}"); err != nil || len(*said) != 2 {
		t.Errorf("said %q (%v)", *said, err)
	}
}

func TestTheContextEndsALoop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	config := interptest.Config("")
	config.OnTable = func(*lang.Statement) error { cancel(); return nil }
	in, _ := duel(t, config)
	source := lang.NewSource("loop", "while Anna.hp > 0 { status }")
	statements, _ := lang.Parse(source)
	in.Begin(ctx, source)
	if err := in.Play(statements[0]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
