package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// gameMaster plays the statements that need no turn: set, apply, remove, postpone, terrain, roll, say, dice and control.
type gameMaster struct {
	*game.Game
	eval *eval.Evaluator
}

func (m gameMaster) set(target *lang.Field, expr lang.Expr) error {
	of, err := m.eval.Owner(target.Of)
	if err != nil {
		return err
	}
	if of.Kind != value.Entity {
		return m.eval.WrongKind(target.Of, of, message.New("something declared", "etwas Deklariertes"))
	}
	if m.State.Entity(of.ID()).Template {
		return lang.Errorf(target.Of.Place(), "a template stays as it was declared", "eine Vorlage bleibt, wie sie deklariert wurde")
	}
	field, err := resolve.WritableField(m.Schema.Kinds.All[of.Tag], target.Name)
	if err != nil {
		return err
	}
	v, err := m.eval.For(resolve.FieldSlot(field), expr)
	if err != nil {
		return err
	}
	if err := m.store(of.ID(), field, v, expr.Place()); err != nil {
		return err
	}
	if m.Narrator.Listening() {
		m.Narrator.Tell("set", map[string]any{"entity": m.Narrator.Export(of), "field": field.Name, "value": m.showFor(field, v)})
	}
	return m.Engine.RunRefusable(m.Schema.Rule("changed"), of, value.OfText(field.Name))
}

// showFor is Show that translates a field's own words.
func (m gameMaster) showFor(field *schema.Field, v value.Value) message.Text {
	for _, form := range field.Type.Forms {
		if form.Base != schema.OfSet {
			continue
		}
		if word, ok := form.Set.Words.Named(v.Text()); ok {
			return word.Shown()
		}
	}
	return m.eval.Show(v)
}

func (m gameMaster) store(id value.ID, field *schema.Field, v value.Value, at lang.Span) error {
	v, err := m.ownGear(id, v)
	if err != nil {
		return err
	}
	former := m.State.Field(id, field.Index)
	if err := m.Host.Entities.Write(id, field, v); err != nil {
		return diag.Locate(err, at)
	}
	entity := m.State.Entity(id)
	if !entity.IsCombatant() {
		return nil
	}
	if space, _ := entity.Space(); field.Index == schema.AtField {
		return m.checkFree(id, space, at)
	}
	for _, dropped := range value.AsList(former) {
		if dropped.Kind == value.Entity && m.State.Entity(dropped.ID()).Owner == id && !slices.Contains(value.AsList(v), dropped) && !field.Type.Nested {
			m.State.Give(dropped.ID(), 0)
		}
	}
	return nil
}

func (m gameMaster) apply(node *lang.Apply) error {
	what, err := m.Names.Condition(node.Condition)
	if err != nil {
		return err
	}
	targets, err := m.eval.Combatants(node.Target)
	if err != nil {
		return err
	}
	applied := state.Application{What: what}
	if node.For != nil {
		units, err := m.duration(node.For)
		if err != nil {
			return err
		}
		if applied.End, err = m.Host.Conditions.Lasting(units); err != nil {
			return diag.Refused(node.For.Span, "%s", "%s", err)
		}
	}
	if node.Until != nil {
		awaited, err := m.eval.Combatant(node.Until)
		if err != nil {
			return err
		}
		applied.End.Edge, applied.End.Of = effects.TurnStart, m.State.Entity(awaited).Actor
		if node.Edge == "end" {
			applied.End.Edge = effects.TurnEnd
		}
	}
	for i := 0; i < len(targets) && err == nil; i++ {
		err = m.Engine.RunSteps(m.Host.Conditions.Apply(targets[i], applied))
	}
	return err
}

func (m gameMaster) duration(node *lang.Duration) (int64, error) {
	if err := m.Names.CheckClock(node.Unit); err != nil {
		return 0, diag.Locate(err, node.Span)
	}
	return m.eval.Int(node.Amount)
}

func (m gameMaster) remove(node *lang.Remove) error {
	what, err := m.Names.Condition(node.Condition)
	if err != nil {
		return err
	}
	targets, err := m.eval.Combatants(node.Target)
	for i := 0; i < len(targets) && err == nil; i++ {
		err = m.removeFrom(targets[i], what, node)
	}
	return err
}

