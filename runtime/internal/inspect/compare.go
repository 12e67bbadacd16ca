package inspect

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"sync"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Comparer returns a test of whether another line comes to the same as one: it throws the same dice with the same bonuses,
// and leaves the same state, both with the lowest dice and when its actor is lucky.
func (in *Inspector) Comparer(line Line) func(other Line) bool {
	prints, actor := state.NewFingerprinter(in.State.Save()), in.State.Entity(line.Actor).Identity
	unlucky := in.course(line, nil, prints)
	lucky := sync.OnceValue(func() []byte { return in.course(line, actor, prints) })
	return func(other Line) bool {
		return bytes.Equal(unlucky, in.course(other, nil, prints)) && bytes.Equal(lucky(), in.course(other, actor, prints))
	}
}

// course plays a line, and takes it back. It returns nil if the line fails.
func (in *Inspector) course(line Line, lucky *state.Identity, prints *state.Fingerprinter) (key []byte) {
	_ = in.Try(func() error {
		actions, err := line.Actions()
		if err != nil {
			return err
		}
		var sums []byte
		in.Narrator.Events.Added = func(told event.Event) { sums = appendSums(sums, told) }
		thrown := fate.Noted{Source: &lowDice{Source: fate.Seeded{State: in.State}, lucky: lucky}}
		in.Dice.Only(&thrown, func() { err = in.Engine.Play(line.Actor, actions, line.Continued) })
		if err == nil {
			in.forgetNotes(line.Actor)
			key = prints.Append(append(thrown.Notes, sums...), in.State)
		}
		return err
	})
	return key
}

// forgetNotes clears the records that last only for the actor's turn. Rules keep the line itself there, with each of its words.
func (in *Inspector) forgetNotes(actor value.ID) {
	values := in.State.Edit(actor).Values
	for _, field := range in.Schema.Combatant().Fields.All {
		if field.Reset == schema.EachTurn && values[field.Index].Kind == value.Record {
			values[field.Index] = value.Value{}
		}
	}
}

// appendSums appends the totals that an event tells of, such as a defence, which may differ without changing the outcome.
func appendSums(key []byte, told event.Event) []byte {
	for _, name := range slices.Sorted(maps.Keys(told.Fields)) {
		switch field := told.Fields[name].(type) {
		case event.Sum:
			key = binary.AppendVarint(key, field.Total)
		case int64:
			key = binary.AppendVarint(key, field)
		}
	}
	return key
}
