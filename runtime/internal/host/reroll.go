package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
)

// reroll is dice.reroll(first, again, keep). Its result follows from its arguments alone; the log only learns of it.
func (d *diceLib) reroll(c call) lua.LValue {
	first, again := c.arg(1), c.function(2)
	was, ok := totalOf(first)
	c.want(1, ok, "the number or the throw to replace", "die Zahl oder der Wurf, der ersetzt wird")
	var keep *lua.LFunction
	if c.arg(3) != lua.LNil {
		keep, first = c.function(3), d.vm.Decided(first)
	}
	c.charge(costOfEvent)
	from := d.log.count()
	second, err := d.vm.Call(again)
	c.check(err)
	if keep != nil {
		second = d.vm.Decided(second)
	}
	is, ok := totalOf(second)
	if !ok {
		d.vm.Raise(message.New("the function that `reroll` calls must return a number or a throw, not %s",
			"die Funktion, die `reroll` aufruft, muss eine Zahl oder einen Wurf liefern, nicht %s", d.typeName(second)))
	}
	anew, kept := amount{from, d.log.count(), is}, second
	if keep != nil {
		kept, err = d.vm.Call(keep, first, second)
		c.check(err)
		if kept != first && kept != second {
			d.vm.Raise(message.New("argument 3 of `reroll` must return one of the two throws that it is given, as math.max does",
				"Argument 3 von `reroll` muss einen der beiden Würfe liefern, die es bekommt, wie math.max"))
		}
	}
	d.log.rerolled(was, anew, kept == second)
	return kept
}

// totalOf reads a number, or the total of a table such as dice.throw returns. An open roll reads as 0:
// the number is only for the log, and there is none while rolls are open.
func totalOf(thrown lua.LValue) (int64, bool) {
	if table, ok := thrown.(*lua.LTable); ok {
		thrown = table.RawGetString("total")
	}
	total, ok := thrown.(lua.LNumber)
	_, open := thrown.(*sandbox.Symbol)
	return int64(total), ok || open
}

// rerolled notes that an amount was thrown in place of an earlier one that came to so much.
func (g *rollLog) rerolled(was int64, anew amount, counts bool) {
	second := g.within(anew.from, anew.to)
	if len(second) == 0 {
		return
	}
	first := g.findReplaced(was, anew, second)
	if counts {
		g.replace(second, first)
	} else {
		g.replace(first, second)
	}
}

// findReplaced returns the rolls that a reroll stands in for: the latest that came to the number, with or without
// the same bonus, and else the latest of the same purposes.
func (g *rollLog) findReplaced(was int64, anew amount, second []int) []int {
	lead, bonus := &g.entries[second[0]], anew.value-g.total(second)
	before := g.amounts[:g.since(anew.from)]
	before = before[max(0, len(before)-mostRivals):]
	for _, alike := range []func(*loggedRoll) bool{
		func(other *loggedRoll) bool { return other.Purpose == lead.Purpose && other.Roller == lead.Roller },
		func(other *loggedRoll) bool { return other.Purpose == lead.Purpose },
		func(*loggedRoll) bool { return true },
	} {
		for _, earlier := range slices.Backward(before) {
			rolls := g.within(earlier.from, earlier.to)
			if len(rolls) > 0 && alike(&g.entries[rolls[0]]) && (earlier.value == was || g.total(rolls)+bonus == was) {
				return rolls
			}
		}
	}
	var found []int
	wanted := slices.Clone(second[:min(len(second), mostRivals)])
	for _, i := range slices.Backward(g.within(max(0, anew.from-mostRivals), anew.from)) {
		if at := slices.IndexFunc(wanted, func(j int) bool { return g.sameUse(i, j) }); at >= 0 {
			found, wanted = slices.Insert(found, 0, i), slices.Delete(wanted, at, at+1)
		}
	}
	return found
}

func (g *rollLog) sameUse(i, j int) bool {
	return g.entries[i].Purpose == g.entries[j].Purpose && g.entries[i].ForModifier == g.entries[j].ForModifier
}

// replace merges each roll that was lost with the next kept one of its purpose, in the place of the later of the two.
// It returns where the kept ones are then.
func (g *rollLog) replace(kept, lost []int) []int {
	next := 0
	for _, i := range lost[:min(len(lost), mostRivals)] {
		at := slices.IndexFunc(kept[next:], func(j int) bool { return g.sameUse(i, j) })
		if at < 0 && (len(kept) != 1 || len(lost) != 1) {
			g.entries[i].Roll = event.Void(g.entries[i].Roll)
			continue
		}
		at = next + max(at, 0)
		former, later := min(i, kept[at]), max(i, kept[at])
		both := event.Replacing(g.entries[kept[at]].Roll, g.entries[i].Roll, i == former)
		both.Purpose = g.entries[former].Purpose
		g.entries[former].merged, g.entries[later].Roll = true, both
		if later < g.told {
			g.earlier = append(g.earlier, both)
		}
		kept[at], next = later, at+1
	}
	return kept
}

// inferReroll finds out whether an override that made several throws for one purpose let only one of them count.
// That is so if its result is one of them or, where the dice are alike, lies nearer to one than to their sum.
func (g *rollLog) inferReroll(amounts []amount, result int64) {
	rivals, alike := g.rivalsAmong(amounts)
	if len(rivals) < 2 {
		return
	}
	var sum, bonus int64
	for i, rival := range rivals {
		sum += rival.value
		if i == 0 {
			bonus = rival.value - g.total(g.within(rival.from, rival.to))
		}
	}
	distance := func(n int64) int64 { return max(n-result, result-n) }
	best, nearest := 0, distance(rivals[0].value)
	for i, rival := range rivals {
		if off := min(distance(rival.value), distance(g.total(g.within(rival.from, rival.to))+bonus)); off <= nearest {
			best, nearest = i, off
		}
	}
	if sum == result || nearest > 0 && (!alike || nearest > distance(sum)) {
		return
	}
	kept := g.within(rivals[best].from, rivals[best].to)
	for _, rival := range slices.Backward(rivals[:best]) {
		kept = g.replace(kept, g.within(rival.from, rival.to))
	}
	for _, rival := range rivals[best+1:] {
		kept = g.replace(kept, g.within(rival.from, rival.to))
	}
}

// rivalsAmong returns the amounts that begin with the first roller and purpose to occur twice, and whether with one formula.
func (g *rollLog) rivalsAmong(amounts []amount) (rivals []amount, alike bool) {
	if len(amounts) < 2 || len(amounts) > mostRivals {
		return nil, false
	}
	leads := make([]*loggedRoll, len(amounts))
	for i, each := range amounts {
		if rolls := g.within(each.from, each.to); len(rolls) > 0 {
			leads[i] = &g.entries[rolls[0]]
		}
	}
	for _, lead := range leads {
		rivals, alike = rivals[:0], true
		for i, other := range leads {
			if lead != nil && other != nil && other.Roller == lead.Roller && other.Purpose == lead.Purpose {
				rivals, alike = append(rivals, amounts[i]), alike && other.Formula == lead.Formula
			}
		}
		if len(rivals) > 1 {
			break
		}
	}
	return rivals, alike
}
