package pointing

import (
	"context"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// What the cell is for that an offer's line lacks.
const (
	aimMove = "move"
	aimArea = "area"
)

// Menu is what a combatant can do. Its fields, and those of Offer, mean what package runtime says.
type Menu struct {
	Actor  string  `json:"actor"`
	Due    bool    `json:"due"`
	Offers []Offer `json:"offers"`
}

// Offer is one line of a menu.
type Offer struct {
	Action string `json:"action"`
	Label  string `json:"label"`
	Help   string `json:"help,omitempty"`
	Target string `json:"target,omitempty"`
	Aim    string `json:"aim,omitempty"`
	Preview
}

// Offers returns what a combatant can do, or with a target what it can do to that one. No actor means the one who is due.
func (p *Pointer) Offers(ctx context.Context, actorName, targetName string) (Menu, error) {
	actor, continued, err := p.actorNamed(actorName)
	if err != nil {
		return Menu{}, err
	}
	var only *state.Entity
	if targetName != "" {
		if only, err = p.combatant(targetName); err != nil {
			return Menu{}, err
		}
	}
	menu := Menu{Actor: actor.Name, Offers: []Offer{}}
	err = p.inTurn(actor, continued, func(t turn) error {
		menu.Due = t.due
		for _, action := range p.Schema.Actions.All {
			if !action.Internal && ctx.Err() == nil {
				menu.Offers = append(menu.Offers, t.offersOf(ctx, action, only)...)
			}
		}
		return ctx.Err()
	})
	return menu, err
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

// offersOf returns those of one action. Of the drafts that differ only in the gear named as an option, the one that names
// none counts only if no other is open.
func (t turn) offersOf(ctx context.Context, action *schema.Action, only *state.Entity) (offers []Offer) {
	geared := map[string]bool{}
	for _, d := range t.drafts(action, only) {
		if ctx.Err() != nil || d.bare == d.text && geared[d.bare] {
			continue
		}
		offer := Offer{Action: action.Name, Label: d.label, Help: action.Help.In(t.language), Target: d.target, Preview: Preview{Line: t.line(d.text)}}
		if t.judge(&offer, d, only != nil) {
			geared[d.bare] = geared[d.bare] || offer.Refusal == ""
			if offer.Refusal == "" || !slices.ContainsFunc(offers, func(other Offer) bool { return other.Refusal == offer.Refusal }) {
				offers = append(offers, offer)
			}
		}
	}
	return offers
}

// judge fills an offer in, and reports whether it is worth showing. A refusal is, in detail, if it has to do with the target.
func (t turn) judge(offer *Offer, d draft, inDetail bool) bool {
	if d.lacksCell {
		offer.Aim = t.aimOf(d.text)
		return offer.Aim != ""
	}
	err := t.check(d.text)
	switch {
	case err != nil:
		offer.Refusal = t.reason(err)
		return inDetail && diag.AsRefusal(err) != nil && strings.Contains(offer.Refusal, d.target) && d.target != t.State.Entity(t.actor).Name
	case inDetail || d.target == "":
		var tried inspect.Trial
		offer.Preview, tried = t.preview(d.text)
		if d.needsNoTarget && !tried.Touched && !tried.Threw {
			return false // the rules pass over the target, as for a spell on all allies
		}
	}
	return offer.Refusal == ""
}

// aimOf tries some cells at the end of an action, and returns what they are for; nothing if none will do.
func (t turn) aimOf(action string) string {
	cells := around(t.inspector.Position(t.actor), 2)
	for _, id := range t.State.Combatants[:min(len(t.State.Combatants), mostTargets)] {
		space, _ := t.State.Entity(id).Space()
		cells = append(cells, space.At)
	}
	for _, cell := range cells {
		switch tried, err := t.try(action + " " + point(cell)); {
		case err != nil || cell == tried.From:
		case tried.To == cell:
			return aimMove
		case tried.Area != nil:
			return aimArea
		}
	}
	return ""
}

// word returns an argument's value as a line has it: after its name, if it is an option.
func (t turn) word(action *schema.Action, param *schema.Param, text string) string {
	if slices.Contains(action.Args, param) {
		return text
	}
	return strings.TrimSpace(param.Typed().In(t.language) + " " + text)
}
