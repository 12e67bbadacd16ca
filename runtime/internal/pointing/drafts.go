package pointing

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// These bound the drafts of one action.
const (
	mostTargets = 40
	mostDrafts  = 2000
)

// draft is an action with some of its arguments, of which the rules have not been asked yet.
type draft struct {
	// text is as in a line, and bare is that without the gear that is named as an option.
	text, bare string
	// label names all but the target, which is the first combatant among the arguments.
	label, target string
	// lacksCell says that a cell must follow the text.
	lacksCell bool
	// needsNoTarget says that the target is an argument which may be left out.
	needsNoTarget bool
}

func (d draft) with(text, label string) draft {
	d.text, d.bare, d.label = strings.TrimSpace(d.text+" "+text), strings.TrimSpace(d.bare+" "+text), strings.TrimSpace(d.label+" "+label)
	return d
}

// drafts returns the ways to write an action that pointing can give: each of its arguments with each value at hand, and then
// at most one option that takes someone or a cell, and one that takes gear. If only is not nil, they all have that target.
func (t turn) drafts(action *schema.Action, only *state.Entity) []draft {
	drafts := []draft{draft{}.with(action.Typed().In(t.language), action.Shown().In(t.language))}
	expand := func(each func(draft) []draft) {
		var longer []draft
		for _, d := range drafts {
			longer = append(longer, each(d)...)
		}
		drafts = longer[:min(len(longer), mostDrafts)]
	}
	for _, param := range action.Args {
		expand(func(d draft) []draft {
			found := t.withValues(d, action, param, only)
			if param.Optional || param.Type.List {
				found = append(found, d)
			}
			return found
		})
	}
	expand(func(d draft) []draft { return append(t.withGear(d, action), d) })
	expand(func(d draft) []draft {
		found := []draft{d}
		for _, param := range action.Options.All {
			if d.target == "" && !param.Internal && (param.TakesCombatant() || param.Type.Takes(schema.Point)) {
				found = append(found, t.withValues(d, action, param, only)...)
			}
		}
		return found
	})
	return slices.DeleteFunc(drafts, func(d draft) bool { return only != nil && d.target == "" || d.lacksCell && d.target != "" })
}

// withValues returns a draft with each value that an argument could take. Nothing follows a cell.
func (t turn) withValues(d draft, action *schema.Action, param *schema.Param, only *state.Entity) (found []draft) {
	if d.lacksCell {
		return nil
	}
	if param.Type.Takes(schema.Point) && t.State.OnGrid() {
		aimed := d.with(t.word(action, param, ""), "")
		aimed.lacksCell = true
		found = append(found, aimed)
	}
	switch set := param.Type.Forms[0].Set; {
	case moves.OwnGear(param) != nil:
		for _, piece := range t.gear(param) {
			found = append(found, d.with(quoted(piece), t.Narrator.Word(piece.Ref()).In(t.language)))
		}
	case set != nil:
		for _, word := range set.Words.All {
			found = append(found, d.with(word.Typed().In(t.language), word.Shown().In(t.language)))
		}
	case param.TakesCombatant() && !param.Type.TakesTemplate():
		found = append(found, t.withSomeone(d, action, param, only)...)
	}
	return found
}

func (t turn) withSomeone(d draft, action *schema.Action, param *schema.Param, only *state.Entity) (found []draft) {
	candidates := []*state.Entity{only}
	if only == nil || d.target != "" {
		candidates = t.others()
	}
	for _, other := range candidates {
		// Whether one may strike a friend is for the rules to say, but nobody points there for that.
		isArg := slices.Contains(action.Args, param)
		if isArg && other.Side == t.State.Entity(t.actor).Side && !param.Friendly || !isArg && other.ID == t.actor {
			continue
		}
		next := d.with(t.word(action, param, quoted(other)), t.word(action, param, ""))
		if next.target == "" {
			next.target, next.needsNoTarget = other.Name, isArg && (param.Optional || param.Type.List)
		} else {
			next.label += " (" + other.Name + ")"
		}
		found = append(found, next)
	}
	return found
}

// withGear returns a draft with each piece of gear as an option, if there is a choice.
func (t turn) withGear(d draft, action *schema.Action) (found []draft) {
	at := slices.IndexFunc(action.Options.All, func(param *schema.Param) bool { return moves.OwnGear(param) != nil })
	if at < 0 || d.lacksCell {
		return nil
	}
	param := action.Options.All[at]
	for _, piece := range t.gear(param) {
		next := d.with(t.word(action, param, quoted(piece)), t.word(action, param, t.Narrator.Word(piece.Ref()).In(t.language)))
		next.bare = d.bare
		found = append(found, next)
	}
	if len(found) < 2 {
		return nil
	}
	return found
}

// gear returns one of each thing that the actor carries and an argument takes.
func (t turn) gear(param *schema.Param) (pieces []*state.Entity) {
	for _, id := range t.State.Entity(t.actor).Gear {
		piece := t.State.Entity(id)
		fits := slices.ContainsFunc(param.Type.Forms, func(form schema.Form) bool { return form.Kind != nil && form.Kind.Index == piece.Kind })
		if fits && !slices.ContainsFunc(pieces, func(other *state.Entity) bool { return other.Key == piece.Key }) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// others returns those who can be pointed at, the actor among them: in a crowd the nearest.
func (t turn) others() (present []*state.Entity) {
	for _, id := range t.State.Combatants {
		if other := t.State.Entity(id); !other.Is(schema.Absent | schema.Dead) {
			present = append(present, other)
		}
	}
	if len(present) > mostTargets {
		here := t.inspector.Position(t.actor)
		far := func(other *state.Entity) int {
			space, _ := other.Space()
			return max(space.At.X-here.X, here.X-space.At.X, space.At.Y-here.Y, here.Y-space.At.Y)
		}
		slices.SortStableFunc(present, func(a, b *state.Entity) int { return far(a) - far(b) })
		present = present[:mostTargets]
	}
	return present
}

func quoted(entity *state.Entity) string { return lang.QuoteName(entity.Name) }
