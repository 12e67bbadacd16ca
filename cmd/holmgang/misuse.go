package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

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
