package interp

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

func (d declarer) option(statement *lang.Statement, node *lang.Option) error {
	options := &d.Schema.Options
	option, ok := options.Find(node.Name.Key)
	if !ok {
		return diag.Unknown(node.Name, options.Spellings(), "these rules have no option `%s`", "diese Regeln haben keine Option `%s`", node.Name.Text)
	}
	if d.State.Running {
		return diag.Refused(node.Name.Span, "options are set before `start`", "Optionen werden vor `start` gesetzt")
	}
	if d.settings.ForOption(d.Schema, option) != nil {
		return nil
	}
	return d.recorder.Statement(statement, d.storeOption(option, node.Name.Span, node.Value))
}

func (d declarer) storeOption(option *schema.Field, at lang.Span, expr lang.Expr) error {
	v, err := d.eval.Entry(resolve.FieldSlot(option), at, expr)
	if err != nil {
		return err
	}
	d.State.SetOption(option.Index, v)
	return eval.CheckBounds(resolve.FieldSlot(option), v, at)
}

// applyOptions gives the options the values of their settings.
func (d declarer) applyOptions() error {
	if err := d.settings.ReconcileOptions(d.Schema); err != nil {
		return err
	}
	for _, option := range d.Schema.Options.All {
		if given := d.settings.ForOption(d.Schema, option); given != nil {
			if err := d.storeOption(option, given.Name.Span, given.Value); err != nil {
				return err
			}
		}
	}
	return nil
}
