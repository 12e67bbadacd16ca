package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/runtime"
)

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: a.say("Report every error that needs no dice, without playing", "Alle Fehler melden, die keine Würfel brauchen, ohne zu spielen"),
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			return a.eachScript(command, paths, func(path string) error { return a.checkFile(command, path) })
		},
	}
	a.playFlags(command)
	return command
}

// eachScript does something to each file, also under folders, and goes on after one has failed.
func (a *app) eachScript(command *cobra.Command, paths []string, do func(path string) error) error {
	scripts, err := findScripts(paths)
	if err != nil {
		return err
	}
	status := exitFine
	for _, path := range scripts {
		if err := command.Context().Err(); err != nil {
			return err
		}
		if err := do(path); err != nil {
			a.complain(err)
			status = max(status, statusOf(err))
		}
	}
	if status != exitFine {
		return reported{status}
	}
	return nil
}

func (a *app) checkFile(command *cobra.Command, path string) error {
	source, err := a.readScript(path)
	if err != nil {
		return err
	}
	findings, err := runtime.Check(command.Context(), source, a.options(command))
	switch {
	case err != nil:
		return err
	case len(findings.Errors) > 0:
		return slices.Concat(findings.Errors, findings.Warnings)
	case len(findings.Warnings) > 0:
		a.complain(findings.Warnings)
	}
	return nil
}
