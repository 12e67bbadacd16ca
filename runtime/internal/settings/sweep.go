package settings

import (
	"encoding/json"
	"math/big"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
)

// SweepFlag is where the settings of a sweep's cases come from.
const SweepFlag = "--sweep"

const maxSweep, maxCases = 200, 1000

const decimal = `\s*([+-]?\d{1,18}(?:\.\d{1,18})?)\s*`

var (
	sweepRange  = lazy.Regexp(`^` + decimal + `\.\.` + decimal + `(?:(?::|step|schritt)` + decimal + `)?$`)
	sweepNumber = lazy.Regexp(`^` + decimal + `$`)
	jsonNumber  = lazy.Regexp(`^-?(0|[1-9]\d*)(\.\d+)?$`)
)

// Sweep is a setting with several values, as they were written.
type Sweep struct {
	Name   string
	Values []string
}

// Setting returns NAME=VALUE for one of the values.
func (s Sweep) Setting(index int) string { return s.Name + "=" + s.Values[index] }

// Ascending returns the sweep with its values in order and each once, if all are numbers; otherwise as it is.
func (s Sweep) Ascending() Sweep {
	numbers := map[string]*big.Rat{}
	for _, text := range s.Values {
		if !sweepNumber().MatchString(text) {
			return s
		}
		numbers[text], _ = new(big.Rat).SetString(text)
	}
	compare := func(a, b string) int { return numbers[a].Cmp(numbers[b]) }
	s.Values = slices.CompactFunc(slices.SortedStableFunc(slices.Values(s.Values), compare), func(a, b string) bool { return compare(a, b) == 0 })
	return s
}

// Cases returns the settings of each case of some sweeps: every value of the first with every value of the next.
// Without a sweep there is one case, which has none.
func Cases(sweeps ...string) ([][]string, error) {
	cases := [][]string{nil}
	var firsts []*Setting
	for _, text := range sweeps {
		sweep, err := ParseSweep(text, SweepFlag, maxSweep)
		if err != nil {
			return nil, err
		}
		first, _ := ParseOne(sweep.Setting(0), SweepFlag) // as ParseSweep has
		if slices.ContainsFunc(firsts, func(other *Setting) bool { return other.key() == first.key() }) {
			return nil, sweptTwice(first)
		}
		if count := len(cases) * len(sweep.Values); count > maxCases {
			return nil, message.New("two sweeps make at most %d cases, not %d; a step thins them out, as in NAME=10..100:10",
				"zwei Reihen ergeben höchstens %d Fälle, nicht %d; eine Schrittweite dünnt sie aus, wie in NAME=10..100:10", maxCases, count)
		}
		var crossed [][]string
		for _, earlier := range cases {
			for i := range sweep.Values {
				crossed = append(crossed, append(slices.Clip(earlier), sweep.Setting(i)))
			}
		}
		cases, firsts = crossed, append(firsts, first)
	}
	return cases, nil
}

func sweptTwice(second *Setting) error {
	name, _, _ := strings.Cut(second.text, "=")
	return message.New("both sweeps are of `%s`; one takes a list of values, as in NAME=1..3,7",
		"beide Reihen gelten für `%s`; eine genügt, mit einer Liste wie NAME=1..3,7", strings.TrimSpace(name))
}

// ParseSweep reads NAME=VALUES from a flag, with at most so many values.
func ParseSweep(text, flag string, most int) (Sweep, error) {
	name, list, _ := strings.Cut(text, "=")
	sweep := Sweep{Name: name}
	for _, item := range splitOutsideBrackets(list) {
		values, err := sweepValues(item, most)
		if err != nil {
			return Sweep{}, err
		}
		if _, err := ParseOne(name+"="+values[0], flag); err != nil { // any others are numbers
			return Sweep{}, err
		}
		if sweep.Values = append(sweep.Values, values...); len(sweep.Values) > most {
			return Sweep{}, message.New("a sweep has at most %d values; a step thins them out, as in NAME=10..1000:10",
				"eine Reihe hat höchstens %d Werte; eine Schrittweite dünnt sie aus, wie in NAME=10..1000:10", most)
		}
	}
	return sweep, nil
}

// Params returns settings as data: by name, each with its Plain value.
func Params(texts []string) map[string]any {
	params := map[string]any{}
	for _, setting := range texts {
		name, text, _ := strings.Cut(setting, "=")
		params[strings.TrimSpace(name)] = Plain(strings.TrimSpace(text))
	}
	return params
}

// Plain returns a value as a json.Number or a bool if it is one, and else as its text.
func Plain(text string) any {
	switch number := strings.TrimPrefix(text, "+"); {
	case jsonNumber().MatchString(number):
		return json.Number(number)
	case text == "true" || text == "false":
		return text == "true"
	default:
		return text
	}
}

// sweepValues returns the values of one item of a sweep's list, but stops once they are too many.
func sweepValues(item string, most int) ([]string, error) {
	item = strings.TrimSpace(item)
	bounds := sweepRange().FindStringSubmatch(item)
	switch {
	case bounds != nil:
		return countThrough(bounds[1], bounds[2], bounds[3], most)
	case item == "" || strings.Contains(item, "..") && !strings.HasPrefix(item, `"`):
		return nil, message.New("a sweep is NAME=1..6, NAME=10..50:5 with a step, or a list such as NAME=1d6,1d8",
			"eine Reihe lautet NAME=1..6, NAME=10..50:5 mit Schrittweite, oder sie ist eine Liste wie NAME=1W6,1W8")
	default:
		return []string{item}, nil
	}
}

func countThrough(first, last, stride string, most int) ([]string, error) {
	at, _ := new(big.Rat).SetString(first)
	end, _ := new(big.Rat).SetString(last)
	step, given := new(big.Rat).SetString(stride)
	if !given {
		step = big.NewRat(1, 1)
	}
	if step.Sign() <= 0 {
		return nil, message.New("a sweep's step is above 0, also where it counts down", "die Schrittweite einer Reihe ist größer als 0, auch wenn sie abwärts zählt")
	}
	if at.Cmp(end) > 0 {
		step.Neg(step)
	}
	var values []string
	for ; at.Cmp(end) != step.Sign() && len(values) <= most; at.Add(at, step) {
		digits, _ := at.FloatPrec()
		values = append(values, at.FloatString(digits))
	}
	return values, nil
}

// splitOutsideBrackets splits at the commas that stand in no point, list or text.
func splitOutsideBrackets(list string) []string {
	var items []string
	start, depth, quoted := 0, 0, false
	for i, r := range list {
		switch {
		case r == '"':
			quoted = !quoted
		case quoted:
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case r == ',' && depth == 0:
			items, start = append(items, list[start:i]), i+1
		}
	}
	return append(items, list[start:])
}
