package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

type simFlags struct {
	options runtime.SimOptions
	cases   runtime.SimCases
	sweeps  []string
	json    bool
	csv     string
}

func (a *app) simCommand() *cobra.Command {
	var flags simFlags
	command := &cobra.Command{
		Use:   "sim FILE",
		Short: a.out.Say("Play a script many times, and say who wins how often", "Ein Skript viele Male spielen und sagen, wer wie oft gewinnt"),
		Args:  cobra.ExactArgs(1),
		RunE:  func(command *cobra.Command, args []string) error { return a.simulate(command, args[0], flags) },
	}
	a.playFlags(command)
	set := command.Flags()
	set.Int64VarP(&flags.options.Runs, "runs", "n", summary.DefaultRuns, a.out.Say("the number of `RUNS`", "die Zahl der `LÄUFE`"))
	set.IntVar(&flags.options.Workers, "workers", 0, a.out.Say("play `N` runs at a time; by default one on each core", "`N` Läufe zugleich spielen; ohne Angabe einen je Kern"))
	set.BoolVar(&a.given.Fresh, "fresh", false, a.out.Say("play the whole script in each run, also after a start", "in jedem Lauf das ganze Skript spielen, auch nach einem start"))
	set.StringArrayVar(&flags.sweeps, "sweep", nil, a.out.Say("a case for each value: `NAME=1..6`, NAME=10..50:5 or NAME=a,b,c", "ein Fall je Wert: `NAME=1..6`, NAME=10..50:5 oder NAME=a,b,c"))
	set.StringArrayVar(&flags.cases.Settings, "vs", nil, a.out.Say("compare with `NAME=VALUE`, on the same dice", "mit `NAME=WERT` vergleichen, bei gleichen Würfeln"))
	set.StringArrayVar(&flags.cases.Mods, "vs-mod", nil, a.out.Say("compare with the house rule in a Lua `FILE`, on the same dice", "mit der Hausregel in einer Lua-`DATEI` vergleichen, bei gleichen Würfeln"))
	set.BoolVar(&flags.json, "json", false, a.out.Say("print one JSON object", "ein JSON-Objekt ausgeben"))
	set.String("html", "", a.out.Say("write a page with charts to `OUT`", "eine Seite mit Diagrammen nach `ZIEL` schreiben"))
	set.StringVar(&flags.csv, "csv", "", a.out.Say("write a table of all figures to `OUT`", "eine Tabelle aller Zahlen nach `ZIEL` schreiben"))
	return command
}

func (a *app) simulate(command *cobra.Command, path string, flags simFlags) error {
	for _, sweep := range flags.sweeps {
		if sweep == "" || sweep != flags.sweeps[0] {
			return message.New("give --sweep once, with a setting such as NAME=1..6", "gib --sweep einmal an, mit einer Einstellung wie NAME=1..6")
		}
		flags.cases.Sweep = sweep
	}
	source, err := a.openScript(path)
	if err != nil {
		return err
	}
	if err := a.guardOutputs(command, source); err != nil {
		return err
	}
	page := a.planPage(command, source)
	progress := summary.NewProgress(a.out)
	flags.options.OnProgress = progress.Update
	reports, err := runtime.Simulate(command.Context(), source, a.options(command), flags.options, flags.cases)
	progress.Clear()
	if failed, ok := errors.AsType[*runtime.RunError](err); ok {
		a.showError(err)
		a.out.Notice(a.out.Say("Replay it: %s", "Zum Nachspielen: %s", summary.Command(path, failed.Setup, failed.Run)))
		return exitError{exitBadInput}
	}
	if len(reports) == 0 || err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	return cmp.Or(a.report(path, reports, page, flags), err)
}

// report shows the reports first, so that a file which cannot be written does not cost the result.
func (a *app) report(path string, reports []*runtime.SimReport, page *htmlPage, flags simFlags) error {
	if !flags.json {
		summary.Show(a.out, path, reports...)
	} else if err := a.printJSON(reports); err != nil {
		return err
	}
	if page != nil {
		if err := page.writeSimulation(reports, flags.cases.Sweep, a.out.Language); err != nil {
			return err
		}
	}
	if flags.csv == "" {
		return nil
	}
	return files.Write(flags.csv, summary.CSV(reports))
}

func (a *app) printJSON(reports []*runtime.SimReport) error {
	var whole any = reports[0]
	if reports[0].Params != nil {
		whole = map[string]any{"cases": reports}
	}
	err := a.printJSONLine(whole)
	for _, warning := range summary.Warnings(a.out.Language, reports) {
		a.out.Notice(warning)
	}
	return err
}
