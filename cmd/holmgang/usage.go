package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// localise replaces all that cobra says by itself, which is English only. The subcommands must be there already.
func (a *app) localise(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.out.Say("show this help", "diese Hilfe zeigen"))
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetHelpCommand(a.helpCommand())
	root.SetHelpFunc(func(command *cobra.Command, _ []string) { a.showHelp(command) })
	root.SetFlagErrorFunc(explainFlag)
	for _, command := range root.Commands() {
		if check := command.Args; check != nil {
			command.Args = explainingArgs(check)
		}
	}
}

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND]",
		Short: a.out.Say("Explain a command and its flags", "Einen Befehl und seine Schalter erklären"),
		RunE: func(command *cobra.Command, args []string) error {
			topic, rest, err := command.Root().Find(args)
			if err == nil && len(rest) == 0 {
				a.showHelp(topic)
				return nil
			}
			otherwise := message.New("`holmgang rules NAME TOPIC` explains a game's words.", "`holmgang rules NAME THEMA` erklärt die Wörter eines Spiels.")
			return &lang.Error{
				Message: message.New("there is no command `%s`", "es gibt keinen Befehl `%s`", strings.Join(args, " ")),
				Hint:    cmp.Or(lang.Suggest(args[0], commandNames(command.Root())), otherwise),
			}
		},
	}
}

func commandNames(parent *cobra.Command) []string {
	var names []string
	for _, command := range parent.Commands() {
		names = append(names, command.Name())
	}
	return names
}

// synopsis returns how a command is written.
func synopsis(command *cobra.Command) message.Text {
	line := command.Use
	if command.HasParent() {
		line = command.Parent().CommandPath() + " " + line
	}
	german := strings.NewReplacer("FILE", "DATEI", "PATH", "PFAD", "TOPIC", "THEMA", "COMMAND", "BEFEHL", "LESSON", "LEKTION")
	return message.Text{En: line, De: german.Replace(line)}
}

func (a *app) showHelp(command *cobra.Command) {
	a.out.Paragraph(0, screen.Plain, command.Short)
	usage := [][2]string{{synopsis(command).In(a.out.Language)}}
	if command.HasSubCommands() {
		usage = append(usage, [2]string{a.out.Say("holmgang COMMAND ...", "holmgang BEFEHL ...")})
	}
	var examples, commands [][2]string
	for example := range strings.Lines(command.Example) {
		examples = append(examples, [2]string{strings.TrimSpace(example)})
	}
	for _, each := range command.Commands() {
		if !each.Hidden {
			commands = append(commands, [2]string{each.Name(), each.Short})
		}
	}
	a.section(a.out.Say("Usage:", "Aufruf:"), usage)
	a.section(a.out.Say("Examples:", "Beispiele:"), examples)
	a.section(a.out.Say("Commands:", "Befehle:"), commands)
	a.section(a.out.Say("Flags:", "Schalter:"), slices.Concat(flagRows(command.LocalFlags()), flagRows(command.InheritedFlags())))
}

// section writes terms under a heading, each with its explanation wrapped beside it.
func (a *app) section(heading string, rows [][2]string) {
	if len(rows) == 0 {
		return
	}
	a.out.Line("\n" + a.out.Paint(screen.Strong, heading))
	width := 0
	for _, row := range rows {
		width = max(width, screen.Columns(row[0]))
	}
	for _, row := range rows {
		a.out.Beside("  "+screen.Pad(row[0], width+2), width+4, screen.Plain, row[1])
	}
}

func flagRows(flags *pflag.FlagSet) [][2]string {
	var rows [][2]string
	flags.VisitAll(func(flag *pflag.Flag) {
		term := "    --" + flag.Name
		if flag.Shorthand != "" {
			term = "-" + flag.Shorthand + ", --" + flag.Name
		}
		value, usage := pflag.UnquoteUsage(flag)
		if value == "int" || value == "uint" {
			value = "N"
		}
		switch {
		case flag.Value.Type() == "bool":
			usage = flag.Usage
		case flag.NoOptDefVal != "":
			term += "[=" + value + "]"
		default:
			term += " " + value
		}
		if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
			usage += " (" + flag.DefValue + ")"
		}
		if !flag.Hidden {
			rows = append(rows, [2]string{term, usage})
		}
	})
	return rows
}
