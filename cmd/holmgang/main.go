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
	cobra.MousetrapHelpText = "" // a double click on Windows opens the REPL
	paceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := execute(ctx, os.Args[1:])
	stop()
	os.Exit(status)
}
