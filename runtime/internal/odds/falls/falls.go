// Package falls goes through the ways in which the dice of one step can fall. It plays the step once for all the ways
// that end alike, and remembers them for every state in which the step reads the same. It knows no scripts, lines or
// fights. Start at Finder.Explore and Walk.Each.
package falls

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Obstacle is why odds cannot be solved.
type Obstacle string

// The obstacles.
const (
	TooMany Obstacle = "too_many"
	Endless Obstacle = "endless"
)

func (o Obstacle) Error() string { return string(o) }

// MostLost is the chance that a solution may leave out, of dice or a fight that go on and on.
const MostLost = 1e-10

// Limits bound the work. They count no time, so they fall the same on every machine.
type Limits struct {
	// Paths bounds all that are played, and Breadth those of one step. A path is one way through one step.
	Paths, Breadth int
	// States bounds the ways in which a step may end.
	States int
	// Throws, unless 0, is how many throws of each step are branched on; the later ones are drawn.
	// The odds are then exact only for an answer that the first throws decide.
	Throws int
	// Draw selects the dice that are drawn.
	Draw uint64
}

// Interest is what a question reads that no rule does. Paths that differ only in other such things end alike.
type Interest struct {
	// Fields are those of results, unless it reads AllFields.
	Fields    []string
	AllFields bool
	// Dealer, unless 0, is the one whose damage is counted.
	Dealer value.ID
}

// Question is what a Walk is for.
type Question struct {
	// Fixed, if not nil, decides some of the dice.
	Fixed *fate.Fixed
	Limits
	Interest
}

// Step is something that may throw dice.
type Step struct {
	Play func() error
	// Name, unless empty, says that it depends on nothing but the state, and is the same as any other of that name.
	Name string
	// Queued says that it plays just the topmost queued step, so that the rest of the line does not matter to it.
	Queued bool
	// Note, if not nil, appends what it has just left outside the state.
	Note func(key []byte) []byte
}

// Fall stands for all the ways through a step that end alike. Neither field may be changed.
type Fall struct {
	Chance *Weight
	Path   Path
}

// Finder has what the questions so far have found out about one game.
type Finder struct {
	game    *game.Game
	spreads spreads
	known   *knowledge
	// walking is the walk in progress, if any.
	walking *Walk
}

// New returns a finder for a game.
func New(g *game.Game) *Finder { return &Finder{game: g} }

// knowledge is all that holds for the states of one fingerprinter.
type knowledge struct {
	prints *state.Fingerprinter
	steps  map[string]*table[*sorting]
	calls  map[string]*table[*folding]
	// repeats counts, by the keys of steps, the sortings that plain dice would have served as well.
	repeats map[string]int
	// sensitive are the rules that were seen to read a cell.
	sensitive map[int]bool
	// size counts the paths that it holds, and questions those that it has served.
	size, questions int
}

// mostKept paths take some tens of megabytes.
const mostKept = 300_000

func newKnowledge(base *state.Snapshot) *knowledge {
	return &knowledge{
		prints: state.NewFingerprinter(base), steps: map[string]*table[*sorting]{}, calls: map[string]*table[*folding]{}, sensitive: map[int]bool{},
		repeats: map[string]int{},
	}
}

// Walk goes through steps for one question.
type Walk struct {
	Question
	*knowledge
	game   *game.Game
	walker walker
	trace  trace
	// shortcuts says that calls may be folded, and steps remembered.
	shortcuts bool
	// open says that rolls may be left open as well.
	open bool
	// played is weighted, and attempts is not.
	played, attempts int
	// used are the cells that the step in progress depends on.
	used cellSet
	// beneath counts the queued steps that it leaves alone, if it is Queued, and is -1 otherwise.
	beneath int
	folding []*opened
	key     []byte
}

// Explore calls explore with a Walk, perhaps several times, and puts the game back each time. Nobody may listen to the game.
func (f *Finder) Explore(question Question, explore func(*Walk) error) error {
	if err := f.Interrupt(); err != nil {
		return err
	}
	shortcuts := question.Throws == 0 && f.game.Host.Cache.Enabled()
	for open := shortcuts; ; {
		switch err := f.walk(question, shortcuts, open, explore); {
		case errors.Is(err, errUnfit): // each time, one more rule is left alone
			f.game.Host.Rules.DropUnfit()
		case errors.Is(err, errInvalid):
			open, f.known = false, nil
		case errors.Is(err, errUnfoldable):
			open, shortcuts = false, false
		default:
			return err
		}
	}
}

// Interrupt ends the walk in progress, if there is one, since something happens in it that it cannot follow.
func (f *Finder) Interrupt() error {
	if f.walking == nil {
		return nil
	}
	return f.walking.walker.halt(TooMany)
}

func (f *Finder) walk(question Question, shortcuts, open bool, explore func(*Walk) error) (err error) {
	g := f.game
	w := &Walk{Question: question, game: g, shortcuts: shortcuts, open: open, beneath: -1}
	start := w.Save()
	defer w.Restore(start)
	w.knowledge = newKnowledge(start.snapshot)
	if shortcuts && question.Fixed == nil {
		if f.known == nil || f.known.size > mostKept/2 || !f.known.prints.Fits(g.State) {
			f.known = w.knowledge
		}
		w.knowledge = f.known
	}
	w.questions++
	w.walker = newWalker(question.Limits, &f.spreads, &w.trace)
	w.trace = trace{walk: w, known: value.ID(g.State.Count())}

	f.walking = w
	defer func() { f.walking = nil }()
	defer g.State.Watch(g.State.Watch(&w.trace))
	if shortcuts {
		defer g.Host.Rules.Explore(explorer{&w.trace, w})()
	}
	WithDice(g, question.Fixed, &w.walker, func() { err = explore(w) })
	return cmp.Or(w.walker.obstacle, err)
}

