package runtime_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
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

// TestPlainFightsNeedNoOtherPart guards against a rule that reads what only an unloaded part declares.
// The cases of the rules cannot: most of them include a file or name a part, and so load it.
func TestPlainFightsNeedNoOtherPart(t *testing.T) {
	const cast = `rules d20
weapon Blade { damage 1d8, threat 15, type slashing, throw_range 10 ft }
weapon Arc { damage 1d6, range 60 ft, grip two }
weapon Fang { damage 1d4, natural primary, times 2, grab, trip, extra 1d4 [fire] }
%s
combatant A { side a, level 6, bab 6, str 16, hp 40, initiative 50, weapons [Blade, Arc] %s }
combatant B { side b, level 2, bab 2, hp 30, dr 1, weapons [Blade, Fang] %s }
combatant C { side b, hp 9, weapons [Arc, Blade] %s }
start rolls A.initiative 20, B.initiative 10, C.initiative 1
%s
fight until round > 12
`
	hit := " rolls A.attack 19"
	openings := []string{
		"A attack B" + hit, "A full_attack B" + hit, "A attack C with Arc" + hit, "A attack B thrown" + hit, "A attack B nonlethal" + hit,
		"A trip B", "A grapple B", "A bull_rush B", "A disarm B", "A feint B", "A total_defence", "hurt A 41\nheal A 4",
	}
	// Each of these loads one part, and those that it needs.
	for _, part := range []string{"", "weapon Spare like Longsword {}", "ability Hex { damage 1 }", "ability Venom like poison {}"} {
		for _, at := range [][3]string{{}, {", at (0, 0)", ", at (1, 0)", ", at (7, 3)"}} {
			for i, opening := range openings {
				if part != "" && i > 0 {
					break
				}
				script := fmt.Sprintf(cast, part, at[0], at[1], at[2], opening)
				session, err := runtime.New(runtime.Options{Once: true, Seed: new(uint64(i)), OnEvent: func(runtime.Event) {}})
				if err == nil {
					err = session.PlayScript(t.Context(), lang.NewSource("plain", script))
				}
				if err != nil {
					t.Errorf("%s\n%s", script, runtime.Explain(err, message.English))
				}
			}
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

// openCounter is a file system that counts how often a file is opened.
type openCounter struct {
	files fs.FS
	count int
}

func (c *openCounter) Open(name string) (fs.File, error) {
	c.count++
	return c.files.Open(name)
}

func TestAFailedScriptThatHadAllPartsIsPlayedOnce(t *testing.T) {
	opened := func(once bool) int {
		files := &openCounter{files: fstest.MapFS{"brawl.lua": {Data: interptest.Brawl}}}
		session, _ := runtime.New(runtime.Options{Once: once, FS: files})
		if err := session.PlayScript(t.Context(), lang.NewSource("a.fight", interptest.Duel+"Anna attack Nobody")); err == nil {
			t.Fatal("an unknown name was taken")
		}
		return files.count
	}
	if got, want := opened(true), opened(false); got != want || want == 0 {
		t.Errorf("opened %d files, want %d", got, want)
	}
}
