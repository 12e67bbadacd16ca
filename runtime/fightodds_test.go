package runtime_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"github.com/holmgang/holmgang/runtime"
)

// lastOdds plays a script, and returns the answer to its last odds line.
func lastOdds(t *testing.T, at folder, script string) (odds *runtime.EventOdds) {
	t.Helper()
	session, _ := runtime.New(runtime.Options{OnEvent: func(told runtime.Event) {
		if told.Odds != nil {
			odds = told.Odds
		}
	}})
	if err := session.PlayScript(t.Context(), at.source(script)); err != nil {
		t.Fatal(err)
	}
	return odds
}

func wantNear(t *testing.T, what string, got *big.Rat, want float64) {
	t.Helper()
	if near, _ := got.Float64(); math.Abs(near-want) > 1e-9 {
		t.Errorf("%s is %.12f, want %.12f", what, near, want)
	}
}

// skirmish is a model of two or three who take turns. The last stands alone, and strikes the first who is up.
type skirmish struct {
	hp [3]int
	// blow has the chance of each damage that someone deals in a round.
	blow func(who, round int) map[int]float64
}

// solve returns the chance that the last one wins, and that of each length.
func (s skirmish) solve(order ...int) (wins float64, lengths map[int64]float64) {
	open, lengths := map[[3]int]float64{s.hp: 1}, map[int64]float64{}
	for round := 1; round < 200; round++ {
		for _, who := range order {
			next := map[[3]int]float64{}
			for before, chance := range open {
				blow, target := s.blow(who, round), 2
				if before[who] == 0 {
					blow = map[int]float64{0: 1}
				} else if who == 2 {
					target = 1 - min(1, before[0])
				}
				for damage, share := range blow {
					hp := before
					if hp[target] = max(0, hp[target]-damage); hp[2] > 0 && hp[0]+hp[1] > 0 {
						next[hp] += chance * share
						continue
					}
					lengths[int64(round)] += chance * share
					wins += chance * share * float64(min(1, hp[2]))
				}
			}
			open = next
		}
	}
	return wins, lengths
}

func TestAFightAgreesWithAMarkovChain(t *testing.T) {
	const script = `rules "brawl.lua"
		mod "mod.lua"
		weapon Sword { damage %s }
		combatant A { side pair, hp 4, weapons Sword }
		combatant B { side pair, hp 3, weapons Sword }
		combatant C { side lone, hp 9, weapons Sword }
		%s
		odds fight`
	even := func(low, high int) map[int]float64 {
		blow := map[int]float64{}
		for damage := low; damage <= high; damage++ {
			blow[damage] = 1 / float64(high-low+1)
		}
		return blow
	}
	const attack = `rules.override("tactic", function(base, a) local line = base(a) line[1].name = "blow" return line end)
		rules.action("blow", { args = { { "target", type = "combatant" } }, perform = function(a, action)
		  action.target.hp = action.target.hp - rule.harm(a)
		  if action.target.hp <= 0 then action.target:apply("down") end
		end })
		`
	for name, test := range map[string]struct {
		dice, mod, more string
		blow            func(who, round int) map[int]float64
	}{
		"misses": {dice: "1d4 - 1", blow: func(int, int) map[int]float64 { return even(0, 3) }},
		"exploding dice": {dice: "1d2! - 1", blow: func(int, int) map[int]float64 {
			return map[int]float64{0: 1. / 2, 2: 1. / 4, 4: 1. / 8, 6: 1. / 16, 8: 1. / 32, 10: 1. / 32}
		}},
		"a rule that throws again by calling itself": {dice: "1", blow: func(int, int) map[int]float64 { return even(0, 2) }, mod: attack + `
			function rule.harm(a) local die = dice.roll(a, "damage", "d6") return die > 3 and rule.harm(a) or die - 1 end`},
		"a rule that reads the clock": {dice: "1", mod: attack + `
			function rule.harm(a) return dice.roll(a, "damage", timeline.now() % 3 == 0 and "d4" or "d2") - 1 end`,
			blow: func(_, round int) map[int]float64 { return even(0, []int{3, 1, 1}[round%3]) }},
		"a time that is kept in a field": {dice: "1", mod: attack + `
			rules.field("combatant", "ready", { type = "integer", default = 0, internal = true })
			function rule.harm(a)
			  if timeline.now() < a.ready then return 0 end
			  a.ready = timeline.now() + 2
			  return dice.roll(a, "damage", "d3") - 1
			end`, blow: func(_, round int) map[int]float64 { return even(0, 2*(round%2)) }},
		"a condition that runs out": {dice: "1", mod: attack + `
			rules.condition("winded", {})
			function rule.harm(a)
			  if a:has("winded") then return 0 end
			  a:apply("winded", { lasts = 2 })
			  return dice.roll(a, "damage", "d3") - 1
			end`, blow: func(_, round int) map[int]float64 { return even(0, 2*(round%2)) }},
		"a block that waits for the clock": {dice: "1d2 - 1", more: "weapon Axe { damage 1d4 }\non round == 4 { set C.weapons = [Axe] }",
			blow: func(who, round int) map[int]float64 {
				if who == 2 && round >= 4 {
					return even(1, 4)
				}
				return even(0, 1)
			}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			odds := lastOdds(t, withMod(t, test.mod), fmt.Sprintf(script, test.dice, test.more))
			if odds.Samples > 0 {
				t.Fatal("it is an estimate")
			}
			wins, lengths := skirmish{hp: [3]int{4, 3, 9}, blow: test.blow}.solve(0, 1, 2)
			wantNear(t, "the pair's chance", odds.Fight.Sides[0].Chance, 1-wins)
			wantNear(t, "the other's chance", odds.Fight.Sides[1].Chance, wins)
			wantNear(t, "the other's chance to drop", odds.Drops[2].Chance, 1-wins)
			for _, outcome := range odds.Outcomes {
				if test.more == "" { // a waiting block keeps a decided fight open
					wantNear(t, "the chance of length "+outcome.Number.RatString(), outcome.Chance, lengths[outcome.Number.Num().Int64()])
				}
			}
		})
	}
}

