package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// guardOutputs fails if a file that the command's flags ask for could not be written, or would destroy another.
func (a *app) guardOutputs(command *cobra.Command, script *lang.Source) error {
	var outputs []files.Output
	for _, name := range []string{"html", "csv", "record"} {
		// An empty --csv or --record asks for no file.
		if flag := command.Flags().Lookup(name); flag != nil && flag.Changed && (name == "html" || flag.Value.String() != "") {
			outputs = append(outputs, files.Output{By: "--" + name, Path: flag.Value.String(), Report: name != "record"})
		}
	}
	if outputs == nil {
		return nil
	}
	statements, _ := lang.Parse(script) // playing it reports any error
	mods := slices.Concat(a.mods, flagValues(command.Flags().Lookup("vs-mod")), flagValues(command.Flags().Lookup("without")))
	inputs := runtime.Inputs(statements, mods)
	if record, _ := command.Flags().GetString("record"); !recordsAgain(script, record) {
		inputs = append(inputs, script.Name)
	}
	return files.Guard(inputs, outputs...)
}
