package inspect

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
	"github.com/holmgang/holmgang/stdlib/effects"
)

// Sight is what the players have of a combatant. Its fields mean what they do in package runtime.
type Sight struct {
	Name                       string
	Controlled, Throws, Hidden bool
	Conditions                 []Mark
	Summary                    message.Text
}

// Sights returns one for each combatant. Where a rule fails, the players see nothing.
func (in *Inspector) Sights() []Sight {
	sights, audience := make([]Sight, len(in.State.Combatants)), in.audience(in.Hidden())
	_ = in.Try(func() error {
		for i, id := range in.State.Combatants {
			combatant := in.State.Entity(id)
			sights[i] = Sight{
				Name: combatant.Name, Controlled: in.isControlled(combatant), Throws: in.Dice.Table.Asks(combatant.Identity),
				Hidden: slices.Contains(audience.Hidden, combatant.Name),
			}
			if sights[i].Controlled {
				sights[i].Conditions, sights[i].Summary = in.ownMarks(combatant, audience), in.ownSummary(combatant, audience)
			} else {
				sights[i].Conditions = in.evidentMarks(combatant)
			}
		}
		return nil
	})
	return sights
}

// Hidden returns the names of those whom the players cannot see. It is never nil.
func (in *Inspector) Hidden() []string {
	names := []string{}
	_ = in.Try(func() error {
		viewers := in.viewers()
		for _, id := range in.State.Combatants {
			combatant := in.State.Entity(id)
			if inFight := in.State.Running || combatant.Tally.HadTurn; !in.isControlled(combatant) && (!inFight || in.isHidden(combatant, viewers)) {
				names = append(names, combatant.Name)
			}
		}
		return nil
	})
	return names
}

// Retell does what it does in package runtime.
func (in *Inspector) Retell(told event.Event, language message.Language, hidden, emerged []string) string {
	if inFight := told.Phase != event.NoFight || told.Type == "fight_start"; !inFight || !in.notices(told) {
		return ""
	}
	audience := in.audience(hidden)
	audience.Emerged = emerged
	return wording.Retell(in.Schema, told, language, audience)
}

// audience returns the players, from whom some are hidden. Their own never are.
func (in *Inspector) audience(hidden []string) (audience wording.Audience) {
	isHidden := make(map[string]bool, len(hidden))
	for _, name := range hidden {
		isHidden[name] = true
	}
	for _, id := range in.State.Combatants {
		combatant := in.State.Entity(id)
		if in.isControlled(combatant) {
			audience.Own = append(audience.Own, combatant.Name)
		} else if isHidden[combatant.Name] {
			audience.Hidden = append(audience.Hidden, combatant.Name)
			continue
		}
		audience.Sides = append(audience.Sides, in.State.Sides[combatant.Side].Name)
	}
	return audience
}

func (in *Inspector) isControlled(combatant *state.Entity) bool {
	return in.Dice.Table.Controls(combatant.Identity)
}

// viewers returns those with whose eyes the players see: theirs who still fight, and when none does the fallen.
func (in *Inspector) viewers() []*state.Entity {
	var standing, fallen []*state.Entity
	for _, id := range in.State.Combatants {
		switch combatant := in.State.Entity(id); {
		case !in.isControlled(combatant):
		case combatant.Is(schema.CannotFight):
			fallen = append(fallen, combatant)
		default:
			standing = append(standing, combatant)
		}
	}
	if standing == nil {
		return fallen
	}
	return standing
}

// ownMarks is marks without an end that waits for the turn of someone hidden.
func (in *Inspector) ownMarks(combatant *state.Entity, audience wording.Audience) []Mark {
	applied := slices.Clone(combatant.Applied)
	for i, application := range applied {
		if end := application.End; end.Comes() && !end.Timed && slices.Contains(audience.Hidden, in.State.ByActor(end.Of).Name) {
			applied[i].End = effects.End{}
		}
	}
	return in.marks(applied)
}

func (in *Inspector) ownSummary(combatant *state.Entity, audience wording.Audience) message.Text {
	summary, err := in.Host.Rules.Consult(in.Schema.Rule("summary"), combatant.Ref())
	if err != nil {
		return message.Text{}
	}
	return wording.RetellOwn(in.Schema, in.Narrator.Export(summary), in.Narrator.Owners(summary), audience)
}

func (in *Inspector) evidentMarks(combatant *state.Entity) (marks []Mark) {
	for index := range combatant.Holds.All() {
		if condition := in.Schema.Conditions.All[index]; isApplied(combatant, condition) && in.shows(condition) {
			marks = append(marks, Mark{Label: condition.Shown()})
		}
	}
	return marks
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

// notices reports whether onlookers notice an event.
func (in *Inspector) notices(told event.Event) (evident bool) {
	_ = in.Try(func() error {
		switch told.Type {
		case "fight_start", "fight_over", "draw", "joined":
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
