package inspect

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Sight is what the players have of a combatant. Its fields mean what they do in package runtime.
type Sight struct {
	Name                       string
	Controlled, Throws, Hidden bool
	Conditions                 []message.Text
}

// Sights returns one for each combatant. Where a rule fails, the players see nothing.
func (in *Inspector) Sights() []Sight {
	sights := make([]Sight, len(in.State.Combatants))
	_ = in.Try(func() error {
		var controlled, viewers []*state.Entity
		for i, id := range in.State.Combatants {
			combatant := in.State.Entity(id)
			sights[i] = Sight{Name: combatant.Name, Controlled: in.Dice.Table.Controls(combatant.Identity), Throws: in.Dice.Table.Asks(combatant.Identity)}
			if sights[i].Controlled {
				controlled = append(controlled, combatant)
			}
		}
		// The players see with those of theirs who still fight, and when none does with the fallen.
		if viewers = slices.DeleteFunc(slices.Clone(controlled), func(own *state.Entity) bool { return own.Is(schema.CannotFight) }); len(viewers) == 0 {
			viewers = controlled
		}
		for i, id := range in.State.Combatants {
			combatant := in.State.Entity(id)
			sights[i].Hidden = !sights[i].Controlled && in.isHidden(combatant, viewers)
			for index := range combatant.Holds.All() {
				if condition := in.Schema.Conditions.All[index]; isApplied(combatant, condition) && in.shows(condition) {
					sights[i].Conditions = append(sights[i].Conditions, condition.Shown())
				}
			}
		}
		return nil
	})
	return sights
}

func isApplied(combatant *state.Entity, condition *schema.Condition) bool {
	for _, application := range combatant.Applied {
		if application.What.Kind == value.Int && int(application.What.N) == condition.Index {
			return true
		}
	}
	return false
}

// isHidden reports whether no viewer sees a combatant. Without viewers its enemies count as those, or else it alone.
func (in *Inspector) isHidden(combatant *state.Entity, viewers []*state.Entity) bool {
	rule := in.Schema.NewerRule("hidden_from")
	if rule == nil {
		return false
	}
	if viewers == nil {
		for _, id := range in.State.Combatants {
			if other := in.State.Entity(id); other.Side != combatant.Side {
				viewers = append(viewers, other)
			}
		}
	}
	if viewers == nil {
		viewers = []*state.Entity{combatant}
	}
	return !slices.ContainsFunc(viewers, func(viewer *state.Entity) bool {
		hidden, err := in.Host.Rules.Consult(rule, combatant.Ref(), viewer.Ref())
		return err == nil && !hidden.IsTrue()
	})
}

// shows reports whether onlookers notice a condition.
func (in *Inspector) shows(condition *schema.Condition) bool {
	return !condition.Internal && (condition.Status&(schema.CannotAct|schema.Absent|schema.Dead) != 0 || in.isEvident(condition.Name))
}

// fells reports whether a condition takes its bearer out of the fight, also by one that it implies.
func (in *Inspector) fells(condition *schema.Condition) bool {
	for index := range condition.Closure.All() {
		if in.Schema.Conditions.All[index].Status&schema.CannotFight != 0 {
			return !condition.Internal
		}
	}
	return false
}

func (in *Inspector) isEvident(name string) bool {
	rule := in.Schema.NewerRule("is_evident")
	if rule == nil {
		return false
	}
	evident, err := in.Host.Rules.Consult(rule, value.OfText(name))
	return err == nil && evident.IsTrue()
}

// IsEvident reports whether onlookers notice an event.
func (in *Inspector) IsEvident(told event.Event) (evident bool) {
	_ = in.Try(func() error {
		switch told.Type {
		case "fight_start", "fight_over", "draw":
			evident = true
		case "applied", "removed":
			name, _ := told.Fields["condition"].(string)
			condition, declared := in.Schema.Conditions.Named(name)
			evident = declared && (in.shows(condition) || told.Type == "applied" && in.fells(condition))
		default:
			evident = in.isEvident(told.Type)
		}
		return nil
	})
	return evident
}
