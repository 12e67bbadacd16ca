package censor

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

var fights = flag.Int("fights", 4, "how many fights of each game to generate")

const mostTurns = 20

// names are those of two heroes and three foes.
var names = []string{"Qanna", "Qbert", "Qorc", "Qwolf", "Qghost"}

// generate returns the opening of a fight. Each of the foes' numbers is raised by the twist.
func generate(game string, seed uint64, twist int) string {
	shape := rand.New(rand.NewPCG(seed, 0))
	one := func(choices string) string {
		all := strings.Split(choices, "|")
		return all[shape.IntN(len(all))]
	}
	var script strings.Builder
	fmt.Fprintf(&script, "rules %s\nwall (4, %d) to (4, 6)\n", game, shape.IntN(4))
	for i, name := range names {
		side, x := "heroes", 1
		if i >= 2 {
			side, x = "foes", 3+2*shape.IntN(2)
		}
		number := func(least, spread int) int {
			if side == "foes" {
				least += twist
			}
			return least + shape.IntN(spread)
		}
		fmt.Fprintf(&script, "combatant %s { side %s, at (%d, %d), hp %d, ", name, side, x, i, number(25, 20))
		if game == "d20" {
			fmt.Fprintf(&script, "level 5, int 16, wis 16, bab %d, armor %d, weapons %s, spells [%s] }\n",
				number(1, 4), number(0, 5), one("Longsword|Dagger|Longbow|Rapier"), one(`||Fireball|"Magic Missile"|"Hold Person"|"Cure Light Wounds"`))
		} else {
			fmt.Fprintf(&script, "melee %d, archery %d, dodge %d, stealth %d, weapons %s }\n",
				number(10, 8), number(10, 8), number(6, 8), number(8, 6), one("Sword|Halberd|Cudgel|Bow"))
		}
	}
	fmt.Fprintf(&script, "apply %s to %s\ncontrol heroes\nstart\n", map[bool]string{true: one("invisible|vanished"), false: "hidden"}[game == "d20"], names[4])
	return script.String()
}

func forEachFight(t *testing.T, check func(game string, seed uint64)) {
	t.Helper()
	for _, game := range []string{"d20", "goetterdaemmerung"} {
		for seed := range uint64(*fights) {
			check(game, seed)
		}
	}
}

// auto plays a turn by the tactics, and reports whether the fight went on so far.
func (tb *table) auto() bool {
	if scene, _ := tb.Session().Scene(); scene.Over {
		return false
	}
	tb.play("control none\nauto\ncontrol heroes")
	return true
}

// outcome is what came of the latest line, as far as anyone at the table could tell: the kinds of its events with their
// names, words and flags; everyone's place, time, conditions and rough health; and the numbers of the heroes.
func (tb *table) outcome() string {
	var all []any
	for _, event := range tb.History().Events(tb.History().Last().LastEventful()) {
		fields := maps.Clone(event.Fields)
		target, _ := fields["target"].(runtime.EventName)
		maps.DeleteFunc(fields, func(key string, field any) bool {
			switch field.(type) {
			case int64, runtime.EventSum, runtime.EventMessage:
				return key != "amount" || !slices.Contains(names[:2], string(target))
			default:
				return false
			}
		})
		all = append(all, event.Type, fields)
	}
	scene, _ := tb.Session().Scene()
	for _, figure := range scene.Combatants {
		if figure.Side == "foes" {
			all = append(all, rough(figure.Bars[0], message.English))
			figure.Bars, figure.Summary = nil, message.Text{}
		}
		all = append(all, figure)
	}
	return text(all)
}

// TestEnemiesNumbersChangeNoByte plays pairs of fights that differ in the foes' numbers, for as long as they have the same outcome.
func TestEnemiesNumbersChangeNoByte(t *testing.T) {
	compared := map[string]int{}
	forEachFight(t, func(game string, seed uint64) {
		a, b := seededTable(t, seed, generate(game, seed, 0)), seededTable(t, seed, generate(game, seed, 1))
		for turn := 0; turn < mostTurns && a.outcome() == b.outcome(); turn++ {
			for _, language := range []message.Language{message.English, message.German} {
				if a, b := text(a.view(nil, language)), text(b.view(nil, language)); a != b {
					t.Fatalf("%s, seed %d: the players can tell\n%s\nfrom\n%s", game, seed, a, b)
				}
			}
			if strings.Contains(a.outcome(), `"wound"`) {
				compared[game]++
			}
			if !a.auto() || !b.auto() {
				break
			}
		}
	})
	if t.Log(compared); min(compared["d20"], compared["goetterdaemmerung"]) < *fights {
		t.Errorf("too few turns with a wound were alike: %v", compared)
	}
}

// TestNamesDecideNothing plays the record of a fight under names that are also words and numbers.
// It also checks that whoever is hidden is never named.
func TestNamesDecideNothing(t *testing.T) {
	renamer := func(format string) *strings.Replacer {
		var pairs []string
		for i, odd := range []string{"A", "Tick", "7", "hits", "s"} {
			pairs = append(pairs, names[i], fmt.Sprintf(format, odd))
		}
		return strings.NewReplacer(pairs...)
	}
	inScript, inView, hidden := renamer("%q"), renamer("%s"), 0
	forEachFight(t, func(game string, seed uint64) {
		played := seededTable(t, seed, generate(game, seed, 0))
		for range mostTurns {
			played.auto()
		}
		a, b := newTable(t, ""), newTable(t, "")
		record := strings.Replace(played.Session().Record("."), "\nstart", "\ncontrol heroes\nstart", 1)
		for line := range strings.Lines(record) {
			plain := text(a.play(line))
			if want, got := inView.Replace(plain), text(b.play(inScript.Replace(line))); got != want {
				t.Fatalf("%s, seed %d: got\n%s\nand not\n%s", game, seed, got, want)
			}
			for _, name := range hiddenAmong(a.Session().Sights()) {
				if hidden++; strings.Contains(plain, name) {
					t.Fatalf("%s, seed %d: %s is hidden, but in\n%s", game, seed, name, plain)
				}
			}
		}
	})
	if hidden == 0 {
		t.Error("nobody was ever hidden")
	}
}
