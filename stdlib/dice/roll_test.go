package dice

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var errNoFaces = errors.New("out of faces")

// fixed is a Source of given faces that notes what it was asked.
type fixed struct {
	faces  []int
	plains []bool
	next   Die // the die that found no face left
}

func (s *fixed) Throw(die Die, faces []int, plain bool) error {
	if len(s.faces) < len(faces) {
		s.next = die
		return errNoFaces
	}
	s.faces, s.plains = s.faces[copy(faces, s.faces):], append(s.plains, plain)
	return nil
}

func TestRoll(t *testing.T) {
	for _, c := range []struct {
		postfix string
		faces   []int
		shown   string
		total   int64
	}{
		{"2d6:fire 2 +", []int{3, 4}, "[3 4] [fire] + 2", 9},
		{"0d6", nil, "[]", 0},
		{"3dF", []int{-1, 0, -1}, "[-1 0 -1]", -2},
		{"4d6kh3", []int{6, 5, 3, 2}, "[6 5 3 (2)]", 14},
		{"3d6kl", []int{4, 2, 5}, "[(4) 2 (5)]", 2},
		{"4d6dhdl", []int{3, 6, 1, 3}, "[3 (6) (1) 3]", 6},
		{"2d6r<3", []int{1, 2, 2, 5, 4}, "[(1) (2) 5 (2) 4]", 9},
		{"2d6ro", []int{1, 3, 1}, "[(1) 1 3]", 4},
		{"2d4!", []int{4, 4, 4, 1, 2}, "[4 4 1 4 2]", 15},
		{"2d4!o", []int{4, 3, 4}, "[4 4 3]", 11},
		{"2d4!!kh", []int{4, 3, 4, 1}, "[4+4+1→9 (3)]", 9},
		{"2d4!kh3", []int{1, 2}, "[1 2]", 3},
		{"2d4kh!", []int{4, 4, 2}, "[(4) 4 2]", 6},
		{"2d4kl!", []int{4, 3}, "[(4) 3]", 3},
		{"3d8min3max6", []int{1, 4, 8}, "[1→3 4 8→6]", 13},
		{"4d8>=6f1", []int{6, 1, 8, 5}, "[6 1 8 5]>=6f=1", 1},
		{"2d8>=6!", []int{8, 2, 7}, "[8 7 2]>=6", 2},
		{"d6 2 / d6 2 / +", []int{3, 5}, "[3] / 2 + [5] / 2", 4},
		{"d6 2 // d6 2 // +", []int{3, 5}, "[3] // 2 + [5] // 2", 3},
		{"d6 neg 2 /", []int{3}, "-[3] / 2", -2},
		{"d6 1e20 * 1e19 /", []int{3}, "[3] * 100000000000000000000 / 10000000000000000000", 30},
		{"d6 3 > d8 d8 > and d4 1 > or", []int{2, 3}, "[2] > 3 and 1d8 > 1d8 or [3] > 1", 1},
		{"d6 3 > d8 3 > or", []int{4}, "[4] > 3 or 1d8 > 3", 1},
		{"101d2", slices.Repeat([]int{2}, 101), "[" + strings.Repeat("2 ", 100) + "… = 202]", 202},
	} {
		src := fixed{faces: c.faces}
		roll, err := formula(t, c.postfix).Roll(&src)
		if err != nil || roll.Shown != c.shown || roll.Total.Int64() != c.total || len(src.faces) > 0 {
			t.Errorf("%s: got %s = %v, %v, leaving %v; want %s = %d",
				c.postfix, roll.Shown, roll.Total, err, src.faces, c.shown, c.total)
		}
	}
}

func TestRollKeepsEachTermAndSaysWhichArePlain(t *testing.T) {
	src := fixed{faces: []int{1, 2, 1, 4}}
	roll, err := formula(t, "2d6 d4r:fire +").Roll(&src)
	want := []Thrown{
		{Term: "2d6", Dice: []Shown{{Face: 1}, {Face: 2}}, Total: 3},
		{Term: "1d4r", Label: "fire", Dice: []Shown{{Face: 1, Dropped: true}, {Face: 4}}, Total: 4},
	}
	if err != nil || !reflect.DeepEqual(roll.Terms, want) || !slices.Equal(src.plains, []bool{true, false, false}) {
		t.Errorf("got %+v, %v, plain %v", roll.Terms, err, src.plains)
	}
}

func TestAChainMayHaveAThousandThrows(t *testing.T) {
	f := formula(t, "d2!")
	faces := append(slices.Repeat([]int{2}, maxChain+1), 1)
	if total, err := f.Total(&fixed{faces: faces[1:]}, nil); total != 2*maxChain+1 || err != nil {
		t.Errorf("got %d, %v", total, err)
	}
	_, err := f.Total(&fixed{faces: faces}, nil)
	wantError(t, "one more", err, "1,000 times")
}

func TestTotalRefuses(t *testing.T) {
	for postfix, want := range map[string]string{
		"d6 0d6 /":                     "division by zero",
		"d6 9007199254740992 +":        "2^53",
		"4294967296 d1 * 4294967296 *": "2^53",
		"10000d6!>1!>1!>1!>1!>1":       "1,000,000 further dice",
	} {
		_, err := formula(t, postfix).Total(&fixedSource{}, nil)
		wantError(t, postfix, err, want)
	}
}

func TestTotalOfPlainDiceAllocatesNothing(t *testing.T) {
	f, src, scratch := formula(t, "3d6 2 * d4 + 1 -"), &fixedSource{}, new([]int)
	if allocations := testing.AllocsPerRun(100, func() { _, _ = f.Total(src, scratch) }); allocations > 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func BenchmarkTotal(b *testing.B) {
	for _, postfix := range []string{"d20", "2d6 3 +", "4d6kh3", "3d6!", "2d6 3/2 *"} {
		b.Run(postfix, func(b *testing.B) {
			f, src, scratch := formula(b, postfix), &fixedSource{}, new([]int)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := f.Total(src, scratch); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
