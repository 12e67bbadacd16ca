package runtime

import (
	"context"
	"io/fs"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sim"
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
	// FS, if not nil, is where scripts and Lua are read from in place of the disk. Its root is the working folder.
	FS fs.FS
	// Disk, if not nil and there is no FS, opens the files of the disk.
	Disk Disk
	// Record keeps what Session.Record needs.
	Record bool
	// MarkHidden has each event name, in Hidden, those whose [Sight] is hidden after its line or its turn.
	MarkHidden bool
	// Quiet lets a `fight` make no events, where nothing else depends on them. That is many times faster, and ends alike.
	Quiet bool
	// Once promises that the session plays one script and nothing after it. It then loads only those parts of a
	// shipped game that the script can need, which is faster and ends alike.
	Once bool
	// Language is that of the lines which a record spells out. What was typed stays as it is.
	Language message.Language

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
}

// Disk stands between a session and the disk, and may refuse a file. It is given paths as the operating system
// writes them, which an fs.FS would not take.
type Disk interface {
	Open(path string) (fs.File, error)
	Stat(path string) (fs.FileInfo, error)
}

func (o Options) files() loader.Files {
	if o.FS == nil && o.Disk != nil {
		return loader.Through(o.Disk)
	}
	return loader.On(o.FS)
}

func (o Options) config() interp.Config {
	return interp.Config{
		Files: o.files(), Seed: o.Seed, Settings: o.Settings, Mods: o.Mods, Record: o.Record, Quiet: o.Quiet, Language: o.Language,
		OnEvent: o.OnEvent, OnPlayed: o.OnPlayed, OnPrint: o.OnPrint, OnWarning: o.OnWarning, OnTest: o.OnTest, OnTable: o.OnTable,
	}
}

func (o Options) forSim() sim.Options {
	return sim.Options{Config: o.config(), Fresh: o.Fresh, Without: o.Without}
}

// Session is one encounter being played. It is not safe for concurrent use.
type Session struct {
	options Options
	interp  *interp.Interpreter
	adviser *advice.Adviser
	// midRule holds while events are heard from the middle of a rule, where no other can be consulted.
	midRule bool
}

// New returns a session in which nothing is declared yet. It fails for a setting that cannot be read,
// and in a program that was built with a version of gopher-lua that the runtime cannot use.
func New(options Options) (_ *Session, err error) {
	s, config := &Session{options: options}, options.config()
	if options.Players != nil {
		config.Players = tablePlayers{s}
	}
	if options.MarkHidden && options.OnEvent != nil {
		config.OnEvent = s.markingHidden(options.OnEvent)
	}
	if s.interp, err = interp.New(config); err != nil {
		return nil, err
	}
	s.adviser = advice.New(s.interp)
	return s, nil
}

// PlayFile reads a script as [ReadScript] does, but from Options.FS if there is one, and plays it.
func (s *Session) PlayFile(ctx context.Context, path string) error {
	source, err := s.options.ReadScript(path)
	if err != nil {
		return err
	}
	return s.PlayScript(ctx, source)
}

// PlayScript plays a whole script up to its first error. One with a syntax error is not played at all.
// It is also an error if a setting is of no use to the script. The files that it names are relative to source.Name.
func (s *Session) PlayScript(ctx context.Context, source *lang.Source) error {
	statements, err := loader.Parse(source)
	if err != nil {
		return err
	}
	if !s.narrowTo(source) {
		return s.playAll(ctx, source, statements)
	}
	return s.withAllParts(ctx, source, s.playAll(ctx, source, statements))
}

func (s *Session) playAll(ctx context.Context, source *lang.Source, statements []*lang.Statement) error {
	s.interp.Begin(ctx, source)
	played := s.interp.Watch(source)
	if s.options.Run != 0 {
		return sim.PlayRun(s.interp, source, statements, s.options.forSim(), s.options.Run)
	}
	for _, statement := range statements {
		if err := s.interp.Play(statement); err != nil {
			return err
		}
		played(statement)
	}
	return s.interp.UnusedSetting()
}

// Play plays one statement. If that fails, the state and the dice are as they were.
func (s *Session) Play(ctx context.Context, statement *lang.Statement) error {
	s.interp.Begin(ctx, statement.Source)
	return s.interp.Play(statement)
}

// Seed returns the seed of the dice: that of the options or the script, or else one picked at random.
func (s *Session) Seed() uint64 { return s.interp.State.Seed }

// Checkpoint is a session's whole state at one time. It is cheap to take and to keep.
type Checkpoint struct{ saved interp.Checkpoint }

// Checkpoint returns the present, for Rewind.
func (s *Session) Checkpoint() Checkpoint { return Checkpoint{s.interp.Checkpoint()} }

// Rewind goes back, or forth, to one of this session's checkpoints: dice, effects, positions and the clock.
func (s *Session) Rewind(to Checkpoint) { s.interp.Rewind(to.saved) }

// schema is nil until a script names its rules.
func (s *Session) schema() *schema.Schema {
	if s.interp.Loaded == nil {
		return nil
	}
	return s.interp.Schema
}
