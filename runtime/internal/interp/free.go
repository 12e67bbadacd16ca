package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// DeclareFreeCondition makes an effect without modifiers of a quoted name that means no condition or effect yet,
// so that `apply "on fire" to Orc` needs no declaration. In a game without effects it does nothing.
func (in *Interpreter) DeclareFreeCondition(name lang.Name) error {
	d := in.declarer
	kind := slices.IndexFunc(d.Schema.Kinds.All, func(kind *schema.Kind) bool { return kind.Effect })
	if _, unknown := d.Names.Condition(name); unknown == nil || !name.Quoted || kind < 0 {
		return nil
	}
	return d.declareEntity(&declaration{name: name, kind: d.Schema.Kinds.All[kind], values: map[int]value.Value{}})
}