func TestADuelAgreesWithAMarkovChain(t *testing.T) {
	// A hit needs 10, and a threat 19. Whoever is at 0 flees.
	const hit, critical = 0.55, 0.1 * 0.55
	blow := map[int]float64{0: 1 - hit}
	for die := 1; die <= 4; die++ {
		blow[die+2] += (hit - critical) / 4
		for second := 1; second <= 4; second++ {
			blow[die+second+4] += critical / 16
		}
	}
	duel := skirmish{hp: [3]int{9, 0, 12}, blow: func(int, int) map[int]float64 { return blow }}
	second, _ := duel.solve(0, 2)
	first, _ := duel.solve(2, 0)
	for bonus, annaBegins := range map[int]float64{0: 0.5, 3: (400 - 16*17/2) / 400.} {
		odds := lastOdds(t, withMod(t, ""), fmt.Sprintf(`rules d20
			weapon Sword { attack +5, damage 1d4+2, threat 19 }
			combatant Anna { side red, hp 9, ac 15, initiative %d, weapons Sword }
			combatant Bert { side blue, hp 12, ac 15, weapons Sword }
			odds fight for winner == blue`, bonus))
		wantNear(t, "Bert's chance", odds.Mean, annaBegins*second+(1-annaBegins)*first)
	}
}

func TestAFightAgreesWithItsSimulation(t *testing.T) {
	for name, test := range map[string]struct{ mod, script string }{
		"ticks, with a rule that reads the clock and hit points": {`rules.override("action_ticks", function(base, actor, action)
			  return base(actor, action) + (timeline.now() < 8 and actor.hp < 8 and 6 or 0)
			end)`, `rules goetterdaemmerung
			mod "mod.lua"
			weapon Sword { damage 1d2, ticks 5 }
			weapon Axe { damage 1d3, ticks 7 }
			combatant Anna { side red, melee 14, hp 7, weapons Sword }
			combatant Bert { side blue, melee 15, hp 8, weapons Axe }`},
		"rounds, with a tactic that throws dice and a block that heals": {`rules.override("weapon_damage", function(base, attack)
			  return math.max(base(attack), base(attack))
			end)`, `rules d20
			mod "mod.lua"
			weapon Sword { attack +5, damage 1d3 }
			tactic Wary { when hp < 4 and d2 == 1: total_defense }
			combatant Anna { side red, hp 7, ac 13, weapons Sword, tactic Wary }
			combatant Bert { side blue, hp 6, ac 14, weapons Sword }
			on Bert.hp < 3 and Bert.hp > 0 { heal Bert 1d2 }`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const runs = 4000
			at := withMod(t, test.mod)
			odds := lastOdds(t, at, test.script+"\nodds fight for winner == red")
			reports, err := runtime.Simulate(t.Context(), at.source(test.script+"\nseed 1\nmeasure won = winner == red\nfight"),
				runtime.Options{}, runtime.SimOptions{Runs: runs, Workers: 1}, runtime.SimCases{})
			if err != nil {
				t.Fatal(err)
			}
			chance, _ := odds.Mean.Float64()
			if share := reports[0].Measures[0].Mean; odds.Samples > 0 || math.Abs(share-chance) > 4*math.Sqrt(chance*(1-chance)/runs) {
				t.Errorf("the odds are %.4f from %d samples, but a simulation has %.4f", chance, odds.Samples, share)
			}
		})
	}
}

