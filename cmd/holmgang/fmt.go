package main

import (
	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/lang"
)

func (a *app) fmtCommand() *cobra.Command {
	var write bool
	command := &cobra.Command{
		Use:   "fmt FILE...",
		Short: a.out.Say("Print scripts in the canonical layout", "Skripte einheitlich formatiert ausgeben"),
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			return a.eachScript(command.Context(), paths, func(path string) error { return a.formatFile(path, write && path != "-") })
		},
	}
	command.Flags().BoolVarP(&write, "write", "w", false, a.out.Say("rewrite the files, as UTF-8", "die Dateien neu schreiben, als UTF-8"))
	return command
}

func (a *app) formatFile(path string, write bool) error {
	source, err := a.readScript(path)
	if err != nil {
		return err
	}
	formatted, err := lang.Format(source)
	if err != nil {
		return err
	}
	if !write {
		_, err = a.out.WriteString(formatted)
	} else if !files.Holds(path, []byte(formatted)) {
		err = files.Write(path, []byte(formatted))
	}
	return err
}
