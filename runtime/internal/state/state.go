// Package state is all that an encounter remembers. It is copied on write, so that Save and Restore are
// cheap: atomic lines, tests, undo, odds and simulation all rest on those two. It holds no rule. Start at State and Entity.
package state

import (
	"slices"

	"github.com/benbjohnson/immutable"

	"github.com/holmgang/holmgang/runtime/internal/transcript"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

const pageSize = 32

// epoch marks what a State has copied since it was last saved or restored, and so may change in place.
type epoch struct{ _ byte }

type page struct {
	epoch    *epoch
	entities [pageSize]*Entity
}

// State is an encounter. The zero value is not ready; use New.
// Its exported slices are shared with snapshots: replace them, or append to them, but never write into them.
type State struct {
	// Combatants are those in the encounter, as declared.
	Combatants []value.ID
	Sides      []Side
	Terrain    *grid.Terrain
	Options    []value.Value
	Triggers   []*Trigger
	Measures   []Measure
	// Shipped is the highest ID of what the ruleset and its mods have declared, which no script has.
	Shipped value.ID
	// GearStamp is replaced whenever the Stamp of anything but a combatant is.
	GearStamp *Stamp
	// RosterStamp is replaced with any Stamp, whenever a link changes, and for a new entity.
	RosterStamp *Stamp

	// Version counts the changes to what seldom changes: conditions, invariant fields, links, Touched, Options, Running, and who is there.
	// Whoever makes one raises it, and so does Restore. No result depends on it; it tells a cache when to look again.
	Version uint64
	// Touched has each field that any combatant has held with another value than its default. Restore only adds to it.
	Touched FieldSet

	// Running holds from start until end.
	Running bool
	// Opening holds while the rules say who is first due when, from which the clock is then set.
	Opening bool
	// Decided notes that the fight's outcome has been told.
	Decided bool
	// Turns counts those begun since start. Began is the clock at the first, and Lasted how long the latest fight took until its end.
	Turns, Began, Lasted int64
	Turn                 Turn
	Line                 Line
	// Odds is what the latest odds line has left, or None.
	Odds value.Value

	Seed, Run uint64
	// Seeded is false while the seed is one that the program picked and has not told yet.
	Seeded bool
	// Thrown counts the dice of the script itself.
	Thrown uint64
	// Record is the script that would replay all this.
	Record transcript.Log

	epoch         *epoch
	pages         []*page
	pagesEpoch    *epoch
	count         int
	timeline      ticks.Timeline
	timelineEpoch *epoch
	spare         *spare
	lineup        *lineup
	watcher       Watcher
	results       []value.Value
	drafts        []Draft // follow the results; no snapshot has any
	names         *immutable.Map[string, Meanings]
}

// Turn is the current turn.
type Turn struct {
	// Actor is whose turn it is or, between two turns at one time, was.
	Actor value.ID
	// Place is where in the order it began.
	Place ticks.Place
	// Open holds from its beginning to its end.
	Open bool
	Used bool
	// Actions counts those taken in it.
	Actions     int
	Rescheduled bool
	Deferred    bool
	// Typed says that a script's own line has played it, and no tactic. Only a prompt cares.
	Typed bool
}

// Line is the action line in progress.
type Line struct {
	Actor value.ID
	// Actions are still to be taken, after the Steps.
	Actions []value.Value
	// Steps is a stack, which unlike the State's slices may be changed in place.
	Steps []Step
	// Work counts the Lua instructions since Steps was last empty.
	Work int
	// Begun holds once an action was taken, and Thrown once a die was.
	Begun, Thrown bool
	Continued     bool
	// Notes is a record of fields that wait for the result in progress, or None.
	Notes value.Value
	// Whole is all the line's actions.
	Whole value.Value
}

// Step is a queued call of a named rule.
type Step struct {
	Rule int
	Args []value.Value
}

// Snapshot is a saved State. It never changes, so any goroutine may restore it.
type Snapshot struct{ state State }

// New returns an empty encounter.
func New() *State {
	return &State{Version: 1, epoch: new(epoch), spare: &spare{}, lineup: &lineup{}, names: immutable.NewMap[string, Meanings](nil)}
}

// Save returns the state as it is now.
func (s *State) Save() *Snapshot {
	s.epoch = new(epoch)
	s.spare.made = s.spare.made[:0] // the snapshot keeps them
	s.spare.saves++
	s.Results()
	saved := &Snapshot{state: *s}
	saved.state.lineup, saved.state.drafts = nil, nil
	saved.state.Line.Steps = slices.Clone(s.Line.Steps)
	return saved
}

// Restore goes back, or forth, to a snapshot. Entities changed since the last Save must not be used any more.
func (s *State) Restore(snapshot *Snapshot) {
	steps := append(s.Line.Steps[:0], snapshot.state.Line.Steps...) //nolint:gocritic // reuses its memory
	spare, watcher, drafts := s.spare, s.watcher, s.drafts[:0]
	spare.free, spare.made = append(spare.free, spare.made...), spare.made[:0] // no snapshot has those
	version, touched, lineup := s.Version, s.Touched, s.lineup
	*s = snapshot.state
	s.Version, s.lineup, lineup.figures = version+1, lineup, lineup.figures[:0]
	s.Touched.addAll(touched)
	s.epoch, s.Line.Steps, s.spare, s.watcher, s.drafts = new(epoch), steps, spare, watcher, drafts
	// Clipped, so that appending cannot reach into what another restored State has appended.
	s.Combatants, s.Sides, s.results = slices.Clip(s.Combatants), slices.Clip(s.Sides), slices.Clip(s.results)
	s.Triggers, s.Measures = slices.Clip(s.Triggers), slices.Clip(s.Measures)
}

// Timeline returns the timeline for reading.
func (s *State) Timeline() *ticks.Timeline { return &s.timeline }

// EditTimeline returns the timeline for changing.
func (s *State) EditTimeline() *ticks.Timeline {
	if s.timelineEpoch != s.epoch {
		s.timeline, s.timelineEpoch = s.timeline.Clone(), s.epoch
	}
	return &s.timeline
}

// Count is the number of entities, and so the highest ID.
func (s *State) Count() int { return s.count }

// Entity returns an entity for reading. The pointer is stale after any change.
func (s *State) Entity(id value.ID) *Entity {
	return s.pages[uint32(id)/pageSize].entities[uint32(id)%pageSize]
}

// Edit returns an entity for changing. The pointer is stale after Save.
func (s *State) Edit(id value.ID) *Entity {
	entity := s.Entity(id)
	if entity.epoch != s.epoch {
		entity = s.spare.copyOf(entity, s.epoch)
		s.put(entity)
	}
	return entity
}

// Add gives a new entity its ID and takes it over.
func (s *State) Add(entity *Entity) value.Value {
	s.count++
	s.Version++
	s.RosterStamp = new(Stamp)
	entity.ID, entity.epoch = value.ID(s.count), s.epoch
	s.put(entity)
	return entity.Ref()
}

func (s *State) put(entity *Entity) {
	if s.pagesEpoch != s.epoch {
		s.pages, s.pagesEpoch = slices.Clone(s.pages), s.epoch
	}
	i := int(entity.ID) / pageSize
	if i == len(s.pages) {
		s.pages = append(s.pages, &page{epoch: s.epoch})
	}
	if s.pages[i].epoch != s.epoch {
		s.pages[i] = &page{epoch: s.epoch, entities: s.pages[i].entities}
	}
	s.pages[i].entities[entity.ID%pageSize] = entity
}

// Ref returns the value that refers to an entity, or None for 0.
func (s *State) Ref(id value.ID) value.Value {
	if id == 0 {
		return value.Value{}
	}
	return s.Entity(id).Ref()
}

// SetOption changes one of the game's switches.
func (s *State) SetOption(index int, v value.Value) {
	s.Options = slices.Clone(s.Options)
	s.Options[index] = v
	s.Version++
}

// DropEntities forgets all entities and the mods' tactics, for a change of rules before a script has declared anything.
func (s *State) DropEntities() {
	s.pages, s.count, s.Shipped = nil, 0, 0
	s.Version++
	for _, name := range s.Names(func(meanings Meanings) bool { return meanings.Entities != nil || meanings.TacticShipped }) {
		s.Define(name, func(meanings *Meanings) {
			meanings.Entities = nil
			if meanings.TacticShipped {
				meanings.Tactic, meanings.TacticShipped = nil, false
			}
		})
	}
}