func TestTheEndsOfAFight(t *testing.T) {
	const cast = `rules "brawl.lua"
		weapon Sword { damage 1d2 - 1 }
		combatant A { side red, hp 1, weapons Sword }
		combatant B { side blue, hp 1, weapons Sword }
		`
	at := withMod(t, "")
	for script, want := range map[string]string{
		"odds fight":                                                 "red 0.667 blue 0.333 draw 0.000 undecided 0.000",
		"odds fight until round == 2":                                "red 0.500 blue 0.250 draw 0.000 undecided 0.250",
		"odds fight rolls A.damage 1":                                "red 0.333 blue 0.667 draw 0.000 undecided 0.000",
		"start\nA pass\nodds fight":                                  "red 0.333 blue 0.667 draw 0.000 undecided 0.000",
		"on round == 2 { end }\nodds fight":                          "red 0.500 blue 0.250 draw 0.250 undecided 0.000",
		"tactic T { otherwise: pass }\nset A.tactic = T\nodds fight": "red 0.000 blue 1.000 draw 0.000 undecided 0.000",
		"tactic T { otherwise: pass }\nset A.tactic = T\nset B.tactic = T\nodds fight": "red 0.000 blue 0.000 draw 1.000 undecided 0.000",
	} {
		odds := lastOdds(t, at, cast+script)
		ends := odds.Fight
		got := fmt.Sprintf("red %s blue %s draw %s undecided %s",
			ends.Sides[0].Chance.FloatString(3), ends.Sides[1].Chance.FloatString(3), ends.Draw.FloatString(3), ends.Undecided.FloatString(3))
		if got != want || odds.Samples > 0 {
			t.Errorf("%s\ngot %s from %d samples, want %s", script, got, odds.Samples, want)
		}
	}
	for script, want := range map[string]float64{
		"let fight = 3\nodds fight":                                 3,
		"odds fight for round":                                      4. / 3,
		"odds fight until round == 1 for d4":                        2.5,
		"let n = 0\non round == 2 { let n = d3 }\nodds fight for n": 2,
		"on round == 2 { combatant C { side blue, hp 1, weapons Sword } }\nodds fight for C.speed / 30": 1,
	} {
		wantNear(t, script, lastOdds(t, at, cast+script).Mean, want)
	}
	if odds := lastOdds(t, at, cast+"on round == 2 { odds d6 }\nodds fight"); odds.Samples == 0 {
		t.Error("a fight in which odds are asked for claims to be solved")
	}
}

func TestDiceThatGoOnAreSolved(t *testing.T) {
	const cast = `rules goetterdaemmerung
		mod "mod.lua"
		weapon Sword { damage %s }
		combatant A { side red, melee 24, hp 40, weapons Sword }
		combatant B { side blue, melee 14, hp 30, weapons Sword }
		odds A attack B rolls attack 10, defence 14`
	const damage = `rules.override("damage", function(base, attack) %s end)`
	for _, test := range []struct {
		dice, mod string
		mean      float64
	}{
		{"2d6!", "", 8.4},
		{"1d8r<3", "", 5.5},
		{"1d8", fmt.Sprintf(damage, `local die repeat die = base(attack) until die > 1 return die`), 5},
		{"1d8", fmt.Sprintf(damage, `local die = base(attack)
			while die < 3 do die = dice.reroll(die, function() return base(attack) end) end
			return die`), 5.5},
		{"1d8", fmt.Sprintf(damage, `local thrown
			repeat thrown = dice.throw(attack.attacker, "damage", "d8 + 1") until thrown.faces[1] > 4
			return thrown.total`), 7.5},
		{"2d12", fmt.Sprintf(damage, `local total = 0
			for _, face in ipairs(dice.throw(attack.attacker, "damage", attack.weapon.damage).faces) do
			  while face < 3 do face = dice.roll(attack.attacker, "damage", "d12") end
			  total = total + face
			end
			return total`), 15},
		{"1d4", fmt.Sprintf(damage, `local die = base(attack) return die == 4 and die + rule.damage(attack) or die`), 10. / 3},
		{"1d8", `function rule.again(attacker, target)
			  fight.count_damage(attacker, target, 1)
			  if dice.roll(attacker, "damage", "d2") == 2 then fight.step("again", attacker, target) end
			end ` + fmt.Sprintf(damage, `fight.step("again", attack.attacker, attack.target) return 0`), 2},
	} {
		odds := lastOdds(t, withMod(t, test.mod), fmt.Sprintf(cast, test.dice))
		if wantNear(t, test.dice+" "+test.mod, odds.Mean, test.mean); odds.Samples > 0 {
			t.Errorf("%s %s is an estimate", test.dice, test.mod)
		}
	}
}

// A critical hit calls the rule twice, so its loops are solved only if each call is merged by itself.
func TestALoopOfRerollsEqualsItsNotation(t *testing.T) {
	const script = `rules d20
		mod "mod.lua"
		weapon Sword { attack +5, damage %s }
		combatant A { hp 9, ac 15, weapons Sword }
		combatant B { hp 7, ac 14, weapons Sword }
		odds fight`
	const mod = `rules.override("weapon_damage", function(base, attack)
		  local die = base(attack)
		  while die < 3 do die = dice.reroll(die, function() return base(attack) end) end
		  return die
		end)`
	looped, noted := lastOdds(t, withMod(t, mod), fmt.Sprintf(script, "1d8")), lastOdds(t, withMod(t, ""), fmt.Sprintf(script, "1d8r<3"))
	want, _ := noted.Fight.Sides[0].Chance.Float64()
	wantNear(t, "A's chance", looped.Fight.Sides[0].Chance, want)
}
