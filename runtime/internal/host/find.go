package host

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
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

func (c call) query(i int) value.Value {
	s := c.spec(i)
	query := Query{
		Side: Relation(s.choice("side", "enemy", "friend")), Order: Order(s.choice("order", "nearest", "weakest", "strongest")),
		Within: s.integer("within"), Limit: s.integer("limit"),
	}
	if s.flag("standing") {
		query.Without = schema.CannotFight
	} else if s.denied("standing") {
		query.With = schema.CannotFight
	}
	if name := s.text("has"); name != "" {
		query.Has = value.OfInt(need(c.Host, &c.Schema.Conditions, name).Index)
	}
	s.close()
	return value.OfOpaque(&query)
}

func (h *Host) find(args []value.Value) (value.Value, error) {
	h.spendOnEveryone()
	return h.listFound(args[0].ID(), args[1].Opaque().(*Query))
}

func (h *Host) combatants(args []value.Value) (value.Value, error) {
	if args[0].IsNone() {
		return h.State.Everyone(), nil
	}
	query := args[0].Opaque().(*Query)
	if query.Side != 0 || query.Order == Nearest || !query.Within.IsNone() {
		return value.Value{}, message.New("`side`, `within` and \"nearest\" need someone to look from; use fight.find",
			"`side`, `within` und \"nearest\" brauchen jemanden, von dem aus gesucht wird; nimm fight.find")
	}
	return h.listFound(0, query)
}

// listFound hands out one list for each combatant who is found alone, as most are.
func (h *Host) listFound(from value.ID, query *Query) (value.Value, error) {
	var buffer [1]value.Value
	found, err := h.appendFound(buffer[:0], from, query)
	if len(found) != 1 {
		return value.OfList(slices.Clone(found)), err
	}
	id := int(found[0].ID())
	if id >= len(h.alone) {
		h.alone = append(h.alone, make([]value.Value, id+1-len(h.alone))...)
	}
	if h.alone[id].IsNone() {
		h.alone[id] = value.OfList(slices.Clone(found))
	}
	return h.alone[id], err
}

type candidate struct {
	id   value.ID
	rank int64
}

// Find returns the combatants who match a query, as seen by one or, if from is 0, by nobody.
func (h *Host) Find(from value.ID, query *Query) ([]value.Value, error) {
	return h.appendFound(nil, from, query)
}

func (h *Host) appendFound(found []value.Value, from value.ID, query *Query) ([]value.Value, error) {
	var buffer [16]candidate
	candidates, seeker := buffer[:0], h.State.Entity(from)
	for _, id := range h.State.Combatants {
		other := h.State.Entity(id)
		if id == from || !query.matches(seeker, other) {
			continue
		}
		rank, err := h.rank(query.Order, seeker, other)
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

func (h *Host) rank(order Order, seeker, other *state.Entity) (int64, error) {
	switch order {
	case Nearest:
		here, placed := seeker.Space()
		if there, _ := other.Space(); placed {
			return int64(grid.Distance(here, there)), nil
		}
	case Weakest:
		return h.Health(other.ID)
	case Strongest:
		health, err := h.Health(other.ID)
		return -health, err
	}
	return 0, nil
}
