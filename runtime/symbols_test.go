package runtime_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// arithmetic writes Lua that computes with rolls, which odds and the cache leave open for as long as they can.
type arithmetic struct {
	encounter
	rolls int
}

func (r *arithmetic) number(depth int) string {
	if depth == 0 {
		return r.pick("x", "y", "x", "y", "t.z", "sum.total", "a.hp", "0", "2", "-3", "5")
	}
	if r.upTo(5) == 0 {
		return fmt.Sprintf("(%s and %s or %s)", r.test(depth-1), r.number(depth-1), r.number(0))
	}
	return fmt.Sprintf(r.pick("(%s + %s)", "(%s - %s)", "(%s + %s)", "(%s * %s)", "(- %s + 2 * %s)", "math.max(%s, %s)", "math.min(%s, 4, %s)",
		"(math.floor(%s / 3) + %s)", "math.floor((%s - %s) / 2)", "math.floor(%s / -2 + %s)", "(%s %% 3 + math.abs(%s))", "rule.blend(%s, %s)",
		"rule.graze(a, %s - %s)", "(rule.luck(a, %s) + %s)", "(({ 4, 9 })[%s] or %s)", "select(2, %s, %s)"), r.number(depth-1), r.number(r.upTo(depth-1)))
}

func (r *arithmetic) test(depth int) string {
	return fmt.Sprintf(r.pick("%s < %s", "%s <= %s", "%s > %s", "%s >= %s", "%s == %s", "%s ~= %s", "%s < %s + 0.5", "(%s == nil or %s == 2)",
		"rule.passes(a, %s - %s)"), r.number(depth), r.number(0))
}

func (r *arithmetic) statement() string {
	statement := fmt.Sprintf(r.pick("x = %s", "y = %s", "t.z = %s", `sum:add(%s, "one")`, `sum:add(%s, "two", "typed")`, "a.hp = %s", "note(a, %s)",
		"sum = sum + %s", `sum:merge(modifiers.sum():add(%s, "three"))`, "sum = sum:filter(function(amount) return amount > %s end)",
		`fight.emit("probed", { what = { %s, sum } })`, "fight.result({ actor = a, total = %s })", `fight.step("extend_trail", a, %s)`), r.number(r.upTo(2)))
	if r.rolls < 2 && r.upTo(3) == 0 {
		r.rolls++
		statement = fmt.Sprintf(`%s + dice.roll(a, "whim", %q)`, r.pick("x = x", "y = t.z", "t.z = 0"), r.pick("d3", "d2 - 2", "2d2kh1"))
	}
	if r.upTo(2) == 0 {
		return fmt.Sprintf("if %s then %s end", r.test(1), statement)
	}
	return statement
}

func TestArithmeticWithRollsIsAlikeInOddsSimAndPlay(t *testing.T) {
	const script = `rules "brawl.lua"
		mod "mod.lua"
		seed 1
		weapon Sword { damage 1d8 }
		combatant A { hp 5, weapons Sword }
		combatant B { hp 5, weapons Sword }`
	for seed := range *encounters {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := arithmetic{encounter: encounter{random: rand.New(rand.NewPCG(uint64(seed), 1))}}
			var statements []string
			for range 2 + r.upTo(5) {
				statements = append(statements, r.statement())
			}
			mod := fmt.Sprintf(`local note = require("probe")
				function rule.blend(one, other) return one > other and one - other or other end
				function rule.luck(a, n) return n + a.space end
				function rule.passes(_, n) return n > 1 end
				function rule.graze(a, n) a.hp = a.hp - math.min(n, 2) return a.hp < 2 and 1 or 0 end
				rules.action("probe", { args = { { "target", type = "combatant" } }, perform = function(a)
				  local x, y, t, sum = dice.roll(a, "whim", "d6"), dice.roll(a, "whim", "2d3 - 3"), { z = 1 }, modifiers.sum()
				  %s
				  fight.result({ actor = a, total = %s })
				  note(a, %s, %s)
				end })`, strings.Join(statements, "\n"), r.number(1), r.number(r.upTo(1)), r.pick("sum.total", "sum", r.test(1), "1"))
			at := withMod(t, mod)
			failure := errors.Join(oddsMatchPlay(t, at, script, "probe B", "A.trail + B.trail + A.hp + B.hp"),
				simMatchesPlay(t, at.source(script+"\nstart\nA probe B\nlet total = last.total\nmeasure m = A.trail + 3 * A.hp + 5 * total"), 40))
			if failure != nil || t.Failed() {
				t.Errorf("%v\n%s", failure, mod)
			}
		})
	}
}
