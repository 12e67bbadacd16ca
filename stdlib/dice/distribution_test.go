package dice

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestDistribution(t *testing.T) {
	for postfix, want := range map[string]string{
		"2dF":                  "-2:1/9 -1:2/9 0:1/3 1:2/9 2:1/9",
		"d4 2 /":               "0:1/4 1:1/2 2:1/4",
		"2d3r":                 "4:1/4 5:1/2 6:1/4",
		"d3r2r3":               "1:3/4 2:1/4",
		"2d3khr":               "2:7/18 3:11/18",
		"d20 24 + d20 14 + >":  "0:11/80 1:69/80",
		"d6 6 > 1 0 / 1 > and": "0:1",
		"d2!o":                 "1:1/2 3:1/4 4:1/4",
		"d2!or1kl":             "2:1",
		"d2!oro1kl":            "1:3/8 2:5/8",
		"0d6!":                 "0:1",
	} {
		d, err := formula(t, postfix).Distribution()
		var got []string
		for _, o := range d {
			got = append(got, o.Value.RatString()+":"+o.Chance.RatString())
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, %v; want %s", postfix, got, err, want)
		}
	}
}

func TestDistributionOfManyDice(t *testing.T) {
	for postfix, want := range map[string]string{
		"1000d6":                "3500",
		"4d6kh3":                "15869/1296",
		"5d4!o":                 "125/8",
		"100d6!o>4":             "1400/3",
		"200d6r<3":              "900",
		"600d10>=8f<2":          "120",
		"60d6min2":              "220",
		"20d20kh10 20d20kl10 +": "210",
		"30d6dl5dh5":            "70",
	} {
		d, err := formula(t, postfix).Distribution()
		if err != nil || d.Mean().RatString() != want {
			t.Errorf("%s: got mean %v, %v; want %s", postfix, d.Mean(), err, want)
		}
	}
}

func TestDistributionGivesUp(t *testing.T) {
	for _, postfix := range []string{"d6!", "2d6!!k1", "10000d1000000", "10000d6kh5000", "d5000 d5000 *"} {
		if _, err := formula(t, postfix).Distribution(); !errors.Is(err, ErrInexact) {
			t.Errorf("%s: got %v", postfix, err)
		}
	}
	_, err := formula(t, "6 d6 1 - /").Distribution()
	wantError(t, "a zero among the divisors", err, "division by zero")
}

func TestMeanOfFractions(t *testing.T) {
	d := Distribution{{big.NewRat(-1, 2), big.NewRat(1, 3)}, {big.NewRat(3, 5), big.NewRat(2, 3)}}
	if got := d.Mean().RatString(); got != "7/30" {
		t.Errorf("got %s", got)
	}
}

// drawTerm draws valid dice, with at most that many dice and modifiers.
func drawTerm(t *rapid.T, most int, modifiers []string) string {
	return rapid.Custom(func(t *rapid.T) string {
		return fmt.Sprint(rapid.IntRange(1, most).Draw(t, "count")) +
			rapid.SampledFrom([]string{"d2", "d3", "dF"}).Draw(t, "die") +
			strings.Join(rapid.SliceOfN(rapid.SampledFrom(modifiers), 0, most).Draw(t, "modifiers"), "") +
			rapid.SampledFrom([]string{"", "", ">=2", "<2", ">0f<2"}).Draw(t, "counting")
	}).Filter(func(text string) bool {
		f, err := leaf(text)
		return f != nil && err == nil
	}).Draw(t, "term")
}

// drawFormula draws two terms and a constant, joined by operators.
func drawFormula(t *rapid.T, most int, modifiers []string) string {
	pick := func(words string) string { return rapid.SampledFrom(strings.Split(words, ",")).Draw(t, "word") }
	left, right := drawTerm(t, most, modifiers), drawTerm(t, most, modifiers)
	constant := pick("2,-3,1/2,1e17")
	if rapid.IntRange(0, 3).Draw(t, "shape") == 3 {
		return strings.Join([]string{left, "2 >", pick(",not"), right, constant, "<", pick("and,or,==")}, " ")
	}
	return strings.Join([]string{
		left, constant, pick("+,*,/,//"), pick(",neg,abs,floor,ceil"), right, pick("+,-,*,min,max,<,<=,==,!=,>,>="),
	}, " ")
}

