package interp

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/record"
)

func (in *Interpreter) loadRules(node *lang.Rules) error {
	if node.Name.Quoted {
		in.Budget.Add(1, budget.PerPath)
	}
	unit := in.config.Files.Ruleset(node)
	if in.Loaded == nil {
		unit.Revision = cmp.Or(unit.Revision, in.revision)
		return diag.Locate(in.load([]loader.Unit{unit}), node.Name.Span)
	}
	switch current := in.Units[0]; {
	case !in.config.Files.Same(current, unit):
		return lang.Errorf(node.Name.Span, "this encounter is already played by the rules `%s`",
			"diese Begegnung wird schon nach den Regeln `%s` gespielt", current.Name)
	case unit.Revision == 0 || unit.Revision == in.Schema.Revision:
		return nil
	case current.Revision == 0 && in.State.Count() == int(in.State.Shipped):
		return diag.Locate(in.load(slices.Concat([]loader.Unit{unit}, in.Units[1:])), node.Name.Span)
	case node.Revision == 0:
		return nil // a script of release 1.0.0 may include one of its records anywhere
	}
	return lang.Errorf(node.Name.Span, "this asks for revision %d, but the encounter is already played by %s",
		"das verlangt Fassung %d, aber die Begegnung wird schon gespielt nach %s", unit.Revision, in.Schema.Credits().Text()).
		WithHint(message.New("Name the same revision in the first `rules` line.", "Nenne in der ersten `regeln`-Zeile dieselbe Fassung."))
}

func (in *Interpreter) include(node *lang.Include) error {
	return in.Includes.Within(node, func(script *loader.Script) error {
		if !in.watched[script] {
			in.watched[script] = true
			record.Watch(in.config.Files, script.Source, in.config.OnWarning)
		}
		if in.config.Record {
			in.State.Record.Include(script.File, in.InTrigger())
		}
		return in.ExecAll(script.Statements)
	})
}

// SetSeed plays a seed line.
func (in *Interpreter) SetSeed(node *lang.Seed) error {
	number, ok := node.Value.(*lang.Number)
	if !ok && in.Loaded != nil {
		seed, err := in.Eval.Exact(node.Value)
		if err != nil {
			return err
		}
		number, ok = &lang.Number{Value: seed.Rat()}, seed.IsNumber()
	}
	if !ok || !number.Value.IsInt() || !number.Value.Num().IsUint64() {
		return lang.Errorf(node.Value.Place(), "a seed is a whole number from 0 to 2⁶⁴ - 1", "ein Startwert ist eine ganze Zahl von 0 bis 2⁶⁴ - 1")
	}
	if in.config.Seed == nil {
		in.State.Seed, in.State.Seeded = number.Value.Num().Uint64(), true
	}
	return nil
}
