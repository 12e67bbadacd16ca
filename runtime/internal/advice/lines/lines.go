// Package lines finds the whole turns that are open to a combatant. It builds them from the declarations of the actions,
// and plays each to learn whether the rules allow it and what it does. It knows no game, and uses up the state of the
// interpreter that it is given. Start at [Finder.Openings]; [Finder.Variations] refines the lines that have done well.
package lines

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Line is a turn that the rules allow. It stands for all others of the same effect.
type Line struct {
	Actions []value.Value
	// Text can be typed as it stands. A line has it once it has been handed out.
	Text message.Text

	// trials are its effects on the sets of dice tried so far.
	trials []effect
	gain   float64
	taken  bool
}

// Gain is what the line achieves at once: 1 for felling all enemies from full health, and less than 0 for harm to its own side.
func (l *Line) Gain() float64 { return l.gain }

// Finder finds the lines of one turn. It hands out no effect twice.
type Finder struct {
	in    *interp.Interpreter
	actor value.ID
	// continued says that the lines go on with a turn, after `then`.
	continued bool
	scene
	bench
	fill moves.Filler

	// known has each line that was tried, by its actions; nil for one that was refused.
	known map[string]*Line
	// byEffect has the distinct lines by their effect on the first set of dice.
	byEffect map[string][]*Line
	// singles are the actions that are allowed as things stand, in groups of one sort.
	singles []group
}

// group is lines of one sort, such as one spell on each target, or one way to walk to each cell.
type group []*Line

// NewFinder returns a finder for the turn that is waiting in an interpreter, or for the rest of the one just played.
func NewFinder(in *interp.Interpreter, actor value.ID, continued bool) (*Finder, error) {
	f := &Finder{in: in, actor: actor, continued: continued, known: map[string]*Line{}, byEffect: map[string][]*Line{}}
	var err error
	if f.scene, err = survey(in.Game, actor); err != nil {
		return nil, err
	}
	f.bench = newBench(in.Game)
	f.fill = moves.Filler{State: f.before, Actor: actor, Combatants: f.combatants, Numbers: numbers, MostValues: mostThings, MostForms: mostForms}
	return f, nil
}

// Adopt hands out a line from elsewhere, such as a tactic's, or an earlier one of its effect.
// It returns nil if the line is refused or cannot be typed.
func (f *Finder) Adopt(actions []value.Value) *Line {
	if line := f.try(actions...); line != nil && (line.taken || f.take(line)) {
		return line
	}
	return nil
}

// try returns the line that stands for some actions, or nil if they are refused.
func (f *Finder) try(actions ...value.Value) *Line {
	key := string(value.OfList(actions).AppendKey(nil))
	line, tried := f.known[key]
	if !tried {
		line = f.merge(&Line{Actions: actions})
		f.known[key] = line
	}
	return line
}

// merge returns an earlier line with the effect of a new one, or else that one, or nil if it is refused.
func (f *Finder) merge(line *Line) *Line {
	first, allowed := f.trial(line, 0)
	if !allowed {
		return nil
	}
	for _, other := range f.byEffect[first.key] {
		if f.alike(line, other) {
			return other
		}
	}
	line.gain = f.meanGain(line)
	f.byEffect[first.key] = append(f.byEffect[first.key], line)
	return line
}

// pick hands out at most so many lines: the most promising of each group, then the second of each, and so on.
// Of lines that achieve nothing at once it takes fewer.
func (f *Finder) pick(groups []group, most int) (picked []*Line) {
	const deepest, deepestIdle = 6, 3
	var ranked []group
	for _, each := range groups {
		if each = slices.DeleteFunc(slices.Clone(each), func(line *Line) bool { return line.taken }); len(each) > 0 {
			slices.SortStableFunc(each, byGain)
			ranked = append(ranked, each)
		}
	}
	slices.SortStableFunc(ranked, func(a, b group) int { return byGain(a[0], b[0]) })
	for depth := range deepest {
		for _, each := range ranked {
			if len(picked) < most && depth < len(each) && (depth < deepestIdle || each[depth].gain > 0) && !each[depth].taken && f.take(each[depth]) {
				picked = append(picked, each[depth])
			}
		}
	}
	return picked
}

func byGain(a, b *Line) int { return cmp.Compare(b.gain, a.gain) }

// take gives a line its text, and reports whether that reads back as a line of the same effect in both languages.
func (f *Finder) take(line *Line) bool {
	f.in.State.Restore(f.root)
	text, err := moves.Spell(f.in.Recorder, f.speaker(), line.Actions...)
	if err != nil {
		return false
	}
	var read []value.Value
	for _, typed := range []string{text.De, text.En} {
		if read = f.read(typed); read == nil || f.try(read...) != line {
			return false
		}
	}
	line.Actions, line.Text, line.taken = read, text, true
	return true
}

// speaker is whose name starts a line; 0 for `then`.
func (f *Finder) speaker() value.ID {
	if f.continued {
		return 0
	}
	return f.actor
}

// read returns the actions that a typed line has, or nil if it is not the actor's line.
func (f *Finder) read(typed string) []value.Value {
	f.in.State.Restore(f.root)
	line, err := moves.Read(f.in.Game, typed)
	if err != nil {
		return nil
	}
	actions, _ := f.in.Eval.Actions(f.actor, line.Actions)
	return actions
}

// WithoutRulings returns actions without the options that are the game master's.
func WithoutRulings(declared *schema.Schema, actions []value.Value) []value.Value {
	bare := slices.Clone(actions)
	for i, action := range actions {
		each, _ := declared.Actions.Named(action.Get("name").Text())
		for _, option := range each.Options.All {
			if option.Ruling {
				bare[i] = moves.With(each, bare[i], option, value.Value{})
			}
		}
	}
	return bare
}

// entity returns one as it stands before the line.
func (f *Finder) entity(id value.ID) *state.Entity { return f.before.Entity(id) }
