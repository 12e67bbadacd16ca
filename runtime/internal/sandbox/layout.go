package sandbox

import (
	"reflect"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// testedVersion is the gopher-lua that go.mod names.
const testedVersion = "v1.1.2"

// CheckInterpreter fails if the program's gopher-lua is not one that the sandbox can work with.
// A program that embeds the runtime may have been built with another version. No VM may be made then.
func CheckInterpreter() error {
	if lua.MaxArrayIndex <= maxList {
		return message.New("this program has lowered MaxArrayIndex of gopher-lua to %d, but holmgang needs more than %d",
			"dieses Programm hat MaxArrayIndex von gopher-lua auf %d gesenkt, aber holmgang braucht mehr als %d", lua.MaxArrayIndex, maxList)
	}
	return checkLayouts()
}

var checkLayouts = sync.OnceValue(func() error {
	l := lua.NewState(lua.Options{CallStackSize: 1, RegistrySize: stackStep, SkipOpenLibs: true})
	return checkState(reflect.ValueOf(l).Elem())
})

// checkState compares the types of internals.go with those of a lua.LState.
func checkState(state reflect.Value) error {
	differing := difference(reflect.TypeFor[interpreter](), state.Type())
	if differing == "" {
		differing = differenceBehind(state)
	}
	if differing == "" {
		return nil
	}
	return message.New(
		"this program was built with a version of github.com/yuin/gopher-lua that holmgang cannot use (%s differs); build it with %s",
		"dieses Programm wurde mit einer Version von github.com/yuin/gopher-lua gebaut, die holmgang nicht nutzen kann (%s weicht ab); baue es mit %s",
		differing, testedVersion)
}

func differenceBehind(state reflect.Value) string {
	stack := state.FieldByName("stack").Elem()
	if stack.Kind() != reflect.Pointer {
		return "LState.stack"
	}
	for _, pair := range [][2]reflect.Type{
		{reflect.TypeFor[registry](), state.FieldByName("reg").Type().Elem()},
		{reflect.TypeFor[callStack](), stack.Type().Elem()},
		{reflect.TypeFor[callFrame](), state.FieldByName("currentFrame").Type().Elem()},
		{reflect.TypeFor[upvalue](), state.FieldByName("uvcache").Type().Elem()},
		{reflect.TypeFor[tableParts](), reflect.TypeFor[lua.LTable]()},
	} {
		if differing := difference(pair[0], pair[1]); differing != "" {
			return differing
		}
	}
	return ""
}

// difference names the first field that we use and that their struct does not have alike, or returns "".
func difference(ours, theirs reflect.Type) string {
	if theirs.Kind() != reflect.Struct {
		return theirs.String()
	}
	for field := range ours.Fields() {
		if field.Name == "_" {
			continue
		}
		other, found := theirs.FieldByName(field.Name)
		if !found || len(other.Index) > 1 || other.Offset != field.Offset || !standsFor(field.Type, other.Type) {
			return theirs.Name() + "." + field.Name
		}
	}
	return ""
}

// standsFor allows for our copies of private types, which are compared in their turn.
func standsFor(ours, theirs reflect.Type) bool {
	switch ours {
	case reflect.TypeFor[*registry](), reflect.TypeFor[*callFrame](), reflect.TypeFor[*upvalue]():
		return theirs.Kind() == reflect.Pointer
	case reflect.TypeFor[anyValue]():
		return theirs.Kind() == reflect.Interface
	}
	return ours == theirs
}
