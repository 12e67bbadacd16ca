package interp

import (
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
	h.Dice.Source, in.Budget.Meter = in.Dice, h
	if !in.config.Silent {
		h.Narrator.Events = in.Events
	}
	g := &game.Game{State: in.State, Dice: in.Dice, Budget: in.Budget, Schema: h.Schema, Names: resolve.New(h.Schema, in.State), Host: h, Narrator: h.Narrator}
	evaluator := &eval.Evaluator{Game: g}
	l := &Loaded{Game: g, Eval: evaluator, Units: units, gm: gameMaster{Game: g, eval: evaluator}}
	l.Odds = odds.New(evaluator, in.config.Record)
	l.Recorder = record.New(in.config.Record, evaluator, in.Settings, in.config.Files, &in.Includes)
	l.Recorder.Language = in.config.Language
	l.declarer = declarer{gameMaster: l.gm, settings: in.Settings, recorder: l.Recorder, includes: &in.Includes, hooks: &in.Hooks}
	h.Spawner.Declare, g.Names.Fetch = l.declarer.spawn, l.declarer.fetch
	l.tactics = &tactics{Game: g, eval: evaluator, hooks: &in.Hooks}
	h.Choices.Policy = l.tactics.answer
	l.triggers = &triggers{
		Game: g, eval: evaluator, recorder: l.Recorder, events: in.Events, loops: &in.loops, play: in.ExecAll,
		forecasts: map[forecastKey]forecast{},
	}
	evaluator.Odds, l.Odds.Autoplay = l.Odds.Reading, in.Autoplay
	g.Engine = engine.New(engine.Config{
		Schema: h.Schema, State: in.State, Narrator: h.Narrator, Rules: engineRules{h.Rules, h.Conditions}, Trusted: program.Shipped(),
		Director: l.triggers, Observer: observer{l.Recorder, &in.Hooks},
	})
	in.Loaded = l
	return nil
}

// engineRules are the two parts of the host that make an engine.Rules.
type engineRules struct {
	*host.Rules
	*host.Conditions
}
