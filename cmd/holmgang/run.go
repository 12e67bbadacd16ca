package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/view"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

type runFlags struct {
	explain, quiet, json bool
	rerun                rerunFlags
	record               string
	force                bool
}

func (a *app) runCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:   "run FILE",
		Short: a.say("Play a script and narrate it; - is standard input", "Ein Skript spielen und erzählen; - ist die Standardeingabe"),
		Args:  cobra.ExactArgs(1),
		RunE:  func(command *cobra.Command, args []string) error { return a.runScript(command, args[0], flags) },
	}
	a.playFlags(command)
	a.addRerunFlags(command, &flags.rerun)
	set := command.Flags()
	set.BoolVar(&flags.explain, "explain", false, a.say("say where each number comes from", "sagen, woher jede Zahl kommt"))
	set.BoolVar(&flags.quiet, "quiet", false, a.say("print only `say` and errors", "nur `sage` und Fehler ausgeben"))
	set.BoolVar(&flags.json, "json", false, a.say("print one JSON object for each event", "ein JSON-Objekt für jedes Ereignis ausgeben"))
	set.StringVar(&flags.record, "record", "", a.say("write a script to `OUT` that replays this run", "ein Skript nach `ZIEL` schreiben, das diesen Lauf wiederholt"))
	set.BoolVar(&flags.force, "force", false, a.say("let --record replace any file but an input", "--record jede Datei außer einer Eingabe ersetzen lassen"))
	set.String("html", "", a.say("write a replay to step through to the page `OUT`", "eine Wiedergabe zum Durchblättern in die Seite `ZIEL` schreiben"))
	return command
}

func (a *app) runScript(command *cobra.Command, path string, flags runFlags) error {
	if err := atMostOne(command, "explain", "quiet", "json"); err != nil {
		return err
	}
	source, err := a.openScript(path)
	if err != nil {
		return err
	}
	if err := a.guardOutputs(command, source); err != nil {
		return err
	}
	if flags.record != "" && !flags.force {
		if err := a.mayRecord(command.Context(), flags.record); err != nil {
			return err
		}
	}
	options := a.options(command)
	if err := flags.rerun.apply(command, &options); err != nil {
		return err
	}
	options.Record = flags.record != ""
	session, err := a.perform(command.Context(), source, options, a.planPage(command, source), flags)
	if err != nil || !options.Record {
		return err
	}
	return a.writeRecord(session, source, flags.record)
}

// perform plays a script in a new session, and shows it on standard output and on the page, which may be nil.
func (a *app) perform(ctx context.Context, source *lang.Source, options runtime.Options, page *htmlPage, flags runFlags) (*runtime.Session, error) {
	// Both need the session, which needs the options first.
	var (
		views view.Script
		show  func(runtime.Event)
	)
	options.OnEvent = func(told runtime.Event) {
		views.Hear(told)
		show(told)
	}
	if !flags.quiet && !flags.json {
		options.OnTable = views.Show
	}
	play := func(session *runtime.Session) error { return session.PlayScript(ctx, source) }
	if page != nil {
		play = page.follow(&options, a.language)
	}
	session, err := runtime.New(options)
	if err != nil {
		return nil, err
	}
	views.View = view.New(session, a.stdout, a.language)
	show = a.eventPrinter(session, flags)
	return session, play(session)
}

func (a *app) eventPrinter(session *runtime.Session, flags runFlags) func(runtime.Event) {
	narrator := narrate.New(session, a.stdout, a.language, flags.explain)
	switch {
	case flags.json:
		return func(told runtime.Event) { _ = a.printJSONLine(told) } // the screen keeps a failure for Flush
	case flags.quiet:
		return func(told runtime.Event) {
			switch told.Type {
			case "say":
				narrator.Show(told)
			case "seed":
				a.notice(session.Narrate(told, a.language).Sentence)
			}
		}
	default:
		return narrator.Show
	}
}
