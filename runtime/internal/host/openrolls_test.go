package host_test

import (
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

// Rules that invalidate their symbols give the same results, so only this test would tell that they have become slow.
func TestTheShippedRulesLeaveTheirRollsOpen(t *testing.T) {
	for script, invalidates := range map[string]bool{
		`rules d20
		combatant A { side a, at (0, 0), hp 40, bab 11, str 18, sneak 2d6, weapons Greataxe }
		combatant B { side b, at (9, 0), hp 40, caster_level 5, spells [Fireball, "Magic Missile", "Scorching Ray"], dr 2 }
		combatant C { side b, at (9, 3), hp 20, bab 3, weapons Longbow }`: false,
		`rules goetterdaemmerung
		weapon Sword { damage 1d8, ticks 5, rate 3 }
		combatant A { hp 40, melee 20, dodge 12, weapons Sword }
		combatant B { hp 40, melee 18, dodge 14, weapons Sword }`: false,
		`rules "brawl.lua"
		mod "mod.lua"
		weapon Sword { damage 1d8 }
		combatant A { hp 9, weapons Sword }
		combatant B { hp 9, weapons Sword }`: true,
	} {
		config := interptest.Config(`rules.purposes({ whim = {} })
			rules.on("turn_start", function(e) string.gsub("x", "x", { x = dice.roll(e.combatant, "whim", "d6") }) end)`)
		config.Mods, config.Silent = nil, true
		in := interptest.Play(t, config, script)
		start := in.Checkpoint()
		for run := range uint64(20) {
			if err := in.Host.Cache.Play(func() error {
				in.Rewind(start)
				in.State.Run = run
				return interptest.Run(t, in, "fight")
			}); err != nil {
				t.Fatal(err)
			}
		}
		if in.Host.Invalid() != invalidates {
			t.Errorf("invalid is %t after\n%s", !invalidates, script)
		}
	}
}
