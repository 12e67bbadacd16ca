package dice

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/notation"
)

// formula reads postfix notation: "2d6:fire 3 +" is 2d6 [fire] + 3.
func formula(t testing.TB, postfix string) *Formula {
	t.Helper()
	f, err := build(postfix)
	if err != nil {
		t.Fatalf("%s: %v", postfix, err)
	}
	return f
}

func build(postfix string) (*Formula, error) {
	var stack []*Formula
	for word := range strings.FieldsSeq(postfix) {
		operands := 0
		f, err := leaf(word)
		if f == nil && err == nil {
			if operands = 2; checkArity(word, 2) != nil {
				operands = 1
			}
			f, err = Apply(word, stack[len(stack)-operands:]...)
		}
		if err != nil {
			return nil, err
		}
		stack = append(stack[:len(stack)-operands], f)
	}
	return stack[0], nil
}

func leaf(word string) (*Formula, error) {
	text, label, _ := strings.Cut(word, ":")
	if term, length, err := notation.Scan(text); length == len(text) {
		return FromTerm(term, label), err
	}
	if value, ok := new(big.Rat).SetString(word); ok {
		return Constant(value), nil
	}
	if word == "true" || word == "false" {
		return Truth(word == "true"), nil
	}
	return nil, nil
}

func wantError(t *testing.T, subject string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got error %v, want %q", subject, err, want)
	}
}

func TestStringHasOnlyTheBracketsItNeeds(t *testing.T) {
	for postfix, want := range map[string]string{
		"2d6:fire 3 +":                        "2d6 [fire] + 3",
		"d8 -1 +":                             "1d8 - 1",
		"d8 1 + 2 *":                          "(1d8 + 1) * 2",
		"d8 d4 1 - +":                         "1d8 + 1d4 - 1",
		"d8 d4 1 - -":                         "1d8 - (1d4 - 1)",
		"2 d8 3 // *":                         "2 * (1d8 // 3)",
		"d8 1/3 /":                            "1d8 / (1/3)",
		"d8 3/2 *":                            "1d8 * 1.5",
		"-2 neg d4 1 + neg *":                 "-(-2) * -(1d4 + 1)",
		"d4 1 + d6 max abs":                   "abs(max(1d4 + 1, 1d6))",
		"d4 2 > true ==":                      "(1d4 > 2) == true",
		"d4 2 > not false or true and":        "(not 1d4 > 2 or false) and true",
		"true false and not false true or or": "not (true and false) or false or true",
	} {
		if got := formula(t, postfix).String(); got != want {
			t.Errorf("%s: got %s, want %s", postfix, got, want)
		}
	}
}

func TestPartsSplitASumAtLabels(t *testing.T) {
	for postfix, want := range map[string][]string{
		"d8 2 +":                         {": 1d8 + 2"},
		"d8 2 + d6:fire + 1 -":           {": 1d8 + 2", "fire: 1d6 [fire] - 1"},
		"d8:cut 2 d6:fire * +":           {"cut: 1d8 [cut]", "fire: 2 * 1d6 [fire]"},
		"d8:cut d4:cold 1 - - d6:acid +": {"cut: 1d8 [cut]", "cold: -1d4 [cold] + 1", "acid: 1d6 [acid]"},
	} {
		var got []string
		for _, part := range formula(t, postfix).Parts() {
			got = append(got, part.Label+": "+part.Formula.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", postfix, got, want)
		}
	}
}

func TestApplyKeepsTruthAndNumbersApart(t *testing.T) {
	for postfix, want := range map[string]string{
		"d6 3 > 1 +":   "needs numbers",
		"true false <": "needs numbers",
		"d6 not":       "needs truth",
		"true d6 or":   "needs truth",
		"true d6 ==":   "cannot compare",
		"d6 sqrt":      "no operator",
	} {
		_, err := build(postfix)
		wantError(t, postfix, err, want)
	}
}

func TestAFormulaBuiltFromItselfMeetsALimit(t *testing.T) {
	for start, wantDoublings := range map[string]int{"d6": 15, "10000d6": 6} {
		doublings := -1
		var err error
		for f := formula(t, start); err == nil; doublings++ {
			f, err = Apply("+", f, f)
		}
		if doublings != wantDoublings {
			t.Errorf("%s doubled %d times, want %d", start, doublings, wantDoublings)
		}
	}
}

func TestComputeIsExact(t *testing.T) {
	x, y := big.NewRat(-7, 2), big.NewRat(3, 1)
	for op, want := range map[string]string{
		"+": "-1/2", "-": "-13/2", "*": "-21/2", "/": "-7/6", "//": "-2", "min": "-7/2", "max": "3",
		"==": "0", "!=": "1", "<": "1", "<=": "1", ">": "0", ">=": "0", "and": "1", "or": "1",
		"neg": "7/2", "abs": "7/2", "floor": "-4", "ceil": "-3", "not": "0",
	} {
		args := []*big.Rat{x, y}
		if checkArity(op, 2) != nil {
			args = args[:1]
		}
		if got, err := Compute(op, args...); err != nil || got.RatString() != want {
			t.Errorf("%s: got %v, %v; want %s", op, got, err, want)
		}
	}
}

func TestComputeRefuses(t *testing.T) {
	huge := new(big.Rat).SetInt(power(big.NewInt(2), maxBits-1))
	_, err := Compute("+", huge, huge)
	wantError(t, "numerator", err, "4,096 bits")
	_, err = Compute("/", big.NewRat(1, 2), huge)
	wantError(t, "denominator", err, "4,096 bits")
	_, err = Compute("//", huge, new(big.Rat))
	wantError(t, "zero", err, "division by zero")
	_, err = Compute("max")
	wantError(t, "no operands", err, "no operator")
}

func TestMean(t *testing.T) {
	for _, c := range []struct {
		postfix      string
		want, margin float64
	}{
		{"2d6 3 + d4 -", 7.5, 0},
		{"10000d1000000", 5_000_005_000, 0},
		{"d4 2 /", 1, 0},
		{"2d20kh", 13.825, 0},
		{"d20 15 >", 0.25, 0},
		{"d6!", 4.2, 0.1},
		{"d6 0 /", 0, 0},
	} {
		if got := formula(t, c.postfix).Mean(); got < c.want-c.margin || got > c.want+c.margin {
			t.Errorf("%s: got %v, want %v", c.postfix, got, c.want)
		}
	}
}
