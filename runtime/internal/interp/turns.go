package interp

import (
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// line plays a statement that starts with no keyword.
func (in *Interpreter) line(statement *lang.Statement, node *lang.Line) error {
	if lang.Means(node.Head, "remove") {
		if err := in.checkRemoval(node); err != nil {
			return err
		}
	}
	switch kind, command := in.Names.Head(node); {
	case kind != nil:
		return in.declarer.declare(statement, node, kind)
	case command != nil:
		return in.Recorder.Statement(statement, in.command(node, command))
	default:
		return in.Recorder.Statement(statement, in.turn(node))
	}
}

func (in *Interpreter) command(node *lang.Line, declared *schema.Action) error {
	bound, err := in.Names.Command(node, declared)
	if err != nil {
		return err
	}
	commands, err := in.Eval.Actions(0, []*resolve.Action{bound})
	if err != nil {
		return err
	}
	return in.Engine.Command(declared, commands[0])
}

func (in *Interpreter) turn(node *lang.Line) error {
	// An `on` block or a rule may bring the actor in as the clock runs on. For a mere typo, nobody should have to throw dice.
	asks := in.Dice.Table.PlayerControl.AllDice || in.Dice.Table.PlayerControl.Asked != nil
	if _, unknown := in.Names.Combatant(in.Names.WithSubject(node).Head); unknown != nil && (len(in.State.Triggers) > 0 || !asks) && !in.InTrigger() {
		if err := in.Engine.Proceed(); err != nil && !errors.Is(diag.Locate(err, node.Head.Span), diag.ErrRefused) {
			return err
		}
	}
	actor, bound, err := in.Names.Turn(node)
	if err != nil {
		return err
	}
	var reached error
	if !resolve.AllFree(bound, in.State.Running) {
		if in.InTrigger() {
			return noTurnsHere(node.Head.Span)
		}
		if reached = diag.Locate(in.reach(actor), node.Head.Span); reached != nil && !errors.Is(reached, diag.ErrRefused) {
			return reached
		}
	}
	// Worked out even if it is not the actor's turn, since an unknown name counts for more than a refusal.
	actions, err := in.Eval.Actions(actor, bound)
	if reached != nil && (err == nil || errors.Is(err, diag.ErrRefused)) {
		return reached
	}
	if err != nil {
		return err
	}
	in.Hooks.played(actions)
	in.State.Turn.Typed = in.State.Turn.Typed || !resolve.AllFree(bound, in.State.Running)
	return resolve.LocateAction(in.playLine(actor, actions, false), bound)
}

// reach is Engine.Reach, whose refusal does not point to `auto` where that would stop for a player.
func (in *Interpreter) reach(actor value.ID) error {
	err := in.Engine.Reach(actor)
	if refusal := diag.AsRefusal(err); refusal != nil && in.Engine.Waiting() {
		if current := in.State.Entity(in.State.Turn.Actor); in.Dice.Table.Controls(current.Identity) {
			refusal.Hint = message.New("Play %s first, or end that turn with `next`.", "Spiele zuerst %s, oder beende diesen Zug mit `weiter`.", current.Name)
		}
	}
	return err
}

// Turn is a moment in a fight, for Hooks.Turn.
type Turn struct {
	Before *state.Snapshot
	// Actor is 0 at the `end`. Actions are the script's line, and nil where a tactic plays.
	Actor   value.ID
	Actions []value.Value
	// Continued says that the line starts with `then`.
	Continued bool
}

// noteTurn takes the present as the moment before a turn. What it returns tells Hooks.Turn of that.
func (h *Hooks) noteTurn(g *game.Game, turn Turn) (tell func()) {
	if h.Turn == nil || !g.State.Running || g.Dice.Table.Hypothetical > 0 {
		return func() {}
	}
	before := g.State.Save()
	return func() {
		h.Turn(Turn{Before: before, Actor: turn.Actor, Actions: turn.Actions, Continued: turn.Continued})
	}
}

func (in *Interpreter) playLine(actor value.ID, actions []value.Value, continued bool) error {
	tell := in.Hooks.noteTurn(in.Game, Turn{Actor: actor, Actions: actions, Continued: continued})
	err := in.Engine.Play(actor, actions, continued)
	if err == nil {
		tell()
	}
	return err
}

func noTurnsHere(at lang.Span) error {
	return lang.Errorf(at, "an `on` block runs between turns, so it cannot play one or move the clock",
		"ein `sobald`-Block läuft zwischen den Zügen, kann also keinen spielen und die Uhr nicht bewegen")
}

func (in *Interpreter) then(node *lang.Then) error {
	line, err := in.Bind(node)
	if err != nil {
		return err
	}
	actions, err := in.Eval.Actions(line.Actor, line.Actions)
	if err != nil {
		return err
	}
	in.Hooks.played(actions)
	return resolve.LocateAction(in.playLine(line.Actor, actions, true), line.Actions)
}

func (in *Interpreter) clock(statement *lang.Statement, node *lang.Clock) error {
	if in.InTrigger() && node.Keyword != "end" {
		return noTurnsHere(statement.Bare)
	}
	var err error
	switch node.Keyword {
	case "auto":
		if err = in.Engine.Auto(in.tactics); err == nil {
			in.Recorder.CatchUp()
		}
		return err
	case "start":
		err = in.Engine.Start()
	case "next":
		err = in.Engine.Next()
	case "end":
		in.Hooks.noteTurn(in.Game, Turn{})()
		err = in.Engine.End()
	}
	return in.Recorder.Statement(statement, err)
}

func (in *Interpreter) fight(statement *lang.Statement, node *lang.Fight) error {
	if in.InTrigger() {
		return noTurnsHere(statement.Bare)
	}
	if !in.State.Running {
		if err := in.Engine.Start(); err != nil {
			return err
		}
		in.Recorder.Keyword("start")
	}
	return in.PlayOn(func() (bool, error) {
		if over, _ := in.Engine.Outcome(); over || node.Until == nil {
			return over, nil
		}
		defer in.Dice.Log.Take()
		return in.Eval.Truth(node.Until)
	})
}

// PlayOn plays turns by tactic until it is done, or a player is to decide, or the fight is a draw.
func (in *Interpreter) PlayOn(done func() (bool, error)) error {
	err := in.Engine.Fight(in.tactics, done)
	if err == nil { // else the dice since the last line are those of a turn that was broken off
		in.Recorder.CatchUp()
	}
	return err
}

// InTrigger reports whether an `on` block is being played.
func (in *Interpreter) InTrigger() bool { return in.Loaded != nil && in.triggers.running }
