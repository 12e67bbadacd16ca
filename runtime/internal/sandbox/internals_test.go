package sandbox

import (
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestLayoutsMatchGopherLua(t *testing.T) {
	state := reflect.ValueOf(New(Options{}).L).Elem()
	for ours, theirs := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[interpreter](): state.Type(),
		reflect.TypeFor[registry]():    state.FieldByName("reg").Type().Elem(),
		reflect.TypeFor[callStack]():   state.FieldByName("stack").Elem().Type().Elem(),
		reflect.TypeFor[callFrame]():   state.FieldByName("currentFrame").Type().Elem(),
		reflect.TypeFor[upvalue]():     reflect.TypeFor[lua.Upvalue](),
		reflect.TypeFor[tableParts]():  reflect.TypeFor[lua.LTable](),
	} {
		for i := range ours.NumField() {
			a, b := ours.Field(i), theirs.Field(i)
			if a.Offset != b.Offset || a.Type.Size() != b.Type.Size() || a.Name != "_" && a.Name != b.Name {
				t.Errorf("field %d of %v is %s %v, but that of %v is %s %v", i, ours, a.Name, a.Type, theirs, b.Name, b.Type)
			}
		}
	}
}
