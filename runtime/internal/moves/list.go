// Package moves makes lines from the declarations of actions, for `actions`, `advise` and the live table alike. An action
// is a record, as the engine plays it. The package knows no game and changes nothing. Start at [Filler], which says what
// an argument could take; [List] finds a plain line for each action, and [Spell] and [Read] lead to text and back.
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
	Record value.Value
	// Lacks is the first argument for which nothing could be picked, if there is one. The rules were not asked then.
	Lacks *schema.Param
	// Refusal is nil unless the rules were asked, and said no.
	Refusal *diag.Refusal
}

// Open reports whether the move can be made, if need be with an argument that only a player can give.
func (m Move) Open() bool {
	return m.Refusal == nil && (m.Lacks == nil || OwnGear(m.Lacks) == nil && !m.Lacks.TakesCombatant())
}

// with returns the move with one more argument, which it lacks if that is None.
func (m Move) with(param *schema.Param, entity value.Value) Move {
	switch {
	case entity.IsNone():
		m.Lacks = cmp.Or(m.Lacks, param)
	case param.Type.List:
		entity = value.OfList([]value.Value{entity})
	}
	m.Record = With(m.Action, m.Record, param, entity)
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

// List returns moves for every action, in the order of their declaration and without flags or cells. It must be the actor's turn.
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
		err := l.game.Engine.CheckAction(l.actor, move.Record)
		if move.Refusal = diag.AsRefusal(err); move.Refusal == nil {
			return *move, err
		}
	}
	return candidates[0], nil
}

// gearFor returns the action's first argument for the actor's own gear, and what could go there.
// It returns neither if the argument is an option and there is no choice to make.
func (l lister) gearFor(action *schema.Action) (*schema.Param, []value.Value) {
	for _, param := range action.Params() {
		if OwnGear(param) == nil {
			continue
		}
		gear := Filler{State: l.game.State, Actor: l.actor, MostValues: mostGearTried}.things(Bare(action), param, param.Type.Forms[0])
		if len(gear) > 1 || len(gear) == 1 && !action.HasOption(param) {
			return param, gear
		}
		break
	}
	return nil, nil
}

// candidates aims an action at each target that suits it. A last one has the first target in an option, as a move may need.
func (l lister) candidates(action *schema.Action, gearParam *schema.Param, gear value.Value) []Move {
	targets := l.targets
	if len(targets) == 0 || !slices.ContainsFunc(action.Args, (*schema.Param).TakesCombatant) {
		targets = []value.Value{{}}
	} else if !slices.ContainsFunc(action.Args, func(param *schema.Param) bool { return param.Friendly }) {
		targets = targets[:1]
	}
	candidates := make([]Move, len(targets))
	for i, target := range targets {
		candidates[i] = candidate(action, target, gearParam, gear)
	}
	if i := slices.IndexFunc(action.Options.All, (*schema.Param).TakesCombatant); i >= 0 && len(l.targets) > 0 {
		candidates = append(candidates, candidates[len(candidates)-1].with(action.Options.All[i], l.targets[0]))
	}
	return candidates
}

func candidate(action *schema.Action, target value.Value, gearParam *schema.Param, gear value.Value) Move {
	move := Move{Action: action, Record: Bare(action)}
	for _, param := range action.Args {
		switch {
		case param == gearParam:
			move = move.with(param, gear)
		case param.TakesCombatant() && !target.IsNone():
			move = move.with(param, target)
		case !param.Optional:
			move = move.with(param, value.Value{})
		}
	}
	if action.HasOption(gearParam) {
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
