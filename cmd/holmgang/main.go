// Holmgang plays, explains and simulates tabletop fights. Each subcommand has a file here, and is a thin
// layer over package runtime.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
)

func main() { os.Exit(run()) }

func run() int {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the REPL
	paceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return newApp(os.Stdin, os.Stdout, os.Stderr).execute(ctx, os.Args[1:])
}
