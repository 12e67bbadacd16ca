package interp

import (
	"maps"
	"strconv"

	"github.com/holmgang/holmgang/lang"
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
func (d declarer) declareCombatants(decl *declaration) error {
	count, isGroup := decl.values[schema.CountField]
	if err := d.checkRoom(decl, max(count.N, 1)); err != nil {
		return err
	}
	decl.values = maps.Clone(decl.values)
	delete(decl.values, schema.CountField)
	side, hasSide := decl.values[schema.SideField]
	if !hasSide {
		side = value.OfText(decl.name.Text)
	}
	d.State.Side(side.Text())
	board := d.State.Board(0, nil)

	var members []value.ID
	for _, name := range memberNames(decl.name, count.N, isGroup) {
		id, err := d.addCombatant(decl, name, side)
		if err != nil {
			return err
		}
		members = append(members, id)
	}
	if isGroup {
		d.State.Define(decl.name.Text, func(meanings *state.Meanings) { meanings.Group, meanings.IsGroup = members, true })
	}
	if err := d.place(decl, members, board, isGroup); err != nil {
		return err
	}
	for _, id := range members {
		if err := d.adjust(decl, id); err != nil {
			return err
		}
		if d.hooks.Declared != nil {
			d.hooks.Declared(id)
		}
		if err := d.Engine.Join(id, decl.after); err != nil {
			return err
		}
	}
	return nil
}

// checkRoom fails unless so many combatants can join those that there are.
func (d declarer) checkRoom(decl *declaration, count int64) error {
	if int64(len(d.State.Combatants))+count > maxCombatants {
		return lang.Errorf(decl.name.Span, "an encounter holds at most %d combatants", "eine Begegnung fasst höchstens %d Kämpfer", maxCombatants)
	}
	if _, placed := decl.values[schema.AtField]; len(d.State.Combatants) > 0 && placed != d.State.OnGrid() {
		return &lang.Error{Span: decl.name.Span, Message: host.MixedPositions()}
	}
	if d.Names.Hidden(decl.name) {
		return lang.Errorf(decl.name.Span, "a line that starts with `%s` would not be this combatant's turn; choose another name, or write it in quotes",
			"eine Zeile, die mit `%s` beginnt, wäre nicht der Zug dieses Kämpfers; wähle einen anderen Namen oder setze ihn in Anführungszeichen", decl.name.Text)
	}
	if d.State.Lookup(decl.name.Key).IsGroup {
		return lang.Errorf(decl.name.Span, "`%s` is declared already", "`%s` ist schon deklariert", decl.name.Text)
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

func (d declarer) addCombatant(decl *declaration, name lang.Name, side value.Value) (value.ID, error) {
	id, err := d.create(decl, name)
	if err != nil {
		return 0, err
	}
	d.State.Edit(id).Actor = ticks.Actor(len(d.State.Combatants))
	d.State.Combatants = append(d.State.Combatants, id)
	d.State.Version++
	d.State.Store(id, schema.SideField, side)
	if err := d.fill(decl, id); err != nil {
		return 0, err
	}
	return id, d.prepare(id)
}

// place puts new combatants in the free cells nearest to `at`. Only one who is given a cell of its own
// before the fight must get exactly that.
func (d declarer) place(decl *declaration, members []value.ID, board grid.Board, isGroup bool) error {
	if len(members) == 0 || !d.State.OnGrid() {
		return nil
	}
	wanted, _ := d.State.Entity(members[0]).Space()
	if entry, given := decl.given[schema.AtField]; given && !isGroup && !d.State.Running {
		return d.checkFree(members[0], wanted, entry.Span)
	}
	spaces, err := board.Nearest(wanted.At, wanted.Size, len(members))
	if err != nil {
		return err
	}
	for i, id := range members {
		d.State.Store(id, schema.AtField, value.OfSpace(spaces[i]))
	}
	return nil
}

// setMembers applies the settings for single members of a group that was just declared.
func (d declarer) setMembers(group lang.Name) error {
	if len(d.settings.All) == 0 {
		return nil
	}
	for _, id := range d.State.Lookup(group.Key).Group {
		overrides, err := d.settings.ForFields(d.State.Entity(id).Key, d.Schema.Combatant())
		if err != nil {
			return err
		}
		for _, given := range overrides {
			if err := d.set(given.Field, given.Value); err != nil {
				return err
			}
			d.recorder.Line("set " + given.Field.Excerpt() + " = " + given.Text())
		}
	}
	return nil
}
