package main

import "github.com/spf13/cobra"

// version is the release. Reports name it, since it is part of what reproduces them.
const version = "1.1.0"

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: a.out.Say("Print the version", "Die Version ausgeben"),
		Args:  cobra.NoArgs,
		Run:   func(*cobra.Command, []string) { a.out.Line("holmgang " + version) },
	}
}
