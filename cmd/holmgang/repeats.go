package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/holmgang/holmgang/lang/message"
)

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
