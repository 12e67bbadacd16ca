package sim

import (
	"encoding/json"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/sim/baseline"
)

const maxSweep = 200

// Options say how a script is played in each run.
type Options struct {
	interp.Config
	// Fresh makes each run play the whole script, also where a start stands before the first fight.
	Fresh bool
	// Without are the mods that a baseline lacks.
	Without []string
}

// Cases asks for more than one way to play a script: for each value of a Sweep, and as a variant with Settings and Mods.
type Cases struct {
	Sweep          string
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
func (c Cases) expand(options Options) ([][]simCase, error) {
	options.Record, options.Players, options.OnEvent, options.OnPlayed, options.OnTest, options.OnTable = false, nil, nil, nil, nil, nil
	base := simCase{options: options}
	if c.Sweep == "" {
		return [][]simCase{c.compared(base)}, nil
	}
	texts, err := sweepSettings(c.Sweep)
	groups := make([][]simCase, len(texts))
	for i, setting := range texts {
		groups[i] = c.compared(base.with("--sweep", setting))
	}
	return groups, err
}

func (c Cases) compared(base simCase) []simCase {
	if len(c.Settings)+len(c.Mods) == 0 {
		return []simCase{base}
	}
	plain, variant := base.with(settings.VariantFlag), base.with(settings.VariantFlag, c.Settings...)
	if len(c.Mods) > 0 {
		plain.options.Without = slices.Concat(base.options.Without, c.Mods)
		plain.options.Mods = slices.DeleteFunc(slices.Clone(base.options.Mods), func(mod string) bool {
			return baseline.Lacks(plain.options.Files, plain.options.Without, mod)
		})
		variant.options.Mods = slices.Concat(base.options.Mods, c.Mods)
		variant.params["mod"] = strings.Join(c.Mods, ", ")
	}
	return []simCase{plain, variant}
}

// with returns a case that has more settings from a flag, which are also its params.
func (c simCase) with(flag string, texts ...string) simCase {
	params, flags := map[string]any{}, map[string]string{}
	maps.Copy(params, c.params)
	maps.Copy(flags, c.options.Flags)
	for _, setting := range texts {
		name, text, _ := strings.Cut(setting, "=")
		params[strings.TrimSpace(name)] = paramValue(strings.TrimSpace(text))
		flags[setting] = flag
	}
	c.options.Settings, c.options.Flags, c.params = slices.Concat(c.options.Settings, texts), flags, params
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
	var texts []string
	for _, item := range splitOutsideBrackets(list) {
		values, err := sweepValues(item)
		if err != nil {
			return nil, err
		}
		for _, each := range values {
			if _, err := settings.ParseOne(name+"="+each, "--sweep"); err != nil {
				return nil, err
			}
			texts = append(texts, name+"="+each)
		}
		if len(texts) > maxSweep {
			return nil, message.New("a sweep has at most %d values; a step thins them out, as in NAME=10..1000:10",
				"eine Reihe hat höchstens %d Werte; eine Schrittweite dünnt sie aus, wie in NAME=10..1000:10", maxSweep)
		}
	}
	return texts, nil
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
