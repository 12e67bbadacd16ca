package host

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// mostRivals bounds the throws among which the one that counts is looked for.
const mostRivals = 100

// rollLog is the rolls of a step, for its events: which of them count, and which event shows them.
// It is empty while nobody listens, and no rule learns anything from it.
type rollLog struct {
	entries []loggedRoll
	// told is how many entries came before the latest event. earlier has them as events do, and only ever grows.
	told    int
	earlier []event.Roll
	// carried are the entries that were told, and that the next event is to show all the same.
	carried []int
	// amounts are what the running rules have made of their rolls so far, in order.
	amounts []amount
}

type loggedRoll struct {
	event.Roll
	// merged holds once its dice are part of a later entry.
	merged bool
	// unshown holds if only a mod's event, whose text leaves it out, has told it.
	unshown bool
}

// amount is a stretch of the log with the number that came of it: the total of a roll, or the result of a call.
type amount struct {
	from, to int
	value    int64
}

func (g *rollLog) count() int { return len(g.entries) }

func (g *rollLog) add(roll event.Roll) {
	if !roll.ForModifier {
		g.amounts = append(g.amounts, amount{g.count(), g.count() + 1, event.Amount(roll)})
	}
	g.entries = append(g.entries, loggedRoll{Roll: roll})
}

// within returns the entries of a stretch that stand for themselves.
func (g *rollLog) within(from, to int) (indexes []int) {
	for i := from; i < to; i++ {
		if !g.entries[i].merged {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (g *rollLog) rolls(indexes []int) (rolls []event.Roll) {
	for _, i := range indexes {
		if !g.entries[i].merged {
			rolls = append(rolls, g.entries[i].Roll)
		}
	}
	return rolls
}

func (g *rollLog) total(indexes []int) (total int64) {
	for _, i := range indexes {
		total += event.Amount(g.entries[i].Roll)
	}
	return total
}

func (g *rollLog) untold() []event.Roll { return g.rolls(g.within(g.told, g.count())) }

// tell gives an event its rolls.
func (g *rollLog) tell(told *event.Event, declared *schema.Schema) {
	slices.Sort(g.carried)
	g.carried = slices.Compact(g.carried)
	told.Rolls, told.Earlier = g.untold(), slices.Clip(g.earlier)
	event.ContextOf(told).Carried = g.rolls(g.carried)
	text, byMod := declared.Texts[told.Type].Text.En, declared.IsMod(told.Source)
	for _, i := range slices.Concat(g.carried, g.within(g.told, g.count())) {
		entry := &g.entries[i]
		entry.unshown = byMod && !strings.Contains(text, "{"+entry.Purpose+":dice")
	}
	g.told, g.earlier = g.count(), append(g.earlier, told.Rolls...)
	g.carried = slices.DeleteFunc(g.carried, func(i int) bool { return !g.entries[i].unshown })
}

// since returns the position in amounts of the first that began at an entry or later.
func (g *rollLog) since(from int) int {
	first := len(g.amounts)
	for first > 0 && g.amounts[first-1].from >= from {
		first--
	}
	return first
}

// returned notes the result of a call that began when the log had so many entries.
func (g *rollLog) returned(from int, result lua.LValue) {
	if from == g.count() {
		return
	}
	g.amounts = g.amounts[:g.since(from)]
	if number, ok := result.(lua.LNumber); ok {
		g.amounts = append(g.amounts, amount{from, g.count(), int64(number)})
	}
}

// overridden is called as an override returns. One that returns a number may have thrown again without dice.reroll,
// and whoever narrates that number needs its dice, whatever the mod has told in between.
func (g *rollLog) overridden(from int, result lua.LValue) {
	number, ok := result.(lua.LNumber)
	if !ok || from == g.count() {
		return
	}
	g.inferReroll(g.amounts[g.since(from):], int64(number))
	for _, i := range g.within(from, g.told) {
		if g.entries[i].unshown {
			g.carried = append(g.carried, i)
		}
	}
}
