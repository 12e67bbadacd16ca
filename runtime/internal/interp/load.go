package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/odds"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
)

// Loaded is all that comes with a ruleset and its mods.
type Loaded struct {
	*game.Game
	Eval     *eval.Evaluator
	Odds     *odds.Solver
	Recorder *record.Recorder
	// Units are the ruleset and the mods that the script named.
	Units []loader.Unit

	gm       gameMaster
	declarer declarer
	triggers *triggers
	tactics  *tactics
}

// Start loads a program into a VM of the interpreter's own, and plays on with that. It does not touch the state.
func (in *Interpreter) Start(program *loader.Program, units []loader.Unit) error {
	printLine := in.config.OnPrint
	if printLine == nil {
		printLine = func(string) {}
	}
	h, err := host.Load(program, in.State, printLine)
	if err != nil {
		return err
	}
	h.SetInterrupt(func() error { return in.Budget.Context.Err() })
	if h.Dice.Source, in.Budget.Meter = in.Dice, h; !in.config.Silent {
		h.Narrator.Events = in.Events
	}
	g := &game.Game{State: in.State, Dice: in.Dice, Budget: in.Budget, Schema: h.Schema, Names: resolve.New(h.Schema, in.State), Host: h, Narrator: h.Narrator}
	evaluator := &eval.Evaluator{Game: g}
	l := &Loaded{Game: g, Eval: evaluator, Units: units, gm: gameMaster{Game: g, eval: evaluator}}
	l.Odds = odds.New(evaluator, in.config.Record)
	l.Recorder = record.New(in.config.Record, evaluator, in.Settings, in.config.Files, &in.Includes)
	l.declarer = declarer{gameMaster: l.gm, settings: in.Settings, recorder: l.Recorder}
	l.tactics = &tactics{Game: g, eval: evaluator, hooks: &in.Hooks}
	l.triggers = &triggers{
		Game: g, eval: evaluator, recorder: l.Recorder, events: in.Events, loops: &in.loops, play: in.ExecAll,
		forecasts: map[forecastKey]forecast{},
	}
	evaluator.Odds = l.Odds.Reading
	g.Engine = engine.New(engine.Config{
		Schema: h.Schema, State: in.State, Narrator: h.Narrator, Rules: engineRules{h.Rules, h.Conditions}, Trusted: program.Shipped(),
		Director: l.triggers, Observer: observer{l.Recorder, &in.Hooks},
	})
	in.Loaded = l
	return nil
}

func (in *Interpreter) loadRules(node *lang.Rules) error {
	if node.Name.Quoted {
		in.Budget.Add(1, budget.PerPath)
	}
	unit := in.config.Files.Ruleset(node)
	if in.Loaded == nil {
		return diag.Locate(in.load([]loader.Unit{unit}), node.Name.Span)
	}
	if current := in.Units[0]; !in.config.Files.Same(current, unit) {
		return lang.Errorf(node.Name.Span, "this encounter is already played by the rules `%s`",
			"diese Begegnung wird schon nach den Regeln `%s` gespielt", current.Name)
	}
	return nil
}

func (in *Interpreter) loadMod(node *lang.Mod) error {
	in.Budget.Add(1, budget.PerPath)
	mods := in.config.Files.WithMods(in.Units[1:], in.config.Files.Find(node.Path))
	if len(mods) < len(in.Units) {
		return nil
	}
	if in.State.Count() > len(in.Schema.Items.All) {
		return lang.Errorf(node.Path.Span, "a mod comes after `rules`, before all declarations", "ein Mod steht nach `regeln`, vor allen Deklarationen")
	}
	_, _ = in.Odds.Reading() // odds that wait to be solved need the rules that they stood under
	return diag.Locate(in.load(slices.Concat(in.Units[:1], mods)), node.Path.Span)
}

// load starts afresh with a ruleset and the script's mods, and then those of the configuration.
func (in *Interpreter) load(units []loader.Unit) error {
	in.Budget.Add(1, budget.PerLoading)
	program, err := in.config.Files.Compile(in.config.Files.WithMods(units, in.config.Mods...))
	if err != nil {
		return err
	}
	if err := in.Start(program, units); err != nil {
		return err
	}
	in.State.Record.Trace = 0
	if err := in.declarer.declareItems(); err != nil {
		return err
	}
	return in.declarer.applyOptions()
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

// engineRules are the two parts of the host that make an engine.Rules.
type engineRules struct {
	*host.Rules
	*host.Conditions
}
