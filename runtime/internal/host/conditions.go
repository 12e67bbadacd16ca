package host

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

const maxApplications = 1000

// Conditions puts conditions and effects on combatants, takes them off, and tells the rules.
type Conditions struct {
	schema   *schema.Schema
	state    *state.State
	narrator *narrator.Narrator
	rules    *Rules
	budget   *sandbox.Budget
}

// Lasting returns the end of something that lasts so many units of the clock from now.
func (c *Conditions) Lasting(units int64) (effects.End, error) {
	if units < 1 || units > state.MaxDuration {
		return effects.End{}, message.New("a duration is 1 to %d, not %d", "eine Dauer beträgt 1 bis %d, nicht %d", state.MaxDuration, units)
	}
	s := c.state
	at := ticks.Moment{Time: s.Timeline().Now + units}
	if c.schema.Game.Clock == "round" && s.Turn.Actor != 0 {
		at.Place = s.Turn.Place
	}
	return effects.End{Timed: true, At: at}, nil
}

// Apply puts a condition or an effect on a combatant.
func (c *Conditions) Apply(id value.ID, added state.Application) error {
	again := added.What.Kind == value.Int && Bears(c.state.Entity(id), added.What)
	if err := c.add(id, added); err != nil || !again {
		return err
	}
	return c.rules.notifyOf(schema.ConditionAppliedAgain, id, added.What)
}

func (c *Conditions) add(id value.ID, added state.Application) error {
	applied := c.state.Entity(id).Applied
	_ = c.budget.Charge(len(applied))
	if slices.ContainsFunc(applied, func(other state.Application) bool {
		return other.What == added.What && other.End == added.End && value.Equal(other.Data, added.Data)
	}) {
		return nil
	}
	if len(applied) >= maxApplications {
		return message.New("%s already bears %d conditions and effects", "%s trägt schon %d Zustände und Effekte",
			c.state.Entity(id).Name, maxApplications)
	}
	return c.reapply(id, append(slices.Clip(applied), added))
}

// Remove takes off the applications that pass a test.
func (c *Conditions) Remove(id value.ID, ends func(*state.Application) bool) error {
	applied := c.state.Entity(id).Applied
	_ = c.budget.Charge(len(applied))
	for i := range applied {
		if ends(&applied[i]) {
			kept := applied[:i:i]
			for later := i + 1; later < len(applied); later++ {
				if !ends(&applied[later]) {
					kept = append(kept, applied[later])
				}
			}
			return c.reapply(id, kept)
		}
	}
	return nil
}

// Bears reports whether a condition, given by its index, holds, or an effect is on.
func Bears(combatant *state.Entity, what value.Value) bool {
	if what.Kind == value.Int {
		return combatant.Holds.Has(int(what.N))
	}
	return hasApplication(combatant.Applied, what)
}

func hasApplication(applied []state.Application, what value.Value) bool {
	return slices.ContainsFunc(applied, func(other state.Application) bool { return other.What == what })
}

// reapply replaces a combatant's applications, and deals with all that came to hold or stopped holding.
func (c *Conditions) reapply(id value.ID, applied []state.Application) error {
	combatant := c.state.Edit(id)
	_ = c.budget.Charge(costOfEvent + costOfItem*len(applied))
	before, held, wasOut := combatant.Applied, combatant.Holds, combatant.Is(schema.CannotFight)
	combatant.Applied, combatant.Holds, combatant.Status = applied, schema.Conditions{}, 0
	for _, application := range applied {
		if application.End.Comes() {
			combatant.Status |= schema.Expiring
		}
		if application.What.Kind == value.Int {
			combatant.Holds.AddAll(c.schema.Conditions.All[application.What.N].Closure)
		}
	}
	for index := range combatant.Holds.All() {
		combatant.Status |= c.schema.Conditions.All[index].Status
	}
	c.state.NoteConditions(id)
	if combatant.Is(schema.CannotFight) && !combatant.Is(schema.Absent) {
		combatant.Tally.Dropped = true
		if !wasOut {
			combatant.Tally.Drops++
		}
	}
	c.returnToTimeline(combatant)
	if c.narrator.Listening() {
		c.tellChanges(combatant, before, held)
	}
	gained, lost := combatant.Holds.Without(held), held.Without(combatant.Holds)
	if err := c.announce(id, lost, schema.Removed, schema.ConditionRemoved); err != nil {
		return err
	}
	if err := c.announce(id, gained, schema.Applied, schema.ConditionApplied); err != nil || countEffects(before) == countEffects(applied) {
		return err
	}
	return c.rules.Notify(schema.EffectsChanged, id)
}

