package state

import (
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/value"
)

func TestFingerprintsDifferJustWherePlayCould(t *testing.T) {
	s := New()
	add := func() value.ID {
		return s.Add(&Entity{Identity: &Identity{Kind: 2}, Values: make([]value.Value, 2)}).ID()
	}
	one, other := add(), add()
	base := s.Save()
	prints := NewFingerprinter(base)
	after := func(change func()) string {
		s.Restore(base)
		change()
		return string(prints.Append(nil, s))
	}

	unchanged := after(func() {})
	if unchanged != after(func() {
		s.Edit(one).Tally.Dealt, s.Edit(other).Thrown = 3, []uint64{1}
		s.SetResults([]value.Value{{}})
	}) {
		t.Error("tallies, dice counters or results changed the fingerprint")
	}
	seen := map[string]string{unchanged: "nothing"}
	for name, change := range map[string]func(){
		"a field":          func() { s.Edit(one).Values[0] = value.OfInt(1) },
		"another value":    func() { s.Edit(one).Values[0] = value.OfInt(2) },
		"another field":    func() { s.Edit(one).Values[1] = value.OfInt(1) },
		"another entity":   func() { s.Edit(other).Values[0] = value.OfInt(1) },
		"a new entity":     func() { add() },
		"a condition":      func() { s.Edit(one).Applied = []Application{{What: value.OfInt(1)}} },
		"its data":         func() { s.Edit(one).Applied = []Application{{What: value.OfInt(1), Data: value.OfInt(1)}} },
		"gear":             func() { s.Give(other, one) },
		"a due time":       func() { s.Schedule(one, 1) },
		"a later due time": func() { s.Schedule(one, 2) },
		"a queued step":    func() { s.Line.Steps = []Step{{}} },
		"a used turn":      func() { s.Turn.Used = true },
	} {
		key := after(change)
		if twin, taken := seen[key]; taken {
			t.Errorf("%s looks like %s", name, twin)
		}
		seen[key] = name
	}
}
