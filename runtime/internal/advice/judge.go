package advice

import (
	"context"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice/lines"
	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Chances has each side's chance to win, by its name.
type Chances map[string]float64

// Judgement is what a played turn was worth.
type Judgement struct {
	// Played is the turn's lines, with semicolons between. Best is the same if no line did better.
	Played, Best message.Text
	// Lost is by how much the best line's chance exceeds the played one's, and Error the margin of that. Sure says that it does.
	Lost, Error float64
	Sure        bool
	// Reason says how the best line differs from the played one. It may be zero.
	Reason message.Text
	// Before are the chances if the tactic plays the turn, and After those of the played line before its dice fall.
	Before, After Chances
}

// Judge compares the lines that were played in a waiting turn with the best, by so much work. The game master's rulings
// are left out of them, since the other lines have none.
func (a *Adviser) Judge(ctx context.Context, waiting *state.Snapshot, parts [][]value.Value, work int64, options Options) (j Judgement, err error) {
	err = a.pool.Use(ctx, func(in *interp.Interpreter) error {
		in.State.Restore(waiting)
		t := newTurn(in, waiting, false)
		if j.Played, err = t.spell(parts); err != nil {
			return err
		}
		r := a.newRace(ctx, t.position, options)
		field := t.search(r, work, func(finder *lines.Finder, tactic *entry) *entry { return t.played(finder, tactic, parts) })
		if r.err == nil {
			r.judge(&j, field)
		}
		return r.err
	})
	return j, err
}

func (t *turn) spell(parts [][]value.Value) (message.Text, error) {
	texts, speaker := make([]message.Text, len(parts)), t.actor
	for i, actions := range parts {
		var err error
		if texts[i], err = moves.Spell(t.in.Recorder, speaker, actions...); err != nil {
			return message.Text{}, err
		}
		speaker = 0
	}
	return message.Join(texts, message.Verbatim("; ")), nil
}

// played returns the entry of the lines that were played, which is the tactic's if they do the same.
func (t *turn) played(finder *lines.Finder, tactic *entry, parts [][]value.Value) *entry {
	e := &entry{opening: t.opening(parts...)}
	if line := finder.Adopt(lines.WithoutRulings(t.in.Schema, slices.Concat(parts...))); line == tactic.line && line != nil {
		e = tactic
	} else if line != nil {
		e = t.enter(line)
	}
	e.seeded, e.played = true, true
	return e
}

func (r *race) judge(j *Judgement, field []*entry) {
	played := field[slices.IndexFunc(field, func(e *entry) bool { return e.played })]
	tactic := field[slices.IndexFunc(field, isTactic)]
	rank(field)
	common := min(len(tactic.outcomes), len(played.outcomes))
	j.Best, j.Before, j.After = j.Played, r.chances(tactic.outcomes[:common]), r.chances(played.outcomes[:common])
	if lead, low, high := field[0].lead(played); lead > 0 {
		j.Best, j.Lost, j.Error, j.Sure = field[0].text, lead, (high-low)/2, low > 0
		j.Reason = r.reason(field[0], played, r.scene.Sides[r.position.Side].Name)
	}
}

func (r *race) chances(outcomes []rollout.Outcome) Chances {
	chances := Chances{}
	for side, each := range r.scene.Sides {
		if len(r.scene.Members(side)) > 0 {
			chances[each.Name] = (&entry{side: side, outcomes: outcomes}).chance()
		}
	}
	return chances
}

// Chances returns those of a running fight if all play by their tactics, from so much work.
func (a *Adviser) Chances(ctx context.Context, from *state.Snapshot, work int64, options Options) (chances Chances, err error) {
	err = a.pool.Use(ctx, func(in *interp.Interpreter) error {
		in.State.Restore(from)
		r, rest := a.newRace(ctx, rollout.NewPosition(in.Game, 0), options), []*entry{{}}
		r.first = firstOfFinal
		r.plan(rest, work)
		if r.err == nil {
			r.play(rest, r.afford(rest, r.budget, mostRuns))
		}
		chances = r.chances(rest[0].outcomes)
		return r.err
	})
	return chances, err
}
