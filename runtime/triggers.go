package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// lookAhead is how many units of the clock a waiting block may lie ahead and still keep a decided fight open.
const lookAhead = 10_000

// director is the session as the engine sees it.
type director struct{ *Session }

func (s *Session) addTrigger(statement *lang.Statement, node *lang.On) error {
	readsClock, readsMore := false, false
	walk(node.Condition, func(expr lang.Expr) {
		switch part := expr.(type) {
		case *lang.Word:
			clock := part.Builtin == "tick" || part.Builtin == "round"
			readsClock = readsClock || clock
			readsMore = readsMore || !clock && !s.state.Lookup(part.Key).Variable.IsNumber()
		case *lang.Number, *lang.Binary, *lang.Unary:
		case *lang.Call:
			readsMore = readsMore || !isArithmetic(part)
		default:
			readsMore = true
		}
	})
	trigger := &state.Trigger{On: node, ByClock: readsClock && !readsMore, Kept: s.keptBy(statement), Legacy: s.legacy}
	if trigger.ByClock {
		if _, err := s.holdsExactly(node.Condition); err != nil {
			return err
		}
	}
	s.announceSides(node.Body)
	trigger.Recorded = s.recordDeferred(statement, trigger.Kept)
	s.state.Triggers = append(s.state.Triggers, trigger)
	return nil
}

// announceSides declares the sides of combatants who are yet to come, so that expressions can name them already.
func (s *Session) announceSides(body []*lang.Statement) {
	for _, statement := range body {
		line, ok := statement.Node.(*lang.Line)
		if !ok || !lang.Means(line.Head, "combatant") {
			continue
		}
		for _, entry := range line.Entries {
			field, _ := s.engine.Schema.Combatant().Fields.Find(entry.Field.Key)
			s.announceSide(field, entry.Value)
		}
	}
}

// announceSide declares the side that an expression names, if it is given to the field `side`.
func (s *Session) announceSide(field *schema.Field, expr lang.Expr) {
	isSide := field == s.engine.Schema.Combatant().Fields.All[schema.SideField]
	if name, named := nameOf(expr); isSide && named && !s.readsVariable(fieldSlot(field), name) {
		s.state.Side(name.Text)
	}
}

// Work implements engine.Director.
func (d director) Work() error { return d.spend() }

// Stage implements engine.Director.
func (d director) Stage(clockOnly bool) (ran bool, err error) {
	if len(d.state.Triggers) == 0 {
		return false, nil
	}
	// The line that moves the clock records all dice thrown on the way, but those that a block fixes itself.
	outer, dice := d.scope, d.dice
	d.staging, d.scope, d.dice = true, scope{}, &d.engine.Dice
	defer func() { d.staging, d.scope, d.dice = false, outer, dice }()

	var twins []*state.Trigger
	for _, trigger := range d.state.Triggers {
		if clockOnly && !trigger.ByClock || !d.state.Running {
			continue
		}
		var holds bool
		d.state.Shadow(trigger.Kept, func() { holds, err = d.evalTruth(trigger.Condition) })
		if err == nil {
			err = d.spend()
		}
		if err == nil && holds {
			twins = slices.DeleteFunc(append(twins, d.removeTrigger(trigger)...), func(twin *state.Trigger) bool { return twin == trigger })
			ran, err = true, d.runTrigger(trigger)
		}
		if err != nil {
			return ran, notRefused(err)
		}
	}
	// A replay would run the twins that are gone without having run.
	for _, twin := range twins {
		if twin.Recorded != nil {
			d.state.Record.Cancel(twin.Recorded)
		}
	}
	return ran, nil
}

// removeTrigger removes a trigger and, if it is a legacy one, its twins. It returns all that it removed.
func (s *Session) removeTrigger(trigger *state.Trigger) (removed []*state.Trigger) {
	s.state.Triggers = slices.DeleteFunc(slices.Clone(s.state.Triggers), func(other *state.Trigger) bool {
		gone := other == trigger || trigger.Legacy && other.On == trigger.On
		if gone {
			removed = append(removed, other)
		}
		return gone
	})
	return removed
}

// runTrigger plays a block as part of the loop that made it, so that the blocks which it makes keep the same values.
func (s *Session) runTrigger(trigger *state.Trigger) (err error) {
	legacy := s.legacy
	if s.legacy = trigger.Legacy; len(trigger.Kept) > 0 {
		s.scope.loop = &loop{body: trigger.Body, set: slices.Clone(trigger.Kept)}
	}
	s.state.Shadow(trigger.Kept, func() { err = s.execAll(trigger.Body) })
	s.legacy, s.scope.loop = legacy, nil
	return err
}

// Awaits implements engine.Director.
func (d director) Awaits() bool {
	for _, trigger := range d.state.Triggers {
		if trigger.ByClock && d.willHold(trigger) {
			return true
		}
	}
	return false
}

// willHold tries a condition that reads only the clock at the times to come.
func (s *Session) willHold(trigger *state.Trigger) bool {
	now, key := s.state.Timeline().Now, forecastKey{block: trigger.On, kept: trigger.Kept.Key()}
	known, ok := s.forecasts[key]
	if !ok || now < known.from || now > known.until || known.names != s.state.NamesVersion() {
		known = forecast{from: now, until: now, names: s.state.NamesVersion()}
	}
	outer := s.scope
	s.state.Shadow(trigger.Kept, func() {
		for !known.holds && known.until <= now+lookAhead {
			s.scope.ahead = known.until - now
			if known.holds, _ = s.holdsExactly(trigger.Condition); !known.holds {
				known.until++
			}
		}
	})
	s.scope, s.forecasts[key] = outer, known
	return known.holds && known.until <= now+lookAhead
}

// forecastKey is the same for the triggers of all runs that ask the same of the clock.
type forecastKey struct {
	block *lang.On
	kept  string
}

// forecast is a stretch of time in which a condition is false, as long as no name changes its meaning.
// It holds at until, or has not been tried there yet.
type forecast struct {
	from, until int64
	names       any
	holds       bool
}
