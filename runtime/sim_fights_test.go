package runtime

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/sim"
)

// summoner lets a game master spawn a combatant, and spend a use of the first spell that someone carries.
const summoner = `
rules.command("conjure", { args = { { "model", type = "template" } }, perform = function(action) fight.spawn(action.model, {}) end })
rules.command("squander", { args = { { "who", type = "combatant" } }, perform = function(action)
  local spell = action.who.spells[1]
  spell.uses = spell.uses - 1
end })
`

const simBand = `rules d20
seed 1
spell Dart { damage 1, uses 3 }
template Goblin { side foes, hp 6, cr 1/3, unmodelled ["bombs", "stench"] }
template Wolf { side foes, hp 9, cr 1, unmodelled "scent" }
combatant Ada { side party, hp 20, spells Dart }
`

func simulatedBand(t *testing.T, script string, options SimOptions) *SimReport {
	t.Helper()
	return simulated(t, simBand+script, Options{Mods: []string{simFile(t, "summoner.lua", summoner)}}, options, SimCases{})[0]
}

func TestSimNamesWhatIsNotModelled(t *testing.T) {
	const goblins = `"Goblin":["bombs","stench"]`
	for script, want := range map[string]string{
		"combatant Orc { hp 5 }": `{}`,
		"combatant Mob like Goblin { count 5 }\ncombatant Grik like Goblin":               `{` + goblins + `}`,
		"combatant Rat { count 3, hp 1d4, unmodelled disease }\ncombatant King like Rat":  `{"Rat":["disease"]}`,
		"combatant Grik like Goblin\ncombatant Boss like Goblin { unmodelled rage }":      `{` + goblins + `,"Boss":["rage"]}`,
		"combatant Mob like Goblin { count 2 }\nset Mob2.unmodelled = [gaze]":             `{` + goblins + `,"Mob2":["gaze"]}`,
		"combatant Grik like Goblin\non round == 1 {\ncombatant Late like Wolf\n}":        `{` + goblins + `,"Wolf":["scent"]}`,
		"combatant Grik like Goblin\nfight until true\nif d4 == 4 {\nconjure Wolf\n}":     `{` + goblins + `,"Wolf":["scent"]}`,
		"combatant Grik like Goblin\ncombatant Rex like Wolf\nstart\nhurt Grik 99\nfight": `{"Wolf":["scent"]}`,
	} {
		if got := simJSON(t, simulatedBand(t, script, SimOptions{Runs: 20, Workers: 1}).Unmodelled); got != want {
			t.Errorf("%s\n%s, want %s", script, got, want)
		}
	}
}

func TestSimRatesEachSide(t *testing.T) {
	for script, want := range map[string]string{
		"combatant Orc { side foes, hp 5 }":                                                                     `{}`,
		"combatant Orc { side foes, hp 5, cr 1/2 }":                                                             `{"foes":{"challenge":0.5,"xp":200}}`,
		`combatant Orc { side foes, hp 5, hg "1/8" }`:                                                           `{"foes":{"challenge":0.125,"xp":50}}`,
		"combatant Orc { side foes, hp 5, xp 2400 }":                                                            `{"foes":{"challenge":6,"xp":2400}}`,
		"combatant Orc { side foes, hp 5, cr 1, xp 600 }":                                                       `{"foes":{"challenge":2,"xp":600}}`,
		"combatant Orc { side foes, hp 5, cr 25 }":                                                              `{"foes":{"challenge":25,"xp":1638400}}`,
		"combatant Orc { side foes, hp 5, cr 8, count 4 }":                                                      `{"foes":{"challenge":12,"xp":19200}}`,
		"combatant Orc { side foes, hp 5, cr 2, count 3 }":                                                      `{"foes":{"challenge":5,"xp":1800}}`,
		"combatant Mob like Goblin { count 4 }":                                                                 `{"foes":{"challenge":2,"xp":540}}`,
		"combatant Rex like Wolf\ncombatant Orc { side foes, hp 5 }":                                            `{"foes":{"challenge":1,"unrated":1,"xp":400}}`,
		"combatant Rex like Wolf\non round == 1 {\ncombatant Lup like Wolf\n}":                                  `{"foes":{"challenge":3,"xp":800}}`,
		"combatant Rex like Wolf\nfight until true\nconjure Wolf":                                               `{"foes":{"challenge":1,"xp":400}}`,
		"combatant Rex like Wolf\nif d4 == 1 {\ncombatant Lup like Wolf\n}":                                     `{"foes":{"challenge":1,"varies":true,"xp":400}}`,
		"combatant Rex like Wolf\nstart\nhurt Rex 99\nend\ncombatant Grik like Goblin { cr 1/6 }\nstart\nfight": `{"foes":{"challenge":0.16666666666666666,"xp":65}}`,
	} {
		if got := simJSON(t, simulatedBand(t, script, SimOptions{Runs: 20, Workers: 1}).Ratings); got != want {
			t.Errorf("%s\n%s, want %s", script, got, want)
		}
	}
}

