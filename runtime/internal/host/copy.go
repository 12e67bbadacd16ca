package host

import (
	"errors"
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mostCopied is how many items a copier takes.
const mostCopied = 1000

var errUncopyable = errors.New("a copy could be told from this value")

// copier converts the values that go from one rule to another, so that a cache can keep them. It takes only those
// of which Lua could not tell a copy from the original: no function, no table with a metatable, and nothing twice.
// What was made while loading stands for itself.
type copier struct {
	vm    *sandbox.VM
	met   map[lua.LValue]bool
	items int
}

// copyAll reports false unless the values can be copied, and have nothing in common with any copied before.
func (c *copier) copyAll(originals []lua.LValue) (copies []value.Value, ok bool) {
	copies = make([]value.Value, len(originals))
	for i, original := range originals {
		var err error
		if copies[i], err = c.copy(original); err != nil {
			return nil, false
		}
	}
	return copies, true
}

func (c *copier) copy(v lua.LValue) (value.Value, error) {
	if c.items++; c.items > mostCopied {
		return value.Value{}, errUncopyable
	}
	if scalar, ok := copyScalar(v); ok {
		return scalar, nil
	}
	if c.vm.IsSealed(v) {
		return value.OfOpaque(v), nil
	}
	if c.met == nil {
		c.met = map[lua.LValue]bool{}
	}
	if c.met[v] {
		return value.Value{}, errUncopyable
	}
	c.met[v] = true
	if table, ok := v.(*lua.LTable); ok {
		if table.Metatable != lua.LNil || sandbox.HasRemovedKeys(table) {
			return value.Value{}, errUncopyable
		}
		return convertTable(table, c.copy)
	}
	return new(converter).convert(v, 0)
}

// copyScalar converts what has no identity beyond its value. That includes an entity, which has only one userdata.
func copyScalar(v lua.LValue) (value.Value, bool) {
	switch v := v.(type) {
	case *lua.LNilType:
		return value.Value{}, true
	case lua.LBool:
		return value.OfTruth(bool(v)), true
	case lua.LString:
		return value.OfText(string(v)), true
	case lua.LNumber:
		n := float64(v)
		if n == math.Trunc(n) && math.Abs(n) <= value.MaxInt && (n != 0 || !math.Signbit(n)) {
			return value.OfInt(int64(n)), true
		}
		return value.OfFloat(n), true
	case *lua.LUserData:
		content, _ := v.Value.(value.Value)
		return content, content.Kind == value.Entity
	default:
		return value.Value{}, false
	}
}

// uncopied is what one rule returned to another, if no copy would do. It is handed on untouched.
type uncopied struct{ results []lua.LValue }

// Unique keeps the memo from recording it.
func (*uncopied) Unique() {}
