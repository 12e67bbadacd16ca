// Package moves finds the lines that are open to a combatant, as data, by asking the rules: each action alone, on the
// first target that it is allowed on, without flags or a cell to move to. It changes nothing. Start at List.
package moves

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mostGearTried bounds the moves of one action.
const mostGearTried = 12

// Move is one action with arguments, and what the rules say to it.
type Move struct {
	Action *schema.Action
	// Args are the positional ones in order, and then any options.
	Args []Arg
	// Lacks is the first argument for which nothing could be picked, if there is one. The rules were not asked then.
	Lacks *schema.Param
	// Refusal is nil unless the rules were asked, and said no.
	Refusal *diag.Refusal

	record value.Value
}

// Arg is a combatant or a piece of gear for an argument, or None for one that is needed and was not picked.
type Arg struct {
	Param  *schema.Param
	Entity value.Value
}

// Open reports whether the move can be made, if need be with an argument that only a player can give.
func (m Move) Open() bool {
	return m.Refusal == nil && (m.Lacks == nil || OwnGear(m.Lacks) == nil && !TakesCombatant(m.Lacks))
}

// Record returns a move that lacks nothing as the engine plays it.
func (m Move) Record() value.Value { return m.record }

// with returns the move with one more argument.
func (m Move) with(param *schema.Param, entity value.Value) Move {
	if m.Args = append(slices.Clip(m.Args), Arg{param, entity}); entity.IsNone() {
		m.Lacks = cmp.Or(m.Lacks, param)
	}
	return m
}

// Targets returns whom an actor would most likely aim at: the nearest enemy and, if there is one, the weakest friend.
func Targets(g *game.Game, actor value.ID) (targets []value.Value, err error) {
	for _, query := range []host.Query{
		{Side: host.Enemy, Without: schema.CannotFight, Order: host.Nearest},
		{Side: host.Friend, Without: schema.GetsNoTurns, Order: host.Weakest},
	} {
		found, err := g.Host.Entities.Find(actor, &query)
		if err != nil || len(found) == 0 {
			return targets, err
		}
		targets = append(targets, found[0])
	}
	return targets, nil
}

// List returns moves for every action, in the order of their declaration. It must be the actor's turn.
// The targets are tried in turn until an action is allowed; all but the first only for an action that may help them.
func List(g *game.Game, actor value.ID, targets []value.Value) ([]Move, error) {
	var all []Move
	for _, action := range g.Schema.Actions.All {
		found, err := lister{g, actor, targets}.movesOf(action)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

type lister struct {
	game    *game.Game
	actor   value.ID
	targets []value.Value
}

// movesOf tries an action with each piece of gear that matters to it, and without any if none will do.
func (l lister) movesOf(action *schema.Action) (found []Move, err error) {
	param, gear := l.gearFor(action)
	for _, piece := range gear {
		move, err := l.first(l.candidates(action, param, piece))
		if err != nil {
			return nil, err
		}
		found = append(found, move)
	}
	if slices.ContainsFunc(found, Move.Open) {
		return found, nil
	}
	bare, err := l.first(l.candidates(action, nil, value.Value{}))
	if bare.Open() || found == nil {
		found = []Move{bare}
	}
	return found, err
}

// first returns the first candidate that the rules do not refuse, or else the very first.
func (l lister) first(candidates []Move) (Move, error) {
	for i := range candidates {
		move := &candidates[i]
		if move.Lacks != nil {
			return *move, nil
		}
		keys, items := []string{"name"}, []value.Value{value.OfText(move.Action.Name)}
		for _, arg := range move.Args {
			fitted, _ := l.game.Schema.Fit(&arg.Param.Type, arg.Entity)
			keys, items = append(keys, arg.Param.Name), append(items, fitted)
		}
		move.record = value.OfRecord(keys, items)
		err := l.game.Engine.CheckAction(l.actor, move.record)
		if move.Refusal = diag.AsRefusal(err); move.Refusal == nil {
			return *move, err
		}
	}
	return candidates[0], nil
}

// gearFor returns the action's first argument for the actor's own gear, and what could go there.
// It returns neither if the argument is an option and there is no choice to make.
func (l lister) gearFor(action *schema.Action) (*schema.Param, []value.Value) {
	for _, param := range slices.Concat(action.Args, action.Options.All) {
		kind := OwnGear(param)
		if kind == nil {
			continue
		}
		var gear []value.Value
		for _, id := range l.game.State.Entity(l.actor).Gear {
			piece := l.game.State.Entity(id)
			twin := slices.ContainsFunc(gear, func(other value.Value) bool { return l.game.State.Entity(other.ID()).Key == piece.Key })
			if piece.Kind == kind.Index && !twin && len(gear) < mostGearTried {
				gear = append(gear, piece.Ref())
			}
		}
		if len(gear) > 1 || len(gear) == 1 && slices.Contains(action.Args, param) {
			return param, gear
		}
		break
	}
	return nil, nil
}

// candidates aims an action at each target that suits it. A last one has the first target in an option, as a move may need.
func (l lister) candidates(action *schema.Action, gearParam *schema.Param, gear value.Value) []Move {
	targets := l.targets
	if len(targets) == 0 || !slices.ContainsFunc(action.Args, TakesCombatant) {
		targets = []value.Value{{}}
	} else if !slices.ContainsFunc(action.Args, func(param *schema.Param) bool { return param.Friendly }) {
		targets = targets[:1]
	}
	candidates := make([]Move, len(targets))
	for i, target := range targets {
		candidates[i] = candidate(action, target, gearParam, gear)
	}
	if i := slices.IndexFunc(action.Options.All, TakesCombatant); i >= 0 && len(l.targets) > 0 {
		candidates = append(candidates, candidates[len(candidates)-1].with(action.Options.All[i], l.targets[0]))
	}
	return candidates
}

func candidate(action *schema.Action, target value.Value, gearParam *schema.Param, gear value.Value) Move {
	move := Move{Action: action}
	for _, param := range action.Args {
		switch {
		case param == gearParam:
			move = move.with(param, gear)
		case TakesCombatant(param) && !target.IsNone():
			move = move.with(param, target)
		case !param.Optional:
			move = move.with(param, value.Value{})
		}
	}
	if slices.Contains(action.Options.All, gearParam) {
		move = move.with(gearParam, gear)
	}
	return move
}

// OwnGear returns the kind of gear that an argument takes from the actor, or nil.
func OwnGear(param *schema.Param) *schema.Kind {
	if kind := param.Type.Forms[0].Kind; kind != nil && kind.Gear && param.Owner == "" && !param.Unowned {
		return kind
	}
	return nil
}

// TakesCombatant reports whether an argument is someone.
func TakesCombatant(param *schema.Param) bool {
	kind := param.Type.Forms[0].Kind
	return kind != nil && kind.Index == schema.CombatantKind
}
