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
	if told.Phase == event.NoFight && told.Type != "fight_start" {
		return ""
	}
	noticed := in.whoNotices(told)
	if noticed == nobody {
		return ""
	}
	audience := in.audience(hidden)
	audience.Emerged, audience.OnlyOfOwn = emerged, noticed == itsSubject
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
	return !condition.Internal && (condition.Status&(schema.CannotAct|schema.Absent|schema.Dead) != 0 || in.evidentTo(condition.Name) == onlookers)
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

// witnesses are those who notice something.
type witnesses uint8

const (
	nobody witnesses = iota
	itsSubject
	onlookers
)

// evidentTo asks the rule is_evident about a condition or a type of event.
func (in *Inspector) evidentTo(name string) witnesses {
	rule := in.Schema.NewerRule("is_evident")
	if rule == nil {
		return nobody
	}
	switch evident, err := in.Host.Rules.Consult(rule, value.OfText(name)); {
	case err == nil && evident.IsTrue():
		return onlookers
	case err == nil && evident == value.OfText("own"):
		return itsSubject
	default:
		return nobody
	}
}

func (in *Inspector) whoNotices(told event.Event) (noticed witnesses) {
	_ = in.Try(func() error {
		switch told.Type {
		case "fight_start", "fight_over", "draw", "joined":
			noticed = onlookers
		case "applied", "removed":
			name, _ := told.Fields["condition"].(string)
			switch condition, declared := in.Schema.Conditions.Named(name); {
			case !declared || condition.Internal:
			case in.shows(condition) || told.Type == "applied" && in.fells(condition):
				noticed = onlookers
			default:
				noticed = itsSubject
			}
		default:
			noticed = in.evidentTo(told.Type)
		}
		return nil
	})
	return noticed
}
