package runtime

import (
	"cmp"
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
	// lacks is an argument for which nothing could be picked, if there is one. It cannot be judged then.
	lacks *schema.Param
}

func (k sketch) action() value.Value { return value.OfRecord(k.keys, k.items) }

// gearFor returns the action's first argument for the actor's own gear, and what could go there.
// It returns neither if the argument is an option and there is no choice to make.
func (p *prospector) gearFor(declared *schema.Action) (*schema.Param, []value.Value) {
	for _, param := range slices.Concat(declared.Args, declared.Options.All) {
		kind := ownGear(param)
		if kind == nil {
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
	return nil, nil
}

// versions aims an action at each target that suits it. A last version has the first target in an option, as a move may need.
func (p *prospector) versions(declared *schema.Action, gearParam *schema.Param, gear value.Value) []sketch {
	targets := p.targets
	if len(targets) == 0 || !slices.ContainsFunc(declared.Args, takesCombatant) {
		targets = []value.Value{{}}
	} else if !slices.ContainsFunc(declared.Args, func(param *schema.Param) bool { return param.Friendly }) {
		targets = targets[:1]
	}
	versions := make([]sketch, len(targets))
	for i, target := range targets {
		versions[i] = p.sketch(declared, target, gearParam, gear)
	}
	if i := slices.IndexFunc(declared.Options.All, takesCombatant); i >= 0 && len(p.targets) > 0 {
		versions = append(versions, p.give(versions[len(versions)-1], declared.Options.All[i], p.targets[0]))
	}
	return versions
}

func (p *prospector) sketch(declared *schema.Action, target value.Value, gearParam *schema.Param, gear value.Value) sketch {
	k := sketch{declared: declared, keys: []string{"name"}, items: []value.Value{value.OfText(declared.Name)}, line: declared.Typed()}
	for _, param := range declared.Args {
		switch {
		case param == gearParam:
			k = p.give(k, param, gear)
		case takesCombatant(param) && !target.IsNone():
			k = p.give(k, param, target)
		case !param.Optional:
			k.line, k.lacks = message.New("%s %s", "%s %s", k.line, param.Placeholder()), cmp.Or(k.lacks, param)
		}
	}
	if slices.Contains(declared.Options.All, gearParam) {
		k = p.give(k, gearParam, gear)
	}
	return k
}

// ownGear returns the kind of gear that an argument takes from the actor, or nil.
func ownGear(param *schema.Param) *schema.Kind {
	if kind := param.Type.Forms[0].Kind; kind != nil && kind.Gear && param.Owner == "" && !param.Unowned {
		return kind
	}
	return nil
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