// costs sums up a fight whose course does not depend on the dice.
func costs(fight SimFight) string {
	text := fmt.Sprintf("line %d, %d runs", fight.Line, fight.Runs)
	for _, side := range fight.Sides {
		text += fmt.Sprintf("; %s wins %v, loses %v, drops %v, deaths %v, uses %v %v",
			side.Name, side.Rate, side.HealthLost.Mean, side.Drops.Mean, side.Deaths.Mean, side.Uses.Mean, side.Spent)
	}
	return text
}

func TestSimCountsEachCostInItsOwnFight(t *testing.T) {
	report := simulatedBand(t, `combatant Bo { side party, hp 10, spells Dart }
combatant Mob like Goblin { count 2 }
fight until true
  hurt Bo 5
  hurt Bo 6 nonlethal
  hurt Ada 5
  heal Ada 2
  squander Ada
  squander Bo
  hurt Mob1 20
  hurt Mob2 30
end
heal Bo 12
hurt Ada 1
squander Ada
combatant Rex like Wolf
start
  combatant Witch { side foes, hp 7, spells Dart }
  squander Witch
  hurt Witch 2
  hurt Bo 40
  hurt Ada 50
end
fight
`, SimOptions{Runs: 5})
	want := []string{
		"line 9, 5 runs; party wins 1, loses 8, drops 1, deaths 0, uses 2 [{Dart 2}]; foes wins 0, loses 50, drops 2, deaths 2, uses 0 []",
		"line 23, 5 runs; party wins 0, loses 90, drops 2, deaths 2, uses 0 []; foes wins 1, loses 2, drops 0, deaths 0, uses 1 [{Dart 1}]",
		"line 30, 0 runs",
	}
	if len(report.Fights) != len(want) || report.Ratings != nil {
		t.Fatal(simJSON(t, report))
	}
	for i, fight := range report.Fights {
		if got := costs(fight); got != want[i] {
			t.Errorf("%s\nwant %s", got, want[i])
		}
	}
}

const simDay = `combatant Mob like Goblin { count 1d3 }
fight
end
measure first = standing(party) > 0
if d4 == 1 {
  combatant Rex like Wolf
  fight
  end
}
heal Ada 5
combatant Boss like Goblin { hp 12 }
fight
`

func TestSimMatchesFightsThatSomeRunsSkip(t *testing.T) {
	report := simulatedBand(t, simDay, SimOptions{Runs: 200})
	if len(report.Fights) != 3 {
		t.Fatal(simJSON(t, report.Fights))
	}
	for i, line := range []int{8, 13, 18} {
		if got := report.Fights[i].Line; got != line {
			t.Errorf("fight %d begins in line %d, want %d", i+1, got, line)
		}
	}
	if got := report.Fights[1].Reached.Rate; got == 0 || got > 0.33 {
		t.Errorf("a fight in every fourth run is reached in %v", got)
	}

	// The first fight of a day is the same as that fight by itself.
	alone := simulatedBand(t, "combatant Mob like Goblin { count 1d3 }\nfight", SimOptions{Runs: 200})
	first := report.Fights[0]
	party, _ := first.Sides.Find("party")
	ada, _ := alone.Combatants.Find("Ada")
	if party.Side != alone.Sides[0] || first.Length.Estimate != alone.Length.Estimate || math.Abs(party.Drops.Mean-ada.Drops.Rate) > 1e-9 ||
		simJSON(t, first.Ratings) != simJSON(t, alone.Ratings) || alone.Fights != nil {
		t.Errorf("%s\nbut alone: %s", simJSON(t, first), simJSON(t, alone))
	}
}

func TestSimOfADayDoesNotDependOnTheWorkers(t *testing.T) {
	of := func(workers int) string {
		return simJSON(t, simulated(t, simBand+simDay, Options{}, SimOptions{Runs: 100, Workers: workers}, SimCases{}))
	}
	if one, five := of(1), of(5); one != five {
		t.Errorf("%s\nbut with five:\n%s", one, five)
	}
}

func TestSimReportsOnlySoManyFights(t *testing.T) {
	for times, more := range map[int]bool{100: false, 101: true} {
		report := simulatedBand(t, fmt.Sprintf("combatant Rex like Wolf\nrepeat %d {\nfight until true\nend\n}", times), SimOptions{Runs: 2})
		if len(report.Fights) != 100 || report.MoreFights != more || report.Fights[99].Draws != 2 {
			t.Errorf("%d fights: %d reported, more: %v", times, len(report.Fights), report.MoreFights)
		}
	}
}

func TestSimRatesAnInterruptedSimulation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := SimOptions{Runs: sim.MaxRuns, OnProgress: func(done, _ int64) {
		if done > 0 {
			cancel()
		}
	}}
	reports, err := Simulate(ctx, lang.NewSource("t.fight", simBand+"combatant Rex like Wolf"), Options{}, options, SimCases{})
	if !errors.Is(err, context.Canceled) || len(reports) != 1 || !strings.Contains(simJSON(t, reports[0].Ratings), `"xp":400`) {
		t.Fatalf("%s, %v", simJSON(t, reports), err)
	}
}
