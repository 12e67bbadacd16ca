package inspect

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
	"github.com/holmgang/holmgang/stdlib/effects"
)

// Players decides what the players see and hear of a game, which is less than its inspector does.
type Players struct {
	*game.Game
	inspector *Inspector
}

// NewPlayers returns those of an inspector's game.
func NewPlayers(in *Inspector) *Players { return &Players{Game: in.Game, inspector: in} }

// Sight is what the players have of a combatant. Its fields mean what they do in package runtime.
type Sight struct {
	Name                       string
	Controlled, Throws, Hidden bool
	Conditions                 []Mark
	Summary                    message.Text
}

// Sights returns one for each combatant. Where a rule fails, the players see nothing.
func (p *Players) Sights() []Sight {
	sights, audience := make([]Sight, len(p.State.Combatants)), p.audience(p.Hidden())
	_ = p.inspector.Try(func() error {
		for i, id := range p.State.Combatants {
			combatant := p.State.Entity(id)
			sights[i] = Sight{
				Name: combatant.Name, Controlled: p.isControlled(combatant), Throws: p.Dice.Table.Asks(combatant.Identity),
				Hidden: slices.Contains(audience.Hidden, combatant.Name),
			}
			if sights[i].Controlled {
				sights[i].Conditions, sights[i].Summary = p.ownMarks(combatant, audience), p.ownSummary(combatant, audience)
			} else {
				sights[i].Conditions = p.evidentMarks(combatant)
			}
		}
		return nil
	})
	return sights
}

// Hidden returns the names of those whom the players cannot see. It is never nil.
func (p *Players) Hidden() []string {
	names := []string{}
	_ = p.inspector.Try(func() error {
		viewers := p.viewers()
		for _, id := range p.State.Combatants {
			combatant := p.State.Entity(id)
			if inFight := p.State.Running || combatant.Tally.HadTurn; !p.isControlled(combatant) && (!inFight || p.isHidden(combatant, viewers)) {
				names = append(names, combatant.Name)
			}
		}
		return nil
	})
	return names
}

// Retell does what it does in package runtime.
func (p *Players) Retell(told event.Event, language message.Language, hidden, emerged []string) string {
	if told.Phase == event.NoFight && told.Type != "fight_start" {
		return ""
	}
	noticed := p.whoNotices(told)
	if noticed == nobody {
		return ""
	}
	audience := p.audience(hidden)
	audience.Emerged, audience.OnlyOfOwn = emerged, noticed == itsSubject
	return wording.Retell(p.Schema, told, language, audience)
}

// audience returns the players, from whom some are hidden. Their own never are.
func (p *Players) audience(hidden []string) (audience wording.Audience) {
	isHidden := make(map[string]bool, len(hidden))
	for _, name := range hidden {
		isHidden[name] = true
	}
	for _, id := range p.State.Combatants {
		combatant := p.State.Entity(id)
		if p.isControlled(combatant) {
			audience.Own = append(audience.Own, combatant.Name)
		} else if isHidden[combatant.Name] {
			audience.Hidden = append(audience.Hidden, combatant.Name)
			continue
		}
		audience.Sides = append(audience.Sides, p.State.Sides[combatant.Side].Name)
	}
	return audience
}

func (p *Players) isControlled(combatant *state.Entity) bool {
	return p.Dice.Table.Controls(combatant.Identity)
}

// viewers returns those with whose eyes the players see: theirs who still fight, and when none does the fallen.
func (p *Players) viewers() []*state.Entity {
	var standing, fallen []*state.Entity
	for _, id := range p.State.Combatants {
		switch combatant := p.State.Entity(id); {
		case !p.isControlled(combatant):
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
func (p *Players) ownMarks(combatant *state.Entity, audience wording.Audience) []Mark {
	applied := slices.Clone(combatant.Applied)
	for i, application := range applied {
		if end := application.End; end.Comes() && !end.Timed && slices.Contains(audience.Hidden, p.State.ByActor(end.Of).Name) {
			applied[i].End = effects.End{}
		}
	}
	return p.inspector.marks(applied)
}

func (p *Players) ownSummary(combatant *state.Entity, audience wording.Audience) message.Text {
	summary, err := p.Host.Rules.Consult(p.Schema.Rule("summary"), combatant.Ref())
	if err != nil {
		return message.Text{}
	}
	return wording.RetellOwn(p.Schema, p.Narrator.Export(summary), p.Narrator.Owners(summary), audience)
}

func (p *Players) evidentMarks(combatant *state.Entity) (marks []Mark) {
	for index := range combatant.Holds.All() {
		if condition := p.Schema.Conditions.All[index]; isApplied(combatant, condition) && p.shows(condition) {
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
func (p *Players) isHidden(combatant *state.Entity, viewers []*state.Entity) bool {
	rule := p.Schema.NewerRule("hidden_from")
	if rule == nil {
		return false
	}
	if viewers == nil {
		for _, id := range p.State.Combatants {
			if other := p.State.Entity(id); other.Side != combatant.Side {
				viewers = append(viewers, other)
			}
		}
	}
	if viewers == nil {
		viewers = []*state.Entity{combatant}
	}
	return !slices.ContainsFunc(viewers, func(viewer *state.Entity) bool {
		hidden, err := p.Host.Rules.Consult(rule, combatant.Ref(), viewer.Ref())
		return err == nil && !hidden.IsTrue()
	})
}

// shows reports whether onlookers notice a condition.
func (p *Players) shows(condition *schema.Condition) bool {
	return !condition.Internal && (condition.Status&(schema.CannotAct|schema.Absent|schema.Dead) != 0 || p.evidentTo(condition.Name) == onlookers)
}

// fells reports whether a condition takes its bearer out of the fight, also by one that it implies.
func (p *Players) fells(condition *schema.Condition) bool {
	for index := range condition.Closure.All() {
		if p.Schema.Conditions.All[index].Status&schema.CannotFight != 0 {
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
func (p *Players) evidentTo(name string) witnesses {
	rule := p.Schema.NewerRule("is_evident")
	if rule == nil {
		return nobody
	}
	switch evident, err := p.Host.Rules.Consult(rule, value.OfText(name)); {
	case err == nil && evident.IsTrue():
		return onlookers
	case err == nil && evident == value.OfText("own"):
		return itsSubject
	default:
		return nobody
	}
}

func (p *Players) whoNotices(told event.Event) (noticed witnesses) {
	_ = p.inspector.Try(func() error {
		switch told.Type {
		case "fight_start", "fight_over", "draw", "joined":
			noticed = onlookers
		case "applied", "removed":
			name, _ := told.Fields["condition"].(string)
			switch condition, declared := p.Schema.Conditions.Named(name); {
			case !declared || condition.Internal:
			case p.shows(condition) || told.Type == "applied" && p.fells(condition):
				noticed = onlookers
			default:
				noticed = itsSubject
			}
		default:
			noticed = p.evidentTo(told.Type)
		}
		return nil
	})
	return noticed
}