// enumerate adds the chance of each total to chances, by rolling every way the dice can go on after faces.
func enumerate(t *rapid.T, f *Formula, faces []int, chance *big.Rat, chances map[string]*big.Rat) {
	src := fixed{faces: faces}
	roll, err := f.Roll(&src)
	switch {
	case errors.Is(err, errNoFaces):
		share := new(big.Rat).Mul(chance, big.NewRat(1, int64(src.next.Faces())))
		for face := src.next.Low; face <= src.next.High; face++ {
			enumerate(t, f, append(slices.Clip(faces), face), share, chances)
		}
	case err != nil:
		t.Fatal(err)
	case chances[roll.Total.String()] == nil:
		chances[roll.Total.String()] = new(big.Rat).Set(chance)
	default:
		sum := chances[roll.Total.String()]
		sum.Add(sum, chance)
	}
}

func TestDistributionAgreesWithEveryRoll(t *testing.T) {
	finite := []string{"kh2", "kl1", "kh0", "dh1", "dl1", "ro1", "ro>1", "min2", "max1"}
	for name, draw := range map[string]func(*rapid.T) string{
		"term":    func(t *rapid.T) string { return drawTerm(t, 4, finite) },
		"once":    func(t *rapid.T) string { return drawTerm(t, 2, []string{"!o", "!o<3", "kh3", "dl1", "ro1", "min2"}) },
		"formula": func(t *rapid.T) string { return drawFormula(t, 2, finite) },
	} {
		t.Run(name, rapid.MakeCheck(func(r *rapid.T) {
			f, want := formula(t, draw(r)), map[string]*big.Rat{}
			enumerate(r, f, nil, big.NewRat(1, 1), want)
			d, err := f.Distribution()
			if err != nil || len(d) != len(want) {
				r.Fatalf("%s: got %v, %v; want %v", f, d, err, want)
			}
			for i, o := range d {
				if o.Chance.Cmp(want[o.Value.RatString()]) != 0 || i > 0 && d[i-1].Value.Cmp(o.Value) >= 0 {
					r.Fatalf("%s: got %v, want %v", f, d, want)
				}
			}
		}))
	}
}

func TestTotalAgreesWithRoll(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		f := formula(t, drawFormula(r, 5, []string{"kh2", "dl1", "ro1", "r1", "e1", "!!1", "min2", "max1"}))
		first := fixedSource{rapid.Uint64().Draw(r, "start")}
		second := first
		roll, err := f.Roll(&first)
		if err != nil {
			r.Fatal(err)
		}
		total, err := f.Total(&second, nil)
		fits := roll.Total.CmpAbs(big.NewInt(maxSmall)) <= 0
		if first != second || fits != (err == nil) || fits && total != roll.Total.Int64() {
			r.Fatalf("%s: Total gave %d, %v; Roll gave %v", f, total, err, roll.Total)
		}
	})
}

func TestShortcutsAgreeWithCompute(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		operand := rapid.Int64Range(-maxSmall, maxSmall).Filter(func(n int64) bool { return n != 0 })
		x, y := number{small: operand.Draw(r, "x")}, number{small: operand.Draw(r, "y")}
		for op := range strings.FieldsSeq("+ - * / // min max == != < <= > >=") {
			got, _ := binary(op, x, y)
			if want, err := Compute(op, x.rat(), y.rat()); err != nil || got.rat().Cmp(want) != 0 {
				r.Fatalf("%s: got %v, want %v, %v", op, got.rat(), want, err)
			}
		}
	})
}

func BenchmarkDistribution(b *testing.B) {
	for _, postfix := range []string{
		"100d6", "1000d6", "10d10kh3", "20d20kh10", "4d6dl1dh1", "4d6r<3", "6d10>=8f<2", "8d6min2", "8d6kh5r",
		"d20 24 + d20 14 + >", "d1000 d1000 +", "100d100",
	} {
		b.Run(postfix, func(b *testing.B) {
			f := formula(b, postfix)
			for b.Loop() {
				if _, err := f.Distribution(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
