package runtime

import (
	"maps"
	"strconv"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

const (
	maxCombatants = 2000
	maxGear       = 200
)

// declareCombatants declares one combatant or, with a count, a group.
func (s *Session) declareCombatants(d *declaration) error {
	count, isGroup := d.values[schema.CountField]
	if err := s.checkRoom(d, max(count.N, 1)); err != nil {
		return err
	}
	d.values = maps.Clone(d.values)
	delete(d.values, schema.CountField)
	side, hasSide := d.values[schema.SideField]
	if !hasSide {
		side = value.OfText(d.name.Text)
	}
	s.state.Side(side.Text())
	board := s.state.Board(0, nil, nil)

	var members []value.ID
	for _, name := range memberNames(d.name, count.N, isGroup) {
		id, err := s.enlist(d, name, side)
		if err != nil {
			return err
		}
		members = append(members, id)
	}
	if isGroup {
		s.state.Define(d.name.Text, func(meanings *state.Meanings) { meanings.Group, meanings.IsGroup = members, true })
	}
	if err := s.place(d, members, board, isGroup); err != nil {
		return err
	}
	for _, id := range members {
		if err := s.adjust(d, id); err != nil {
			return err
		}
		if err := s.engine.Welcome(id); err != nil {
			return err
		}
	}
	return nil
}

// checkRoom fails unless so many combatants can join those that there are.
func (s *Session) checkRoom(d *declaration, count int64) error {
	if int64(len(s.state.Combatants))+count > maxCombatants {
		return fault(d.name.Span, "an encounter holds at most %d combatants", "eine Begegnung fasst höchstens %d Kämpfer", maxCombatants)
	}
	if _, placed := d.values[schema.AtField]; len(s.state.Combatants) > 0 && placed != s.state.OnGrid() {
		return &lang.Error{Span: d.name.Span, Message: host.MixedPositions()}
	}
	_, isKind := s.kindOf(d.name)
	if _, isCommand := s.engine.Schema.Commands.Find(d.name.Key); isKind || isCommand && !d.name.Quoted {
		return fault(d.name.Span, "a line that starts with `%s` would not be this combatant's turn; choose another name, or write it in quotes",
			"eine Zeile, die mit `%s` beginnt, wäre nicht der Zug dieses Kämpfers; wähle einen anderen Namen oder setze ihn in Anführungszeichen", d.name.Text)
	}
	if s.state.Lookup(d.name.Key).IsGroup {
		return fault(d.name.Span, "`%s` is declared already", "`%s` ist schon deklariert", d.name.Text)
	}
	return nil
}

func memberNames(group lang.Name, count int64, numbered bool) []lang.Name {
	if !numbered {
		return []lang.Name{group}
	}
	names := make([]lang.Name, count)
	for i := range names {
		number := strconv.Itoa(i + 1)
		names[i] = lang.Name{Span: group.Span, Text: group.Text + number, Key: group.Key + number, Quoted: group.Quoted}
	}
	return names
}

func (s *Session) enlist(d *declaration, name lang.Name, side value.Value) (value.ID, error) {
	id, err := s.create(d, name)
	if err != nil {
		return 0, err
	}
	s.state.Edit(id).Actor = ticks.Actor(len(s.state.Combatants))
	s.state.Combatants = append(s.state.Combatants, id)
	s.state.Store(id, schema.SideField, side)
	if err := s.fill(d, id); err != nil {
		return 0, err
	}
	return id, s.prepare(id)
}

// ownGear replaces the gear in a value by a combatant's own copies, making those that it lacks.
func (s *Session) ownGear(id value.ID, v value.Value) (value.Value, error) {
	if !s.state.Entity(id).IsCombatant() {
		return v, nil
	}
	return mapEntities(v, func(ref value.Value) (value.Value, error) {
		if !s.engine.Schema.Kinds.All[ref.Tag].Gear || s.engine.IsItem(ref.ID()) {
			return ref, nil
		}
		if own, ok := s.state.Carried(id, s.state.Entity(ref.ID())); ok {
			return own, nil
		}
		if len(s.state.Entity(id).Gear) == maxGear {
			return ref, message.New("a combatant carries at most %d things", "ein Kämpfer trägt höchstens %d Dinge", maxGear)
		}
		s.effort.add(1, priceOfEntity/4)
		return s.state.CopyGear(ref.ID(), id), nil
	})
}

// place puts new combatants in the free cells nearest to `at`. Only one who is given a cell of its own
// before the fight must get exactly that.
func (s *Session) place(d *declaration, members []value.ID, board grid.Board, isGroup bool) error {
	if len(members) == 0 || !s.state.OnGrid() {
		return nil
	}
	wanted, _ := s.state.Entity(members[0]).Space()
	if entry, given := d.given[schema.AtField]; given && !isGroup && !s.state.Running {
		return s.checkFree(members[0], wanted, entry.Span)
	}
	spaces, err := board.Nearest(wanted.At, wanted.Size, len(members))
	if err != nil {
		return err
	}
	for i, id := range members {
		s.state.Store(id, schema.AtField, value.OfSpace(spaces[i]))
	}
	return nil
}

// checkFree refuses a square on which a combatant cannot stand.
func (s *Session) checkFree(id value.ID, space grid.Space, at lang.Span) error {
	name := s.state.Entity(id).Name
	if s.state.Terrain.Under(space) == grid.Wall {
		return refusal(at, "%s would stand in a wall", "%s stünde in einer Wand", name)
	}
	for _, otherID := range s.state.Combatants {
		other := s.state.Entity(otherID)
		if there, _ := other.Space(); otherID != id && !other.Is(schema.BlocksNobody) && there.Overlaps(space) {
			return refusal(at, "%s would stand where %s is", "%s stünde dort, wo %s ist", name, other.Name)
		}
	}
	return nil
}

// setMembers applies the settings for single members of a group that was just declared.
func (s *Session) setMembers(group lang.Name) error {
	if len(s.settings.all) == 0 {
		return nil
	}
	for _, id := range s.state.Lookup(group.Key).Group {
		settings, err := s.settings.fieldSettings(s.state.Entity(id).Key, s.engine.Schema.Combatant())
		if err != nil {
			return err
		}
		for _, given := range settings {
			if err := s.set(given.field, given.value); err != nil {
				return err
			}
			s.recordLine("set " + given.field.Excerpt() + " = " + given.value.Place().Source.Text)
		}
	}
	return nil
}
