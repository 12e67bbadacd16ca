package odds_test

import (
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

const (
	rogueCast = `rules d20
weapon Blade { attack [+18, +18, +13, +13], damage 1d4+6, threat 15, extra 5d6 }
combatant Ansa { side a, hp 10, weapons Blade }
combatant Dummy { side b, hp 130, ac 24 }
`
	flamingCast = `rules d20
weapon Axe { attack +12, damage 2d6+4, threat 19, multiplier 3, extra 1d6 [fire] + 1d6 [electricity] + 2d6 }
combatant Ansa { side a, hp 10, weapons Axe, sneak 10d6 }
combatant Dummy { side b, hp 70, ac 18, dr 5, resist [fire, 5] }
`
	roundDuel = `rules d20
weapon Sword { attack +5, damage 1d8+4, threat 19 }
combatant Anna { side red, hp 30, ac 15, weapons Sword }
combatant Bert like Anna { side blue }
`
	tickDuel = `rules goetterdaemmerung
weapon Sword { damage 1d8, ticks 5, rate 3 }
combatant Anna { side red, melee 20, dodge 14, initiative 10, hp 60, weapons Sword }
combatant Bert like Anna { side blue }
`
)

func BenchmarkOdds(b *testing.B) {
	for _, each := range []struct{ name, cast, line string }{
		{"dice", tickCast, "100d6"},
		{"goetterdaemmerung/attack", tickCast, "Claudius attack Gardist"},
		{"goetterdaemmerung/three_attacks", tickCast, "Claudius attack Gardist times 3"},
		{"d20/attack", roundCast, "Hero attack Orc"},
		{"d20/triple_critical", roundCast, "Hero attack Orc with Axe"},
		{"d20/provoking_trip", roundCast, "Hero trip Orc"},
		{"d20/three_attacks", roundCast, "Hero full_attack Orc"},
		{"d20/many_dice", flamingCast, "Ansa attack Dummy flanking"},
		{"d20/rogue", rogueCast, "Ansa full_attack Dummy"},
		{"d20/duel", roundDuel, "fight"},
		{"goetterdaemmerung/duel", tickDuel, "fight"},
	} {
		b.Run(each.name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				table := newOddsTable(b, each.cast) // anew, since a session remembers its calls of Lua
				b.StartTimer()
				table.ask(each.line)
			}
		})
	}
}

func BenchmarkChanceOfSuccess(b *testing.B) {
	for name, cast := range map[string]string{"goetterdaemmerung": tickCast, "d20": roundCast} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				table := newOddsTable(b, cast)
				actor, target := table.State.Combatants[0], table.State.Ref(table.State.Combatants[1])
				attack := value.OfRecord([]string{"name", "target"}, []value.Value{value.OfText("attack"), target})
				b.StartTimer()
				if _, _, _, err := table.Odds.ChanceOfSuccess(actor, []value.Value{attack}, false); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
