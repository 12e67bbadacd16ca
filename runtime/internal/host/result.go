package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// resultLib is fight.result and fight.annotate.
type resultLib struct {
	*bridge
	rules *Rules
	host  *Host
}

// stepResults says whose results the step in progress has reported: the line's actor's, or another's.
type stepResults struct{ own, others bool }

func (r *resultLib) install() {
	module, report := r.module("fight"), r.changing(r.report)
	// A result is taken apart, so that a cache lookup need not build it.
	module.define("result", func(c call) lua.LValue {
		s := c.spec(1)
		actor, target, attack := s.combatant("actor"), s.combatant("target"), s.flag("attack")
		s.want("actor", !actor.IsNone(), "a combatant", "ein Kämpfer")
		fields := r.resultFields(c, s, r.rules.openRolls.deferred)
		return c.lua(c.ask(report, actor, target, value.OfTruth(attack), value.OfTruth(fields.Get("success").IsTrue()), fields))
	})
	module.changes("annotate", func(args []value.Value) (value.Value, error) {
		r.spend(costOfRoll)
		r.rules.exploration.annotated = true
		if line := &r.state.Line; line.Actor != 0 {
			line.Notes = merged(line.Notes, args[0])
		}
		return value.Value{}, nil
	}, func(c call, i int) value.Value { return r.resultFields(c, c.newSpec(c.table(i)), nil) })
}

// resultFields reads the fields of the kind `result`, and refuses any other key that was not read before.
// deferred, if not nil, may stand in for any plain number.
func (r *resultLib) resultFields(c call, s *spec, deferred func(lua.LValue) value.Value) value.Value {
	var keys []string
	var items []value.Value
	for _, field := range c.schema.Result().Fields.All {
		if deferred != nil && field.Type.IsPlainInteger() {
			if later := deferred(s.get(field.Name)); !later.IsNone() {
				keys, items = append(keys, field.Name), append(items, later)
				continue
			}
		}
		given := s.values.mustPlain(r.sampled(field.Name, s.get(field.Name)))
		if given.Kind == value.Sum {
			given = value.OfInt(given.N)
		}
		if !given.IsNone() {
			fitted, err := fit(c.schema, field, given)
			c.check(err)
			keys, items = append(keys, field.Name), append(items, fitted)
		}
	}
	s.close()
	return value.OfRecord(keys, items)
}

func (r *resultLib) report(args []value.Value) (value.Value, error) {
	actor, attack, success, fields := args[0].ID(), args[2], args[3], args[4]
	if attack.IsTrue() {
		tally := &r.state.Edit(actor).Tally
		tally.Attacks++
		tally.Hits += success.N
	}
	if r.host.OnResult != nil {
		r.host.OnResult(actor, attack.IsTrue(), success.IsTrue())
	}
	line := &r.state.Line
	if actor != line.Actor {
		r.rules.reported.others = true
		return value.Value{}, nil
	}
	r.spend(costOfRoll)
	result := r.state.AddResult()
	result.Record, result.Numbers, result.Complete = merged(fields, line.Notes), *r.memo.Notes(), completeResult
	r.rules.reported.own, line.Notes = true, value.Value{}
	return value.Value{}, nil
}

// attachNotes ends a step that has left notes. They belong to a result of that step, if it has any: the actor's latest gets them,
// and with another's they go. Otherwise they wait, as long as further steps may still report one.
func (made stepResults) attachNotes(encounter *state.State) {
	line, results := &encounter.Line, encounter.Results()
	if !made.own && !made.others && len(line.Steps) > 0 {
		return
	}
	if last := len(results) - 1; last >= 0 && (made.own || !made.others) {
		encounter.SetResults(append(slices.Clip(results[:last]), merged(results[last], line.Notes)))
	}
	line.Notes = value.Value{}
}

// merged returns a record with the fields of another, which win. Either may be None.
func merged(record, more value.Value) value.Value {
	if more.IsNone() {
		return record
	}
	keys, items := slices.Clone(record.Keys()), slices.Clone(record.Items())
	for i, key := range more.Keys() {
		if at := slices.Index(keys, key); at >= 0 {
			items[at] = more.Items()[i]
		} else {
			keys, items = append(keys, key), append(items, more.Items()[i])
		}
	}
	return value.OfRecord(keys, items)
}
