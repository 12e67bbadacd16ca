// Package interp plays a script's statements: it loads the rules, declares, runs loops and blocks, and hands action lines
// to the engine. It owns the state of one encounter, and knows nothing of checking, views or simulation.
// Start at Interpreter.Exec.
package interp

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Config is what an interpreter is given from outside its script. All callbacks may be nil.
type Config struct {
	Files loader.Files
	// Seed, if not nil, wins over the script's.
	Seed *uint64
	// Settings are NAME=VALUE. Flags has, by its text, where each came from that is not from --set.
	Settings []string
	Flags    map[string]string
	// Mods are Lua files to load after the script's own.
	Mods []string
	// Record keeps a record. Silent makes no events, so that the calls of rules may be cached.
	Record, Silent bool
	// Quiet lets a fight that plays by itself go untold, for the same reason.
	Quiet bool
	// Language is that of the record.
	Language message.Language
	// Players may be nil.
	Players fate.Players

	OnEvent   func(event.Event)
	OnPlayed  func()
	OnPrint   func(line string)
	OnWarning func(error)
	OnTest    func(name string, failure error)
	OnTable   func(*lang.Statement) error
}

// Hooks let a caller take part in play. Each may be nil.
type Hooks struct {
	// Statement plays each statement, nested ones too, in place of Dispatch.
	Statement func(*lang.Statement) error
	// TacticLine and Actions hear of each that is played.
	TacticLine func(*lang.TacticLine)
	Actions    func([]value.Value)
	// Declared hears of each new combatant, before it joins a running fight. It may be one that odds only suppose.
	Declared func(value.ID)
	// Turn hears of each line that the script has played in a fight, of each turn that a tactic is about to play, and of each `end`.
	Turn func(Turn)
	// LuaWarning hears of each warning about a user's Lua, in place of Config.OnWarning.
	LuaWarning func(*lang.Error)
}

func (h *Hooks) played(actions []value.Value) {
	if h.Actions != nil {
		h.Actions(actions)
	}
}

// Interpreter plays the statements of one encounter. It is not safe for concurrent use.
type Interpreter struct {
	// Loaded is nil until a script names its rules.
	*Loaded
	State    *state.State
	Dice     *fate.Stack
	Budget   *budget.Budget
	Events   *event.Queue
	Settings *settings.List
	Includes loader.Includes
	Hooks    Hooks

	config Config
	loops  loops
	// revision is for a `rules` line that names none; 0 for the newest.
	revision int
	// tracing keeps the record's trace up to date, and watched has the includes that were compared with their notes.
	tracing bool
	watched map[*loader.Script]bool
	// warned has the warnings about Lua that were told, since each `mod` line loads all of it again.
	warned []string
	// whatifs counts all so far.
	whatifs uint64
	// recordBefore is the record as it was before the statement in Rerun.
	recordBefore transcript.Log
	// rerun is that statement, with the state before it.
	rerun Question
}

// New returns an interpreter in which nothing is declared yet.
func New(config Config) (*Interpreter, error) {
	if err := sandbox.CheckInterpreter(); err != nil {
		return nil, err
	}
	given, err := settings.Parse(config.Settings, config.Flags, config.OnWarning)
	if err != nil {
		return nil, err
	}
	encounter := state.New()
	in := &Interpreter{State: encounter, Budget: budget.New(encounter), Settings: given, config: config, tracing: config.Record, watched: map[*loader.Script]bool{}}
	in.loops = loops{state: encounter, includes: &in.Includes}
	in.Events = &event.Queue{Added: in.trace, Deliver: config.OnEvent, Delivered: config.OnPlayed}
	in.Dice = fate.NewStack(encounter, config.Players, config.Record, func() {
		in.Narrator.Tell("seed", map[string]any{"seed": int64(encounter.Seed)})
	})
	encounter.Seed = PickSeed()
	if config.Seed != nil {
		encounter.Seed, encounter.Seeded = *config.Seed, true
	}
	return in, nil
}

// PickSeed returns a random seed that is short enough to type.
func PickSeed() uint64 { return rand.Uint64N(1_000_000) }

// Config returns what the interpreter was made with.
func (in *Interpreter) Config() Config { return in.config }

// Begin starts a run of a script, with a context and limits of its own.
func (in *Interpreter) Begin(ctx context.Context, source *lang.Source) {
	in.Budget.Context, in.Budget.Steps, in.Includes = ctx, 0, in.config.Files.Includes(source)
	clear(in.watched)
}

