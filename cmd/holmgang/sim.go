package main

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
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
	a.addSimFlags(command, &flags.options, &flags.json)
	set := command.Flags()
	set.Int64VarP(&flags.options.Runs, "runs", "n", summary.DefaultRuns, a.out.Say("the number of `RUNS`", "die Zahl der `LÄUFE`"))
	set.StringArrayVar(&flags.sweeps, "sweep", nil, a.out.Say("a case for each value: `NAME=1..6`, NAME=10..50:5 or NAME=a,b,c; twice for a table",
		"ein Fall je Wert: `NAME=1..6`, NAME=10..50:5 oder NAME=a,b,c; zweimal für eine Tabelle"))
	set.StringArrayVar(&flags.cases.Settings, "vs", nil, a.out.Say("compare with `NAME=VALUE`, on the same dice", "mit `NAME=WERT` vergleichen, bei gleichen Würfeln"))
	set.StringArrayVar(&flags.cases.Mods, "vs-mod", nil, a.out.Say("compare with the house rule in a Lua `FILE`, on the same dice", "mit der Hausregel in einer Lua-`DATEI` vergleichen, bei gleichen Würfeln"))
	set.String("html", "", a.out.Say("write a page with charts to `OUT`", "eine Seite mit Diagrammen nach `ZIEL` schreiben"))
	set.StringVar(&flags.csv, "csv", "", a.out.Say("write a table of all figures to `OUT`", "eine Tabelle aller Zahlen nach `ZIEL` schreiben"))
	return command
}

// addSimFlags adds the flags of every command that simulates.
func (a *app) addSimFlags(command *cobra.Command, options *runtime.SimOptions, json *bool) {
	a.playFlags(command)
	set := command.Flags()
	set.IntVar(&options.Workers, "workers", 0, a.out.Say("play `N` runs at a time; by default one on each core", "`N` Läufe zugleich spielen; ohne Angabe einen je Kern"))
	set.BoolVar(&a.given.Fresh, "fresh", false, a.out.Say("play the whole script in each run, also after a start", "in jedem Lauf das ganze Skript spielen, auch nach einem start"))
	set.BoolVar(json, "json", false, a.out.Say("print one JSON object", "ein JSON-Objekt ausgeben"))
}

func (a *app) simulate(command *cobra.Command, path string, flags simFlags) (err error) {
	if flags.sweeps, err = sweeps(flags.sweeps).distinct(); err != nil {
		return err
	}
	both := append(slices.Clip(flags.sweeps), "", "")
	flags.cases.Sweep, flags.cases.Across = both[0], both[1]
	source, err := a.openGuarded(command, path)
	if err != nil {
		return err
	}
	page := a.planPage(command, source)
	progress := summary.NewProgress(a.out)
	flags.options.OnProgress = progress.Update
	reports, err := runtime.Simulate(command.Context(), source, a.options(command), flags.options, flags.cases)
	progress.Clear()
	if len(reports) == 0 || err != nil && !errors.Is(err, context.Canceled) {
		return a.withReplay(path, err)
	}
	return cmp.Or(a.report(path, reports, page, flags), err)
}

// withReplay shows the error of a run with the command that replays it, and returns any other as it is.
func (a *app) withReplay(path string, err error) error {
	failed, ok := errors.AsType[*runtime.RunError](err)
	if !ok {
		return err
	}
	a.showError(err)
	a.out.Notice(a.out.Say("Replay it: %s", "Zum Nachspielen: %s", summary.Command(path, failed.Setup, failed.Run)))
	return exitError{exitBadInput}
}

// report shows the reports first, so that a file which cannot be written does not cost the result.
func (a *app) report(path string, reports []*runtime.SimReport, page *htmlPage, flags simFlags) error {
	swept := sweeps(flags.sweeps).names()
	switch {
	case flags.json:
		if err := a.printJSON(reports); err != nil {
			return err
		}
	case len(swept) == 2:
		summary.ShowTables(a.out, path, [2]string(swept), reports)
	default:
		summary.Show(a.out, path, reports...)
	}
	if page != nil {
		if err := page.writeSimulation(reports, swept, a.out.Language); err != nil {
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
	a.notices(summary.Warnings(a.out.Language, reports))
	return err
}
