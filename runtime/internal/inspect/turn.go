package inspect

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const restOfTurn = "rest_of_turn"

// NextActor returns whose line would come next, or nil.
func (in *Inspector) NextActor() *state.Entity {
	var next value.ID
	_ = in.Try(func() error {
		next = in.skipToNextLine()
		return nil
	})
	if next == 0 || int(next) > in.State.Count() {
		return nil
	}
	return in.State.Entity(next)
}

// Resumable returns whose turn a second line could go on with, or nil. That takes a game which says what is left of a turn.
func (in *Inspector) Resumable() *state.Entity {
	actor, err := in.Engine.Resume()
	if err != nil || in.Schema.NewerRule(restOfTurn) == nil || in.State.Entity(actor).Is(schema.CannotAct) {
		return nil
	}
	return in.State.Entity(actor)
}

// RestOfTurn says what is left of a turn that was typed; zero if nothing is. A fault of the rule counts as nothing.
func (in *Inspector) RestOfTurn() (rest message.Text) {
	actor := in.Resumable()
	if actor == nil || !in.State.Turn.Typed {
		return rest
	}
	_ = in.Try(func() error {
		answer, err := in.Host.Rules.Consult(in.Schema.NewerRule(restOfTurn), actor.Ref())
		if err == nil && (answer.Kind == value.Message || answer.Kind == value.Text) {
			rest = in.Narrator.Word(answer)
		}
		return nil
	})
	return rest
}

// HasRoom reports whether the turn just played leaves room for some more actions.
func (in *Inspector) HasRoom(actor value.ID, bound []*resolve.Action) bool {
	return in.Try(func() error {
		actions, err := in.eval.Actions(actor, bound)
		if err != nil {
			return err
		}
		return in.Engine.Begin(actor, actions, true)
	}) == nil
}

// Named returns the combatants whom some actions call by name.
func (in *Inspector) Named(bound []*resolve.Action) (named []*state.Entity) {
	for _, action := range bound {
		for _, arg := range action.Args {
			resolve.Each(arg.Expr, func(part lang.Expr) {
				name, _ := resolve.NameOf(part)
				if combatant := in.State.Combatant(name.Key); combatant != nil && !slices.Contains(named, combatant) {
					named = append(named, combatant)
				}
			})
		}
	}
	return named
}
