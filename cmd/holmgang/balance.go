package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// balanceRuns give a chance to within 1.6 points.
const balanceRuns = 4000

type balanceFlags struct {
	options  runtime.SimOptions
	question runtime.BalanceQuestion
	json     bool
}

func (a *app) balanceCommand() *cobra.Command {
	var flags balanceFlags
	command := &cobra.Command{
		Use:   "balance FILE",
		Short: a.out.Say("Find the number of foes, or any value, that gives a wanted chance", "Die Zahl der Gegner oder einen anderen Wert für eine gewünschte Chance finden"),
		Example: a.out.Say(
			"holmgang balance cave.fight --vary goblins=1..12 --want party=80%%\nholmgang balance lair.fight --vary Dragon.hp=50..300 --want Leif.dies=10%%",
			"holmgang balance bau.fight --vary goblins=1..12 --want gruppe=80%%\nholmgang balance hort.fight --vary Drache.tp=50..300 --want Leif.stirbt=10%%"),
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return a.balance(command, args[0], flags) },
	}
	a.addSimFlags(command, &flags.options, &flags.json)
	set := command.Flags()
	set.Int64VarP(&flags.options.Runs, "runs", "n", balanceRuns, a.out.Say("the most `RUNS` for one value", "höchstens so viele `LÄUFE` je Wert"))
	set.StringVar(&flags.question.Vary, "vary", "", a.out.Say("the values to choose from: `NAME=1..12`, NAME=10..50:5 or NAME=a,b,c",
		"die Werte zur Wahl: `NAME=1..12`, NAME=10..50:5 oder NAME=a,b,c"))
	set.StringVar(&flags.question.Want, "want", "", a.out.Say("`NAME=80%%` for a side's chance, a measure, length, NAME.dies or NAME.drops",
		"`NAME=80%%` für die Chance einer Seite, eine Messung, dauer, NAME.stirbt oder NAME.fällt"))
	return command
}

func (a *app) balance(command *cobra.Command, path string, flags balanceFlags) error {
	if flags.question.Vary == "" || flags.question.Want == "" {
		return &lang.Error{
			Message: message.New("`balance` needs --vary and --want", "`balance` braucht --vary und --want"),
			Hint:    message.New("Write: holmgang balance FILE --vary goblins=1..12 --want party=80%%", "Schreibe: holmgang balance DATEI --vary goblins=1..12 --want gruppe=80%%"),
		}
	}
	source, err := a.openScript(path)
	if err != nil {
		return err
	}
	progress := summary.NewProgress(a.out)
	flags.options.OnProgress = progress.Update
	flags.question.OnTry = progress.Begin
	report, err := runtime.Balance(command.Context(), source, a.options(command), flags.options, flags.question)
	progress.Clear()
	if report == nil {
		return a.withReplay(path, err)
	}
	if !flags.json {
		summary.ShowBalance(a.out, path, report)
		return err
	}
	err = cmp.Or(a.printJSONLine(report), err)
	a.notices(summary.BalanceWarnings(a.out.Language, report))
	a.notices(summary.Warnings(a.out.Language, report.Cases[report.Best:report.Best+1]))
	return err
}
