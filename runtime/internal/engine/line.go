package engine

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const maxActions = 1000

// Declared returns the declaration of an action, which is a record with a name.
func (e *Engine) Declared(action value.Value) *schema.Action {
	name := action.Get("name").Text()
	if name == e.declared.Name {
		return e.declared
	}
	declared, ok := e.Schema.Actions.Named(name)
	if ok {
		e.declared = declared
	}
	return declared
}

// AllFree reports whether a line uses no turn.
func (e *Engine) AllFree(actions []value.Value) bool {
	return !slices.ContainsFunc(actions, func(action value.Value) bool { return e.Declared(action).NeedsTurn(e.State.Running) })
}

// Play plays a whole line. Unless all its actions are free, it must be the actor's turn.
// A line of one action that is refused has changed nothing.
func (e *Engine) Play(actor value.ID, actions []value.Value, continued bool) error {
	err := e.Begin(actor, actions, continued)
	for err == nil && e.Busy() {
		if e.pausing && (e.State.Line.Thrown || len(e.State.Line.Actions) == 0) {
			return nil
		}
		err = e.Step()
	}
	if err == nil {
		err = e.Recap()
	}
	e.Finish()
	return err
}

// Recap narrates the ruleset's closing words on the state's line, if it has any.
// A user's Lua is asked even if nobody listens, so that a fault in it shows alike in play, odds and simulation.
func (e *Engine) Recap() error {
	if !e.Narrator.Listening() && e.Trusted {
		return nil
	}
	line := &e.State.Line
	answer, err := e.consult(e.recap, e.State.Ref(line.Actor), line.Whole)
	if !e.Narrator.Listening() {
		return err
	}
	if said, ok := e.Narrator.Export(answer).(event.Message); ok && err == nil {
		e.Narrator.Tell(said.Key, said.Fields)
	}
	return err
}

// Begin checks a line as a whole and makes it the state's line, for Step to play.
func (e *Engine) Begin(actor value.ID, actions []value.Value, continued bool) error {
	s := e.State
	if len(actions)+s.Turn.Actions > maxActions && continued || len(actions) > maxActions {
		return diag.Refuse("a turn holds at most %d actions", "ein Zug umfasst höchstens %d Handlungen", maxActions)
	}
	if refusal := e.cannotAct(actor); refusal != nil {
		return refusal
	}
	whole := e.whole
	if known := whole.Items(); len(known) != len(actions) || len(known) == 0 || &known[0] != &actions[0] {
		whole = value.OfList(actions)
	}
	if err := e.askAllowed(e.turnAllowed, s.Ref(actor), whole, value.OfTruth(continued)); err != nil {
		return err
	}
	s.Line = state.Line{Actor: actor, Actions: actions, Whole: whole, Continued: continued, Steps: s.Line.Steps[:0]}
	return nil
}

// Busy reports whether the state's line has steps or actions left.
func (e *Engine) Busy() bool { return len(e.State.Line.Steps) > 0 || len(e.State.Line.Actions) > 0 }

// Finish clears the state's line.
func (e *Engine) Finish() { e.State.Line = state.Line{Steps: e.State.Line.Steps[:0]} }

// Step runs the next queued step or, if there is none, takes up the line's next action.
func (e *Engine) Step() error {
	s := e.State
	if len(s.Line.Steps) > 0 {
		return e.runStep()
	}
	actor, action := s.Ref(s.Line.Actor), s.Line.Actions[0]
	s.Line.Actions = s.Line.Actions[1:]
	declared := e.Declared(action)
	if err := e.allowed(actor, declared, action); err != nil {
		return e.lapse(declared, err)
	}
	taken := declared.Perform
	if e.takeAction != nil {
		taken = e.takeAction
	}
	s.Line.Steps = append(s.Line.Steps, state.Step{Rule: taken.Index, Args: e.pairs.of(actor, action)})
	if s.Line.Begun {
		return nil
	}
	s.Line.Begun = true
	s.SetResults(nil)
	if whole := s.Line.Whole.Items(); declared.NeedsTurn(s.Running) || !e.AllFree(whole) {
		s.Turn.Used = true
		s.Turn.Actions += len(whole)
	}
	_, err := e.call(e.beginLine, actor, s.Line.Whole, value.OfTruth(s.Line.Continued))
	return err
}

