package pointing

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// What the cell is for that an offer's line lacks.
const (
	aimMove = "move"
	aimArea = "area"
)

// mostChances is how many of the nearest foes Chances looks at.
const mostChances = 6

// Menu is what a combatant can do. Its fields, and those of Offer, mean what package runtime says.
type Menu struct {
	Actor  string  `json:"actor"`
	Due    bool    `json:"due"`
	Offers []Offer `json:"offers"`
}

// Offer is one line of a menu.
type Offer struct {
	Action   string `json:"action"`
	Label    string `json:"label"`
	Help     string `json:"help,omitempty"`
	Target   string `json:"target,omitempty"`
	Aim      string `json:"aim,omitempty"`
	Unlikely bool   `json:"unlikely,omitempty"`
	Preview
	Options []Option `json:"options,omitempty"`
}

// Offers returns what a combatant can do to a target or, with none, to nobody. No actor means the one who is due.
func (p *Pointer) Offers(ctx context.Context, actorName, targetName string) (Menu, error) {
	actor, continued, err := p.actorNamed(actorName)
	if err != nil {
		return Menu{}, err
	}
	var target value.Value
	if targetName != "" {
		named, err := p.combatant(targetName)
		if err != nil {
			return Menu{}, err
		}
		target = named.Ref()
	}
	menu := Menu{Actor: actor.Name, Offers: []Offer{}}
	err = p.inTurn(actor.ID, continued, func(t turn) error {
		menu.Due, menu.Offers = t.due, slices.AppendSeq(menu.Offers, t.offers(ctx, target))
		return ctx.Err()
	})
	if err != nil || !continued || !p.isLastStanding(actor) {
		return menu, err
	}
	// Nobody else would come before its next turn, and so what the rest of this one does not allow is offered for that.
	rest := slices.Clone(menu.Offers)
	err = p.inTurn(actor.ID, false, func(t turn) error {
		for offer := range t.offers(ctx, target) {
			if offer.Refusal == "" && !slices.ContainsFunc(rest, func(other Offer) bool { return other.Action == offer.Action && other.Refusal == "" }) {
				menu.Offers = append(menu.Offers, offer)
			}
		}
		return ctx.Err()
	})
	return menu, err
}

// isLastStanding reports whether nobody else can fight.
func (p *Pointer) isLastStanding(actor *state.Entity) bool {
	return !slices.ContainsFunc(p.State.Combatants, func(id value.ID) bool { return id != actor.ID && !p.State.Entity(id).Is(schema.CannotFight) })
}

// actorNamed finds an actor, and reports whether its line would go on with the turn just played.
func (p *Pointer) actorNamed(name string) (actor *state.Entity, continued bool, err error) {
	current, next := p.inspector.Resumable(), p.inspector.NextActor()
	hasRest := !p.inspector.RestOfTurn().IsZero()
	switch {
	case name != "":
		actor, err = p.combatant(name)
	case hasRest:
		actor = current
	case next != nil:
		actor = next
	default:
		err = message.New("nobody is about to act", "niemand ist gleich am Zug")
	}
	if err != nil {
		return nil, false, err
	}
	isNext := next != nil && next.ID == actor.ID
	return actor, current != nil && current.ID == actor.ID && p.State.Turn.Typed && (hasRest || !isNext), nil
}

// Chances returns that of an actor's first offer which has one, against each of the nearest foes.
func (p *Pointer) Chances(ctx context.Context, actorName string) (map[string]string, error) {
	actor, continued, err := p.actorNamed(actorName)
	if err != nil {
		return nil, err
	}
	chances := map[string]string{}
	return chances, p.inTurn(actor.ID, continued, func(t turn) error {
		foes := t.foes()
		for _, foe := range foes[:min(len(foes), mostChances)] {
			for offer := range t.offers(ctx, foe) {
				if offer.Chance != "" {
					chances[offer.Target] = offer.Chance
					break
				}
			}
		}
		return ctx.Err()
	})
}

// offers yields those that are worth showing, in the order of the actions.
func (t turn) offers(ctx context.Context, target value.Value) iter.Seq[Offer] {
	return func(yield func(Offer) bool) {
		for _, declared := range t.Schema.Actions.All {
			if declared.Internal {
				continue
			}
			for _, d := range t.drafts(declared, target) {
				if ctx.Err() != nil || !t.offersOf(d, yield) {
					return
				}
			}
		}
	}
}

// offersOf yields a draft with each piece of gear, and without any if none will do. It reports whether to go on.
func (t turn) offersOf(d draft, yield func(Offer) bool) bool {
	open, refusals := false, map[string]bool{}
	show := func(offer Offer, shown bool) bool {
		isNew := !refusals[offer.Refusal]
		open, refusals[offer.Refusal] = open || offer.Refusal == "", offer.Refusal != ""
		return !shown || !isNew || yield(offer)
	}
	for _, geared := range t.withGear(d) {
		if !show(t.offer(geared)) {
			return false
		}
	}
	return open || show(t.offer(t.complete(d)))
}

