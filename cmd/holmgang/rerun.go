package main

import (
	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// rerunFlags make `run` play one run of a simulation.
type rerunFlags struct {
	run     uint64
	fresh   bool
	without []string
}

func (a *app) addRerunFlags(command *cobra.Command, flags *rerunFlags) {
	set := command.Flags()
	set.Uint64Var(&flags.run, "run", 0, a.say("play run `K` of the script's simulation", "Lauf `K` der Simulation des Skripts spielen"))
	set.BoolVar(&flags.fresh, "fresh", false, a.say("with --run: as sim --fresh plays it", "mit --run: wie ihn sim --fresh spielt"))
	set.StringArrayVar(&flags.without, "without", nil, a.say("with --run: as the baseline of sim --vs-mod `FILE` plays it", "mit --run: wie ihn die Basis von sim --vs-mod `DATEI` spielt"))
}

func (f rerunFlags) apply(command *cobra.Command, options *runtime.Options) error {
	options.Run, options.Fresh, options.Without = f.run, f.fresh, f.without
	switch {
	case f.run != 0:
		return nil
	case command.Flags().Changed("run"):
		return message.New("the runs of a simulation are numbered from 1", "die Läufe einer Simulation zählen ab 1")
	case f.fresh || len(f.without) > 0:
		return message.New("--fresh and --without need --run K", "--fresh und --without brauchen --run K")
	}
	return nil
}
