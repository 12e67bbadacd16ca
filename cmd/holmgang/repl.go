package main

import (
	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/terminal"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

func (a *app) replCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "repl [FILE]",
		Short: a.out.Say("Play line by line, after FILE; also what holmgang alone does", "Zeile für Zeile spielen, nach DATEI; das tut holmgang auch ohne Befehl"),
	}
	a.makeREPL(command)
	return command
}

// makeREPL makes a command start the REPL.
func (a *app) makeREPL(command *cobra.Command) {
	a.playFlags(command)
	age := command.Flags().Int("resume", 0, a.out.Say("go on with the latest session, or the `N`-th latest", "die letzte Sitzung fortsetzen, oder die `N`-letzte"))
	command.Flags().Lookup("resume").NoOptDefVal = "1"
	command.Args = cobra.ArbitraryArgs
	command.RunE = func(command *cobra.Command, args []string) error { return a.runREPL(command, args, *age) }
}

// runREPL starts a session, or with --resume takes up the one of that age, and plays it to its end.
func (a *app) runREPL(command *cobra.Command, args []string, age int) error {
	resume := command.Flags().Changed("resume")
	if resume && len(args) > 0 {
		return message.New("--resume takes no file; an earlier session is --resume=2", "--resume nimmt keine Datei; eine frühere Sitzung ist --resume=2")
	}
	script, err := a.openingScript(command, args)
	if err != nil {
		return err
	}
	console := a.openConsole()
	defer console.Close()
	config := repl.Config{Options: a.options(command), Console: console, Out: a.out, Store: a.store, Journals: disk.Journals{}, Learn: a.tutor(console).Teach}
	var table *repl.REPL
	if resume {
		table, err = repl.Resume(command.Context(), config, age)
	} else if table, err = repl.New(config); err == nil && script == nil && console.Interactive() {
		table.Greet(version)
	}
	if err != nil {
		return err
	}
	failure, err := table.Run(command.Context(), script)
	if err == nil && failure != nil {
		return exitError{statusOf(failure)}
	}
	return err
}

func (a *app) openConsole() terminal.Console {
	return terminal.Open(a.stdin, a.out, disk.LineHistory{})
}

// openingScript returns the file that the REPL plays first, or nil. A word that names none may be a misspelt subcommand.
func (a *app) openingScript(command *cobra.Command, args []string) (*lang.Source, error) {
	if len(args) == 0 {
		return nil, nil
	}
	script, err := a.store.Open(args[0])
	if err == nil && len(args) > 1 {
		return nil, message.New("the REPL begins with one file, not %d", "die REPL beginnt mit einer Datei, nicht mit %d", len(args))
	}
	if err == nil {
		_, err = lang.Parse(script)
		return script, err
	}
	if near := lang.Suggest(args[0], commandNames(command)); !near.IsZero() {
		return nil, &lang.Error{Message: message.New("there is no command or file `%s`", "es gibt weder Befehl noch Datei `%s`", args[0]), Hint: near}
	}
	return nil, err
}
