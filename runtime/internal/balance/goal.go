package balance

import (
	"math/big"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
	"github.com/holmgang/holmgang/runtime/internal/sim"
)

// goal is what is wanted, as it was written.
type goal struct {
	name   string
	target float64
}

var wanted = lazy.Regexp(`^\s*(\S.*?)\s*=\s*([+-]?\d{1,18}(?:[.,]\d{1,18})?)\s*(%?)\s*$`)

func parseGoal(text string) (goal, error) {
	parts := wanted().FindStringSubmatch(text)
	if parts == nil {
		return goal{}, message.New("--want takes a side or a measure and a number, such as party=80%% or felled=2.5, not `%s`",
			"--want nimmt eine Seite oder eine Messung und eine Zahl, etwa gruppe=80%% oder gefällt=2.5, nicht `%s`", text)
	}
	if whole, decimals, marked := strings.Cut(parts[2], ","); marked && len(decimals) == 3 {
		return goal{}, message.New("`%s` can be read in two ways; write %s%s or %s.%s", "`%s` lässt sich zweifach lesen; schreibe %s%s oder %s.%s",
			parts[2], whole, decimals, whole, decimals)
	}
	number, _ := new(big.Rat).SetString(strings.Replace(parts[2], ",", ".", 1))
	g := goal{name: strings.ReplaceAll(parts[1], `"`, "")}
	if parts[3] == "%" {
		number.Quo(number, big.NewRat(100, 1))
	}
	g.target, _ = number.Float64()
	return g, nil
}

// figure is something that a report gives, and so can be wanted.
type figure struct {
	// names are the words for it.
	names []string
	label message.Text
	// chance says that it lies between 0 and 1.
	chance bool
	read   func(*sim.Report) (sim.Estimate, bool)
}

// figuresOf lists a report's figures. The script's own names come first, and so win.
func figuresOf(report *sim.Report) (all []figure) {
	for _, side := range report.Sides {
		all = append(all, figure{[]string{side.Name}, message.New("%s win", "Sieg für %s", side.Name), true, func(r *sim.Report) (sim.Estimate, bool) {
			found, _ := r.Sides.Find(side.Name) // one that nobody is on never wins
			return estimateOf(found.Chance), true
		}})
	}
	for _, measure := range report.Measures {
		all = append(all, figure{[]string{measure.Name}, message.Verbatim(measure.Name), measure.Truth, func(r *sim.Report) (sim.Estimate, bool) {
			found, known := r.Measures.Find(measure.Name)
			return found.Estimate, known
		}})
	}
	for _, combatant := range report.Combatants {
		name := combatant.Name
		all = append(all,
			figure{[]string{name + ".dies", name + ".stirbt"}, message.New("%s dies", "%s stirbt", name), true, func(r *sim.Report) (sim.Estimate, bool) {
				found, known := r.Combatants.Find(name)
				return estimateOf(found.Dies), known
			}},
			figure{[]string{name + ".drops", name + ".fällt"}, message.New("%s drops", "%s fällt", name), true, func(r *sim.Report) (sim.Estimate, bool) {
				found, known := r.Combatants.Find(name)
				return estimateOf(found.Drops), known
			}})
	}
	return append(all, figure{[]string{"length", "dauer"}, message.New("length", "Dauer"), false, func(r *sim.Report) (sim.Estimate, bool) {
		return r.Length.Estimate, true
	}})
}

func estimateOf(chance sim.Chance) sim.Estimate {
	return sim.Estimate{Mean: chance.Rate, Low: chance.Low, High: chance.High}
}

// figureIn finds what the goal names in a report, and checks that its number suits that.
func (g goal) figureIn(report *sim.Report) (*figure, error) {
	var names []string
	for _, each := range figuresOf(report) {
		if !slices.ContainsFunc(each.names, func(name string) bool { return lang.Fold(name) == lang.Fold(g.name) }) {
			names = append(names, each.names...)
			continue
		}
		if each.chance && (g.target < 0 || g.target > 1) {
			return nil, message.New("`%s` is a chance, so want it between 0%% and 100%%, as in %s=80%%",
				"`%s` ist eine Chance und liegt also zwischen 0%% und 100%%, wie in %s=80%%", g.name, g.name)
		}
		return &each, nil
	}
	return nil, g.unknownIn(report, names)
}

func (g goal) unknownIn(report *sim.Report, names []string) error {
	hint := lang.Suggest(g.name, names)
	if hint.IsZero() {
		var own []string
		for _, side := range report.Sides {
			own = append(own, side.Name)
		}
		for _, measure := range report.Measures {
			own = append(own, measure.Name)
		}
		hint = message.New("It can be %s, length, NAME.dies or NAME.drops.", "Möglich sind %s, dauer, NAME.stirbt oder NAME.fällt.", strings.Join(own, ", "))
	}
	return &lang.Error{Message: message.New("--want: there is no side or measure `%s`", "--want: Es gibt keine Seite oder Messung `%s`", g.name), Hint: hint}
}
