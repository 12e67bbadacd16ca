package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

func (in *Interpreter) loadMod(node *lang.Mod) error {
	in.Budget.Add(1, budget.PerPath)
	mods := in.config.Files.WithMods(in.Units[1:], in.config.Files.Find(node.Path))
	if len(mods) < len(in.Units) {
		return nil
	}
	if in.State.Count() > len(in.Schema.Items.All) {
		return lang.Errorf(node.Path.Span, "a mod comes after `rules`, before all declarations", "ein Mod steht nach `regeln`, vor allen Deklarationen")
	}
	_, _ = in.Odds.Reading() // odds that wait to be solved need the rules that they stood under
	return diag.Locate(in.load(slices.Concat(in.Units[:1], mods)), node.Path.Span)
}

// load starts afresh with a ruleset and the script's mods, and then those of the configuration.
func (in *Interpreter) load(units []loader.Unit) error {
	in.Budget.Add(1, budget.PerLoading)
	program, err := in.config.Files.Compile(in.config.Files.WithMods(units, in.config.Mods...))
	if err != nil {
		return err
	}
	if err := in.Start(program, units); err != nil {
		return err
	}
	in.State.Record.Trace = 0
	if err := in.declarer.declareItems(); err != nil {
		return err
	}
	return in.declarer.applyOptions()
}
