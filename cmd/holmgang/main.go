// Holmgang plays, explains and simulates tabletop fights. This package has the flags: each subcommand has a file,
// and is a thin layer over package runtime and those under internal. Start at execute.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
)

func main() {
	cobra.MousetrapHelpText = "" // cobra would refuse a double click
	args := os.Args[1:]
	if len(args) == 0 && startedFromDesktop() {
		args = []string{"serve"}
	}
	paceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := execute(ctx, args)
	stop()
	os.Exit(status)
}
