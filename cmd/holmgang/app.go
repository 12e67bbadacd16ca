package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/terminal"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// The exit statuses.
const (
	exitFine        = 0
	exitFailed      = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// exitError is the error of a command that has already said what went wrong.
type exitError struct{ status int }

func (r exitError) Error() string { return fmt.Sprintf("exit status %d", r.status) }

// app is what all subcommands share.
type app struct {
	stdin *os.File
	out   *screen.Screen
	store disk.Store

	// given and seed take the flags of commands that play.
	given runtime.Options
	seed  uint64
}

// execute runs a command line, shows its error and returns the exit status.
func execute(ctx context.Context, args []string) int {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a := &app{stdin: os.Stdin, out: terminal.NewScreen(os.Stdout, chooseLanguage(args), cancel)}
	a.out.Err = terminal.NewScreen(os.Stderr, a.out.Language, func() {})
	root := a.rootCommand()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if failure := a.out.Flush(); failure != nil {
		err = message.New("the output cannot be written: %v", "die Ausgabe lässt sich nicht schreiben: %v", failure)
	}
	if err != nil && !errors.As(err, &exitError{}) {
		a.showError(err)
	}
	return statusOf(err)
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "holmgang [FILE]",
		Short:             a.out.Say("Play, explain and simulate tabletop fights", "Kämpfe am Spieltisch spielen, erklären und simulieren"),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(*cobra.Command, []string) error { return a.checkSettings() },
	}
	root.SetOut(a.out)
	root.SetErr(a.out.Err)
	root.PersistentFlags().Var(languageFlag{&a.out.Language}, "lang", a.out.Say("en or de; by default from the locale", "en oder de; ohne Angabe nach der Locale"))
	root.PersistentFlags().Lookup("lang").DefValue = ""
	a.makeREPL(root)
	root.AddCommand(
		a.replCommand(), a.serveCommand(), a.runCommand(), a.simCommand(), a.reviewCommand(), a.testCommand(), a.checkCommand(), a.fmtCommand(),
		a.balanceCommand(), a.importCommand(), a.newCommand(), a.rulesCommand(), a.learnCommand(), a.versionCommand(),
	)
	a.localise(root)
	warnOfRepeats(root, a.showError)
	return root
}

// playFlags adds the flags of every command that plays a script.
func (a *app) playFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.Uint64Var(&a.seed, "seed", 0, a.out.Say("the seed of the dice; wins over the script's", "der Startwert der Würfel; geht dem des Skripts vor"))
	flags.StringArrayVar(&a.given.Settings, "set", nil, a.out.Say("`NAME=VALUE` for a param, an option or Name.field", "`NAME=WERT` für einen Parameter, eine Option oder Name.feld"))
	a.addModFlag(command)
}

func (a *app) addModFlag(command *cobra.Command) {
	command.Flags().StringArrayVar(&a.given.Mods, "mod", nil, a.out.Say("a house rule's Lua `FILE`", "die Lua-`DATEI` einer Hausregel"))
}

// options returns what the flags of a command that plays were given.
func (a *app) options(command *cobra.Command) runtime.Options {
	options := a.given
	options.Language, options.OnPrint, options.OnWarning = a.out.Language, a.out.Notice, a.showError
	if command.Flags().Changed("seed") {
		options.Seed = &a.seed
	}
	return options
}

// checkSettings finds the faults of --set that need no script.
func (a *app) checkSettings() error {
	if a.given.Settings == nil {
		return nil
	}
	_, err := runtime.New(runtime.Options{Settings: a.given.Settings})
	return err
}

func (a *app) showError(err error) { a.out.Notice(runtime.Explain(err, a.out.Language)) }

func (a *app) notices(texts []string) {
	for _, text := range texts {
		a.out.Notice(text)
	}
}

func statusOf(err error) int {
	var done exitError
	switch {
	case err == nil:
		return exitFine
	case errors.As(err, &done):
		return done.status
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, runtime.ErrFailed):
		return exitFailed
	default:
		return exitBadInput
	}
}