func countEffects(applied []state.Application) (count int) {
	for i := range applied {
		if applied[i].What.Kind == value.Entity {
			count++
		}
	}
	return count
}

// returnToTimeline gives turns again to one who had stopped getting them.
func (c *Conditions) returnToTimeline(combatant *state.Entity) {
	timeline := c.state.Timeline()
	if _, due := timeline.Due(combatant.Actor); !due && timeline.PlaceOf(combatant.Actor) != 0 && !combatant.Is(schema.GetsNoTurns) {
		c.state.Schedule(combatant.ID, timeline.Now+1)
	}
}

func (c *Conditions) announce(id value.ID, changed schema.Conditions, hook schema.Hook, notice schema.Notice) error {
	for index := range changed.All() {
		condition := c.schema.Conditions.All[index]
		if _, err := c.rules.Call(condition.Hooks[hook], c.state.Ref(id)); err != nil {
			return err
		}
		if err := c.rules.notifyOf(notice, id, value.OfInt(index)); err != nil {
			return err
		}
	}
	return nil
}

// RunHooks calls a hook of each condition that holds for a combatant.
func (c *Conditions) RunHooks(id value.ID, hook schema.Hook) error {
	if len(c.state.Entity(id).Applied) == 0 {
		return nil
	}
	held := c.state.Entity(id).Holds
	for index := range held.All() {
		if rule := c.schema.Conditions.All[index].Hooks[hook]; rule != nil && c.state.Entity(id).Holds.Has(index) {
			if _, err := c.rules.Call(rule, c.state.Ref(id)); err != nil {
				return err
			}
		}
	}
	return nil
}

// tellChanges narrates what was put on or taken off, but not what that implies, nor what the dead are rid of.
func (c *Conditions) tellChanges(combatant *state.Entity, before []state.Application, held schema.Conditions) {
	for i, gone := range before {
		if !combatant.Is(schema.Dead) && !Bears(combatant, gone.What) && !hasApplication(before[:i], gone.What) {
			c.tellChange("removed", combatant, gone)
		}
	}
	for _, added := range combatant.Applied {
		if !hasApplication(before, added.What) && (added.What.Kind != value.Int || !held.Has(int(added.What.N))) {
			c.tellChange("applied", combatant, added)
		}
	}
}

func (c *Conditions) tellChange(eventType string, combatant *state.Entity, application state.Application) {
	fields := map[string]any{"combatant": c.narrator.Export(combatant.Ref())}
	if application.What.Kind == value.Entity {
		fields["effect"] = c.narrator.Export(application.What)
		if len(c.state.Entity(application.What.ID()).Declared) == 0 { // a mere name, such as "on fire"
			fields["free"] = true
		}
	} else {
		condition := c.schema.Conditions.All[application.What.N]
		if condition.Quiet {
			return
		}
		fields["condition"] = condition.Name
	}
	if eventType == "removed" && combatant.Is(schema.CannotAct) {
		fields["cannot_act"] = true
	}
	if eventType == "applied" && application.End.Comes() {
		fields["ends"] = c.narrator.DescribeEnd(application.End)
	}
	c.narrator.Tell(eventType, fields)
}
