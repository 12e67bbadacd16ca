package runtime_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/runtime"
)

var updateAPI = flag.Bool("update", false, "write testdata/api.txt anew")

// TestAliasedTypesExposeWhatIsListed covers what apidiff leaves out: the fields and methods of internal types that
// other programs reach through this package. A line that has been released must stay.
func TestAliasedTypesExposeWhatIsListed(t *testing.T) {
	const path = "testdata/api.txt"
	found := surface{seen: map[reflect.Type]bool{}}
	for _, root := range []any{
		runtime.New, runtime.Simulate, runtime.Balance, runtime.SweepOdds, runtime.RunError{},
		runtime.EventName(""), runtime.EventFormula(""), runtime.EventPoint{}, runtime.EventSum{}, runtime.EventMessage{},
	} {
		found.add(reflect.TypeOf(root))
	}
	slices.Sort(found.lines)
	if *updateAPI {
		if err := os.WriteFile(path, []byte(strings.Join(found.lines, "")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	listed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(slices.Collect(strings.Lines(string(listed))), found.lines); diff != "" {
		t.Errorf("(-listed +exposed); -update lists an addition, which the next release then promises:\n%s", diff)
	}
}

// surface collects the exported members of the internal types that can be reached from others.
type surface struct {
	seen  map[reflect.Type]bool
	lines []string
}

func (s *surface) add(t reflect.Type) {
	if s.seen[t] || t.PkgPath() != "" && !strings.HasPrefix(t.PkgPath(), module+"runtime") {
		return
	}
	s.seen[t] = true
	for method := range reflect.PointerTo(t).Methods() {
		s.member(t, method.Name, reflect.New(t).Method(method.Index).Type())
	}
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() {
				s.member(t, field.Name, field.Type)
			}
		}
	case reflect.Func:
		for _, each := range slices.AppendSeq(slices.Collect(t.Ins()), t.Outs()) {
			s.add(each)
		}
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		s.add(t.Elem())
	}
}

func (s *surface) member(of reflect.Type, name string, t reflect.Type) {
	if strings.HasPrefix(of.PkgPath(), module+internal) {
		s.lines = append(s.lines, strings.ReplaceAll(fmt.Sprintf("%s.%s %s\n", of, name, t), module+internal, ""))
	}
	s.add(t)
}