// WithDice plays something with all dice that are not fixed taken from a source. Fixed may be nil.
func WithDice(g *game.Game, fixed *fate.Fixed, source fate.Source, play func()) {
	if fixed != nil {
		fixed.Rest, source = source, fixed
	}
	g.Dice.Only(source, play)
}

// Position is a state, and how far each list of fixed faces has been read.
type Position struct {
	snapshot *state.Snapshot
	faces    []int
}

// Here returns a game's position. Fixed may be nil.
func Here(g *game.Game, fixed *fate.Fixed) Position {
	return Position{snapshot: g.State.Save(), faces: slices.Clone(facesUsed(fixed))}
}

// Return goes back to the position.
func (p Position) Return(g *game.Game, fixed *fate.Fixed) {
	g.State.Restore(p.snapshot)
	copy(facesUsed(fixed), p.faces)
}

func facesUsed(fixed *fate.Fixed) []int {
	if fixed == nil {
		return nil
	}
	return fixed.Used
}

// Save returns the present position.
func (w *Walk) Save() Position { return Here(w.game, w.Fixed) }

// Restore goes back to a position.
func (w *Walk) Restore(to Position) { to.Return(w.game, w.Fixed) }

// AppendState appends a fingerprint of the present position.
func (w *Walk) AppendState(key []byte) []byte {
	return w.appendFaces(w.prints.Append(key, w.game.State))
}

// AppendFrame is AppendState without the cells and the clock.
func (w *Walk) AppendFrame(key []byte) []byte {
	return w.appendFaces(w.prints.AppendFrame(key, w.game.State))
}

// appendStepFrame is AppendFrame without what the step in progress leaves alone.
func (w *Walk) appendStepFrame(key []byte) []byte {
	if w.beneath < 0 {
		return w.AppendFrame(append(key, 0))
	}
	line := &w.game.State.Line
	whole := *line
	*line = state.Line{Actor: whole.Actor, Notes: whole.Notes, Steps: whole.Steps[w.beneath:], Continued: w.beneath > 0 && w.game.Host.Rules.Annotated()}
	key = w.AppendFrame(append(key, 1))
	*line = whole
	return key
}

func (w *Walk) appendFaces(key []byte) []byte {
	for _, count := range facesUsed(w.Fixed) {
		key = binary.AppendVarint(key, int64(count))
	}
	return key
}

// Played counts the paths so far. What an earlier question found counts as if it had been played again,
// so that the limits fall alike.
func (w *Walk) Played() int { return w.played }

// Reads returns the cells whose values the latest Each depended on. It is valid until the next step is played.
func (w *Walk) Reads() []state.Cell { return w.used.cells }

// Writes returns, in order, what the latest path has stored in cells. It is valid until the next step is played.
func (w *Walk) Writes() []Write { return w.trace.writes }

// Timeless plays something that changes nothing and whose answer is dropped, so that the step does not depend on the clock for it.
func (w *Walk) Timeless(play func() error) error {
	w.trace.timeless = true
	defer func() { w.trace.timeless = false }()
	return play()
}

// Follow plays a step along a path, which may be nil, and reports whether it went on to throw more dice.
func (w *Walk) Follow(path Path, play func() error) (threw bool, err error) {
	w.walker.route = route{forks: path, given: len(path), drawing: true}
	err = w.game.Host.Rules.Again(func() error { return w.run(play) })
	return w.walker.drawn > 0, err
}

// run plays a step along the walker's route.
func (w *Walk) run(play func() error) error {
	w.trace.begin()
	err := w.attempt(play)
	w.used.addAll(w.trace.reads, 0)
	return err
}

const (
	pathsBetweenPolls = 64
	// A path with open rolls counts as several, since the memo cannot serve it.
	costOfOpen = 5
)

// attempt counts a path and plays it. The error of a path that is cut off does not count.
func (w *Walk) attempt(play func() error) error {
	if w.played++; w.played > w.Paths {
		return w.walker.halt(TooMany)
	}
	if w.attempts++; w.attempts%pathsBetweenPolls == 0 && w.game.Budget.Context.Err() != nil {
		return w.game.Budget.Context.Err()
	}
	w.walker.depth, w.walker.cut = 0, false
	w.walker.opening = opening{start: w.walker.start, region: w.walker.start}
	err := play()
	if w.walker.rolls > 0 {
		w.played += costOfOpen - 1
	}
	if w.open && len(w.folding) == 0 { // the caller of a folded call may still hold some
		w.game.Host.Rules.EndSymbols()
	}
	switch {
	case w.walker.obstacle != nil:
		return w.walker.obstacle
	case w.walker.cut:
		return nil
	case w.walker.invalid || err != nil && w.walker.rolls > 0:
		return w.walker.halt(errInvalid)
	case err != nil && w.walker.depth > deepForks:
		return w.walker.halt(Endless) // most likely Lua's limit on calls, where a rule throws again by calling itself
	}
	return err
}
