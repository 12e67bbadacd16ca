package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/lesson"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang/message"
)

func (a *app) learnCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "learn [LESSON|FILE]",
		Aliases: []string{"lerne", "lernen"},
		Short:   a.out.Say("List the lessons, or play one", "Die Lektionen aufzählen oder eine spielen"),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 1 {
				return message.New("name one lesson, not %d", "nenne eine Lektion, nicht %d", len(args))
			}
			console := a.openConsole()
			defer console.Close()
			return a.tutor(console).Teach(command.Context(), strings.Join(args, ""))
		},
	}
}

func (a *app) tutor(console repl.Console) lesson.Tutor {
	return lesson.Tutor{Console: console, Out: a.out, Store: a.store, Progress: disk.Lessons{}}
}
