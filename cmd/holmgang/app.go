package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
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

// reported is the error of a command that has already said what went wrong.
type reported struct{ status int }

func (r reported) Error() string { return fmt.Sprintf("exit status %d", r.status) }

// app is what all subcommands share.
type app struct {
	stdin          *os.File
	stdout, stderr *screen.Screen
	language       message.Language

	// The flags of commands that play.
	seed     uint64
	settings []string
	mods     []string
}

func newApp(stdin, stdout, stderr *os.File) *app {
	return &app{stdin: stdin, stdout: screen.New(stdout), stderr: screen.New(stderr)}
}

// execute runs a command line, shows its error and returns the exit status.
func (a *app) execute(ctx context.Context, args []string) int {
	a.language = chooseLanguage(args)
	root := a.rootCommand()
	root.SetArgs(args)
	ctx, a.stdout.OnFailure = context.WithCancel(ctx)
	err := root.ExecuteContext(ctx)
	if failure := a.stdout.Flush(); failure != nil {
		err = message.New("the output cannot be written: %v", "die Ausgabe lässt sich nicht schreiben: %v", failure)
	}
	if err != nil && !errors.As(err, &reported{}) {
		a.complain(err)
	}
	return statusOf(err)
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "holmgang [FILE]",
		Short:             a.say("Play, explain and simulate tabletop fights", "Kämpfe am Spieltisch spielen, erklären und simulieren"),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(*cobra.Command, []string) error { return a.checkSettings() },
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.PersistentFlags().Var(languageFlag{&a.language}, "lang", a.say("en or de; by default from the locale", "en oder de; ohne Angabe nach der Locale"))
	root.PersistentFlags().Lookup("lang").DefValue = ""
	a.makeREPL(root)
	root.AddCommand(
		a.replCommand(), a.runCommand(), a.simCommand(), a.testCommand(), a.checkCommand(), a.fmtCommand(),
		a.importCommand(), a.newCommand(), a.rulesCommand(), a.learnCommand(), a.versionCommand(),
	)
	a.localise(root)
	warnOfRepeats(root, a.complain)
	return root
}

// playFlags adds the flags of every command that plays a script.
func (a *app) playFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.Uint64Var(&a.seed, "seed", 0, a.say("the seed of the dice; wins over the script's", "der Startwert der Würfel; geht dem des Skripts vor"))
	flags.StringArrayVar(&a.settings, "set", nil, a.say("`NAME=VALUE` for a param, an option or Name.field", "`NAME=WERT` für einen Parameter, eine Option oder Name.feld"))
	a.addModFlag(command)
}

func (a *app) addModFlag(command *cobra.Command) {
	command.Flags().StringArrayVar(&a.mods, "mod", nil, a.say("a house rule's Lua `FILE`", "die Lua-`DATEI` einer Hausregel"))
}

// options returns what playFlags were given.
func (a *app) options(command *cobra.Command) runtime.Options {
	options := runtime.Options{Settings: a.settings, Mods: a.mods, OnPrint: a.notice, OnWarning: a.complain}
	if command.Flags().Changed("seed") {
		options.Seed = &a.seed
	}
	return options
}

// checkSettings finds the faults of --set that need no script.
func (a *app) checkSettings() error {
	if a.settings == nil {
		return nil
	}
	_, err := runtime.New(runtime.Options{Settings: a.settings})
	return err
}

// say words a message in the user's language.
func (a *app) say(english, german string, args ...any) string {
	return message.New(english, german, args...).In(a.language)
}

// notice writes to standard error, after all that has gone to standard output.
func (a *app) notice(text string) {
	_ = a.stdout.Flush()
	a.stderr.Line(screen.Harmless(text))
	_ = a.stderr.Flush()
}

func (a *app) complain(err error) { a.notice(runtime.Explain(err, a.language)) }

func statusOf(err error) int {
	var done reported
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
