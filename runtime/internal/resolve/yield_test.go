package resolve_test

import (
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

// gains are words that Brawl has in these tests, and that count as gained after its first release.
const gains = `
rules.kind("wand", {})
rules.command("smite", { args = { { "target", type = "combatant" } }, perform = function(command) command.target.hp = 1 end })
rules.field("combatant", "fly", { type = "integer", default = 0 })
rules.field("combatant", "got", { type = "any", list = true })
rules.words("element", { fire = { de = "feuer" }, down = {} })
rules.condition("confused", {})
rules.item("weapon", "torch", { damage = "1" })
rules.option("volley", { type = "flag" })
rules.option("down", { type = "integer", default = 7 })
local function note(actor, action)
  actor.got = { action.first or "-", action.second or "-", action.rage or false }
end
rules.action("hurl", {
  args = { { "first", type = "combatant", list = true }, { "second", type = "element", optional = true } },
  options = { { "rage", type = "flag" } },
  perform = function(actor, action) note(actor, { first = #action.first, second = action.second, rage = action.rage }) end,
})
rules.action("draw", {
  args = { { "first", type = "weapon", optional = true } }, options = { { "rage", type = "flag" } }, perform = note,
})
rules.action("invoke", { args = { { "first", type = { "element", "condition", "combatant", "weapon", "integer" } } }, perform = note })
`

// playGained plays a script after Duel. Unless the words yield, they count as released.
func playGained(t *testing.T, script string, yield bool) error {
	in := interptest.Play(t, interptest.Config(gains), interptest.Duel)
	if yield {
		in.Schema.MarkNewer(map[string][]string{"condition": {"down"}, "kind": {"combatant", "weapon"}})
	}
	return interptest.Run(t, in, script)
}

func TestAScriptsOwnNameWinsOverAGainedWord(t *testing.T) {
	for what, script := range map[string]string{
		"kind":               "combatant Wand { side red, weapons Club }\nwand Rod {}\nstart\nAnna pass\nBert pass\nWand attack Bert\nexpect Bert.hp < 10",
		"command":            "combatant Smite { side red, weapons Club }\nstart\nAnna pass\nBert pass\nSmite attack Bert\nexpect Bert.hp < 10",
		"variable as actor":  "start\nfor smite in red { smite attack Bert }\nexpect Bert.hp < 10",
		"latecomer":          "start\nAnna pass\nBert pass\non true { combatant Smite {} }\nrefuse Smite hurl Bert",
		"flag and target":    "combatant Rage { side blue }\nstart\nAnna hurl Bert Rage\nexpect Anna.got == [2, \"-\", false]",
		"flag and side":      "combatant Rat { side rage, count 2 }\nstart\nAnna hurl Bert rage\nexpect Anna.got == [3, \"-\", false]",
		"flag and weapon":    "weapon Rage { damage 1 }\nset Anna.weapons = Rage\nstart\nAnna draw Rage\nexpect Anna.got == [Rage, \"-\", false]",
		"flag and variable":  "let rage = Bert\nstart\nAnna hurl Anna rage\nexpect Anna.got == [2, \"-\", false]",
		"later argument":     "combatant Fire { side blue }\nstart\nAnna hurl Bert Fire\nexpect Anna.got == [2, \"-\", false]",
		"tactic comes first": "tactic t { otherwise: hurl Bert Rage Bert and hurl Bert Rage }\ncombatant Rage {}\nset Anna.tactic = t\nstart\nauto\nexpect Anna.got == [2, \"-\", false]",
		"word and variable":  "let fire = 3\nstart\nAnna invoke fire\nexpect Anna.got == [3, \"-\", false]",
		"word and combatant": "combatant Feuer {}\nstart\nAnna invoke Feuer\nexpect Anna.got == [\"Feuer\", \"-\", false]",
		"condition in slot":  "weapon Confused { damage 3 }\nstart\nrefuse Anna invoke Confused",
		"word and side":      "combatant A { side fire }\ncombatant B { side feuer }\nexpect A.side != feuer",
		"item":               "weapon Torch { damage 5 }\nexpect Torch.damage == 5",
		"released condition": "expect down == \"down\"",
	} {
		t.Run(what, func(t *testing.T) {
			if err := playGained(t, script, true); err != nil {
				t.Error(err)
			}
			if playGained(t, script, false) == nil {
				t.Error("this also plays where the word does not yield")
			}
		})
	}
}

func TestAGainedWordWorksWhereNoNameCompetes(t *testing.T) {
	const script = `let fly = 5
		tactic t { when fly == 5 and self.fly == 0: hurl Bert fire rage }
		set Anna.tactic = t
		wand Rod
		smite Bert
		start
		auto
		expect Bert.hp == 1 and Anna.got == [1, fire, true]`
	if err := playGained(t, script, true); err != nil {
		t.Error(err)
	}
}

func TestASettingGoesToTheScriptsParamBeforeAGainedOption(t *testing.T) {
	config := interptest.Config(gains)
	config.Settings = []string{"volley=true"}
	in := interptest.Play(t, config, interptest.Duel)
	in.Schema.MarkNewer(nil)
	option, _ := in.Schema.Options.Find("volley")
	for script, wanted := range map[string]bool{"if true { param volley = 1 }": false, "let volley = 1": true} {
		in.Begin(t.Context(), lang.NewSource("test.fight", script))
		if given := in.Settings.ForGameOption(in.Schema, option, in.Includes.HasParam); (given != nil) != wanted {
			t.Errorf("with %q the option's setting is %v", script, given)
		}
	}
}
