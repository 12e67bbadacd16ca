package sandbox

import (
	"slices"
	"sort"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// tableLib is Lua's library `table`.
type tableLib struct{ *tables }

func (tl tableLib) library() library {
	return library{
		"concat": tl.joinItems,
		"getn":   func(*lua.LState) int { return tl.pushInt(trimList(tl.tableArg(1))) },
		"insert": tl.insert,
		"maxn": func(*lua.LState) int {
			t := tl.tableArg(1)
			highest := lua.LNumber(trimList(t))
			tl.spend(len(partsOf(t).keys))
			for _, key := range partsOf(t).keys {
				if n, ok := key.(lua.LNumber); ok && n > highest && t.RawGetH(key) != lua.LNil {
					highest = n
				}
			}
			return tl.push(highest)
		},
		"remove": func(*lua.LState) int {
			t := tl.tableArg(1)
			size := trimList(t)
			position := tl.optionalInt(2, size)
			if position < 1 || position > size {
				return 0
			}
			tl.spend((size - position) / (4 * slotsPerInstruction))
			tl.barrier.beforeWriting(t)
			return tl.push(t.Remove(position))
		},
		"sort": tl.sort,
	}
}

func (tl tableLib) joinItems(l *lua.LState) int {
	t, separator := tl.tableArg(1), ""
	if l.Get(2) != lua.LNil {
		separator = tl.stringArg(2)
	}
	first, last := tl.optionalInt(3, 1), tl.optionalInt(4, trimList(t))
	joined := buffer{budget: tl.Budget}
	for i := first; i <= last; i++ {
		item := tl.decided(rawGet(t, lua.LNumber(i)))
		text, ok := tl.toText(item)
		if !ok {
			tl.in.fail(message.New("`table.concat` joins strings and numbers, but item %d is %s",
				"`table.concat` verbindet Zeichenketten und Zahlen, aber Eintrag %d ist %s", i, kindOf(item)))
		}
		if i > first {
			joined.add(separator)
		}
		joined.add(text)
	}
	return tl.pushString(joined.text.String())
}

func (tl tableLib) insert(l *lua.LState) int {
	t := tl.tableArg(1)
	end := trimList(t) + 1
	position, value := end, tl.anyArg(2)
	switch l.GetTop() {
	case 2:
	case 3:
		position, value = tl.intArg(2), l.Get(3)
	default:
		tl.in.fail(message.New("`table.insert` takes two or three arguments", "`table.insert` nimmt zwei oder drei Argumente"))
	}
	tl.rejectIf(position < 1, 2, "at least 1", "mindestens 1")
	tl.store(t, boxed(float64(max(position, end))), value)
	if position < end {
		tl.spend((end - position) / (4 * slotsPerInstruction))
		list := partsOf(t).array
		copy(list[position:], list[position-1:])
		list[position-1] = value
	}
	return 0
}

// sort is stable. It sorts a copy, since the comparison may change the table.
func (tl tableLib) sort(l *lua.LState) int {
	t, less := tl.tableArg(1), l.Get(2)
	tl.wantType(less == lua.LNil || less.Type() == lua.LTFunction, 2, "function")
	tl.spend(callCost + trimList(t))
	items, holder := slices.Clone(partsOf(t).array), l.CreateTable(0, 0)
	partsOf(holder).array = items
	l.Push(holder) // for a census to find
	sort.SliceStable(items, func(i, j int) bool {
		if less != lua.LNil {
			return lua.LVAsBool(tl.apply(less, items[i], items[j]))
		}
		one, other := tl.decided(items[i]), tl.decided(items[j])
		tl.spend(callCost + min(readCost(one), readCost(other)))
		return l.LessThan(one, other)
	})
	if slices.EqualFunc(items, partsOf(t).array, same) {
		return 0
	}
	tl.barrier.beforeWriting(t)
	for i, item := range items {
		t.RawSetInt(i+1, item)
	}
	return 0
}
