package main

import (
	"encoding/json"
	"errors"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/runtime"
)

const (
	defaultRuns = 1000
	// simGCPercent trades memory for speed: runs make much garbage and keep little.
	simGCPercent = 400
)

type simFlags struct {
	options     runtime.SimOptions
	cases       runtime.SimCases
	fresh, json bool
}

func (a *app) simCommand() *cobra.Command {
	var flags simFlags
	command := &cobra.Command{
		Use:   "sim FILE",
		Short: a.say("Play a script many times, and say who wins how often", "Ein Skript viele Male spielen und sagen, wer wie oft gewinnt"),
		Args:  cobra.ExactArgs(1),
		RunE:  func(command *cobra.Command, args []string) error { return a.simulate(command, args[0], flags) },
	}
	a.playFlags(command)
	set := command.Flags()
	set.Int64VarP(&flags.options.Runs, "runs", "n", defaultRuns, a.say("the number of `RUNS`", "die Zahl der `LÄUFE`"))
	set.IntVar(&flags.options.Workers, "workers", 0, a.say("play `N` runs at a time; by default one on each core", "`N` Läufe zugleich spielen; ohne Angabe einen je Kern"))
	set.BoolVar(&flags.fresh, "fresh", false, a.say("play the whole script in each run, also after a start", "in jedem Lauf das ganze Skript spielen, auch nach einem start"))
	set.StringVar(&flags.cases.Sweep, "sweep", "", a.say("a case for each value: `NAME=1..6`, NAME=10..50:5 or NAME=a,b,c", "ein Fall je Wert: `NAME=1..6`, NAME=10..50:5 oder NAME=a,b,c"))
	set.StringArrayVar(&flags.cases.Settings, "vs", nil, a.say("compare with `NAME=VALUE`, on the same dice", "mit `NAME=WERT` vergleichen, bei gleichen Würfeln"))
	set.StringArrayVar(&flags.cases.Mods, "vs-mod", nil, a.say("compare with the house rule in a Lua `FILE`, on the same dice", "mit der Hausregel in einer Lua-`DATEI` vergleichen, bei gleichen Würfeln"))
	set.BoolVar(&flags.json, "json", false, a.say("print one JSON object", "ein JSON-Objekt ausgeben"))
	return command
}

func (a *app) simulate(command *cobra.Command, path string, flags simFlags) error {
	source, err := a.readScript(path)
	if err != nil {
		return err
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(simGCPercent)
	}
	options := a.options(command)
	options.Fresh = flags.fresh
	reports, err := runtime.Simulate(command.Context(), source, options, flags.options, flags.cases)
	if len(reports) == 0 {
		return err
	}
	return errors.Join(err, a.printJSON(reports))
}

func (a *app) printJSON(reports []*runtime.SimReport) error {
	var whole any = reports[0]
	if reports[0].Params != nil {
		whole = map[string]any{"cases": reports}
	}
	return json.NewEncoder(a.stdout).Encode(whole)
}
