// Package narrator turns what happens into events, and values into words. It only reads the state. Start at Narrator.Tell.
package narrator

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
	"github.com/holmgang/holmgang/stdlib/effects"
)

// Narrator tells of one encounter under one ruleset.
type Narrator struct {
	// Events is nil while nobody listens. Then none are made.
	Events *event.Queue

	schema *schema.Schema
	state  *state.State
}

// New returns a narrator to whom nobody listens yet.
func New(declared *schema.Schema, encounter *state.State) *Narrator {
	return &Narrator{schema: declared, state: encounter}
}

// Listening reports whether anyone wants events.
func (n *Narrator) Listening() bool { return n.Events != nil }

// Tell emits an event that no rule has made. Its field "combatant", if it has one, names a combatant.
func (n *Narrator) Tell(eventType string, fields map[string]any, rolls ...event.Roll) {
	told := event.Event{Type: eventType, Fields: fields, Rolls: rolls}
	if name, ok := fields["combatant"].(event.Name); ok {
		event.ContextOf(&told).Owners = event.Owners{name: string(name)}
	}
	n.Emit(told)
}

// TellOf is Tell for an event whose only field is a combatant.
func (n *Narrator) TellOf(eventType string, combatant value.ID) {
	if n.Listening() {
		n.Tell(eventType, map[string]any{"combatant": n.Export(n.state.Ref(combatant))})
	}
}

// Emit gives an event its time and phase, and queues it.
func (n *Narrator) Emit(told event.Event) {
	if !n.Listening() {
		return
	}
	told.Time = n.state.Timeline().Now
	if n.state.Running {
		told.Phase = event.Turns
		if n.state.Turns == 0 {
			told.Phase = event.Opening
		}
	}
	n.Events.Add(told)
}

// Export returns a value as an event holds it.
func (n *Narrator) Export(v value.Value) any {
	switch v.Kind {
	case value.Truth:
		return v.IsTrue()
	case value.Int:
		return v.N
	case value.Ratio:
		return v.Rat().RatString()
	case value.Text:
		return v.Text()
	case value.Dice:
		return event.Formula(v.Formula().String())
	case value.Sum:
		return event.Sum{Total: v.N, Parts: v.Sum()}
	case value.Point:
		return event.Point(v.Space().At)
	case value.Entity:
		return event.Name(n.state.Entity(v.ID()).Name)
	case value.List:
		items := make([]any, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = n.Export(item)
		}
		return items
	case value.Record:
		return n.ExportFields(v)
	case value.Message:
		key, fields := v.Message()
		return event.Message{Key: key, Fields: n.ExportFields(fields)}
	default:
		return nil
	}
}

// ExportFields is Export for a record.
func (n *Narrator) ExportFields(record value.Value) map[string]any {
	fields := make(map[string]any, len(record.Keys()))
	for i, key := range record.Keys() {
		fields[key] = n.Export(record.Items()[i])
	}
	return fields
}

// Models returns the names of all that the combatants among a record's fields are like.
func (n *Narrator) Models(record value.Value) (names []string) {
	for _, field := range record.Items() {
		if field.Kind == value.Entity && n.state.Entity(field.ID()).Kind == schema.CombatantKind {
			names = append(names, n.state.Lineage(field.ID())[1:]...)
		}
	}
	return names
}

// Owners returns those of the entities in a value, at any depth. Of two that share a name, a combatant counts.
func (n *Narrator) Owners(v value.Value) event.Owners {
	owners := event.Owners{}
	n.addOwners(owners, v)
	return owners
}

func (n *Narrator) addOwners(owners event.Owners, v value.Value) {
	switch v.Kind {
	case value.Entity:
		entity := n.state.Entity(v.ID())
		switch name := event.Name(entity.Name); {
		case entity.IsCombatant():
			owners[name] = entity.Name
		case owners[name] != "":
		case entity.Owner != 0:
			owners[name] = n.state.Entity(entity.Owner).Name
		default:
			owners[name] = ""
		}
	case value.List, value.Record:
		for _, item := range v.Items() {
			n.addOwners(owners, item)
		}
	case value.Message:
		_, fields := v.Message()
		n.addOwners(owners, fields)
	default:
	}
}

// Word puts a value, such as a message from Lua, into prose.
func (n *Narrator) Word(v value.Value) message.Text { return wording.Show(n.schema, n.Export(v)) }

// Hint returns what would work, for a refusal from Lua.
func (n *Narrator) Hint(refusal value.Value) message.Text {
	return wording.Hint(n.schema, n.Export(refusal))
}

// DescribeEnd says when something ends, or nothing if it never does.
func (n *Narrator) DescribeEnd(end effects.End) message.Text {
	switch {
	case end.Timed && n.schema.Game.Clock == "tick":
		return message.New("until tick %d", "bis Tick %d", end.At.Time)
	case end.Timed && !n.state.Running:
		return message.New("until round %d", "bis Runde %d", end.At.Time+1)
	case end.Timed:
		return message.New("until round %d", "bis Runde %d", end.At.Time)
	case end.Edge == effects.TurnStart:
		return message.New("until the next turn of %s begins", "bis der nächste Zug von %s beginnt", n.state.ByActor(end.Of).Name)
	case end.Edge == effects.TurnEnd:
		return message.New("until the next turn of %s ends", "bis der nächste Zug von %s endet", n.state.ByActor(end.Of).Name)
	default:
		return message.Text{}
	}
}
