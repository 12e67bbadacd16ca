// Package review judges the typed turns of played fights by the winning chance that each gave away, and tells each
// side's luck from its play. It keeps the state before each turn, and changes nothing. Start at [Follow] and [Log.Review].
package review

import (
	"context"
	"maps"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// Fight is the review of one.
type Fight struct {
	// Turns are the typed ones or, for a curve, all.
	Turns []Turn
	// Sides is empty if the review was interrupted in this fight.
	Sides []Side
}

// Turn is one turn with the chances around it.
type Turn struct {
	// Step is how many lines and turns had been delivered before it.
	Step        int
	Time        int64
	Actor, Side string
	// Before has each side's chance as the turn waited, if all played by their tactics.
	// After is the same as the next of the Turns waited, or as the fight was left.
	Before, After map[string]float64

	// The rest is only of a Typed turn. Better is the Line itself if none did better.
	Typed                bool
	Line, Better, Reason message.Text
	// Lost is the chance that Better has more, and Error its 95% margin.
	Lost, Error float64
	Mark        Mark
}

// Mark is a verdict on a turn.
type Mark uint8

// The marks. Each takes another five points of lost chance.
const (
	Sound Mark = iota
	Inaccuracy
	Mistake
	Blunder
)

const perMark = 0.05

// Text returns the mark's name.
func (m Mark) Text() message.Text {
	return [...]message.Text{
		message.New("sound", "solide"), message.New("inaccuracy", "Ungenauigkeit"),
		message.New("mistake", "Fehler"), message.New("blunder", "grober Fehler"),
	}[m]
}

// markOf marks no loss that may be none.
func markOf(judged advice.Judgement) Mark {
	if !judged.Sure {
		return Sound
	}
	return Mark(min(judged.Lost/perMark, float64(Blunder)))
}

// Side is how a side's chance went from Start to End. The three parts between add up to that.
type Side struct {
	Name       string
	Start, End float64
	// Play is what its typed turns gained on its tactics, and Others what those of the other sides gave it.
	// Luck is the rest: the dice, and whatever the game master did.
	Play, Others, Luck float64
}

// Options say what to review.
type Options struct {
	// Workers and OnProgress are as in advice.Options.
	Workers    int
	OnProgress func(done, total int64)
	// Curve asks for the chances at the tactics' turns too.
	Curve bool
}

// reviewer is a review in progress.
type reviewer struct {
	ctx     context.Context
	adviser *advice.Adviser
	options Options
	// The work of a first look at a typed turn, and of the chances at another.
	perTyped, perPoint int64
	done, total        int64
}

// Review judges the fights of a log, the one that is running among them. If the context ends, its error comes with the turns so far.
func (l *Log) Review(ctx context.Context, adviser *advice.Adviser, options Options) (fights []Fight, err error) {
	if l.turns > mostTurns || l.typed > mostTyped {
		return nil, message.New("a review takes at most %d typed turns, and %d in all", "ein Rückblick umfasst höchstens %d getippte Züge und %d insgesamt", mostTyped, mostTurns)
	}
	const inFull, leastShare, pointsInFull = 4, 4, 40
	r := &reviewer{ctx: ctx, adviser: adviser, options: options}
	r.perTyped = max(adviser.Work*inFull/int64(max(l.typed, inFull)), adviser.Work/leastShare)
	r.perPoint = adviser.Work * inFull / int64(max(l.turns-l.typed, pointsInFull))
	r.total = int64(l.typed)*r.perTyped + int64(2*len(l.fights))*r.perPoint
	if options.Curve {
		r.total += int64(l.turns-l.typed) * r.perPoint
	}
	for _, each := range l.fights {
		if len(each.turns) == 0 {
			continue
		}
		if each.end == nil {
			each.end = l.in.State.Save()
		}
		fight, err := r.fight(each)
		fights = append(fights, fight)
		if err != nil {
			return fights, err
		}
	}
	return fights, nil
}

// part returns the options for the next part of the work, which report its progress as that of the whole.
func (r *reviewer) part(work int64) advice.Options {
	options, before := advice.Options{Workers: r.options.Workers}, r.done
	r.done += work
	if r.options.OnProgress != nil {
		options.OnProgress = func(done, total int64) { r.options.OnProgress(min(before+work*done/total, r.total), r.total) }
	}
	return options
}

func (r *reviewer) chances(at *state.Snapshot) (advice.Chances, error) {
	return r.adviser.Chances(r.ctx, at, r.perPoint, r.part(r.perPoint))
}

func (r *reviewer) fight(played played) (fight Fight, err error) {
	var start advice.Chances
	sides := map[string]*Side{}
	for i, at := range played.turns {
		if at.parts == nil && !r.options.Curve && i > 0 {
			continue
		}
		turn, gains, err := r.turn(at)
		if err != nil {
			return fight, err
		}
		if i == 0 {
			start = turn.Before
		}
		credit(sides, turn.Side, gains)
		if last := len(fight.Turns) - 1; last >= 0 {
			fight.Turns[last].After = turn.Before
		}
		if turn.Typed || r.options.Curve {
			fight.Turns = append(fight.Turns, turn)
		}
	}
	end, err := r.chances(played.end)
	if err != nil {
		return fight, err
	}
	if last := len(fight.Turns) - 1; last >= 0 {
		fight.Turns[last].After = end
	}
	for _, each := range sceneOf(played.end).Sides {
		if _, fought := end[each.Name]; fought {
			side := sideOf(sides, each.Name)
			side.Start, side.End = start[each.Name], end[each.Name]
			side.Luck = side.End - side.Start - side.Play - side.Others
			fight.Sides = append(fight.Sides, *side)
		}
	}
	return fight, nil
}

// turn returns a turn's review, and by how much its line has moved each side's chance before its dice fell.
func (r *reviewer) turn(at moment) (turn Turn, gains advice.Chances, err error) {
	scene := sceneOf(at.state)
	actor := scene.Entity(at.actor)
	turn = Turn{Step: at.step, Time: scene.Timeline().Now, Actor: actor.Name, Side: scene.Sides[actor.Side].Name, Typed: at.parts != nil}
	if !turn.Typed {
		turn.Before, err = r.chances(at.state)
		return turn, nil, err
	}
	judged, err := r.adviser.Judge(r.ctx, at.state, at.parts, r.perTyped, r.part(r.perTyped))
	if err == nil && r.perTyped < r.adviser.Work && judged.Lost > perMark/2 && judged.Lost-judged.Error < float64(Blunder)*perMark {
		r.total += r.adviser.Work
		judged, err = r.adviser.Judge(r.ctx, at.state, at.parts, r.adviser.Work, r.part(r.adviser.Work))
	}
	turn.Before, turn.Line, turn.Better, turn.Reason = judged.Before, judged.Played, judged.Best, judged.Reason
	turn.Lost, turn.Error, turn.Mark = judged.Lost, judged.Error, markOf(judged)
	gains = maps.Clone(judged.After)
	for name := range gains {
		gains[name] -= judged.Before[name]
	}
	return turn, gains, err
}

// credit books the gains of a side's turn.
func credit(sides map[string]*Side, acting string, gains advice.Chances) {
	for name := range gains {
		if side := sideOf(sides, name); name == acting {
			side.Play += gains[name]
		} else {
			side.Others += gains[name]
		}
	}
}

func sideOf(sides map[string]*Side, name string) *Side {
	if sides[name] == nil {
		sides[name] = &Side{Name: name}
	}
	return sides[name]
}
