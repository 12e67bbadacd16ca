package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mostGearTried bounds the rows that one action gets in `actions`.
const mostGearTried = 12

// sketch is an action with arguments that `actions` has picked.
type sketch struct {
	declared *schema.Action
	keys     []string
	items    []value.Value
	// line is how a script would write it.
	line message.Text
	// incomplete says that it lacks an argument which only the player can give, so it cannot be judged.
	incomplete bool
}

func (k sketch) action() value.Value { return value.OfRecord(k.keys, k.items) }

// sketches returns an action once for each piece of gear that matters to it, each in a version for each target.
func (p *prospector) sketches(declared *schema.Action) [][]sketch {
	param, gear := p.gearFor(declared)
	all := make([][]sketch, len(gear))
	for i, piece := range gear {
		all[i] = p.versions(declared, param, piece)
	}
	return all
}

// gearFor returns the action's first argument for the actor's own gear, and what could go there.
// The list holds only None if there is no choice to make.
func (p *prospector) gearFor(declared *schema.Action) (*schema.Param, []value.Value) {
	for _, param := range slices.Concat(declared.Args, declared.Options.All) {
		kind := param.Type.Forms[0].Kind
		if kind == nil || !kind.Gear || param.Owner != "" {
			continue
		}
		var gear []value.Value
		for _, id := range p.state.Entity(p.actor).Gear {
			piece := p.state.Entity(id)
			twin := slices.ContainsFunc(gear, func(other value.Value) bool { return p.state.Entity(other.ID()).Key == piece.Key })
			if piece.Kind == kind.Index && !twin && len(gear) < mostGearTried {
				gear = append(gear, piece.Ref())
			}
		}
		if len(gear) > 1 || len(gear) == 1 && slices.Contains(declared.Args, param) {
			return param, gear
		}
		break
	}
	return nil, []value.Value{{}}
}

// versions aims an action at each target. One that needs none comes bare first, and then with a target in
// its first option that takes one, as a move may need.
func (p *prospector) versions(declared *schema.Action, gearParam *schema.Param, gear value.Value) []sketch {
	draw := func(target value.Value) sketch {
		k := sketch{declared: declared, keys: []string{"name"}, items: []value.Value{value.OfText(declared.Name)}, line: declared.Typed()}
		for _, param := range declared.Args {
			switch {
			case param == gearParam:
				k = p.give(k, param, gear)
			case takesCombatant(param) && !target.IsNone():
				k = p.give(k, param, target)
			case !param.Optional:
				k.line, k.incomplete = message.New("%s %s", "%s %s", k.line, param.Placeholder()), true
			}
		}
		if slices.Contains(declared.Options.All, gearParam) {
			k = p.give(k, gearParam, gear)
		}
		return k
	}
	var versions []sketch
	if slices.ContainsFunc(declared.Args, takesCombatant) {
		for _, target := range p.targets {
			versions = append(versions, draw(target))
		}
	}
	if versions != nil {
		return versions
	}
	bare := draw(value.Value{})
	if i := slices.IndexFunc(declared.Options.All, takesCombatant); i >= 0 && len(p.targets) > 0 {
		return []sketch{bare, p.give(bare, declared.Options.All[i], p.targets[0])}
	}
	return []sketch{bare}
}

func takesCombatant(param *schema.Param) bool {
	kind := param.Type.Forms[0].Kind
	return kind != nil && kind.Index == schema.CombatantKind
}

// give returns a sketch with an entity for one more argument.
func (p *prospector) give(k sketch, param *schema.Param, entity value.Value) sketch {
	if !slices.Contains(k.declared.Args, param) {
		k.line = message.New("%s %s", "%s %s", k.line, param.Typed())
	}
	k.line = message.New("%s %s", "%s %s", k.line, lang.QuoteName(p.state.Entity(entity.ID()).Name))
	fitted, _ := p.engine.Schema.Fit(&param.Type, entity)
	k.keys, k.items = append(slices.Clip(k.keys), param.Name), append(slices.Clip(k.items), fitted)
	return k
}