func (m gameMaster) removeFrom(target value.ID, what value.Value, node *lang.Remove) error {
	if err := m.Engine.RunSteps(m.Host.Conditions.Remove(target, func(applied *state.Application) bool { return applied.What == what })); err != nil {
		return err
	}
	for _, applied := range m.State.Entity(target).Applied {
		if what.Kind != value.Int || applied.What.Kind != value.Int || applied.What == what {
			continue
		}
		if cause := m.Schema.Conditions.All[applied.What.N]; cause.Closure.Has(int(what.N)) {
			return diag.Refused(node.Condition.Span, "%s is `%s` because of `%s`; remove that instead", "%s ist `%s` wegen `%s`; entferne stattdessen das",
				m.State.Entity(target).Name, node.Condition.Text, cause.Typed())
		}
	}
	return nil
}

func (m gameMaster) postpone(node *lang.Postpone) error {
	target, err := m.eval.Combatant(node.Target)
	if err != nil {
		return err
	}
	units, err := m.duration(&node.By)
	if err != nil {
		return err
	}
	return m.Engine.Postpone(target, units)
}

func (m gameMaster) terrain(node *lang.Terrain) error {
	from, err := m.eval.Point(node.From)
	if err != nil {
		return err
	}
	to := from
	if node.To != nil {
		if to, err = m.eval.Point(node.To); err != nil {
			return err
		}
	}
	m.Budget.Add((max(to.X-from.X, from.X-to.X)+1)*(max(to.Y-from.Y, from.Y-to.Y)+1)+len(m.State.Combatants), budget.PerCell)
	ground := map[string]grid.Ground{"wall": grid.Wall, "difficult": grid.Difficult, "remove": grid.Open}[node.Keyword]
	if m.State.Terrain, err = m.State.Terrain.With(ground, from, to); err != nil || ground != grid.Wall || m.State.Running {
		return err
	}
	for _, id := range m.State.Combatants {
		if space, placed := m.State.Entity(id).Space(); placed && m.State.Terrain.Under(space) == grid.Wall {
			return m.checkFree(id, space, node.From.Place())
		}
	}
	return nil
}

// ownGear replaces the gear in a value by a combatant's own copies, making those that it lacks.
func (m gameMaster) ownGear(id value.ID, v value.Value) (value.Value, error) {
	if !m.State.Entity(id).IsCombatant() {
		return v, nil
	}
	return value.MapEntities(v, func(ref value.Value) (value.Value, error) {
		if !m.Schema.Kinds.All[ref.Tag].Gear || m.Host.Entities.IsItem(ref.ID()) {
			return ref, nil
		}
		if own, ok := m.State.Carried(id, m.State.Entity(ref.ID())); ok {
			return own, nil
		}
		if len(m.State.Entity(id).Gear) == maxGear {
			return ref, message.New("a combatant carries at most %d things", "ein Kämpfer trägt höchstens %d Dinge", maxGear)
		}
		m.Budget.Add(1, budget.PerEntity/4)
		return m.State.CopyGear(ref.ID(), id), nil
	})
}

// checkFree refuses a square on which a combatant cannot stand.
func (m gameMaster) checkFree(id value.ID, space grid.Space, at lang.Span) error {
	name := m.State.Entity(id).Name
	if m.State.Terrain.Under(space) == grid.Wall {
		return diag.Refused(at, "%s would stand in a wall", "%s stünde in einer Wand", name)
	}
	for _, otherID := range m.State.Combatants {
		other := m.State.Entity(otherID)
		if there, _ := other.Space(); otherID != id && !other.Is(schema.BlocksNobody) && there.Overlaps(space) {
			return diag.Refused(at, "%s would stand where %s is", "%s stünde dort, wo %s ist", name, other.Name)
		}
	}
	return nil
}

func (m gameMaster) say(node *lang.Say) error {
	outer := m.eval.Scope
	m.eval.Scope.Exact = true
	text, err := m.eval.Text(node.Value)
	m.eval.Scope = outer
	m.Budget.Add(len(text.En), budget.PerShown)
	if err == nil {
		m.Narrator.Tell("say", map[string]any{"text": text})
	}
	return err
}

func (m gameMaster) roll(node *lang.Roll) error {
	v, err := m.eval.Eval(node.Value)
	if err != nil {
		return err
	}
	if v.Kind != value.Dice && !v.IsNumber() && v.Kind != value.Truth {
		return m.eval.WrongKind(node.Value, v, message.New("dice or a number", "Würfel oder eine Zahl"))
	}
	total, err := m.eval.Throw(0, value.OfDice(v.Formula()))
	if err != nil {
		return diag.Locate(err, node.Value.Place())
	}
	success := value.OfTruth(total.IsTrue())
	m.State.SetResults([]value.Value{value.OfRecord([]string{"total", "success"}, []value.Value{total, success})})
	return nil
}
