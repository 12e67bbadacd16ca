package main

import (
	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets/statblock"
)

func (a *app) importCommand() *cobra.Command {
	var name string
	command := &cobra.Command{
		Use: "import FILE...",
		Short: a.out.Say("Turn Pathfinder stat blocks into a script of templates; - is standard input",
			"Pathfinder-Werteblöcke in ein Skript mit Vorlagen umwandeln; - ist die Standardeingabe"),
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if name == "" && command.Flags().Changed("as") {
				return message.New("--as needs a name", "--as braucht einen Namen")
			}
			return a.importBlocks(args, name)
		},
	}
	command.Flags().StringVar(&name, "as", "", a.out.Say("the `NAME` of the template, for a single monster", "der `NAME` der Vorlage, bei einem einzelnen Monster"))
	return command
}

// importBlocks writes the blocks that could be read, and then fails if any could not.
func (a *app) importBlocks(paths []string, name string) error {
	sources := make([]*lang.Source, len(paths))
	for i, path := range paths {
		var err error
		if sources[i], err = a.readScript(path); err != nil {
			return err
		}
	}
	result, faults := statblock.ImportAll(sources, statblock.Options{Name: name, Language: a.out.Language})
	if _, err := a.out.WriteString(result.Script); err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		a.out.Notice(warning.In(a.out.Language))
	}
	return faults
}
