package host

import (
	"cmp"
	"math"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// Relation narrows a search by side.
type Relation uint8

// The relations of another combatant. The zero Relation is either.
const (
	Enemy Relation = iota + 1
	Friend
)

// Order sorts what a search finds.
type Order uint8

// The orders. The zero Order, and any tie, is as declared.
const (
	Nearest Order = iota + 1
	Weakest
	Strongest
)

// Query describes combatants other than the one who looks. The zero Query finds all who are present.
type Query struct {
	Side Relation
	// With must all be, and Without must none be, in the status.
	With, Without schema.Status
	// Has is a condition's index, Within a number of steps and Limit a count; each may be None.
	Has, Within, Limit value.Value
	Order              Order
}

type candidate struct {
	rank  int64
	actor ticks.Actor
	id    value.ID
}

func (c candidate) compare(other candidate) int {
	if c.rank != other.rank {
		return cmp.Compare(c.rank, other.rank)
	}
	return int(c.actor - other.actor)
}

// fewCandidates is how many are kept in order as they are found.
const fewCandidates = 16

// Find returns the combatants who match a query, as seen by one or, if from is 0, by nobody.
func (e *Entities) Find(from value.ID, query *Query) ([]value.Value, error) {
	found, err := e.search(nil, from, query)
	return refsOf(found), err
}

func refsOf(found []candidate) []value.Value {
	refs := slices.Grow([]value.Value(nil), len(found))
	for _, c := range found {
		refs = append(refs, value.OfEntity(c.id, schema.CombatantKind))
	}
	return refs
}

// search is Find into an empty buffer.
func (e *Entities) search(found []candidate, from value.ID, query *Query) (_ []candidate, err error) {
	var (
		here   grid.Space
		placed bool
	)
	side, limit, within, figures := int32(state.NoSide), math.MaxInt, math.MaxInt, e.state.Figures()
	if seeker := e.state.Entity(from); seeker != nil {
		side = int32(seeker.Side)
		here, placed = seeker.Space()
	}
	if placed && !query.Within.IsNone() {
		within = int(query.Within.N)
		figures = e.state.FiguresIn(here.At.X-within, here.At.X+here.Size+within)
	}
	if !query.Limit.IsNone() {
		limit = int(max(query.Limit.N, 0))
	}
	for i := range figures {
		other := &figures[i]
		if !query.admits(other, side) || other.ID == from || within != math.MaxInt && grid.Steps(here, other.Space) > within ||
			!query.Has.IsNone() && !e.state.Entity(other.ID).Holds.Has(int(query.Has.N)) {
			continue
		}
		next := candidate{actor: other.Actor, id: other.ID}
		if query.Order == Nearest && placed {
			next.rank = int64(grid.Distance(here, other.Space))
		} else if query.Order > Nearest && (from == 0 || len(e.state.Combatants) > 2) {
			if next.rank, err = e.rankByHealth(query.Order, other.ID); err != nil {
				return nil, err
			}
		}
		found = append(found, next)
		for at := len(found) - 1; at > 0 && len(found) <= fewCandidates && next.compare(found[at-1]) < 0; at-- {
			found[at], found[at-1] = found[at-1], next
		}
		if limit < fewCandidates && len(found) > limit {
			found = found[:limit]
		}
	}
	if len(found) > fewCandidates {
		slices.SortFunc(found, candidate.compare)
	}
	return found[:min(len(found), limit)], nil
}

// admits goes by side and status.
func (q *Query) admits(other *state.Figure, side int32) bool {
	return (q.Side == 0 || (other.Side == side) == (q.Side == Friend)) && !other.Is(q.Without|schema.Absent) && other.Status&q.With == q.With
}

// rankByHealth returns what `weakest` and `strongest` compare.
func (e *Entities) rankByHealth(order Order, id value.ID) (int64, error) {
	if e.healthField == nil {
		e.healthField, _ = e.schema.Combatant().Fields.Named(e.schema.Game.Health)
	}
	health, err := e.Read(id, e.healthField)
	if order == Strongest {
		return -health.N, err
	}
	return health.N, err
}
