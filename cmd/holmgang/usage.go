package main

import (
	"cmp"
	"errors"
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
		Use: "help [COMMAND]", Aliases: []string{"hilfe"},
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

// explainingArgs words the failure of a check on the number of arguments.
func explainingArgs(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		err := check(command, args)
		if err == nil || errors.As(err, &message.Text{}) {
			return err
		}
		complaint := message.New("`%s` is given too many arguments", "`%s` hat zu viele Argumente bekommen", command.Name())
		if len(args) == 0 && check(command, []string{"", ""}) == nil || check(command, append(slices.Clip(args), "")) == nil {
			complaint = message.New("`%s` lacks an argument", "`%s` fehlt ein Argument", command.Name())
		}
		return &lang.Error{Message: complaint, Hint: message.New("Write: %s", "Schreibe: %s", synopsis(command))}
	}
}

func explainFlag(command *cobra.Command, err error) error {
	var (
		unknown   *pflag.NotExistError
		valueless *pflag.ValueRequiredError
		invalid   *pflag.InvalidValueError
	)
	explained := &lang.Error{Hint: message.New("`%s --help` lists the flags.", "`%s --help` zeigt die Schalter.", command.CommandPath())}
	switch {
	case errors.As(err, &unknown):
		typed := "-" + cmp.Or(unknown.GetSpecifiedShortnames(), "-"+unknown.GetSpecifiedName())
		explained.Message = message.New("unknown flag: %s", "unbekannter Schalter: %s", typed)
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		explained.Hint = cmp.Or(lang.Suggest(typed, names), explained.Hint)
	case errors.As(err, &valueless):
		explained.Message = message.New("--%s needs a value", "--%s braucht einen Wert", valueless.GetFlag().Name)
	case errors.As(err, &invalid):
		explained.Message = message.New("--%s cannot be `%s`: %s", "--%s kann nicht `%s` sein: %s", invalid.GetFlag().Name, invalid.GetValue(), expected(invalid))
	default:
		explained.Message = message.New("a flag is one or two dashes and a name", "ein Schalter besteht aus einem oder zwei Strichen und einem Namen")
	}
	return explained
}

// expected says what a flag takes.
func expected(invalid *pflag.InvalidValueError) message.Text {
	var own message.Text
	switch sort := invalid.GetFlag().Value.Type(); {
	case errors.As(invalid, &own):
		return own
	case sort == "bool":
		return message.New("it takes no value", "er nimmt keinen Wert")
	case strings.HasPrefix(sort, "uint"):
		return message.New("it takes a whole number from 0, of up to 19 digits", "er nimmt eine ganze Zahl ab 0, mit bis zu 19 Stellen")
	default:
		return message.New("it takes a whole number, of up to 18 digits", "er nimmt eine ganze Zahl, mit bis zu 18 Stellen")
	}
}

// atMostOne refuses flags that exclude each other.
func atMostOne(command *cobra.Command, names ...string) error {
	given := slices.DeleteFunc(names, func(name string) bool { return !command.Flags().Changed(name) })
	if len(given) > 1 {
		return message.New("--%s and --%s cannot be given together", "--%s und --%s gehen nicht zusammen", given[0], given[1])
	}
	return nil
}

// warnOfRepeats makes each flag that holds one value warn of a second one, which wins.
func warnOfRepeats(command *cobra.Command, warn func(error)) {
	for _, flags := range []*pflag.FlagSet{command.PersistentFlags(), command.Flags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			if _, isList := flag.Value.(pflag.SliceValue); !isList {
				flag.Value = &singleValue{Value: flag.Value, name: flag.Name, warn: warn}
			}
		})
	}
	for _, each := range command.Commands() {
		warnOfRepeats(each, warn)
	}
}

// singleValue is a flag's value that notices when it is replaced.
type singleValue struct {
	pflag.Value
	name  string
	warn  func(error)
	given bool
}

// Set implements pflag.Value.
func (v *singleValue) Set(text string) error {
	before := v.String()
	if err := v.Value.Set(text); err != nil {
		return err
	}
	if v.given && v.String() != before {
		v.warn(message.New("Warning: `--%s %s` replaces `--%s %s`.", "Warnung: `--%s %s` ersetzt `--%s %s`.", v.name, text, v.name, before))
	}
	v.given = true
	return nil
}
