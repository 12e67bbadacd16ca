package runtime

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Options configure a Session. The zero value plays silently, by the script's own seed.
type Options struct {
	// Seed, if not nil, wins over the script's.
	Seed *uint64
	// Run, if not 0, makes PlayScript play the run of a simulation that has this number.
	Run uint64
	// Fresh makes each run of a simulation play the whole script, also where a start stands before the first fight.
	Fresh bool
	// Without are the mods that a simulation's baseline lacks: its runs skip whatever only these declare.
	Without []string
	// Settings are NAME=VALUE, each for a param, an option or Name.field. They win over the script's values,
	// and a later one over an earlier.
	Settings []string
	// Mods are Lua files to load after the script's own.
	Mods []string
	// Record keeps what Session.Record needs.
	Record bool

	// The callbacks may be nil. They are called on the goroutine that plays.

	// OnEvent hears of all that happens. A line that is refused or fails has no events.
	OnEvent func(Event)
	// OnPlayed is called when OnEvent has heard all of a line or a turn. Session.Scene then shows what came of it.
	OnPlayed func()
	// OnPrint receives what Lua prints.
	OnPrint func(line string)
	// OnWarning hears of a setting that another replaces, and of a record's files that have changed. Explain words it.
	OnWarning func(error)
	// OnTest hears how each test block ended. If it is not nil, play goes on after one has failed.
	OnTest func(name string, failure error)
	// OnTable is given the views and the words of the REPL. If it is nil, views are passed over and the rest refused.
	OnTable func(*lang.Statement) error
	// Players throw real dice and make choices. If it is nil, `dice` and `control` are passed over.
	Players Players

	// origins has the flag of each setting that a sweep or a variant has added.
	origins map[string]string
}

// Session is one encounter being played. It is not safe for concurrent use.
type Session struct {
	options  Options
	settings *settings
	state    *state.State
	// engine is nil until a script names its rules.
	engine *engine.Engine
	// mods are those that the script named.
	mods []host.Unit

	// dice is the chain of sources that a rolls clause is put in front of; see withRolls.
	dice *fate.Source
	log  fate.Log
	// tracing keeps the record's trace up to date.
	tracing bool
	// pending are the events of the line in progress.
	pending []Event

	// What the players do, and what was cast so far.
	seating    seating
	tape       tape
	repeatable bool
	// supposing counts the test, refuse and whatif being played, and tries all whatif so far.
	supposing int
	tries     uint64

	// trial is nil outside the runs of a simulation.
	trial *trial

	// What the statement in progress is inside of.
	ctx      context.Context // of the call in progress, for Lua to poll
	scope    scope
	staging  bool
	legacy   bool // see ReplayLegacy
	owesNext bool
	work     int64
	effort   effort
	includes includes

	// Caches.
	bound     map[lang.Span]*boundAction
	forecasts map[forecastKey]forecast
	// formulaOdds are by the formula's text.
	formulaOdds map[string]solvedFormula
}

// scope is what the words of a selector mean.
type scope struct {
	self, it value.ID
	// exact makes dice an error, and expecting also an estimate.
	exact, expecting bool
	// ahead is added to the clock.
	ahead int64
	// unmade, if not nil, makes a result that the line lacks a blank one, and notes that it was read.
	unmade *bool
	// loop is nil outside loops.
	loop *loop
}

// New returns a session in which nothing is declared yet. It fails for a setting that cannot be read,
// and in a program that was built with a version of gopher-lua that the runtime cannot use.
func New(options Options) (*Session, error) {
	if err := sandbox.CheckInterpreter(); err != nil {
		return nil, err
	}
	settings, err := parseSettings(options)
	if err != nil {
		return nil, err
	}
	s := &Session{
		options: options, settings: settings, state: state.New(), ctx: context.Background(),
		bound: map[lang.Span]*boundAction{}, forecasts: map[forecastKey]forecast{}, tracing: options.Record,
	}
	s.state.Seed = pickSeed()
	if options.Seed != nil {
		s.state.Seed, s.state.Seeded = *options.Seed, true
	}
	s.log.Source = announcing{Source: fate.Seeded{State: s.state}, session: s}
	if options.Players != nil {
		s.log.Source = seated{Source: s.log.Source, session: s}
	}
	return s, nil
}

// PlayFile is [ReadScript] and then [Session.PlayScript].
func (s *Session) PlayFile(ctx context.Context, path string) error {
	source, err := ReadScript(path)
	if err != nil {
		return err
	}
	return s.PlayScript(ctx, source)
}

// ReadScript reads a file in any encoding that lang.Decode takes. It refuses a record from a newer version.
func ReadScript(path string) (*lang.Source, error) {
	data, err := host.ReadFile(path)
	if err != nil {
		return nil, err
	}
	source, err := lang.Decode(path, data)
	if err == nil {
		_, err = OriginOf(source)
	}
	return source, err
}

// PlayScript plays a whole script up to its first error. One with a syntax error is not played at all.
// It is also an error if a setting is of no use to the script. The files that it names are relative to source.Name.
func (s *Session) PlayScript(ctx context.Context, source *lang.Source) error {
	if _, err := OriginOf(source); err != nil {
		return err
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return err
	}
	s.begin(ctx, source)
	if s.options.Run != 0 {
		warnOfChanges(source, s.options.OnWarning)
		return s.playRun(statements)
	}
	played := s.Watch(source)
	for _, statement := range statements {
		if err := s.atomically(statement); err != nil {
			return err
		}
		played(statement)
	}
	return s.unusedSetting()
}

// Play plays one statement. If that fails, the state and the dice are as they were.
func (s *Session) Play(ctx context.Context, statement *lang.Statement) error {
	s.begin(ctx, statement.Source)
	return s.atomically(statement)
}

// begin gives a run its context and its limits.
func (s *Session) begin(ctx context.Context, source *lang.Source) {
	s.ctx, s.work, s.includes = ctx, 0, newIncludes(source)
}
