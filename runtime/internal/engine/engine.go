// Package engine takes turns: it moves the clock, and plays action lines step by step through the ruleset.
// It knows no game and no script. Start at Next and Play.
package engine

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Director is the script's part in a running fight.
type Director interface {
	// Stage runs the waiting blocks whose time has come, or only those that wait for the clock. It reports whether any ran.
	Stage(clockOnly bool) (bool, error)
	// Awaits reports whether the clock alone will still bring a block on.
	Awaits() bool
	// Work counts one turn or step against the limit of a run.
	Work() error
}

// Engine plays the fight in a host's state.
type Engine struct {
	*host.Host
	director Director
	pass     []value.Value

	beginFight, joinFight, endFight, tactic           *schema.Rule
	beginTurn, idleTurn, endTurn, recap               *schema.Rule
	turnAllowed, beginLine, actionAllowed, takeAction *schema.Rule
	// turnFields are those of a combatant that each of its turns resets.
	turnFields []*schema.Field
}

// New returns an engine for a loaded ruleset.
func New(h *host.Host, director Director) *Engine {
	pass, _ := h.Schema.Actions.Find("pass")
	e := &Engine{
		Host: h, director: director,
		pass:       []value.Value{value.OfRecord([]string{"name"}, []value.Value{value.OfText(pass.Name)})},
		beginFight: h.Rule("begin_fight"), joinFight: h.Rule("join_fight"), endFight: h.Rule("end_fight"), tactic: h.Rule("tactic"),
		beginTurn: h.Rule("begin_turn"), idleTurn: h.Rule("idle_turn"), endTurn: h.Rule("end_turn"),
		turnAllowed: h.Rule("turn_allowed"), beginLine: h.Rule("begin_line"),
		actionAllowed: h.Rule("action_allowed"), takeAction: h.Rule("take_action"), recap: h.Rule("recap"),
	}
	for _, field := range h.Schema.Combatant().Fields.All {
		if field.Reset == schema.EachTurn {
			e.turnFields = append(e.turnFields, field)
		}
	}
	return e
}

// Refusal is the rules' no. The caller must roll back what the line has changed so far.
type Refusal struct {
	Message, Hint message.Text
	// Action is the position in its line, from 1, of the action at fault; 0 for the whole line.
	Action int
}

func (r *Refusal) Error() string { return r.Message.En }

// Refuse returns a refusal of the engine's own.
func Refuse(english, german string, args ...any) *Refusal {
	return &Refusal{Message: message.New(english, german, args...)}
}

// Verdict turns what a rule such as `allowed` returned into nil or a *Refusal.
func (e *Engine) Verdict(rule *schema.Rule, answer value.Value, err error) error {
	switch {
	case err != nil:
		return err
	case answer.IsNone():
		return nil
	case answer.Kind == value.Message || answer.Kind == value.Text:
		return &Refusal{Message: e.Word(answer), Hint: e.Hint(answer)}
	default:
		return e.Blame(rule, message.New("return nothing to allow, and refusal(...) to refuse",
			"gib nichts zurück, um zu erlauben, und refusal(...), um abzulehnen"))
	}
}

// Judge asks a pure rule that may refuse.
func (e *Engine) Judge(rule *schema.Rule, args ...value.Value) error {
	answer, err := e.Consult(rule, args...)
	return e.Verdict(rule, answer, err)
}

// Do runs a rule outside an action line, with all the steps that it queues.
func (e *Engine) Do(rule *schema.Rule, args ...value.Value) error {
	_, err := e.Call(rule, args...)
	return e.Settle(err)
}

// Settle runs the steps that are queued, unless there was an error.
func (e *Engine) Settle(err error) error {
	for err == nil && len(e.State.Line.Steps) > 0 {
		err = e.runStep()
	}
	return err
}

func (e *Engine) runStep() error {
	if err := e.director.Work(); err != nil {
		return err
	}
	line := &e.State.Line
	step := line.Steps[len(line.Steps)-1]
	line.Steps = line.Steps[:len(line.Steps)-1]
	rule := e.Schema.Rules.All[step.Rule]
	if _, err := e.Call(rule, step.Args...); err != nil {
		return err
	}
	return e.CountStep(rule)
}

// tell narrates one of the engine's events about a combatant, and lets Lua react to it.
func (e *Engine) tell(eventType string, combatant value.ID) error {
	if e.Listening() {
		var fields map[string]any
		if combatant != 0 {
			fields = map[string]any{"combatant": e.Export(e.State.Ref(combatant))}
		}
		e.Tell(eventType, fields)
	}
	return e.Settle(e.Notify(eventType, combatant, ""))
}
