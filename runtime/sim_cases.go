package runtime

import (
	"encoding/json"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

const (
	maxSweep = 200
	// variantFlag is the origin of a variant's settings, which replace those of its baseline.
	variantFlag = "--vs"
)

// SimCases asks a simulation for more than one case. The zero value asks for the script as it is.
type SimCases struct {
	// Sweep is a setting with several values, each a case: NAME=1..6, NAME=10..50:5 with a step, or NAME=a,b,c.
	Sweep string
	// Settings and Mods make a variant, which is compared with the baseline on the same dice.
	Settings, Mods []string
}

// simCase is one way to play a script.
type simCase struct {
	options Options
	params  map[string]any
}

const decimal = `\s*([+-]?\d{1,18}(?:\.\d{1,18})?)\s*`

var (
	sweepRange = regexp.MustCompile(`^` + decimal + `\.\.` + decimal + `(?:(?::|step|schritt)` + decimal + `)?$`)
	jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)
)

// expand returns the groups of cases that are played together: one case, or a baseline and its variant.
func (c SimCases) expand(options Options) ([][]simCase, error) {
	options = Options{
		Seed: options.Seed, Fresh: options.Fresh, Settings: options.Settings,
		Mods: options.Mods, Without: options.Without, OnPrint: options.OnPrint, OnWarning: options.OnWarning,
	}
	bases := []simCase{{options: options}}
	if c.Sweep != "" {
		settings, err := sweepSettings(c.Sweep)
		if err != nil {
			return nil, err
		}
		bases = nil
		for _, setting := range settings {
			bases = append(bases, simCase{options: options}.with("--sweep", setting))
		}
	}
	groups := make([][]simCase, len(bases))
	for i, base := range bases {
		groups[i] = c.compared(base)
	}
	return groups, nil
}

func (c SimCases) compared(base simCase) []simCase {
	if len(c.Settings)+len(c.Mods) == 0 {
		return []simCase{base}
	}
	baseline, variant := base.with(variantFlag), base.with(variantFlag, c.Settings...)
	if len(c.Mods) > 0 {
		baseline.options.Without = slices.Concat(base.options.Without, c.Mods)
		baseline.options.Mods = slices.DeleteFunc(slices.Clone(base.options.Mods), baseline.options.leavesOut)
		variant.options.Mods = slices.Concat(base.options.Mods, c.Mods)
		variant.params["mod"] = strings.Join(c.Mods, ", ")
	}
	return []simCase{baseline, variant}
}

// with returns a case that has more settings from a flag, which are also its params.
func (c simCase) with(flag string, settings ...string) simCase {
	params, origins := map[string]any{}, map[string]string{}
	maps.Copy(params, c.params)
	maps.Copy(origins, c.options.origins)
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		params[strings.TrimSpace(name)] = paramValue(strings.TrimSpace(text))
		origins[setting] = flag
	}
	c.options.Settings, c.options.origins, c.params = slices.Concat(c.options.Settings, settings), origins, params
	return c
}

func paramValue(text string) any {
	switch number := strings.TrimPrefix(text, "+"); {
	case jsonNumber.MatchString(number):
		return json.Number(number)
	case text == "true" || text == "false":
		return text == "true"
	default:
		return text
	}
}

// sweepSettings returns a NAME=VALUE for each value of a sweep.
func sweepSettings(sweep string) ([]string, error) {
	name, list, _ := strings.Cut(sweep, "=")
	var settings []string
	for _, item := range splitOutsideBrackets(list) {
		values, err := sweepValues(item)
		if err != nil {
			return nil, err
		}
		for _, each := range values {
			if _, err := parseSetting(name+"="+each, "--sweep"); err != nil {
				return nil, err
			}
			settings = append(settings, name+"="+each)
		}
		if len(settings) > maxSweep {
			return nil, message.New("a sweep has at most %d values; a step thins them out, as in NAME=10..1000:10",
				"eine Reihe hat höchstens %d Werte; eine Schrittweite dünnt sie aus, wie in NAME=10..1000:10", maxSweep)
		}
	}
	return settings, nil
}

// sweepValues returns the values of one item of a sweep's list, but stops once they are too many.
func sweepValues(item string) ([]string, error) {
	item = strings.TrimSpace(item)
	bounds := sweepRange.FindStringSubmatch(item)
	switch {
	case bounds != nil:
		return countThrough(bounds[1], bounds[2], bounds[3])
	case item == "" || strings.Contains(item, "..") && !strings.HasPrefix(item, `"`):
		return nil, message.New("a sweep is NAME=1..6, NAME=10..50:5 with a step, or a list such as NAME=1d6,1d8",
			"eine Reihe lautet NAME=1..6, NAME=10..50:5 mit Schrittweite, oder sie ist eine Liste wie NAME=1W6,1W8")
	default:
		return []string{item}, nil
	}
}

func countThrough(first, last, stride string) ([]string, error) {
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
	for ; at.Cmp(end) != step.Sign() && len(values) <= maxSweep; at.Add(at, step) {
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
