// Package game is an encounter with its rules loaded: the parts with which expressions, odds and views are worked out.
// It knows no statements, records or simulations. Start at Game, which package interp puts together.
package game

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Game is one encounter under one ruleset with its mods. State, Dice and Budget outlast a change of rules.
type Game struct {
	State  *state.State
	Dice   *fate.Stack
	Budget *budget.Budget

	Schema   *schema.Schema
	Names    *resolve.Names
	Host     *host.Host
	Engine   *engine.Engine
	Narrator *narrator.Narrator

	questions *resolve.Questions
}

// Questions returns the names of what the rules ask. Few scripts need them, so they are found on first use.
func (g *Game) Questions() *resolve.Questions {
	if g.questions == nil {
		g.questions = resolve.NewQuestions(g.Names, g.Host.Program.UserLua())
	}
	return g.questions
}

// Health returns a combatant's health, or 0 if its rule fails.
func (g *Game) Health(id value.ID) int64 {
	field, _ := g.Schema.Combatant().Fields.Named(g.Schema.Game.Health)
	health, _ := g.Host.Entities.Read(id, field)
	return health.N
}

// Line is a turn's line whose names are bound. Continued says that it goes on with the turn just played.
type Line struct {
	Actor     value.ID
	Actions   []*resolve.Action
	Continued bool
}

// ErrNoTurn is what Bind says of any other statement.
var ErrNoTurn error = message.New("this line is nobody's turn", "diese Zeile ist kein Zug")

// Bind finds whose turn a line or a `then` is, and what it holds.
func (g *Game) Bind(node lang.Node) (line Line, err error) {
	switch node := node.(type) {
	case *lang.Line:
		line.Actor, line.Actions, err = g.Names.Turn(node)
	case *lang.Then:
		line.Continued = true
		if line.Actions, err = g.Names.Actions(node.Actions); err == nil {
			line.Actor, err = g.Engine.Resume()
		}
	default:
		err = ErrNoTurn
	}
	return line, err
}

// DryRun does something of which nothing remains: no event, no die in the record, no change of the state.
func (g *Game) DryRun(do func()) {
	before, events, steps, exempt := g.State.Save(), g.Narrator.Events, g.Budget.Steps, g.Budget.Exempt
	g.Narrator.Events, g.Budget.Exempt = nil, true
	g.Dice.Only(fate.Seeded{State: g.State}, do)
	g.Narrator.Events, g.Budget.Steps, g.Budget.Exempt = events, steps, exempt
	g.State.Restore(before)
}
