package runtime

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

func BenchmarkSim(b *testing.B) {
	for _, bench := range []struct {
		name, file string
		workers    int
		settings   []string
	}{
		{"d20 duel", "duel-d20.fight", 1, nil},
		{"d20 duel on two workers", "duel-d20.fight", 2, nil},
		{"goetterdaemmerung duel", "duel-goetterdaemmerung.fight", 1, nil},
		{"4 a side", "skirmish-d20.fight", 1, []string{"each=4"}},
		{"40 a side", "skirmish-d20.fight", 1, []string{"each=40"}},
	} {
		b.Run(bench.name, func(b *testing.B) {
			script, err := os.ReadFile(filepath.Join("testdata", "bench", bench.file))
			if err != nil {
				b.Fatal(err)
			}
			report := simulated(b, string(script), Options{Settings: bench.settings}, SimOptions{Runs: int64(b.N), Workers: bench.workers}, SimCases{})[0]
			b.ReportMetric(float64(report.Attacks)/b.Elapsed().Seconds(), "attacks/s")
		})
	}
}

// BenchmarkSimHardCoded is duel-d20.fight with its numbers written in Go, as a yardstick for the machine.
func BenchmarkSimHardCoded(b *testing.B) {
	random, attacks := rand.New(rand.NewPCG(1, 2)), 0
	for b.Loop() {
		health := [2]int{30, 30}
		for struck := random.IntN(2); min(health[0], health[1]) > 0; struck ^= 1 {
			attacks++
			if face := 1 + random.IntN(20); face >= 10 {
				health[struck] -= 5 + random.IntN(8)
				if face >= 19 && 1+random.IntN(20) >= 10 {
					health[struck] -= 5 + random.IntN(8)
				}
			}
		}
	}
	b.ReportMetric(float64(attacks)/b.Elapsed().Seconds(), "attacks/s")
}
