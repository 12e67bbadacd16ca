package sim

import (
	"context"
	"errors"
	"math"
	"math/big"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/runtime/internal/interval"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

func near(got, want Estimate) bool {
	return max(math.Abs(got.Mean-want.Mean), math.Abs(got.Low-want.Low), math.Abs(got.High-want.High)) < 1e-4
}

func TestMeanOfSmallLargeAndFractionalNumbers(t *testing.T) {
	for _, offset := range []*big.Rat{new(big.Rat), big.NewRat(1, 3), big.NewRat(-1_000_000_000, 1)} {
		var m moments
		for _, n := range []int64{2, 4, 4, 4, 5, 5, 7, 9} {
			if number := new(big.Rat).Add(offset, big.NewRat(n, 1)); number.IsInt() {
				m.add(Number{Whole: number.Num().Int64()})
			} else {
				m.add(Number{Fraction: number})
			}
		}
		workerSlot, _ := offset.Float64()
		spread := interval.MeanMargin(8, 32.0/7/8, 9-2)
		if got := m.estimate(); !near(got, Estimate{5 + workerSlot, 5 + workerSlot - spread, 5 + workerSlot + spread}) {
			t.Errorf("offset %v: %+v", offset, got)
		}
	}
}

func TestLengthsAndNotableRuns(t *testing.T) {
	var tally Tally
	winners := []string{"red", "red", "blue", "red", "", "red", "blue", "red"}
	for i, length := range []int64{2, 7, 5, 4, 5001, 2, 3, 6} {
		tally.Add(&Result{Run: int64(i + 1), Winner: winners[i], Length: length})
	}
	report := tally.Report()
	if want := (Notable{Typical: 4, Shortest: 1, Longest: 5, Upset: 3, Draw: 5}); report.Notable != want {
		t.Errorf("%+v, want %+v", report.Notable, want)
	}
	l := report.Length
	if got := []int64{l.Min, l.LowerQuartile, l.Median, l.UpperQuartile, l.Max}; !slices.Equal(got, []int64{2, 2, 4, 6, 5001}) {
		t.Errorf("quartiles %v", got)
	}
	if l.Histogram[0] != (Bin{Length: 2, Runs: 2}) || l.Histogram[6] != (Bin{Length: 5000, Runs: 1}) {
		t.Errorf("histogram %v", l.Histogram)
	}
}

func TestContrastPairsRuns(t *testing.T) {
	var baseline, variant Tally
	var contrast Contrast
	for i, winners := range [][2]string{{"red", "red"}, {"blue", "red"}, {"blue", "blue"}, {"", "red"}} {
		a, b := &Result{Run: int64(i + 1), Winner: winners[0], Length: int64(i)}, &Result{Run: int64(i + 1), Winner: winners[1], Length: int64(i + 2)}
		baseline.Add(a)
		variant.Add(b)
		contrast.Add(a, b)
	}
	difference := contrast.Difference(baseline.Report(), variant.Report())
	red, _ := difference.Sides.Find("red")
	low, high := interval.PairedShares(2, 0, 4)
	spread := interval.MeanMargin(4, 0, 3)
	if !near(red.Estimate, Estimate{0.5, low, high}) || difference.Draw.Mean != -0.25 || !near(difference.Length, Estimate{2, 2 - spread, 2 + spread}) {
		t.Errorf("%+v", difference)
	}
}

func TestReportIgnoresWhoPlayedWhichRun(t *testing.T) {
	names := rapid.SampledFrom([]string{"a", "b", "c"})
	fighter := rapid.Custom(func(t *rapid.T) Fighter {
		return Fighter{Name: names.Draw(t, "name"), Side: names.Draw(t, "side"), Tally: state.Tally{Dealt: rapid.Int64Range(0, 1<<40).Draw(t, "dealt")}}
	})
	answer := rapid.Custom(func(t *rapid.T) Answer {
		return Answer{Name: names.Draw(t, "name"), Number: Number{Fraction: big.NewRat(1, rapid.Int64Range(1, 99).Draw(t, "part"))}}
	})
	rapid.Check(t, func(t *rapid.T) {
		var whole Tally
		results := make([]*Result, rapid.IntRange(1, 12).Draw(t, "runs"))
		for i := range results {
			results[i] = &Result{
				Run: int64(i + 1), Winner: names.Draw(t, "winner"), Length: rapid.Int64Range(1, 4).Draw(t, "length"),
				Fighters: rapid.SliceOfDistinct(fighter, func(f Fighter) string { return f.Name }).Draw(t, "fighters"),
				Answers:  rapid.SliceOfDistinct(answer, func(a Answer) string { return a.Name }).Draw(t, "answers"),
			}
			whole.Add(results[i])
		}
		var parts [3]Tally
		for _, result := range rapid.Permutation(results).Draw(t, "order") {
			parts[rapid.IntRange(0, 2).Draw(t, "worker")].Add(result)
		}
		parts[0].Merge(&parts[1])
		parts[0].Merge(&parts[2])
		if got, want := parts[0].Report(), whole.Report(); !reflect.DeepEqual(got, want) {
			t.Fatalf("%+v\nwant %+v", got, want)
		}
	})
}

// adder sums the numbers of its runs, and fails each multiple of failing.
type adder struct{ sum, failing int64 }

func (a *adder) Play(run int64) error {
	a.sum += run
	if run%a.failing == 0 {
		return errors.ErrUnsupported
	}
	return nil
}

func TestPoolPlaysEachRunOnceOrNamesTheLowestFailure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		runs, failing := rapid.Int64Range(1, 5000).Draw(t, "runs"), rapid.Int64Range(1, 9000).Draw(t, "failing")
		pool := Pool{Runs: runs, Workers: rapid.IntRange(1, 9).Draw(t, "workers"), NewWorker: func(context.Context) (Worker, error) { return &adder{failing: failing}, nil }}
		workers, failure := pool.Play(t.Context())
		var sum int64
		for _, worker := range workers {
			sum += worker.(*adder).sum
		}
		if failing <= runs && (failure == nil || failure.Run != failing) || failing > runs && (failure != nil || sum != runs*(runs+1)/2) {
			t.Fatalf("sum %d, failure %v", sum, failure)
		}
	})
}

func TestPoolHiresNoMoreThanCanBeOfUse(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for asked, want := range map[int]int{1: 1, 7: 7, 256: alwaysGranted} {
		pool := Pool{Runs: 1000, Workers: asked, NewWorker: func(context.Context) (Worker, error) { return &adder{failing: 1001}, nil }}
		if workers, _ := pool.Play(t.Context()); len(workers) != want {
			t.Errorf("%d workers of %d, want %d", len(workers), asked, want)
		}
	}
}

// staller fails run 1 once another run has begun, and never ends any other by itself.
type staller struct {
	adder
	done  <-chan struct{}
	begun chan struct{}
}

func (s *staller) Play(run int64) error {
	if run == 1 {
		<-s.begun
	} else {
		close(s.begun)
		<-s.done
	}
	return errors.ErrUnsupported
}

func TestPoolStopsTheRunsAboveAFailure(t *testing.T) {
	begun := make(chan struct{})
	pool := Pool{Runs: 2, Workers: 2, NewWorker: func(ctx context.Context) (Worker, error) {
		return &staller{adder: adder{failing: 1}, done: ctx.Done(), begun: begun}, nil
	}}
	if _, failure := pool.Play(t.Context()); failure == nil || failure.Run != 1 {
		t.Errorf("got %v", failure)
	}
}
