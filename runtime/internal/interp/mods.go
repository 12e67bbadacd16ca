package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func (in *Interpreter) loadMod(node *lang.Mod) error {
	in.Budget.Add(1, budget.PerPath)
	mods := in.config.Files.WithMods(in.Units[1:], in.config.Files.Find(node.Path))
	if len(mods) < len(in.Units) {
		return nil
	}
	if in.State.Count() > int(in.State.Shipped) {
		return lang.Errorf(node.Path.Span, "a mod comes after `rules`, before all declarations", "ein Mod steht nach `regeln`, vor allen Deklarationen")
	}
	_, _ = in.Odds.Reading() // odds that wait to be solved need the rules that they stood under
	return diag.Locate(in.load(slices.Concat(in.Units[:1], mods)), node.Path.Span)
}

// UseFiles replaces the files of the configuration, for what is loaded from now on.
func (in *Interpreter) UseFiles(files loader.Files) { in.config.Files = files }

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
	if err := in.declarer.applyOptions(); err != nil {
		return err
	}
	in.tellWarnings()
	return in.declareLibraries()
}

func (in *Interpreter) tellWarnings() {
	for _, warning := range in.Schema.Warnings {
		if slices.Contains(in.warned, warning.Error()) {
			continue
		}
		in.warned = append(in.warned, warning.Error())
		if in.Hooks.LuaWarning != nil {
			in.Hooks.LuaWarning(warning)
		} else if in.config.OnWarning != nil {
			in.config.OnWarning(warning)
		}
	}
}

// declareLibraries declares what the mods ship. Like their Lua, it takes no settings and stands in no record.
func (in *Interpreter) declareLibraries() error {
	d := in.declarer
	d.settings, d.recorder.Paused = &settings.List{}, true
	defer func() { d.recorder.Paused = false }()
	in.State.Shipped = value.ID(in.State.Count())
	for _, mod := range in.Schema.Mods {
		for _, statement := range mod.Library {
			if err := in.declareShipped(d, statement); err != nil {
				return diag.Locate(err, statement.Bare)
			}
		}
		in.State.Shipped = value.ID(in.State.Count())
	}
	return nil
}

func (in *Interpreter) declareShipped(d declarer, statement *lang.Statement) error {
	switch node := statement.Node.(type) {
	case *lang.Tactic:
		err := in.declareTactic(statement, node)
		in.State.Define(node.Name.Text, func(meanings *state.Meanings) { meanings.TacticShipped = true })
		return err
	case *lang.Line:
		if kind, ok := in.Names.KindOf(node.Head); ok && (kind.Index != schema.CombatantKind || lang.Means(node.Head, "template")) {
			return d.declare(statement, node, kind)
		}
	}
	return lang.Errorf(statement.Bare, "what a mod includes may only declare templates, tactics, and gear or the like",
		"was ein Mod einbindet, darf nur Vorlagen, Taktiken und Ausrüstung oder Ähnliches deklarieren")
}
