package falls

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/symbolic"
)

// member is a path with its chance.
type member struct {
	path Path
	// region is nil unless the path has open rolls. The chance is that of its other forks.
	region *symbolic.Region
	chance Weight
}

// class is the paths through a step whose tails had one signature. The first is played for all.
type class struct {
	members []*member
	// path is one plain way of the first member.
	path      Path
	chance    Weight
	signature string
	// interruptions is the first's count. Where it has more, its tail has thrown dice.
	interruptions int
	// splits has how its members were sorted where the first had another signature, by that.
	splits map[string]*table[*sorting]
}

func (c *class) isOnePath() bool { return len(c.members) == 1 && c.members[0].region == nil }

// sorting is some paths in classes.
type sorting struct {
	classes []*class
	receipt
}

// pass is a call of Each.
type pass struct {
	*Walk
	step   Step
	start  Position
	from   origin
	arrive func(Fall) error
	// learnAt is the breadth of a path from which it is asked whether some call could be folded, or 0 for never.
	// surveyed is the length of the longest path on which that has found none.
	learnAt  float64
	surveyed int
}

const (
	// foldFrom is the breadth of a path from which it pays to merge within a step.
	foldFrom = 2000
	// Where rolls are left open, calls that give no number are folded much sooner. The others are only where the open rolls
	// do not help: on a path that is very broad, or so long that a rule seems to call itself.
	foldOpenFrom, foldAllFrom, foldAllThrows = 50, 50_000, 16
)

func (w *Walk) firstLearnAt() float64 {
	if w.open {
		return foldOpenFrom
	}
	return foldFrom
}

var errLearnt = errors.New("more calls are folded from now on")

// Each plays a step from the present position. It calls arrive for each way that the step can end, with the game in
// that state. Chances that add up to less than 1 are those of dice that go on and on.
func (w *Walk) Each(step Step, arrive func(Fall) error) error {
	p := pass{Walk: w, step: step, start: w.Save(), from: w.origin(), arrive: arrive, learnAt: w.firstLearnAt()}
	w.used.empty()
	if step.Queued && w.shortcuts {
		w.beneath = len(w.game.State.Line.Steps) - 1
		defer func() { w.beneath = -1 }()
	}
	var tables map[string]*table[*sorting]
	key := ""
	if w.shortcuts && step.Name != "" {
		w.key = append(w.appendSetting(append(w.key[:0], step.Name...)), markEnd)
		tables, key = w.steps, string(w.key)
	}
	all := &member{}
	all.chance.Set(Certain())
	for {
		if err := p.through([]*member{all}, tables, key); !errors.Is(err, errLearnt) {
			return err
		}
	}
}

// A step with few dice that is sorted again and again, as when it reads the clock, is quicker with plain dice and the memo.
const mostRepeats = 4

// through arrives by all paths that begin with one of the members. Tables, unless nil, may have them sorted already.
func (p *pass) through(members []*member, tables map[string]*table[*sorting], key string) error {
	p.Restore(p.start)
	if known, cells, found := tables[key].find(p.game.State); found {
		p.charge(&known.receipt)
		for _, cell := range cells {
			p.used.add(cell)
		}
		return p.visit(known, false)
	}
	played := p.played
	s := sorter{pass: p, bySignature: map[string]*class{}, keeps: tables != nil}
	whole := tables != nil && len(members) == 1 && members[0].path == nil
	if s.plain = whole && p.repeats[key] >= mostRepeats; s.plain {
		p.learnAt = 0
	}
	if err := s.sort(members); err != nil {
		return err
	}
	if whole && s.plainPaths <= float64(costOfOpen*s.paths) {
		p.repeats[key]++
	}
	if s.paths == 1 && len(s.classes) == 1 && s.classes[0].isOnePath() { // the game is where that one has left it
		return p.arrive(Fall{Chance: &s.classes[0].chance, Path: s.classes[0].path})
	}
	sorted := &sorting{classes: s.classes, receipt: p.receiptSince(played)}
	if s.keeps {
		p.Restore(p.start)
		put(tables, key, p.game.State, s.early.cells, sorted)
		p.size += s.paths
	}
	return p.visit(sorted, true)
}

