package falls

import (
	"errors"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

var (
	// errUnfit asks for a search in which one rule fewer is given copies.
	errUnfit = errors.New("a rule could tell that it was given copies")
	// errUnfoldable asks for a search without folds. If a rule is at fault, that search will say how.
	errUnfoldable = errors.New("a rule failed while its call was folded")
)

// explorer is the host.Explorer of a walk.
type explorer struct {
	*trace
	*Walk
}

// folding is the ways in which a call can end, each with one path to stand for all that do so.
type folding struct {
	*spread
	receipt
}

// opened is a call whose folds are being found.
type opened struct {
	key    string
	writes int
	// sofar is what the rounds until now have found. recurs says that the call has met itself, and borrows
	// that it has met one further out, so that what it finds is not final.
	sofar           *spread
	recurs, borrows bool
}

const (
	// A call that meets itself is tried again and again, until it leaves out less than leastLack.
	leastLack  = 1e-14
	mostRounds = 300
	mostNested = 30
)

// Unfit implements host.Explorer.
func (x explorer) Unfit() { _ = x.walker.halt(errUnfit) }

// Fold implements host.Explorer. It makes a whole call one fork of the path, with a branch for each way that it can end.
func (x explorer) Fold(call host.FoldableCall) (result value.Value, err error) {
	w := x.Walk
	walker := &w.walker
	defer w.trace.interrupt()
	if walker.drawing || walker.depth < walker.given {
		return call.Perform()
	}
	if walker.depth == len(walker.forks) {
		folds, err := w.foldsOf(call)
		if err != nil {
			return result, walker.halt(errUnfoldable)
		}
		if err = walker.extend(folds); err != nil {
			return result, err
		}
	}
	taken := walker.pass()
	path := taken.paths[taken.branch]
	err = walker.aside(route{forks: path, given: len(path), drawing: true}, func() error {
		result, err = call.Perform()
		return err
	})
	return result, err
}

// foldsOf finds the folds of a call, and leaves the state as it was.
func (w *Walk) foldsOf(call host.FoldableCall) (*spread, error) {
	key := string(w.appendSetting(appendCall(nil, call.Rule, call.Args)))
	if known, cells, found := w.calls[key].find(w.game.State); found {
		w.charge(&known.receipt)
		for _, cell := range cells {
			w.trace.Read(cell)
		}
		return known.spread, nil
	}
	if i := slices.IndexFunc(w.folding, func(o *opened) bool { return o.key == key && o.writes == len(w.trace.writes) }); i >= 0 {
		w.folding[i].recurs = true
		for _, inner := range w.folding[i+1:] {
			inner.borrows = true
		}
		return w.folding[i].sofar, nil
	}
	if len(w.folding) == mostNested {
		return nil, w.walker.halt(Endless)
	}
	open, played := &opened{key: key, writes: len(w.trace.writes), sofar: &spread{}}, w.played
	w.folding = append(w.folding, open)
	var cells cellSet
	err := w.converge(call, open, &cells)
	w.folding = w.folding[:len(w.folding)-1]
	if err == nil && !open.borrows && w.size < mostKept {
		put(w.calls, key, w.game.State, cells.cells, &folding{spread: open.sofar, receipt: w.receiptSince(played)})
		w.size += open.sofar.branches
	}
	for _, cell := range cells.cells {
		w.trace.Read(cell)
	}
	return open.sofar, err
}

// converge tries a call on every path. Where it meets itself, that takes what the round before has found.
func (w *Walk) converge(call host.FoldableCall, open *opened, cells *cellSet) error {
	for range mostRounds {
		var (
			found *spread
			total Weight
		)
		err := w.walker.aside(route{opening: opening{start: w.firstRegion()}}, func() (err error) {
			found, err = w.tryAll(call, cells)
			return err
		})
		if err != nil {
			return err
		}
		for i := range found.chances {
			total.Add(&found.chances[i])
		}
		lack := total.Lack()
		found.tapers, open.sofar = lack > 0, found
		if !open.recurs || open.borrows || lack < leastLack {
			return nil
		}
	}
	return w.walker.halt(Endless)
}

func (w *Walk) tryAll(call host.FoldableCall, cells *cellSet) (*spread, error) {
	t := &w.trace
	before, from, outer, reads, writes := w.Save(), w.origin(), t.tail, len(t.reads), len(t.writes)
	undo := func() {
		w.Restore(before)
		t.reads, t.writes = t.reads[:reads], t.writes[:writes]
	}
	defer func() {
		undo()
		t.tail = outer
	}()
	var (
		outcome   value.Value
		folds     []*member
		chance    Weight
		key       []byte
		signature []byte
	)
	known, whole := map[string]*member{}, Certain()
	try := func() error {
		undo()
		t.tail = tail{signature: signature[:0], early: reads}
		err := w.attempt(func() (err error) {
			outcome, err = call.Try()
			return err
		})
		signature = t.signature
		if err == nil && !w.walker.cut {
			key = w.appendEffects(appendWrites(outcome.AppendKey(key[:0]), t.writes[writes:]), from)
		}
		cells.addAll(t.reads[reads:], writes)
		return err
	}
	err := w.everyPath(try, func() error {
		if w.walker.cut {
			return nil
		}
		reached, region := known[string(key)], w.walker.region
		if reached == nil {
			reached = &member{path: plainly(w.walker.path(), region)}
			known[string(key)], folds = reached, append(folds, reached)
		} else if w.walker.length() < len(reached.path) {
			reached.path = plainly(w.walker.path(), region)
		}
		chance.Set(whole)
		if w.walker.rolls > 0 {
			chance.setFraction(region.Ways, region.Cases)
		}
		reached.chance.Add(w.walker.weigh(&chance))
		if len(folds) > w.States {
			return w.walker.halt(TooMany)
		}
		return nil
	})
	found := &spread{paths: []Path{}}
	for _, fold := range folds {
		found.add(&fold.chance)
		found.paths = append(found.paths, fold.path)
	}
	return found, err
}
