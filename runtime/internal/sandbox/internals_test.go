package sandbox

import (
	"os"
	"reflect"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestLayoutsMatchGopherLua(t *testing.T) {
	wantEqual(t, CheckInterpreter(), nil)
	module, err := os.ReadFile("../../../go.mod")
	if err != nil || !strings.Contains(string(module), "gopher-lua "+testedVersion) {
		t.Errorf("go.mod does not name gopher-lua %s: %v", testedVersion, err)
	}
}

func TestOtherLayoutsAreRefused(t *testing.T) {
	type moved struct {
		_     int
		array []lua.LValue
		top   int
	}
	type retyped struct {
		array []float64
		top   int
	}
	type shortened struct{ array []lua.LValue }
	for other, want := range map[any]string{&moved{array: nil, top: 0}: "moved.array", &retyped{array: nil, top: 0}: "retyped.array", &shortened{array: nil}: "shortened.top"} {
		wantEqual(t, difference(reflect.TypeFor[registry](), reflect.TypeOf(other).Elem()), want)
	}
	if err := checkState(reflect.ValueOf(moved{})); err == nil || !strings.Contains(err.Error(), "(moved.reg differs); build it with v1") {
		t.Errorf("got %v", err)
	}
}

func TestOtherStatesKeepTheirLongLists(t *testing.T) {
	wantEqual(t, newTestVM().prints(t, "local t = {} t[2e6] = 1 print(#t)"), "0")
	other := lua.NewState()
	defer other.Close()
	wantEqual(t, other.DoString("local t = {} for i = 1, 1000005 do t[i] = true end assert(#t == 1000005)"), nil)
}
