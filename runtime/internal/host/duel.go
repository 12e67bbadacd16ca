package host

import (
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mostRosters is how many rosters a duel may go through. With more, such as a deck of cards, each would be learnt only to be left.
const mostRosters = 16

// duel is the memo's setting for two combatants without a grid, who have no tree to share with others.
// It takes in every entity with its links, so that the memo need not ask who holds what, or who is the enemy.
type duel struct {
	// known is how many entities the memo knows by their IDs, or 0 if this is no duel.
	known int
	// chosenAt is the state's version when that was decided.
	chosenAt uint64

	// A roster is all entities apart from their conditions. latest is the number of that with the stamp.
	rosters  map[string]int64
	stamp    *state.Stamp
	latest   int64
	settings map[duelSetting]int64
}

type duelSetting struct {
	general, roster   int64
	known, combatants int
	ids               [2]value.ID
	shapes            [2]int64
}

// choose says which entities the memo knows by their IDs. No call may be in progress.
func (s *shapes) choose() {
	encounter, d, known := s.state, &s.duel, 0
	if len(encounter.Combatants) == 2 && !encounter.OnGrid() && !encounter.WasWatched() && len(d.rosters) <= mostRosters {
		known = encounter.Count()
	}
	if known != d.known {
		d.known, s.memo.MaxItemID = known, int64(max(known, len(s.schema.Items.All)))
		encounter.Version++
	}
	d.chosenAt = encounter.Version
}

// ofDuel numbers a duel in a general setting.
func (s *shapes) ofDuel(general int64) int64 {
	encounter, d := s.state, &s.duel
	if d.latest == 0 || d.stamp != encounter.RosterStamp {
		d.stamp, d.latest = encounter.RosterStamp, intern(s, d.rosters, s.rosterKey())
	}
	setting := duelSetting{general: general, roster: d.latest, known: d.known, combatants: len(encounter.Combatants)}
	for i, id := range encounter.Combatants[:2] {
		setting.ids[i], setting.shapes[i] = id, s.Shape(id)
	}
	return intern(s, d.settings, setting)
}

func (s *shapes) rosterKey() string {
	var key []byte
	for id := value.ID(1); int(id) <= s.state.Count(); id++ {
		entity := s.state.Entity(id)
		kind := s.schema.Kinds.All[entity.Kind]
		key = value.OfInt(s.ofFields(entity, kind)).AppendKey(key)
		for field, role := range kind.Roles {
			if role == schema.Link {
				key = entity.Values[field].AppendKey(key)
			}
		}
	}
	return string(key)
}
