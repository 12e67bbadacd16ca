package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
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

// checkRemoval fails for `remove NAME` if that is a condition which lacks its `from`, or if the game removes no combatants.
func (in *Interpreter) checkRemoval(node *lang.Line) error {
	if len(node.Phrases) == 0 {
		return nil
	}
	name, _, _ := node.Phrases[0].Name()
	_, command := in.Names.Head(node)
	_, err := in.Names.Condition(name)
	isCondition := err == nil && in.State.Combatant(name.Key) == nil
	if command != nil && !isCondition {
		return nil
	}
	return lang.Errorf(node.Phrases[0].Span, "from whom is this to be removed?", "von wem soll das entfernt werden?").
		WithHint(message.New("Write: remove CONDITION from NAME", "Schreibe: entferne ZUSTAND von NAME"))
}
