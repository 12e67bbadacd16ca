package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/runtime"
)

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: a.out.Say("Report every error that needs no dice, without playing", "Alle Fehler melden, die keine Würfel brauchen, ohne zu spielen"),
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			return a.eachScript(command.Context(), paths, func(path string) error { return a.checkFile(command, path) })
		},
	}
	a.playFlags(command)
	return command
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
		a.showError(findings.Warnings)
	}
	return nil
}
