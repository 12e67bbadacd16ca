package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/starter"
	"github.com/holmgang/holmgang/rulesets"
)

func (a *app) newCommand() *cobra.Command {
	var rules string
	command := &cobra.Command{
		Use:       "new mod|ruleset|encounter NAME",
		Short:     a.out.Say("Write starter files that run, with a test", "Startdateien schreiben, die laufen, mit einem Test"),
		Example:   "  holmgang new mod fury --rules d20\n  holmgang new ruleset games/skirmish\n  holmgang new encounter ambush",
		Args:      cobra.ExactArgs(2),
		ValidArgs: starter.Kinds(),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.create(starter.Project{Kind: args[0], Path: args[1], Rules: rules, Language: a.out.Language})
		},
	}
	command.Flags().StringVar(&rules, "rules", "", a.out.Say(
		"the `GAME` of a mod or an encounter: %s; by default goetterdaemmerung",
		"das `SPIEL` eines Mods oder einer Begegnung: %s; ohne Angabe goetterdaemmerung", strings.Join(rulesets.Names(), ", ")))
	return command
}

func (a *app) create(project starter.Project) error {
	written, err := project.Create()
	for _, path := range written {
		a.out.Line(screen.Sanitize(a.out.Say("Wrote %s", "Geschrieben: %s", filepath.ToSlash(path))))
	}
	if err != nil {
		return err
	}
	script := filepath.ToSlash(written[0])
	if strings.Contains(script, " ") {
		script = `"` + script + `"`
	}
	a.out.Line(screen.Sanitize(a.out.Say("Next: holmgang test %s", "Als Nächstes: holmgang test %s", script)))
	return nil
}
