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
		var viewers []*state.Entity
		for i, id := range in.State.Combatants {
			combatant := in.State.Entity(id)
			sights[i] = Sight{Name: combatant.Name, Controlled: in.Dice.Table.Controls(combatant.Identity), Throws: in.Dice.Table.Asks(combatant.Identity)}
			if sights[i].Controlled && !combatant.Is(schema.CannotFight) {
				viewers = append(viewers, combatant)
			}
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

// isHidden reports whether no viewer sees a combatant. Without viewers, it is enough that anyone does not.
func (in *Inspector) isHidden(combatant *state.Entity, viewers []*state.Entity) bool {
	rule := in.newerRule("hidden_from")
	if rule == nil {
		return false
	}
	sees := func(viewer *state.Entity) bool {
		hidden, err := in.Host.Rules.Consult(rule, combatant.Ref(), viewer.Ref())
		return err == nil && !hidden.IsTrue()
	}
	if viewers == nil {
		return slices.ContainsFunc(in.State.Combatants, func(id value.ID) bool { return !sees(in.State.Entity(id)) })
	}
	return !slices.ContainsFunc(viewers, sees)
}

// shows reports whether onlookers notice a condition.
func (in *Inspector) shows(condition *schema.Condition) bool {
	return !condition.Internal && (condition.Status&(schema.CannotAct|schema.Absent|schema.Dead) != 0 || in.isEvident(condition.Name))
}

func (in *Inspector) isEvident(name string) bool {
	rule := in.newerRule("is_evident")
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
			evident = declared && in.shows(condition)
		default:
			evident = in.isEvident(told.Type)
		}
		return nil
	})
	return evident
}
