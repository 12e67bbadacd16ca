package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/holmgang/holmgang/lang/message"
)

// refuseRepeats makes each flag that holds one value refuse a second one, which would drop the first.
func refuseRepeats(command *cobra.Command) {
	for _, flags := range []*pflag.FlagSet{command.PersistentFlags(), command.Flags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			if _, isList := flag.Value.(pflag.SliceValue); !isList {
				flag.Value = &singleValue{Value: flag.Value}
			}
		})
	}
	for _, each := range command.Commands() {
		refuseRepeats(each)
	}
}

// singleValue is a flag's value that may be repeated, but not changed.
type singleValue struct {
	pflag.Value
	given bool
}

// Set implements pflag.Value.
func (v *singleValue) Set(text string) error {
	before := v.String()
	if err := v.Value.Set(text); err != nil {
		return err
	}
	if v.given && v.String() != before {
		return message.New("it is already given as `%s`, and takes one value", "er ist schon als `%s` angegeben und nimmt nur einen Wert", before)
	}
	v.given = true
	return nil
}
