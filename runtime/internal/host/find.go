package host

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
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
	id   value.ID
	rank int64
}

// Find returns the combatants who match a query, as seen by one or, if from is 0, by nobody.
func (e *Entities) Find(from value.ID, query *Query) ([]value.Value, error) {
	return e.appendFound(nil, from, query)
}

func (e *Entities) appendFound(found []value.Value, from value.ID, query *Query) ([]value.Value, error) {
	var buffer [16]candidate
	candidates, seeker := buffer[:0], e.state.Entity(from)
	for _, id := range e.state.Combatants {
		other := e.state.Entity(id)
		if id == from || !query.matches(seeker, other) {
			continue
		}
		rank, err := e.rank(query.Order, seeker, other)
		switch {
		case err != nil:
			return nil, err
		case query.Limit.N != 1 || len(candidates) == 0:
			candidates = append(candidates, candidate{id: id, rank: rank})
		case rank < candidates[0].rank:
			candidates[0] = candidate{id: id, rank: rank}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.rank, b.rank) })
	if !query.Limit.IsNone() {
		candidates = candidates[:min(int64(len(candidates)), max(0, query.Limit.N))]
	}
	for _, c := range candidates {
		found = append(found, value.OfEntity(c.id, schema.CombatantKind))
	}
	return found, nil
}

func (q *Query) matches(seeker, other *state.Entity) bool {
	friend := seeker != nil && other.Side == seeker.Side
	if q.Side == Enemy && friend || q.Side == Friend && !friend || other.Is(q.Without|schema.Absent) || other.Status&q.With != q.With {
		return false
	}
	if !q.Has.IsNone() && !other.Holds.Has(int(q.Has.N)) {
		return false
	}
	if q.Within.IsNone() {
		return true
	}
	here, placed := seeker.Space()
	there, _ := other.Space()
	return !placed || int64(grid.Steps(here, there)) <= q.Within.N
}

func (e *Entities) rank(order Order, seeker, other *state.Entity) (int64, error) {
	switch order {
	case Nearest:
		here, placed := seeker.Space()
		if there, _ := other.Space(); placed {
			return int64(grid.Distance(here, there)), nil
		}
	case Weakest:
		return e.health(other.ID)
	case Strongest:
		health, err := e.health(other.ID)
		return -health, err
	}
	return 0, nil
}

// health returns what `weakest` and `strongest` compare.
func (e *Entities) health(id value.ID) (int64, error) {
	if e.healthField == nil {
		e.healthField, _ = e.schema.Combatant().Fields.Named(e.schema.Game.Health)
	}
	health, err := e.Read(id, e.healthField)
	return health.N, err
}
