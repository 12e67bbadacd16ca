package lines_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/advice/lines"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

func finder(t *testing.T, config interp.Config, script string) *lines.Finder {
	t.Helper()
	config.Silent = true
	in := interptest.Play(t, config, script)
	f, err := lines.NewFinder(in, in.State.Turn.Actor, false)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func texts(found []*lines.Line) (typed []string) {
	for _, line := range found {
		typed = append(typed, line.Text.En)
	}
	return typed
}

func TestLinesOfOneEffectAreMerged(t *testing.T) {
	const mod = `
local target = { { "target", type = "combatant" } }
rules.action("smack", { args = target, perform = function(actor, action) rule["attack.perform"](actor, action) end })
rules.action("fail", { args = target, perform = function() error("unforeseen") end })
rules.action("tweak", { args = target, options = { { "by", type = "integer", min = -3, max = 3 } },
  perform = function(_, action) action.target.hp = action.target.hp - 1 - (action.by or 0) end })
function rule.turn_allowed(_, actions) if #actions > 1 then return "one" end end`
	f := finder(t, interptest.Config(mod), interptest.Duel+"start")
	found := f.Openings(100)
	got := texts(append(found, f.Variations(found, 100)...))
	if want := []string{"Anna attack Bert", "Anna tweak Bert", "Anna pass"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheShippedGamesLines(t *testing.T) {
	const d20 = `rules d20
weapon Sword { damage 1d8 }
spell Zap { damage 1d6, range 60 ft }
spell Boom { damage 2d6, burst 10 ft, range 60 ft }
`
	for _, c := range []struct {
		name, script string
		has, lacks   []string
	}{
		{"without a grid", d20 + `combatant Ann { side red, hp 9, bab 1, str 13, feats power_attack, weapons Sword, spells [Zap, Boom] }
combatant Orc { side blue, count 2, hp 9, weapons Sword }
start rolls Ann.initiative 20, Orc1.initiative 2, Orc2.initiative 1`,
			[]string{"Ann attack Orc2", "Ann cast Zap Orc1", "Ann cast Boom [Orc1, Orc2]", " power"},
			[]string{"Zap [", "flanking", "bonus", "attack Ann", "Zap Ann"}},
		{"on a grid", d20 + `combatant Ann { side red, at (0, 0), hp 9, weapons Sword, spells Boom }
combatant Orc { side blue, at (4, 0), hp 9, weapons Sword }
start rolls Ann.initiative 20, Orc.initiative 1`,
			[]string{"Ann move toward Orc and attack Orc", "Ann charge Orc", "Ann cast Boom at (", "Ann move to ("}, nil},
		{"with ticks", `rules goetterdaemmerung
weapon Sword { damage 1d8, rate 2 }
combatant Ann { side red, melee 20, hp 9, weapons Sword }
combatant Orc { side blue, melee 10, dodge 10, hp 30, weapons Sword }
start rolls Ann.initiative 20, Orc.initiative 1`,
			[]string{"Ann full_defence", "Orc times 2"}, []string{"unaware", "defence none", "other"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := finder(t, interp.Config{Files: loader.On(nil)}, c.script)
			found := f.Openings(100)
			attack := slices.IndexFunc(found, func(line *lines.Line) bool { return strings.Contains(line.Text.En, " attack ") })
			got := strings.Join(texts(append(found, f.Variations(found[attack:attack+1], 100)...)), "\n")
			for _, part := range slices.Concat(c.has, c.lacks) {
				if want := slices.Contains(c.has, part); strings.Contains(got, part) != want {
					t.Errorf("%q should be there: %t\n%s", part, want, got)
				}
			}
		})
	}
}
