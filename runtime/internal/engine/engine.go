// Package engine takes turns: it moves the clock, plays action lines step by step, and plays a fight on by a policy.
// It knows no game, no Lua and no script, and keeps all that it remembers in the state, so a search may save and restore
// that between any two steps. Start at Fight, Next and Play.
package engine

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Rules is a game as the engine sees it.
type Rules interface {
	// Call runs a rule, which may be nil. The steps that it queues go on the state's line. It does not keep args.
	Call(rule *schema.Rule, args ...value.Value) (value.Value, error)
	// Consult is Call for a rule that may only answer.
	Consult(rule *schema.Rule, args ...value.Value) (value.Value, error)
	// Notify lets the rules react to one of the engine's events.
	Notify(notice schema.Notice, combatant value.ID) error
	// RunHooks calls a hook of each condition that holds for a combatant, and Remove takes off those that have ended.
	RunHooks(combatant value.ID, hook schema.Hook) error
	Remove(combatant value.ID, ended func(*state.Application) bool) error
	// CountStep fails if the step just played is part of a chain that seems to have no end.
	CountStep(played *schema.Rule) error
}

// Director is the script's part in a running fight.
type Director interface {
	// RunTriggers runs the waiting blocks whose time has come, or only those that wait for the clock. It reports whether any ran.
	RunTriggers(clockOnly bool) (bool, error)
	// Awaits reports whether the clock alone will still bring a block on.
	Awaits() bool
	// Work counts one turn or step against the limit of a run.
	Work() error
}

// Config is what an engine plays with.
type Config struct {
	Schema   *schema.Schema
	State    *state.State
	Narrator *narrator.Narrator
	Rules    Rules
	Director Director
	Observer Observer
	// Trusted says that the rules are known to be sound, so one that only narrates need not run unheard.
	Trusted bool
}

// Engine plays the fight in a state.
type Engine struct {
	Config
	pass []value.Value
	// whole is the list that the tactic returned last, and declared the action looked up last. Both are soon needed again.
	whole    value.Value
	declared *schema.Action
	pairs    pairs
	// args is a stack of the arguments of the calls in progress, which would otherwise each be allocated.
	args []value.Value
	// pausing has Play stop as soon as its line can no longer be refused; see BeginTurn.
	pausing bool

	beginFight, joinFight, endFight, tactic           *schema.Rule
	beginTurn, idleTurn, endTurn, recap               *schema.Rule
	turnAllowed, beginLine, actionAllowed, takeAction *schema.Rule
	resets                                            resets
}

// New returns an engine for a loaded ruleset.
func New(config Config) *Engine {
	declared := config.Schema
	pass, _ := declared.Actions.Find("pass")
	return &Engine{
		Config: config, declared: pass, resets: newResets(declared, config.State),
		pass:       []value.Value{value.OfRecord([]string{"name"}, []value.Value{value.OfText(pass.Name)})},
		beginFight: declared.Rule("begin_fight"), joinFight: declared.Rule("join_fight"), endFight: declared.Rule("end_fight"), tactic: declared.Rule("tactic"),
		beginTurn: declared.Rule("begin_turn"), idleTurn: declared.Rule("idle_turn"), endTurn: declared.Rule("end_turn"),
		turnAllowed: declared.Rule("turn_allowed"), beginLine: declared.Rule("begin_line"),
		actionAllowed: declared.Rule("action_allowed"), takeAction: declared.Rule("take_action"), recap: declared.Rule("recap"),
	}
}

func (e *Engine) call(rule *schema.Rule, args ...value.Value) (result value.Value, err error) {
	if rule != nil {
		top := e.push(args)
		result, err = e.Rules.Call(rule, e.args[top:]...)
		e.args = e.args[:top]
	}
	return result, err
}

func (e *Engine) consult(rule *schema.Rule, args ...value.Value) (result value.Value, err error) {
	if rule != nil {
		top := e.push(args)
		result, err = e.Rules.Consult(rule, e.args[top:]...)
		e.args = e.args[:top]
	}
	return result, err
}

// push puts arguments on the stack, and returns where they begin.
func (e *Engine) push(args []value.Value) (top int) {
	top = len(e.args)
	for i := range args { //nolint:staticcheck // for so few, this is faster than one append
		e.args = append(e.args, args[i])
	}
	return top
}

// RunRefusable runs a rule that may change things and may refuse, with all the steps that it queues.
func (e *Engine) RunRefusable(rule *schema.Rule, args ...value.Value) error {
	answer, err := e.call(rule, args...)
	return e.RunSteps(e.refusalOf(rule, answer, err))
}

// refusalOf turns what a rule such as `allowed` returned into nil or a *diag.Refusal.
func (e *Engine) refusalOf(rule *schema.Rule, answer value.Value, err error) error {
	switch {
	case err != nil:
		return err
	case answer.IsNone():
		return nil
	case answer.Kind == value.Message || answer.Kind == value.Text:
		return &diag.Refusal{Message: e.Narrator.Word(answer), Hint: e.Narrator.Hint(answer)}
	default:
		return diag.Blame(rule, message.New("return nothing to allow, and refusal(...) to refuse",
			"gib nichts zurück, um zu erlauben, und refusal(...), um abzulehnen"))
	}
}

// askAllowed asks a pure rule that may refuse.
func (e *Engine) askAllowed(rule *schema.Rule, args ...value.Value) error {
	answer, err := e.consult(rule, args...)
	if answer.IsNone() {
		return err
	}
	return e.refusalOf(rule, answer, err)
}

// run runs a rule outside an action line, with all the steps that it queues.
func (e *Engine) run(rule *schema.Rule, args ...value.Value) error {
	_, err := e.call(rule, args...)
	return e.RunSteps(err)
}

// RunSteps runs the steps that are queued, unless there was an error.
func (e *Engine) RunSteps(err error) error {
	for err == nil && len(e.State.Line.Steps) > 0 {
		err = e.runStep()
	}
	return err
}

func (e *Engine) runStep() error {
	if err := e.Director.Work(); err != nil {
		return err
	}
	line := &e.State.Line
	step := line.Steps[len(line.Steps)-1]
	line.Steps = line.Steps[:len(line.Steps)-1]
	rule := e.Schema.Rules.All[step.Rule]
	if _, err := e.Rules.Call(rule, step.Args...); err != nil {
		return err
	}
	return e.Rules.CountStep(rule)
}

// announce narrates one of the engine's events about a combatant, and lets the rules react to it.
func (e *Engine) announce(notice schema.Notice, combatant value.ID) error {
	e.Narrator.TellOf(schema.Notices[notice], combatant)
	return e.RunSteps(e.Rules.Notify(notice, combatant))
}
