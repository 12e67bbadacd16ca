// Package chain solves a whole fight as a Markov chain. It lets the chance of each state flow on, one unit of the clock
// after the other, until next to none is left in the fight.
//
// A state is a frame and the values of some cells. The time is no part of it, so a miss leads back to a state that is
// known. What a part of the fight does is found by playing it, and holds for every state with that frame in which it
// reads the same. A part that reads the clock is played anew at each time. It knows no scripts, and leaves the game
// as it found it. Start at Solve.
package chain

import (
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Limits bound the memory and the work of a chain, beyond those of playing its parts.
type Limits struct {
	// Frames, States and Links between states are what it keeps.
	Frames, States, Links int
	// Work counts each time that a link is followed, and a state as several.
	Work int
}

// Ends are a fight's answers with their chances, which may fall a little short of 1.
type Ends struct {
	Answers []value.Value
	Chances []float64
	// Steps counts the parts that were played.
	Steps int
}

const (
	// The flow ends once less than leastLeft is in the fight, and passes over a state with less than leastChance.
	leastLeft   = 1e-13
	leastChance = 1e-19

	workPerState      = 8
	workPerLookup     = 60
	statesBetweenPoll = 1 << 12
)

// Solve returns how a fight ends, or a falls.Obstacle. Nobody may listen to the game.
func Solve(fight Fight, finder *falls.Finder, question falls.Question, limits Limits) (ends Ends, err error) {
	explore := func(walk *falls.Walk) error {
		defer func() { ends.Steps += walk.Played() }()
		fight.walk = walk
		m := &mover{Fight: fight, ledger: newLedger(fight.State.Save()), limits: limits, frames: map[string]*frame{}, moves: map[string]*move{}}
		first, now, turns := part{next: starting}, fight.State.Timeline().Now, int32(0)
		if fight.State.Running {
			first.next, turns = between, int32(fight.State.Turns)
		}
		start, err := m.frameHere(first)
		if err != nil {
			return err
		}
		for work := 0; ; {
			f := flow{mover: m, index: map[string]int32{}, waiting: map[int64][]arrival{}, work: work}
			if err = f.run(start, now, turns); !errors.Is(err, errForgotten) {
				ends.Answers, ends.Chances = m.answers, f.endChances()
				return err
			}
			work = f.work
		}
	}
	if err = finder.Explore(question, explore); errors.Is(err, errResults) {
		question.AllFields = true
		err = finder.Explore(question, explore)
	}
	return ends, err
}

// node is a state.
type node struct {
	frame *frame
	// values are its codes.
	values string
	// move is nil until it is known, and links has where each of its ways leads.
	move  *move
	links []int32
	timed bool
}

// load is the chance of being in a state, after how many turns at least and at most.
type load struct {
	chance      float64
	least, most int32
}

// arrival is a load that waits for its time.
type arrival struct {
	node int32
	load
}

// flow is one attempt at a chain.
type flow struct {
	*mover
	nodes []node
	loads []load
	index map[string]int32
	// due are the nodes that have a load at the present time, and waiting has the loads of later ones.
	due     []int32
	waiting map[int64][]arrival
	// links counts them, and spare is room for more.
	links int
	spare []int32
	work  int

	// Scratch memory.
	here, there codes
	nodeKey     []byte
}

func (f *flow) run(start *frame, now int64, turns int32) error {
	f.waiting[now] = []arrival{{f.nodeOf(start, nil), load{1, turns, turns}}}
	for f.left() > leastLeft {
		now = slices.Min(slices.Collect(maps.Keys(f.waiting)))
		for _, each := range f.waiting[now] {
			f.add(each.node, each.load)
		}
		delete(f.waiting, now)
		var wave []int32
		for len(f.due) > 0 {
			wave, f.due = f.due, wave[:0]
			if err := f.passOnAll(wave, now); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *flow) left() (chance float64) {
	for _, time := range slices.Sorted(maps.Keys(f.waiting)) {
		for _, each := range f.waiting[time] {
			chance += each.chance
		}
	}
	return chance
}

func (f *flow) passOnAll(wave []int32, now int64) error {
	for i, id := range wave {
		if i%statesBetweenPoll == 0 && f.Budget.Context.Err() != nil {
			return f.Budget.Context.Err()
		}
		if err := f.passOn(id, now); err != nil {
			return err
		}
		if f.work > f.limits.Work || f.links > f.limits.Links || len(f.nodes) > f.limits.States {
			return falls.TooMany
		}
	}
	return nil
}

func (f *flow) add(id int32, added load) {
	to := &f.loads[id]
	if to.chance == 0 {
		*to, f.due = added, append(f.due, id)
		return
	}
	to.chance, to.least, to.most = to.chance+added.chance, min(to.least, added.least), max(to.most, added.most)
}

// passOn shares a node's load out among those that follow it. That of an answer stays.
func (f *flow) passOn(id int32, now int64) error {
	from, held := &f.nodes[id], f.loads[id]
	if from.frame.phase == answered {
		return nil
	}
	f.loads[id] = load{}
	if held.chance < leastChance {
		return nil
	}
	if from.move == nil || from.timed || held.most >= from.frame.turns {
		if err := f.link(id, now, held); err != nil {
			return err
		}
		from = &f.nodes[id]
	}
	f.work += workPerState + len(from.links)
	for i, to := range from.links {
		taken := &from.move.ways[i]
		share := load{float64(held.chance * from.move.chances[i]), held.least + taken.turns, held.most + taken.turns}
		if taken.wait == 0 {
			f.add(to, share)
		} else {
			f.waiting[now+taken.wait] = append(f.waiting[now+taken.wait], arrival{to, share})
		}
	}
	return nil
}

// link finds a node's move at a time, and the nodes that it leads to.
func (f *flow) link(id int32, now int64, held load) (err error) {
	from := f.nodes[id]
	f.here = f.here.decode(from.values, len(f.varying))
	f.work += workPerLookup
	var found *move
	switch {
	case held.most < from.frame.turns || from.frame.phase != between:
		found, from.timed, err = f.moveOf(from.frame, f.here, now)
	case held.least == held.most: // it may be a draw now
		found, err = f.play(from.frame, f.here, now, held.most)
		from.timed = true
	default:
		err = falls.Endless
	}
	if err != nil {
		return err
	}
	if found != from.move {
		from.move, from.links = found, f.room(from.links, len(found.ways))
		for i := range found.ways {
			from.links[i] = f.follow(from.frame, &found.ways[i])
		}
		f.work += workPerLookup * len(found.ways)
	}
	f.nodes[id] = from
	return nil
}

// room returns that for so many links, in place of some former ones.
func (f *flow) room(former []int32, count int) []int32 {
	const chunk = 1 << 14
	if count <= cap(former) {
		return former[:count]
	}
	f.links += count
	if count > len(f.spare) {
		f.spare = make([]int32, max(count, chunk))
	}
	taken := f.spare[:count:count]
	f.spare = f.spare[count:]
	return taken
}

// follow returns the node to which a way leads from the state in hand.
func (f *flow) follow(from *frame, taken *way) int32 {
	if taken.to.phase == answered {
		return f.nodeOf(taken.to, nil)
	}
	f.there = append(f.there[:0], f.here...).padded(len(f.varying))
	for _, each := range taken.changes {
		if each.cell.slot >= 0 {
			f.there[each.cell.slot] = each.code
		}
	}
	if taken.to.resting {
		f.forget(f.there, afterTurn, taken.to.out)
	} else if from.phase == starting {
		f.forget(f.there, afterStart, nil)
	}
	return f.nodeOf(taken.to, f.there)
}

func (f *flow) nodeOf(in *frame, values codes) int32 {
	const idBytes = 4
	f.nodeKey = values.appendTo(binary.LittleEndian.AppendUint32(f.nodeKey[:0], in.id))
	id, known := f.index[string(f.nodeKey)]
	if !known {
		key := string(f.nodeKey)
		id, f.nodes, f.loads = int32(len(f.nodes)), append(f.nodes, node{frame: in, values: key[idBytes:]}), append(f.loads, load{})
		f.index[key] = id
	}
	return id
}

func (f *flow) endChances() []float64 {
	chances := make([]float64, len(f.answers))
	for id, each := range f.nodes {
		if each.frame.phase == answered {
			chances[each.frame.answer] = f.loads[id].chance
		}
	}
	return chances
}
