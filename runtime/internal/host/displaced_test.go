package host_test

import (
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/host"
)

func TestAModKeepsANameThatItsGameGains(t *testing.T) {
	const duel = `rules d20
mod "mod.lua"
seed 1
weapon Sword { damage 1d8 }
combatant B { hp 20 }
`
	const start = "\nstart rolls A.initiative 20, B.initiative 1\n"
	for name, c := range map[string]struct{ word, lua, script string }{
		"an ability's field": {
			"fast_healing", `rules.field("combatant", "fast_healing", { type = "text" })
			rules.on("turn_start", function(e) if e.combatant.fast_healing == "never" then e.combatant:apply("prone") end end)`,
			"combatant A { hp 9, fast_healing never }\nhurt A 5" + start + "expect A.hp == 4 and A is prone",
		},
		"the game's field, by its other name": {
			"fast_healing", `rules.field("combatant", "fast_healing", { type = "text" })`,
			"combatant A { hp 9, fast_healing_d20 2 }\nhurt A 5" + start + "expect A.hp == 6",
		},
		"a feat": {
			"improved_initiative", `rules.words("feat", { improved_initiative = {} })`,
			"combatant A { hp 9, feats improved_initiative }\nexpect A.initiative == 0",
		},
		"a condition": {
			"prone", `rules.condition("prone", { modifies = { attack = 7 } })`,
			"combatant A { hp 9, weapons Sword }" + start + "apply prone to A\nrefuse A stand\nA attack B rolls attack 1\nexpect last.bonus == 7",
		},
		"an action": {
			"feint", `rules.action("feint", { cost = "move", perform = function(actor) actor.hp = 1 end })`,
			"combatant A { hp 9, weapons Sword }" + start + "A feint and attack B\nexpect A.hp == 1",
		},
		"a rule": {
			"attack_die", `function rule.attack_die() return 3 end
			rules.on("attack", function(e) e.attacker.hp = rule.attack_die() end)`,
			"combatant A { hp 9, weapons Sword }" + start + "A attack B rolls attack 2\nexpect last.total == 2 and A.hp == 3",
		},
		"a German name": {
			"liegend", `rules.condition("lying", { de = "liegend" })`,
			"combatant A { hp 9 }\napply liegend to A\nexpect A is lying and A is not prone",
		},
		"a command's name for a kind": {"rest", `rules.kind("rest", {})`, "rest Nap { }"},
	} {
		t.Run(name, func(t *testing.T) {
			wantInOrder(t, withMod(t, c.lua).play(t, duel+c.script), "mod.lua:1:") // as in release 1.0.0, which had the word
			defer host.PretendNewer(c.word)()
			wantNoError(t, withMod(t, c.lua).play(t, duel+c.script))
		})
	}
}
