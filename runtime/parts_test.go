package runtime_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// TestOncePlaysAlike plays each case of the rules as a script of its own, so that it has only its own words.
func TestOncePlaysAlike(t *testing.T) {
	scripts := []string{"rules d20\ncombatant A { hp 1, weapons Longswort }", "rules d20\ncombatant A { hp 1, evasoin }"}
	paths, _ := filepath.Glob("../rulesets/testdata/d20/*.fight")
	for _, path := range paths {
		source, err := runtime.ReadScript(path)
		if err != nil {
			t.Fatal(err)
		}
		cases := strings.Split(source.Text, "\ntest ")
		for i := 1; i < len(cases) && !strings.Contains(cases[0], "\nmod "); i += 12 {
			scripts = append(scripts, cases[0]+"\ntest "+cases[i])
		}
	}
	if len(scripts) < 20 {
		t.Fatalf("only %d scripts", len(scripts))
	}
	for _, script := range scripts {
		if diff := cmp.Diff(toldOnce(t, script, false), toldOnce(t, script, true)); diff != "" {
			t.Errorf("%s\n(-whole +once):\n%s", script, diff)
		}
	}
}

func toldOnce(t *testing.T, script string, once bool) string {
	var told strings.Builder
	session, err := runtime.New(runtime.Options{Once: once, Seed: new(uint64(1)), OnEvent: func(e runtime.Event) { _ = json.NewEncoder(&told).Encode(e) }})
	if err != nil {
		t.Fatal(err)
	}
	if err := session.PlayScript(t.Context(), lang.NewSource("case", script)); err != nil {
		told.WriteString(runtime.Explain(err, message.English))
	}
	return told.String()
}
