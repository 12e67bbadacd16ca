package repl

import (
	"context"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/runtime"
)

// voice says whether a line is narrated as it is played.
type voice bool

const (
	aloud    voice = true
	silently voice = false
)

// enter plays a line after the last, and adds it to the history.
func (r *REPL) enter(next line, how voice) error { return r.enterAfter(r.history.last(), next, how) }

// enterAfter is enter for a session that is in the state after an entry, which need not be the last.
func (r *REPL) enterAfter(previous *entry, next line, how voice) error {
	defer r.explainPostponed()
	played, err := r.playAfter(previous, next, how)
	if err != nil {
		return err
	}
	switch roleOf(next.statement) {
	case numbered:
		r.history.commit(played, previous.depth, next.statement.Excerpt())
	case aside:
		r.history.commit(played, previous.depth, "")
	case fleeting:
	}
	return nil
}

// playAfter plays a line in the state after an entry, which the session must be in.
func (r *REPL) playAfter(previous *entry, next line, how voice) (*entry, error) {
	if how == aloud {
		r.narrator = r.narratorAfter(previous)
	}
	begun := time.Now()
	casts, came, err := r.perform(r.ctx, next)
	if err != nil {
		return nil, err
	}
	played := &entry{
		line: line{statement: next.statement, casts: casts, legacy: next.legacy}, previous: previous, basis: r.basisAfter(previous),
		depth: previous.depth + 1, number: previous.number, outcome: came, hadEvents: len(came.events) > 0,
	}
	if roleOf(next.statement) == numbered {
		played.number++
	}
	played.fighting = previous.fighting
	for _, told := range came.events {
		played.fighting = told.Type == "fight_start" || played.fighting && told.Type != "fight_end"
	}
	if roleOf(next.statement) != fleeting {
		r.retention.admit(played, time.Since(begun), r.session.Repeatable())
	}
	return played, nil
}

// perform plays a line, and returns the dice that fell and what came of it.
func (r *REPL) perform(ctx context.Context, next line) ([]runtime.Cast, *outcome, error) {
	defer func() { r.narrator, r.events = nil, nil }()
	replay := r.session.Replay
	if next.legacy {
		replay = r.session.ReplayLegacy
	}
	casts, err := replay(ctx, next.statement, next.casts)
	return casts, &outcome{events: r.events, after: r.session.Checkpoint()}, err
}

// narratorAfter returns a narrator for one line. It starts with the clock, since undo may have moved that.
func (r *REPL) narratorAfter(previous *entry) *narrate.Narrator {
	narrator := narrate.New(r.session, r.out, r.config.Language, false)
	if previous.fighting {
		narrator.JoinFight()
	}
	return narrator
}

func (r *REPL) hear(told runtime.Event) {
	if told.Type != "seed" {
		r.events = append(r.events, told)
	}
	if r.narrator != nil {
		r.narrator.Show(told)
	}
}

// settle puts the session into the state after the history's last entry.
func (r *REPL) settle() { r.session.Rewind(r.outcomeOf(r.history.last()).after) }
