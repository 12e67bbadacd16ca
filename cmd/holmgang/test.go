package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

func (a *app) testCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "test PATH...",
		Short: a.out.Say("Run the test blocks of .fight files, also in folders", "Die Testblöcke von .fight-Dateien ausführen, auch in Ordnern"),
		Args:  cobra.MinimumNArgs(1),
		RunE:  a.runTests,
	}
	a.playFlags(command)
	return command
}

// score counts tests. A file without test blocks is one test.
type score struct{ passed, failed, status int }

func (a *app) runTests(command *cobra.Command, paths []string) error {
	scripts, err := findScripts(paths)
	if err != nil {
		return err
	}
	var total score
	for _, path := range scripts {
		if err := a.testFile(command, path, &total); err != nil {
			return err
		}
	}
	a.out.Line(a.out.Say("%d passed, %d failed", "%d bestanden, %d fehlgeschlagen", total.passed, total.failed))
	if total.status != exitFine {
		return exitError{total.status}
	}
	return nil
}

func (a *app) testFile(command *cobra.Command, path string, total *score) error {
	blocks := 0
	var seedNote string
	count := func(name string, failure error) {
		if failure == nil {
			total.passed++
			return
		}
		total.failed++
		total.status = max(total.status, statusOf(failure))
		a.out.Line(a.out.Paint(screen.Bad, a.out.Say("FAIL", "FEHLER")) + " " + screen.OneLine(name+seedNote))
		a.showError(failure)
	}
	options := a.options(command)
	options.OnTest = func(name string, failure error) {
		blocks++
		count(path+": "+name, failure)
	}
	options.OnEvent = func(event runtime.Event) {
		if event.Type == "seed" {
			seedNote = a.out.Say(" (with --seed %d)", " (mit --seed %d)", event.Fields["seed"])
		}
	}
	session, err := runtime.New(options)
	if err != nil {
		return err
	}
	if err = session.PlayFile(command.Context(), path); errors.Is(err, context.Canceled) {
		return err
	}
	if err != nil || blocks == 0 {
		count(path, err)
	}
	return nil
}
