package interp

import (
	"cmp"
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// tactics is the engine.Policy of a script: each combatant's own tactic, unless the players control it.
type tactics struct {
	*game.Game
	eval  *eval.Evaluator
	hooks *Hooks
}

// Plays implements engine.Policy.
func (t *tactics) Plays(actor value.ID) bool {
	if !t.Dice.Table.Controls(t.State.Entity(actor).Identity) {
		return true
	}
	t.Narrator.TellOf("your_turn", actor)
	return false
}

// Choose implements engine.Policy.
func (t *tactics) Choose(e *engine.Engine, actor value.ID) (played bool, err error) {
	if t.hooks.Turn != nil {
		t.hooks.noteTurn(t.Game, Turn{Actor: actor})()
	}
	tactic, err := t.Names.TacticOf(t.State.Entity(actor))
	for i := 0; err == nil && tactic != nil && i < len(tactic.Lines) && !played; i++ {
		if line := &tactic.Lines[i]; line.Answer == nil {
			played, err = t.try(e, actor, line, t.State.Lookup(tactic.Name.Key).TacticKept)
		}
	}
	return played, err
}

func (t *tactics) try(e *engine.Engine, actor value.ID, line *lang.TacticLine, kept state.Kept) (played bool, err error) {
	var actions []value.Value
	t.State.Shadow(kept, func() { actions, err = t.chooseLine(actor, line) })
	// A record spells out what was chosen, so it has no use for the dice that chose it.
	t.Dice.Log.Take()
	if errors.Is(err, diag.ErrRefused) || err == nil && actions == nil {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if played, err = e.Try(actor, actions); played && t.hooks.TacticLine != nil {
		t.hooks.TacticLine(line)
	}
	return played, diag.Locate(err, line.Span)
}

// chooseLine returns a tactic line's actions if its condition holds.
func (t *tactics) chooseLine(actor value.ID, line *lang.TacticLine) ([]value.Value, error) {
	if holds, err := t.eval.Applies(line, actor, nil); err != nil || !holds {
		return nil, err
	}
	bound, err := t.Names.Actions(line.Actions)
	if err != nil {
		return nil, diag.NotRefused(err)
	}
	return t.eval.Actions(actor, bound)
}

// answer is the policy of host.Choices: the first `on` line of the chooser's tactic that holds, and whose answer is on offer.
// A record plays its condition again, so the dice of that stay in the log.
func (t *tactics) answer(offer *host.Offer) (int, error) {
	named := t.State.Entity(offer.Chooser).Values[schema.TacticField]
	if named.IsNone() {
		return 0, nil
	}
	meanings := t.State.Lookup(lang.Fold(named.Text()))
	for i := 0; meanings.Tactic != nil && i < len(meanings.Tactic.Lines); i++ {
		if line := &meanings.Tactic.Lines[i]; line.Answer != nil && offer.Asks(line.Question.Key) {
			if position, err := t.tryAnswer(offer, line, meanings.TacticKept); position != 0 || err != nil {
				return position, err
			}
		}
	}
	return 0, nil
}

func (t *tactics) tryAnswer(offer *host.Offer, line *lang.TacticLine, kept state.Kept) (position int, err error) {
	holds := false
	t.State.Shadow(kept, func() {
		if position = offer.Find(t.Names.Answer(line.Answer)); position == 0 {
			err = t.Questions().CheckAnswer(line.Question, line.Answer)
		} else {
			holds, err = t.eval.Applies(line, offer.Chooser, offer)
		}
	})
	if errors.Is(err, diag.ErrRefused) {
		return 0, nil
	}
	if err != nil || !holds {
		return 0, err
	}
	if t.hooks.TacticLine != nil {
		t.hooks.TacticLine(line)
	}
	return position, nil
}

// check finds the mistakes in a line that no later declaration could mend.
func (t *tactics) check(line *lang.TacticLine) (err error) {
	if line.Answer == nil {
		return t.Names.CheckActions(line.Actions)
	}
	resolve.Each(line.When, func(part lang.Expr) {
		if word, ok := part.(*lang.Word); ok && word.Builtin == "odds" {
			err = lang.Errorf(word.Span, "an answer cannot read the odds", "eine Antwort kann die Chancen nicht lesen").
				WithHint(message.New("Give them a name first, with `let`.", "Gib ihnen vorher mit `sei` einen Namen."))
		}
	})
	return cmp.Or(t.Questions().CheckQuestion(line.Question), t.Questions().CheckSpelling(line.Question, line.Answer), err)
}

// observer is the engine.Observer of a script.
type observer struct {
	*record.Recorder
	hooks *Hooks
}

func (o observer) Played(actor value.ID, actions []value.Value) error {
	o.hooks.played(actions)
	return o.Recorder.Played(actor, actions)
}
