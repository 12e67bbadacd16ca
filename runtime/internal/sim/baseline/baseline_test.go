package baseline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/sim"
	"github.com/holmgang/holmgang/runtime/internal/sim/baseline"
)

func TestAdapt(t *testing.T) {
	const mod = `rules.field("combatant", "luck", { type = "integer", default = 0 })
		rules.item("weapon", "Stone", { damage = 1 })
		rules.purposes({ fortune = {} })
		rules.action("pray", {})`
	// Each script has | for a line end. Its last line tells how it went without the mod.
	for _, c := range []struct{ script, omitted, failure string }{
		{`mod "./mod.lua"|say 1`, `mod "./mod.lua"`, ""},
		{"combatant C { hp 3, luck 1, weapons [Stone, Club] }|expect C.hp == 3 and C.weapons == Club", "Stone; luck 1", ""},
		{"let a = Anna.luck|let b = a + 1|let c = 2|expect c == 2", "let a = Anna.luck; let b = a + 1", ""},
		{"if Anna.luck > 0 { expect false }", "if Anna.luck > 0 { expect false }", ""},
		{"repeat 2 {|set Anna.luck = 1|set Anna.hp = Anna.hp + 1|}|expect Anna.hp == 12", "set Anna.luck = 1", ""},
		{"start|Anna pray|Bert pass|expect Bert.hp < 10", "Anna pray", ""},
		{"start|Anna attack Bert rolls fortune 1, damage 2|expect Bert.hp == 8", "fortune 1", ""},
		{"fight until Anna.luck == 0|expect over", "Anna.luck == 0", ""},
		{"set Anna.lukc = 1", "", "no field `lukc`"},
		{"start|Anna prey", "", "no action `prey`"},
	} {
		config := interptest.Config(mod)
		without := config.Mods
		config.Mods = nil
		in := interptest.Play(t, config, "")
		plain := baseline.New(in, without)
		in.Hooks.Statement = func(statement *lang.Statement) error {
			adapted, err := plain.Adapt(statement)
			if adapted == nil {
				return err
			}
			return in.Dispatch(adapted)
		}
		err := interptest.Run(t, in, interptest.Duel+strings.ReplaceAll(c.script, "|", "\n"))
		var omitted []string
		for omission := range plain.Omitted {
			omitted = append(omitted, omission.At.Excerpt())
		}
		if slices.Sort(omitted); strings.Join(omitted, "; ") != c.omitted || (err != nil) != (c.failure != "") || !strings.Contains(fmt.Sprint(err), c.failure) {
			t.Errorf("%s: omitted %q (%v)", c.script, omitted, err)
		}
	}
}

func TestBaselineSkipsWhatOnlyTheModDeclares(t *testing.T) {
	const mod = `
		rules.field("combatant", "luck", { type = "integer", default = 0 })
		rules.kind("charm", { gear = true })
		rules.field("combatant", "charm", { type = "charm" })
		rules.option("grim", { type = "flag" })
		rules.condition("cursed", {})
		rules.action("pray", { perform = function() end })
		rules.action("sulk", { perform = function() end })`
	const script = `rules "brawl.lua"
		seed 1
		option grim
		charm Foot
		weapon Sword { damage 1d8 }
		tactic pious {
			when self.luck > 5: attack foe
			when self is cursed: pray
			otherwise: attack foe
		}
		combatant Anna { hp 9, luck 3, charm Foot, weapons Sword, tactic pious }
		combatant Bert { hp 9, weapons Sword }
		let spare = Anna.luck
		set Bert.hp = 9 + spare
		measure jinxed = count(Anna, cursed) > 0
		measure hp = Anna.hp
		start
		Anna pray
		Bert pass
		apply cursed to Bert`
	options := sim.Options{Config: interptest.Config(mod)}
	mods, source := options.Mods, lang.NewSource("t.fight", script)
	options.Mods, options.Settings = nil, []string{"Bert.luck=1"}
	reports, err := sim.Script(t.Context(), source, options, sim.Effort{Runs: 20}, sim.Cases{Mods: mods})
	if err != nil {
		t.Fatal(err)
	}
	words := func(remarks []sim.Remark) (all []string) {
		for _, remark := range remarks {
			all = append(all, strings.ReplaceAll(remark.What.En, "`", ""))
		}
		return all
	}
	skipped := []string{
		"the setting Bert.luck", "option grim", "charm Foot", "line 1 of tactic pious", "line 2 of tactic pious", "charm Foot", "luck 3",
		"let spare = Anna.luck", "set Bert.hp = 9 + spare", "measure jinxed = count(Anna, cursed) > 0", "Anna pray", "apply cursed to Bert",
	}
	if got := words(reports[0].Skipped); !slices.Equal(got, skipped) || len(reports[0].NeverPlayed) > 0 || len(reports[1].Skipped) > 0 {
		t.Errorf("skipped %q, never played %v", got, reports[0].NeverPlayed)
	}
	idle := []string{"line 1 of tactic pious", "line 2 of tactic pious", "the action sulk of the mod mod"}
	if got := words(reports[1].NeverPlayed); !slices.Equal(got, idle) {
		t.Errorf("never played %q", got)
	}
	if changes := reports[1].Difference.Measures; len(changes) != 1 || changes[0].Name != "hp" {
		t.Errorf("differences in %v", changes)
	}
	options.Without = mods
	in := interptest.Play(t, options.Config, "")
	statements, _ := lang.Parse(source)
	in.Begin(t.Context(), source)
	if err := sim.PlayRun(in, source, statements, options, 3); err != nil {
		t.Errorf("a run of the baseline, narrated: %v", err)
	}
}
