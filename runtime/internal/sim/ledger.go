package sim

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// maxFights is how many of a run's fights are reported singly.
const maxFights = 100

// ledger records the fights of one run: who took part in each, how it ended, and what it cost.
// It keeps its memory from run to run. A nil ledger records nothing.
type ledger struct {
	game *game.Game
	// health and uses, which is by kind, are nil unless costs are counted.
	health *schema.Field
	uses   []*schema.Field

	fights []fightResult
	// full says that a fight was left out for maxFights.
	full bool

	// The fight in progress, if running. failure is that of reading someone's health or supplies.
	running  bool
	began    lang.Span
	entrants []entrant
	supplies []supply
	failure  error
	// left is room for one combatant's supplies as a fight ends.
	left []supply
}

// fightResult is how one fight of a run went.
type fightResult struct {
	began lang.Span
	fightEnd
	// sides are by their index in the state.
	sides []sideResult
}

type sideResult struct {
	tookPart bool
	// members are those who took part and were not spawned. roster is the same for the same names.
	members []value.ID
	roster  uint64

	healthLost, drops, deaths int64
	spent                     []spending
}

// spending is the uses that a side spent of all its supplies of one name.
type spending struct {
	name string
	uses int64
}

// entrant is a combatant as it entered the fight.
type entrant struct {
	identity *state.Identity
	id       value.ID
	side     int
	status   schema.Status
	tally    state.Tally
	health   int64
	// supplies are those that it carried.
	supplies []supply
}

// newLedger counts costs only for a script that may have several fights, since only those are reported.
func newLedger(played *game.Game, several bool) *ledger {
	l := &ledger{game: played}
	if !several {
		return l
	}
	l.health, _ = played.Schema.Combatant().Fields.Named(played.Schema.Game.Health)
	for _, kind := range played.Schema.Kinds.All {
		uses, displaced := kind.Fields.Displaced("uses")
		if !displaced {
			uses, _ = kind.Fields.Named("uses")
		}
		l.uses = append(l.uses, uses)
	}
	return l
}

func (l *ledger) countsCosts() bool { return l.health != nil }

// begin starts a run at its first statement. A fight that is running counts from there.
func (l *ledger) begin(first *lang.Statement) {
	if l == nil {
		return
	}
	l.fights, l.full, l.running = l.fights[:0], false, false
	if l.game.State.Running {
		l.open(first)
	}
}

// open notes how everyone stands as a statement begins a fight.
func (l *ledger) open(statement *lang.Statement) {
	if l == nil {
		return
	}
	if l.full = len(l.fights) == maxFights; l.full {
		return
	}
	l.running, l.began, l.entrants, l.supplies, l.failure = true, statement.Bare, l.entrants[:0], l.supplies[:0], nil
	for _, id := range l.game.State.Combatants {
		l.admit(id)
	}
}

// admit notes how a combatant stands as it enters the fight, if there is one.
func (l *ledger) admit(id value.ID) {
	if !l.running {
		return
	}
	combatant := l.game.State.Entity(id)
	entered := entrant{identity: combatant.Identity, id: id, side: combatant.Side, status: combatant.Status, tally: combatant.Tally}
	if l.countsCosts() {
		first := len(l.supplies)
		l.supplies = l.appendSupplies(l.supplies, id)
		entered.supplies, entered.health = l.supplies[first:], l.read(id, l.health).N
	}
	l.entrants = append(l.entrants, entered)
}

func (l *ledger) read(id value.ID, field *schema.Field) value.Value {
	v, err := l.game.Host.Entities.Read(id, field)
	l.failure = cmp.Or(l.failure, err)
	return v
}

// close enters the fight in progress.
func (l *ledger) close(end fightEnd) error {
	if l == nil || !l.running {
		return nil
	}
	encounter := l.game.State
	l.running, l.fights = false, resized(l.fights, len(l.fights)+1)
	fight := &l.fights[len(l.fights)-1]
	fight.began, fight.fightEnd, fight.sides = l.began, end, resized(fight.sides, len(encounter.Sides))
	for i := range fight.sides {
		side := &fight.sides[i]
		*side = sideResult{tookPart: i == end.winner, members: side.members[:0], spent: side.spent[:0]}
	}
	for i := range l.entrants {
		// One who was spawned only while odds were worked out is not there.
		if entered := &l.entrants[i]; int(entered.id) <= encounter.Count() && encounter.Entity(entered.id).Identity == entered.identity {
			l.account(&fight.sides[entered.side], entered)
		}
	}
	return l.failure
}

// resized returns a slice of a length, whose further items are as they were when it last was so long.
func resized[T any](items []T, length int) []T {
	return slices.Grow(items, max(length-len(items), 0))[:length]
}

// account adds a combatant to its side. One who was down as the fight began takes part only if it comes to attack.
func (l *ledger) account(side *sideResult, entered *entrant) {
	now := l.game.State.Entity(entered.id)
	if entered.status&schema.CannotFight == 0 || now.Tally.Attacks > entered.tally.Attacks {
		side.tookPart = true
		if !now.Origin.Spawned {
			side.members, side.roster = append(side.members, entered.id), side.roster+now.DiceKey
		}
	}
	if !l.countsCosts() {
		return
	}
	side.drops += count(now.Tally.Drops > entered.tally.Drops)
	side.deaths += count(now.Is(schema.Dead) && entered.status&schema.Dead == 0)
	side.healthLost += max(entered.health-l.read(entered.id, l.health).N, 0)
	if len(entered.supplies) == 0 {
		return
	}
	l.left = l.appendSupplies(l.left[:0], entered.id)
	for _, carried := range entered.supplies {
		if uses := carried.uses - usesOf(l.left, carried.name); uses > 0 {
			side.spend(carried.name, uses)
		}
	}
}

func (s *sideResult) spend(name string, uses int64) {
	if i := slices.IndexFunc(s.spent, func(each spending) bool { return each.name == name }); i >= 0 {
		s.spent[i].uses += uses
	} else {
		s.spent = append(s.spent, spending{name, uses})
	}
}

// reached reports whether anyone was there to be fought.
func (f *fightResult) reached() bool {
	var sides int64
	for i := range f.sides {
		sides += count(f.sides[i].tookPart)
	}
	return sides > 1
}