// visit plays the first of each class. Unless they were sorted in this very state, it checks that the others follow it.
func (p *pass) visit(sorted *sorting, fresh bool) error {
	for _, each := range sorted.classes {
		p.Restore(p.start)
		threw, err := p.Follow(each.path, p.step.Play)
		if err != nil {
			return err
		}
		if fresh || !threw && each.isOnePath() || each.interruptions == p.trace.interruptions && each.signature == string(p.signature()) {
			err = p.arrive(Fall{Chance: &each.chance, Path: each.path})
		} else {
			err = p.split(each, threw)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// split sorts a class anew, whose first has just been played.
func (p *pass) split(former *class, threw bool) error {
	if former.splits == nil {
		former.splits = map[string]*table[*sorting]{}
	}
	key := ""
	if !threw { // or the signature is that of dice which were drawn
		key = string(binary.AppendVarint(p.signature(), int64(p.trace.interruptions)))
	}
	p.learnAt = 0
	return p.through(former.members, former.splits, key)
}

// signature returns that of the path just played. It is valid until the next call.
func (p *pass) signature() []byte {
	t := &p.trace
	p.key = append(append(appendWrites(p.key[:0], t.writes[:t.written]), t.signature...), markEnd)
	p.key = p.appendEffects(p.key, p.from)
	if p.step.Note != nil {
		p.key = p.step.Note(p.key)
	}
	return p.key
}

// sorter puts paths into classes.
type sorter struct {
	*pass
	classes     []*class
	bySignature map[string]*class
	paths       int
	// plain says that no roll is left open, and plainPaths is about how many paths there would be then.
	plain      bool
	plainPaths float64
	// early are the cells that were read before some path's last throw.
	early cellSet
	// keeps holds while there is room for all members.
	keeps  bool
	chance Weight
}

func (s *sorter) sort(members []*member) error {
	play := func() error {
		s.Restore(s.start)
		return s.run(s.step.Play)
	}
	for _, begun := range members {
		s.walker.route = route{forks: slices.Clone(begun.path), given: len(begun.path)}
		s.walker.start = begun.region
		if !s.plain && begun.region == nil {
			s.walker.start = s.firstRegion()
		}
		if err := s.everyPath(play, func() error { return s.add(begun) }); err != nil {
			return err
		}
	}
	return nil
}

// add puts the path just played into its class.
func (s *sorter) add(begun *member) error {
	if s.isWorthLearning() {
		return s.learn(begun)
	}
	s.paths++
	if s.walker.cut {
		s.early.addAll(s.trace.reads, 0)
		return nil
	}
	signature := s.signature()
	s.early.addAll(s.trace.reads[:s.trace.early], 0)
	s.keeps = s.keeps && s.size+s.paths < mostKept
	added := s.member(begun)
	found := s.bySignature[string(signature)]
	if found == nil {
		found = &class{path: plainly(added.path, added.region), signature: string(signature), interruptions: s.trace.interruptions}
		s.bySignature[found.signature], s.classes = found, append(s.classes, found)
	}
	s.chance.Set(&added.chance)
	if added.region != nil {
		s.chance.Scale(new(Weight).setFraction(added.region.Ways, added.region.Cases))
	}
	s.plainPaths += s.chance.Float() * s.walker.plainBreadth()
	found.chance.Add(&s.chance)
	if s.keeps || found.members == nil {
		found.members = append(found.members, added)
	}
	if len(s.classes) > s.States {
		return s.walker.halt(TooMany)
	}
	return nil
}

// member returns the path just played.
func (s *sorter) member(begun *member) *member {
	played := &member{path: s.walker.path()}
	s.walker.weigh(played.chance.Set(&begun.chance))
	if s.walker.rolls > 0 {
		played.region = s.walker.region
	}
	return played
}

func (s *sorter) isWorthLearning() bool {
	if !s.shortcuts || s.learnAt == 0 || s.walker.cut {
		return false
	}
	breadth := s.walker.breadth()
	return breadth >= s.learnAt || s.open && breadth >= foldOpenFrom && s.surveyed < min(s.walker.length(), foldAllThrows)
}

// learn plays the present path again, for the host to find calls that are worth folding.
func (s *sorter) learn(begun *member) error {
	const patience = 8
	s.learnAt = patience * s.walker.breadth()
	path := plainly(s.walker.path(), s.walker.region)
	var err error
	learnt := s.game.Host.Rules.LearnFolds(host.Survey{
		Play: func() {
			s.Restore(s.start)
			err = s.walker.aside(route{forks: path, given: len(path), drawing: true}, func() error { return s.run(s.step.Play) })
		},
		Progress: func() (int, int) { return s.walker.depth + s.walker.drawn, len(s.trace.reads) + len(s.trace.writes) },
		Total:    len(path),
		Open:     s.open && s.walker.breadth() < foldAllFrom && len(path) < foldAllThrows,
	})
	if err != nil {
		return err
	}
	if learnt {
		s.learnAt = s.firstLearnAt()
		return errLearnt
	}
	s.surveyed = max(s.surveyed, len(path))
	s.Restore(s.start)
	if err := s.run(s.step.Play); err != nil {
		return err
	}
	return s.add(begun)
}

// It takes a minute to run into the limit on paths. So after pathsBeforeForecast of a step, the search gives up
// if the rest looks to be far too many.
const (
	pathsBeforeForecast = 3000
	probes              = 200
	// ForecastMargin is how many times a limit a forecast must be to be acted on.
	ForecastMargin = 2
)

// everyPath plays something on each path of the walker's route, and calls done after each.
func (w *Walk) everyPath(play, done func() error) error {
	w.walker.cuts = 0
	for paths := 1; ; paths++ {
		if err := play(); err != nil {
			return err
		}
		if err := done(); err != nil || !w.walker.next() {
			return err
		}
		if paths > ForecastMargin*w.Breadth {
			return w.walker.halt(TooMany)
		}
		if paths == pathsBeforeForecast {
			if err := w.forecast(play); err != nil {
				return err
			}
		}
	}
}

// forecast returns an Obstacle if something has far too many paths, judging by the breadth of some random ones
// (Knuth's estimate of a tree's size).
func (w *Walk) forecast(play func() error) error {
	given, paths := w.walker.forks[:w.walker.given], 0.0
	for range probes {
		err := w.walker.aside(route{forks: slices.Clone(given), given: len(given), probing: true, opening: opening{start: w.walker.start}}, func() error {
			defer func() { paths += w.walker.breadth() / probes }()
			return play()
		})
		if err != nil {
			return err
		}
	}
	if paths > ForecastMargin*float64(w.Breadth) {
		return w.walker.halt(TooMany)
	}
	return nil
}
