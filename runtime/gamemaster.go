package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// This file holds the game master's word: statements that change the encounter outside any turn.

func (s *Session) setOption(statement *lang.Statement, node *lang.Option) error {
	options := &s.engine.Schema.Options
	option, ok := options.Find(node.Name.Key)
	if !ok {
		return unknown(node.Name, options.Spellings(), "these rules have no option `%s`", "diese Regeln haben keine Option `%s`", node.Name.Text)
	}
	if s.state.Running {
		return refusal(node.Name.Span, "options are set before `start`", "Optionen werden vor `start` gesetzt")
	}
	if s.optionSetting(option) != nil {
		return nil
	}
	err := s.storeOption(option, node.Name.Span, node.Value)
	if err == nil {
		s.recordLine(statement.Bare.Excerpt())
	}
	return err
}

func (s *Session) storeOption(option *schema.Field, at lang.Span, expr lang.Expr) error {
	v, err := s.entryValue(fieldSlot(option), at, expr)
	if err != nil {
		return err
	}
	s.state.SetOption(option.Index, v)
	return checkBounds(fieldSlot(option), v, at)
}

func (s *Session) set(target *lang.Field, expr lang.Expr) error {
	of, err := s.owner(target.Of)
	if err != nil {
		return err
	}
	if of.Kind != value.Entity {
		return s.wrongKind(target.Of, of, message.New("something declared", "etwas Deklariertes"))
	}
	if s.state.Entity(of.ID()).Template {
		return fault(target.Of.Place(), "a template stays as it was declared", "eine Vorlage bleibt, wie sie deklariert wurde")
	}
	field, err := writableField(s.engine.Schema.Kinds.All[of.Tag], target.Name)
	if err != nil {
		return err
	}
	v, err := s.evalFor(fieldSlot(field), expr)
	if err != nil {
		return err
	}
	if err := s.store(of.ID(), field, v, expr.Place()); err != nil {
		return err
	}
	if s.engine.Listening() {
		s.engine.Tell("set", map[string]any{"entity": s.engine.Export(of), "field": field.Name, "value": s.showFor(field, v)})
	}
	return s.ruling(s.engine.Rule("changed"), of, value.OfText(field.Name))
}

// showFor is show that translates a field's own words.
func (s *Session) showFor(field *schema.Field, v value.Value) message.Text {
	for _, form := range field.Type.Forms {
		if form.Base != schema.OfSet {
			continue
		}
		if word, ok := form.Set.Words.Named(v.Text()); ok {
			return word.Shown()
		}
	}
	return s.show(v)
}

func (s *Session) store(id value.ID, field *schema.Field, v value.Value, at lang.Span) error {
	v, err := s.ownGear(id, v)
	if err != nil {
		return err
	}
	former := s.state.Entity(id).Values[field.Index]
	if err := s.engine.Write(id, field, v); err != nil {
		return locate(err, at)
	}
	entity := s.state.Entity(id)
	if !entity.IsCombatant() {
		return nil
	}
	if space, _ := entity.Space(); field.Index == schema.AtField {
		return s.checkFree(id, space, at)
	}
	for _, dropped := range asList(former) {
		if dropped.Kind == value.Entity && s.state.Entity(dropped.ID()).Owner == id && !slices.Contains(asList(v), dropped) && !field.Type.Nested {
			s.state.Give(dropped.ID(), 0)
		}
	}
	return nil
}

func (s *Session) apply(node *lang.Apply) error {
	what, err := s.condition(node.Condition)
	if err != nil {
		return err
	}
	target, err := s.evalCombatant(node.Target)
	if err != nil {
		return err
	}
	applied := state.Application{What: what}
	if node.For != nil {
		units, err := s.duration(node.For)
		if err != nil {
			return err
		}
		if applied.End, err = s.engine.Lasting(units); err != nil {
			return refusal(node.For.Span, "%s", "%s", err)
		}
	}
	if node.Until != nil {
		awaited, err := s.evalCombatant(node.Until)
		if err != nil {
			return err
		}
		applied.End.Edge, applied.End.Of = effects.TurnStart, s.state.Entity(awaited).Actor
		if node.Edge == "end" {
			applied.End.Edge = effects.TurnEnd
		}
	}
	return s.engine.Settle(s.engine.Apply(target, applied))
}

func (s *Session) duration(node *lang.Duration) (int64, error) {
	if err := s.checkClock(node.Unit); err != nil {
		return 0, locate(err, node.Span)
	}
	return s.evalInt(node.Amount)
}

func (s *Session) remove(node *lang.Remove) error {
	what, err := s.condition(node.Condition)
	if err != nil {
		return err
	}
	target, err := s.evalCombatant(node.Target)
	if err != nil {
		return err
	}
	if err := s.engine.Settle(s.engine.Remove(target, func(applied *state.Application) bool { return applied.What == what })); err != nil {
		return err
	}
	for _, applied := range s.state.Entity(target).Applied {
		if what.Kind != value.Int || applied.What.Kind != value.Int || applied.What == what {
			continue
		}
		if cause := s.engine.Schema.Conditions.All[applied.What.N]; cause.Closure.Has(int(what.N)) {
			return refusal(node.Condition.Span, "%s is `%s` because of `%s`; remove that instead", "%s ist `%s` wegen `%s`; entferne stattdessen das",
				s.state.Entity(target).Name, node.Condition.Text, cause.Typed())
		}
	}
	return nil
}

func (s *Session) postpone(node *lang.Postpone) error {
	target, err := s.evalCombatant(node.Target)
	if err != nil {
		return err
	}
	units, err := s.duration(&node.By)
	if err != nil {
		return err
	}
	return s.engine.Postpone(target, units)
}

func (s *Session) markTerrain(node *lang.Terrain) error {
	from, err := s.evalPoint(node.From)
	if err != nil {
		return err
	}
	to := from
	if node.To != nil {
		if to, err = s.evalPoint(node.To); err != nil {
			return err
		}
	}
	s.effort.add((max(to.X-from.X, from.X-to.X)+1)*(max(to.Y-from.Y, from.Y-to.Y)+1)+len(s.state.Combatants), priceOfCell)
	ground := grid.Difficult
	if node.Keyword == "wall" {
		ground = grid.Wall
	}
	if s.state.Terrain, err = s.state.Terrain.With(ground, from, to); err != nil || ground != grid.Wall || s.state.Running {
		return err
	}
	for _, id := range s.state.Combatants {
		if space, placed := s.state.Entity(id).Space(); placed && s.state.Terrain.Under(space) == grid.Wall {
			return s.checkFree(id, space, node.From.Place())
		}
	}
	return nil
}

func (s *Session) evalPoint(expr lang.Expr) (grid.Point, error) {
	v, err := s.eval(expr)
	if err == nil && v.Kind != value.Point {
		err = s.wrongKind(expr, v, message.New("a point such as (3, 4)", "ein Punkt wie (3, 4)"))
	}
	return v.Space().At, err
}
