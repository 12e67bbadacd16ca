package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/report"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/view"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

type runFlags struct {
	explain, quiet, json bool
	record, csv          string
	sweeps               []string
	force                bool
}

func (a *app) runCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:   "run FILE",
		Short: a.out.Say("Play a script and narrate it; - is standard input", "Ein Skript spielen und erzählen; - ist die Standardeingabe"),
		Args:  cobra.ExactArgs(1),
		RunE:  func(command *cobra.Command, args []string) error { return a.runScript(command, args[0], flags) },
	}
	a.playFlags(command)
	set := command.Flags()
	set.Uint64Var(&a.given.Run, "run", 0, a.out.Say("play run `K` of the script's simulation", "Lauf `K` der Simulation des Skripts spielen"))
	set.BoolVar(&a.given.Fresh, "fresh", false, a.out.Say("with --run: as sim --fresh plays it", "mit --run: wie ihn sim --fresh spielt"))
	set.StringArrayVar(&a.given.Without, "without", nil, a.out.Say("with --run: as the baseline of sim --vs-mod `FILE` plays it", "mit --run: wie ihn die Basis von sim --vs-mod `DATEI` spielt"))
	set.BoolVar(&flags.explain, "explain", false, a.out.Say("say where each number comes from", "sagen, woher jede Zahl kommt"))
	set.BoolVar(&flags.quiet, "quiet", false, a.out.Say("print only `say` and errors", "nur `sage` und Fehler ausgeben"))
	set.BoolVar(&flags.json, "json", false, a.out.Say("print one JSON object for each event", "ein JSON-Objekt für jedes Ereignis ausgeben"))
	set.StringVar(&flags.record, "record", "", a.out.Say("write a script to `OUT` that replays this run", "ein Skript nach `ZIEL` schreiben, das diesen Lauf wiederholt"))
	set.BoolVar(&flags.force, "force", false, a.out.Say("let --record replace any file but an input", "--record jede Datei außer einer Eingabe ersetzen lassen"))
	set.StringArrayVar(&flags.sweeps, "sweep", nil, a.out.Say("make tables of the script's odds for `NAME=1..6` or NAME=a,b,c; once or twice",
		"die Chancen des Skripts für `NAME=1..6` oder NAME=a,b,c als Tabellen zeigen; ein- oder zweimal"))
	set.StringVar(&flags.csv, "csv", "", a.out.Say("with --sweep: write a table of all figures to `OUT`", "mit --sweep: eine Tabelle aller Zahlen nach `ZIEL` schreiben"))
	set.String("html", "", a.out.Say("write a replay to step through, or the tables of --sweep, to the page `OUT`", "eine Wiedergabe zum Durchblättern oder die Tabellen von --sweep in die Seite `ZIEL` schreiben"))
	return command
}

func (a *app) runScript(command *cobra.Command, path string, flags runFlags) error {
	if err := atMostOne(command, "explain", "quiet", "json"); err != nil {
		return err
	}
	if flags.sweeps != nil {
		return a.sweepOdds(command, path, flags)
	}
	if flags.csv != "" {
		return message.New("--csv needs --sweep", "--csv braucht --sweep")
	}
	source, err := a.openGuarded(command, path)
	if err != nil {
		return err
	}
	if flags.record != "" && !flags.force {
		if err := a.mayRecord(command.Context(), flags.record); err != nil {
			return err
		}
	}
	options := a.options(command)
	if err := checkRerun(command, options); err != nil {
		return err
	}
	options.Record = flags.record != ""
	session, err := a.play(command.Context(), source, options, a.planPage(command, source), flags)
	if err != nil || !options.Record {
		return err
	}
	return a.writeRecord(session, source, flags.record)
}

// play plays a script in a new session, and shows it on standard output and on the page, which may be nil.
func (a *app) play(ctx context.Context, source *lang.Source, options runtime.Options, page *htmlPage, flags runFlags) (*runtime.Session, error) {
	// These need the session, which needs the options first.
	var (
		views  view.Script
		show   func(runtime.Event)
		replay *report.Replay
	)
	options.OnEvent = func(event runtime.Event) {
		views.Observe(event)
		show(event)
		if replay != nil {
			replay.Observe(event)
		}
	}
	views.Context = ctx
	if !flags.quiet {
		options.OnTable = views.Show
	}
	options.Quiet, options.Once = flags.quiet && page == nil, true
	if page != nil {
		options.OnPlayed = func() { replay.EndStep() }
	}
	session, err := runtime.New(options)
	if err != nil {
		return nil, err
	}
	views.View = view.New(session, a.out)
	show = a.eventPrinter(session, flags)
	if flags.json {
		views.JSON = show
	}
	if page == nil {
		return session, session.PlayScript(ctx, source)
	}
	replay = report.NewReplay(session, a.out.Language)
	return session, page.writeReplay(replay, session.PlayScript(ctx, source))
}

func (a *app) eventPrinter(session *runtime.Session, flags runFlags) func(runtime.Event) {
	narrator := narrate.New(session, a.out, flags.explain)
	switch {
	case flags.json:
		return func(event runtime.Event) { _ = a.printJSONLine(event) } // the screen keeps a failure for Flush
	case flags.quiet:
		return func(event runtime.Event) {
			switch event.Type {
			case "say":
				narrator.Show(event)
			case "seed":
				a.out.Notice(session.Narrate(event, a.out.Language).Sentence)
			}
		}
	default:
		return narrator.Show
	}
}

// checkRerun checks the flags with which `run` plays one run of a simulation.
func checkRerun(command *cobra.Command, options runtime.Options) error {
	switch {
	case options.Run != 0:
		return nil
	case command.Flags().Changed("run"):
		return message.New("the runs of a simulation are numbered from 1", "die Läufe einer Simulation zählen ab 1")
	case options.Fresh || len(options.Without) > 0:
		return message.New("--fresh and --without need --run K", "--fresh und --without brauchen --run K")
	}
	return nil
}
