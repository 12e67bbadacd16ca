package rulesets_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime"
)

// load loads a game and one mod.
func load(t *testing.T, game, mod string) (*runtime.Session, error) {
	t.Helper()
	session, err := runtime.New(runtime.Options{FS: fstest.MapFS{"mod.lua": {Data: []byte(mod)}}})
	if err != nil {
		t.Fatal(err)
	}
	return session, session.PlayScript(t.Context(), lang.NewSource("t.fight", "rules "+game+"\nmod \"mod.lua\"\n"))
}

func TestReleasedRulesCanBeOverridden(t *testing.T) {
	for _, game := range rulesets.Names() {
		names, err := os.ReadFile("testdata/released/" + game + ".rules")
		if err != nil {
			t.Fatal(err)
		}
		var mod strings.Builder
		for name := range strings.FieldsSeq(string(names)) {
			fmt.Fprintf(&mod, "rules.override(%q, function(base, ...) return base(...) end)\n", name)
		}
		if _, err := load(t, game, mod.String()); err != nil {
			t.Errorf("%s: %v", game, err)
		}
	}
}

func TestTheCoreOfD20NamesNoEntry(t *testing.T) {
	session, err := load(t, "d20", "")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, feat := range session.Words("feat") {
		names = append(names, feat.Name.En)
	}
	abilities, _ := fs.Glob(rulesets.Files(), "d20/abilities/*.lua")
	for _, file := range abilities {
		names = append(names, strings.TrimSuffix(path.Base(file), ".lua"))
	}
	if len(abilities) == 0 || len(names) == len(abilities) {
		t.Fatalf("found only the entries %v", names)
	}
	// An entry is used as a field or as a string. Some share their name with a manoeuvre, a condition, an immunity or a weapon's field.
	shared := strings.Fields("hardness trip bleed poison disease fear energy_drain paralysis gaze")
	names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(shared, name) })
	list := strings.Join(names, "|")
	use := regexp.MustCompile(`\w\.(` + list + `)\b|"(` + list + `|improved_)"`)
	core, _ := fs.Glob(rulesets.Files(), "d20/*.lua")
	tactic, _ := fs.Glob(rulesets.Files(), "d20/tactic/*.lua")
	for _, file := range append(core, tactic...) {
		text, _ := fs.ReadFile(rulesets.Files(), file)
		if found := use.Find(text); found != nil && file != "d20/monsters.lua" && file != "d20/magic.lua" { // these load entries
			t.Errorf("%s has %s", file, found)
		}
	}
}

func TestSlipsInAnEntryPointAtTheMod(t *testing.T) {
	for spec, want := range map[string]string{
		`hooks = { hits = print }`:                         "there is no hook `hits`",
		`hooks = { weapon_hit = print }`:                   "is for a weapon, not a combatant",
		`hooks = { hit = true }`:                           "must be a function",
		`modifies = { wil = 1 }`:                           "there is no statistic `wil`",
		`modifies = { will = "1" }`:                        "must be a number",
		`stance = { flag = "warily", condition = "wary" }`: "declared before it",
		`hlep = ""`: "`hlep` means nothing here",
	} {
		_, err := load(t, "d20", "\nrequire('d20.feats').declare('knack', { "+spec+" })")
		if err == nil || !strings.Contains(err.Error(), "mod.lua:2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q at mod.lua:2", spec, err, want)
		}
	}
}
