package dice

import (
	"errors"
	"math"
	"testing"
)

// everyThrow is a Source that goes through all ways for dice to fall, and gives up on those that are too unlikely.
type everyThrow struct {
	path   []int
	thrown int
	chance float64
	high   int
}

var errUnlikely = errors.New("too unlikely")

func (s *everyThrow) Throw(die Die, faces []int, _ bool) error {
	for i := range faces {
		if s.chance, s.high = s.chance/float64(die.Faces()), die.High; s.chance < 1e-14 {
			return errUnlikely
		}
		if s.thrown == len(s.path) {
			s.path = append(s.path, die.Low)
		}
		faces[i] = s.path[s.thrown]
		s.thrown++
	}
	return nil
}

func (s *everyThrow) next() bool {
	for len(s.path) > 0 && s.path[len(s.path)-1] == s.high {
		s.path = s.path[:len(s.path)-1]
	}
	if len(s.path) > 0 {
		s.path[len(s.path)-1]++
	}
	return len(s.path) > 0
}

func TestExplodingDiceAgreeWithEveryThrow(t *testing.T) {
	for _, text := range []string{"1d6!", "2d4!", "2d4!!", "2d4!kh1", "2d4!kl2", "2d4!!kh1", "2d4kh1!", "1d4ro1!", "2d4!min2", "2d4!!max6", "2d4!4>=3f1", "1d4!1"} {
		formula := formula(t, text)
		want, source := map[int64]float64{}, &everyThrow{}
		for more := true; more; more = source.next() {
			source.thrown, source.chance = 0, 1
			if total, err := formula.Total(source, nil); err == nil {
				want[total] += source.chance
			}
		}
		got, _, err := formula.NearDistribution()
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		for _, outcome := range got {
			chance, _ := outcome.Chance.Float64()
			want[outcome.Value.Num().Int64()] -= chance
		}
		for total, gap := range want {
			if math.Abs(gap) > 1e-10 {
				t.Errorf("%s: the chance of %d is off by %g", text, total, gap)
			}
		}
	}
}

func TestExplodingDicePastTheLimitAreInexact(t *testing.T) {
	for _, text := range []string{"1d1000!>1", "1d1000000!"} {
		if _, _, err := formula(t, text).NearDistribution(); !errors.Is(err, ErrInexact) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestTheBestOfExplodingDiceAreSolved(t *testing.T) {
	// The chance of the highest total: that a chain of 9s ends in a 10, and that five chains hold at least three 10s.
	for text, want := range map[string]float64{"2d10!>=9kh1": 1 - 8./9*8/9, "5d10!kh3": 1 - math.Pow(0.9, 5)*(1+5*0.1+15*0.01)} {
		got, _, err := formula(t, text).NearDistribution()
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if chance, _ := got[len(got)-1].Chance.Float64(); math.Abs(chance-want) > 1e-10 {
			t.Errorf("%s: got %v, want %v", text, chance, want)
		}
	}
}