// CheckAction asks whether an action could be the actor's whole line as things stand. It changes nothing.
func (e *Engine) CheckAction(actor value.ID, action value.Value) error {
	defer e.Finish()
	if err := e.Begin(actor, []value.Value{action}, false); err != nil {
		return err
	}
	return e.allowed(e.State.Ref(actor), e.Declared(action), action)
}

// allowed asks whether one action could be taken as things stand.
func (e *Engine) allowed(actor value.Value, declared *schema.Action, action value.Value) error {
	if refusal := e.cannotAct(actor.ID()); refusal != nil {
		return refusal
	}
	if err := e.askAllowed(e.actionAllowed, actor, action); err != nil {
		return err
	}
	return e.askAllowed(declared.Allowed, actor, action)
}

// lapse lets a refused action pass once the line has thrown a die: bad luck is never rolled back.
func (e *Engine) lapse(declared *schema.Action, err error) error {
	line := &e.State.Line
	refusal := diag.AsRefusal(err)
	if refusal == nil {
		return err
	}
	if !line.Thrown {
		refusal.Action = len(line.Whole.Items()) - len(line.Actions)
		return refusal
	}
	if e.Narrator.Listening() {
		e.Narrator.Tell("lapsed", map[string]any{"combatant": e.Narrator.Export(e.State.Ref(line.Actor)), "action": declared.Name, "reason": refusal.Message})
	}
	return nil
}

func (e *Engine) cannotAct(actor value.ID) *diag.Refusal {
	combatant := e.State.Entity(actor)
	if !combatant.Is(schema.CannotAct) {
		return nil
	}
	var causes []message.Text
	for index := range combatant.Holds.All() {
		if condition := e.Schema.Conditions.All[index]; condition.Status&schema.CannotAct != 0 {
			causes = append(causes, condition.Shown())
		}
	}
	return diag.Refuse("%s cannot act: %s", "%s kann nicht handeln: %s", combatant.Name, message.Join(causes, message.Verbatim(", ")))
}

// Tactic returns the line that the ruleset's own tactic would play; none if it has no idea.
func (e *Engine) Tactic(actor value.ID) ([]value.Value, error) {
	plan, err := e.consult(e.tactic, e.State.Ref(actor))
	if err != nil {
		return nil, err
	}
	actions := plan.Items()
	if plan.Kind != value.List && !plan.IsNone() || slices.ContainsFunc(actions, func(action value.Value) bool { return e.Declared(action) == nil }) {
		return nil, diag.Blame(e.tactic, message.New(
			`return a list of declared actions, such as { { name = "attack", target = enemy } }`,
			`gib eine Liste deklarierter Handlungen zurück, etwa { { name = "attack", target = enemy } }`))
	}
	e.whole = plan
	return actions, nil
}

// Command carries out a game master's command, which is a record like an action.
func (e *Engine) Command(declared *schema.Action, command value.Value) error {
	if err := e.askAllowed(declared.Allowed, command); err != nil {
		return err
	}
	if target := command.Get("target"); declared.Reports && e.State.IsCombatant(target) {
		e.State.Line.Actor = target.ID()
		e.State.SetResults(nil)
		defer e.Finish()
	}
	return e.run(declared.Perform, command)
}

// pairs are the latest arguments of the steps that take actions, by actor. A step's arguments never change, so it may share them.
type pairs [8][]value.Value

func (p *pairs) of(actor, action value.Value) []value.Value {
	latest := &p[int(actor.ID())%len(p)]
	if *latest == nil || !actor.Is(&(*latest)[0]) || !action.Is(&(*latest)[1]) {
		*latest = []value.Value{actor, action}
	}
	return *latest
}