// complete gives a draft that is refused the first word or foe as an option that lets it pass, if there is one.
func (t turn) complete(d draft) draft {
	if d.cell != nil {
		return d
	}
	refusal := t.check(t.line(d))
	if refusal == nil {
		return d
	}
	fill := t.filler()
	fill.Combatants = func(*schema.Action, *schema.Param) []value.Value { return t.foes() }
	for _, param := range d.declared.Options.All {
		if d.has(param) || param.Internal || param.Ruling || param == targetParam(d.declared) || !param.Type.Takes(schema.OfSet) && !param.TakesCombatant() {
			continue
		}
		for _, v := range fill.Values(d.declared, d.action, param) {
			err := t.check(t.line(d.with(param, v)))
			if err == nil {
				return d.with(param, v)
			}
			if t.reason(err) == t.reason(refusal) {
				break // this option is not what it lacks
			}
		}
	}
	return d
}

// offer asks the rules about a draft, and reports whether it is worth showing. A refusal is if it has to do with the target.
func (t turn) offer(d draft) (offer Offer, shown bool) {
	offer = Offer{Action: d.declared.Name, Label: t.label(d), Help: d.declared.Help.In(t.language), Preview: Preview{Line: t.line(d)}}
	var target value.Value
	param := targetParam(d.declared)
	if param != nil {
		target = value.AsList(d.action.Get(param.Name))[0]
	}
	if t.State.IsCombatant(target) {
		offer.Target = t.State.Entity(target.ID()).Name
	}
	if d.cell != nil {
		offer.Aim, _ = t.aimOf(offer.Line)
		return offer, offer.Aim != ""
	}
	if err := t.check(offer.Line); err != nil {
		offer.Refusal = t.reason(err)
		return offer, offer.Target != "" && target.ID() != t.actor && diag.AsRefusal(err) != nil && strings.Contains(offer.Refusal, offer.Target)
	}
	if offer.Target != "" && !d.declared.HasOption(param) {
		// The rules may pass over the target, as for a spell on all allies.
		offer.Unlikely = t.isUnlikely(offer.Line, param, t.areAllies(target, t.State.Ref(t.actor))) ||
			param.Optional && target.ID() != t.actor && t.isAlike(d.with(param, value.Value{}), d)
	}
	var tried inspect.Trial
	offer.Preview, tried = t.preview(offer.Line)
	offer.Unlikely = offer.Unlikely || offer.Target != "" && t.fallsShort(tried, target.ID())
	if !offer.Unlikely {
		t.price(&offer.Preview, tried)
	}
	return offer, offer.Refusal == ""
}

// fallsShort reports whether a line that is aimed at someone else has an area that does not get there.
func (t turn) fallsShort(tried inspect.Trial, target value.ID) bool {
	return tried.Area != nil && target != t.actor &&
		!slices.Contains(tried.Catches, t.State.Entity(target).Name) && !slices.Contains(tried.Area, t.inspector.Position(target))
}

// isAlike reports whether one draft is allowed, and comes to the same as another.
func (t turn) isAlike(a, b draft) bool {
	line := t.line(a)
	return t.check(line) == nil && t.inspector.Comparer(t.reading(line))(t.reading(t.line(b)))
}

// isUnlikely reports whether a line seems to be aimed at the wrong side. The target's health tells best. After that,
// an action that may help its target is taken to do so unless it is resisted, and any other to harm it.
func (t turn) isUnlikely(line string, target *schema.Param, onFriend bool) bool {
	if !onFriend && !target.Friendly {
		return false
	}
	switch tried, _ := t.inspector.TryLuckily(t.reading(line)); {
	case tried.Healed != 0:
		return tried.Healed > 0 != onFriend
	case !target.Friendly || tried.Resisted:
		return onFriend
	default:
		return tried.Touched && !onFriend
	}
}

// aimOf tries some cells at the end of a line. It returns what they are for, and the end of a line that plays; nothing if none will do.
func (t turn) aimOf(line string) (aim, sample string) {
	// A line that plays so often without going to its cell or covering any makes nothing of it.
	const mostIdle = 4
	cells := around(t.inspector.Position(t.actor), 2)
	for _, other := range t.nearest() {
		cells = append(cells, t.inspector.Position(other.ID()))
	}
	for i, idle := 0, 0; i < len(cells) && idle < mostIdle; i++ {
		sample = " " + point(cells[i])
		switch tried, err := t.try(line + sample); {
		case err != nil || cells[i] == tried.From:
		case tried.To == cells[i]:
			return aimMove, sample
		case tried.Area != nil:
			return aimArea, sample
		case tried.To == tried.From:
			idle++
		}
	}
	return "", ""
}
