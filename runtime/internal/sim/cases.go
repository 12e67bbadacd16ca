package sim

import (
	"maps"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/sim/baseline"
)

// Options say how a script is played in each run.
type Options struct {
	interp.Config
	// Fresh makes each run play the whole script, also where a start stands before the first fight.
	Fresh bool
	// Without are the mods that a baseline lacks.
	Without []string
}

// Cases asks for more than one way to play a script: for each value of a Sweep with each of one Across it,
// and as a variant with Settings and Mods.
type Cases struct {
	Sweep          string
	Settings, Mods []string
	Across         string
}

// simCase is one way to play a script.
type simCase struct {
	options Options
	params  map[string]any
}

// expand returns the groups of cases that are played together: one case, or a baseline and its variant.
func (c Cases) expand(options Options) ([][]simCase, error) {
	sweeps := slices.DeleteFunc([]string{c.Sweep, c.Across}, func(sweep string) bool { return sweep == "" })
	swept, err := settings.Cases(sweeps...)
	groups := make([][]simCase, len(swept))
	for i, texts := range swept {
		base := plainCase(options)
		if texts != nil {
			base = base.with(settings.SweepFlag, texts...)
		}
		groups[i] = c.compared(base)
	}
	return groups, err
}

// plainCase is the script as it is, with nobody listening.
func plainCase(options Options) simCase {
	options.Record, options.Players, options.OnEvent, options.OnPlayed, options.OnTest, options.OnTable = false, nil, nil, nil, nil, nil
	return simCase{options: options}
}

func (c Cases) compared(base simCase) []simCase {
	if len(c.Settings)+len(c.Mods) == 0 {
		return []simCase{base}
	}
	plain, variant := base.with(settings.VariantFlag), base.with(settings.VariantFlag, c.Settings...)
	if len(c.Mods) > 0 {
		plain.options.Without = slices.Concat(base.options.Without, c.Mods)
		plain.options.Mods = slices.DeleteFunc(slices.Clone(base.options.Mods), func(mod string) bool {
			return baseline.Lacks(plain.options.Files, plain.options.Without, mod)
		})
		variant.options.Mods = slices.Concat(base.options.Mods, c.Mods)
		variant.params["mod"] = strings.Join(c.Mods, ", ")
	}
	return []simCase{plain, variant}
}

// with returns a case that has more settings from a flag, which are also its params.
func (c simCase) with(flag string, texts ...string) simCase {
	params, flags := map[string]any{}, map[string]string{}
	maps.Copy(params, c.params)
	maps.Copy(flags, c.options.Flags)
	maps.Copy(params, settings.Params(texts))
	for _, setting := range texts {
		flags[setting] = flag
	}
	c.options.Settings, c.options.Flags, c.params = slices.Concat(c.options.Settings, texts), flags, params
	return c
}