// Play is Exec that leaves the state and the dice as they were if it fails.
func (in *Interpreter) Play(statement *lang.Statement) error {
	before := in.Checkpoint()
	err := in.Exec(statement)
	if err != nil {
		in.Rewind(before)
	}
	return err
}

// Past is how a statement was played before.
type Past struct {
	Casts []fate.Cast
	// Revision is that of the rules which it loaded, or 0. Legacy says that release 1.0.0 played it, whose loops kept nothing.
	Revision int
	Legacy   bool
}

// Played is how a Rerun went.
type Played struct {
	Past
	// Repeatable holds unless the statement read a file, which may change, or played a whatif.
	Repeatable bool
	// Completed are the statements that replay what was complete, if it was cancelled.
	Completed []string
}

// Rerun is Play for a statement that may have a past.
func (in *Interpreter) Rerun(statement *lang.Statement, past Past) (now Played, err error) {
	before, whatifs := in.Checkpoint(), in.whatifs
	in.recordBefore, in.rerun = in.State.Record, Question{Statement: statement, Before: before}
	in.loops.legacy, in.revision = past.Legacy, past.Revision
	defer func() { in.loops.legacy, in.revision = false, 0 }()

	now.Legacy = past.Legacy
	now.Casts, err = in.Dice.Table.Rerun(past.Casts, func() error { return in.Exec(statement) })
	if errors.Is(err, context.Canceled) && in.Loaded != nil {
		now.Completed = in.Recorder.Since(in.recordBefore)
	}
	if err != nil {
		in.Rewind(before)
		return now, err
	}
	if before.loaded == nil && in.Loaded != nil {
		now.Revision = in.Schema.Revision
	}
	now.Repeatable = in.Loaded == before.loaded && in.whatifs == whatifs && !in.Includes.Any()
	return now, nil
}

// Watch warns of the files that have changed since a record was saved. The function that it returns is to be called after
// each of the record's statements that plays.
func (in *Interpreter) Watch(source *lang.Source) (played func(*lang.Statement)) {
	watcher := record.Watch(in.config.Files, source, in.config.OnWarning)
	in.tracing = in.tracing || watcher != nil
	return func(statement *lang.Statement) { watcher.Played(statement, in.State.Record.Trace) }
}

func (in *Interpreter) trace(told event.Event) {
	if in.tracing && in.Dice.Table.Hypothetical == 0 {
		in.State.Record.Trace = in.State.Record.Trace.After(told)
	}
}

// UnusedSetting fails if the script has had no use for one of the settings.
func (in *Interpreter) UnusedSetting() error {
	unused := in.Settings.Unused()
	if unused == nil {
		return nil
	}
	candidates := in.State.Names(func(state.Meanings) bool { return true })
	if in.Loaded != nil {
		candidates = append(candidates, in.Schema.Options.Spellings()...)
	}
	return diag.Unknown(unused.Name, candidates, "the script has no param, option or declaration `%s` to set",
		"das Skript hat keinen Parameter, keine Option und keine Deklaration `%s`, die sich setzen ließe", unused.Name.Text)
}

// Checkpoint is an interpreter's whole state at one time. It is cheap to take and to keep.
type Checkpoint struct {
	snapshot      *state.Snapshot
	loaded        *Loaded
	playerControl fate.PlayerControl
}

// State returns the encounter's part of a checkpoint, which another interpreter with the same Rules may restore.
func (c Checkpoint) State() *state.Snapshot { return c.snapshot }

// Rules returns those that were loaded, or nil.
func (c Checkpoint) Rules() *Loaded { return c.loaded }

// PlayerControl returns what was left to the players.
func (c Checkpoint) PlayerControl() fate.PlayerControl { return c.playerControl }

// Checkpoint returns the present, for Rewind.
func (in *Interpreter) Checkpoint() Checkpoint {
	return Checkpoint{snapshot: in.State.Save(), loaded: in.Loaded, playerControl: in.Dice.Table.PlayerControl}
}

// Rewind goes back, or forth, to one of this interpreter's checkpoints.
func (in *Interpreter) Rewind(to Checkpoint) {
	in.State.Restore(to.snapshot)
	if in.Loaded, in.Dice.Table.PlayerControl = to.loaded, to.playerControl; in.Loaded != nil {
		in.Budget.Meter = in.Host
		in.Recorder.Rewound()
	}
}
