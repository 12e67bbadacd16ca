package host_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// scene is played before the line `A try B`.
const scene = `rules "game.lua"
mod "mod.lua"
seed 1
tool Saw { size 3 }
wall (5, -3) to (5, 3)
combatant A { side red, at (0, 0), tool Saw }
combatant B { side blue, at (1, 0), hp 4 }
combatant C { side red, at (2, 0), armour 13 }
start
`

// table is a session in a folder that holds testdata/game.lua.
type table struct {
	*runtime.Session
	folder string
	// output is what was printed and narrated, with explanations.
	output strings.Builder
}

func newTable(t *testing.T, files ...txtar.File) *table {
	t.Helper()
	game, err := os.ReadFile(filepath.Join("testdata", "game.lua"))
	must(t, err)
	at := &table{folder: t.TempDir()}
	must(t, txtar.Write(&txtar.Archive{Files: slices.Concat(files, []txtar.File{{Name: "game.lua", Data: game}})}, at.folder))
	at.Session, err = runtime.New(runtime.Options{OnEvent: at.narrate, OnPrint: func(line string) { at.output.WriteString(line + "\n") }})
	must(t, err)
	return at
}

func withMod(t *testing.T, lua string) *table {
	t.Helper()
	return newTable(t, txtar.File{Name: "mod.lua", Data: []byte(lua)})
}

// trying is a mod that runs Lua as the action `try`, where a is the actor and b the target.
func trying(lua string) string {
	return `rules.override("try.perform", function(_, a, action) local b = action.target ` + lua + " end)"
}

func (at *table) narrate(told runtime.Event) {
	const mostKept = 1 << 20
	said := at.Narrate(told, message.English)
	if at.output.Len() < mostKept {
		at.output.WriteString(strings.Join(append([]string{said.Sentence, said.Figures}, said.Why...), "\n") + "\n")
	}
}

// play returns a script's error as its author would see it, or "".
func (at *table) play(t *testing.T, script string) string {
	t.Helper()
	source, err := lang.Decode(filepath.Join(at.folder, "test.fight"), []byte(script))
	must(t, err)
	if err := at.PlayScript(t.Context(), source); err != nil {
		return strings.ReplaceAll(runtime.Explain(err, message.English), at.folder+string(filepath.Separator), "")
	}
	return ""
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantInOrder checks that each of the lines of want is part of got, after the one before.
func wantInOrder(t *testing.T, got, want string) {
	t.Helper()
	rest := got
	for line := range strings.Lines(want) {
		_, after, found := strings.Cut(rest, strings.TrimSpace(line))
		if !found {
			t.Fatalf("want %q in:\n%.2000s", line, got)
		}
		rest = after
	}
}

func wantNoError(t *testing.T, failure string) {
	t.Helper()
	if failure != "" {
		t.Fatal(failure)
	}
}

// TestMods plays each X.fight of testdata/*.txtar. X.out holds lines of its output, and X.err of its error if it must fail.
func TestMods(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("testdata", "*.txtar"))
	must(t, err)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		must(t, err)
		texts := map[string]string{}
		for _, file := range archive.Files {
			texts[file.Name] = string(file.Data)
		}
		for _, file := range archive.Files {
			if name, isScript := strings.CutSuffix(file.Name, ".fight"); isScript {
				t.Run(name, func(t *testing.T) {
					at := newTable(t, archive.Files...)
					failure := at.play(t, string(file.Data))
					if texts[name+".err"] == "" {
						wantNoError(t, failure)
					}
					wantInOrder(t, failure, texts[name+".err"])
					wantInOrder(t, at.output.String(), texts[name+".out"])
				})
			}
		}
	}
}

func TestAnErrorNamesEveryPlaceAndChangesNothing(t *testing.T) {
	at := withMod(t, "local function deep(b)\n  return b.hpp + 1\nend\n"+
		trying(`b.hp = dice.roll(a, "attack", "d6") + 50 b:apply("down") timeline.schedule(a, 9) deep(b)`))
	wantInOrder(t, at.play(t, scene+"A try B"), "test.fight:10:\nmod.lua:2:\ndid you mean `hp`\nA try B\nLua stack\nmod.lua:2 deep\nmod.lua:4")
	wantNoError(t, at.play(t, "expect B.hp == 4 and B is not down and turn == A\nA pass"))
}

func TestRequireFollowsNoLinkOutOfTheFolder(t *testing.T) {
	for link, target := range map[string]string{"secret.lua": "../outside/secret.lua", "secret": "../outside"} {
		module := strings.TrimSuffix("secret."+link, ".secret.lua")
		at := newTable(t,
			txtar.File{Name: "mods/mod.lua", Data: []byte(`require("` + module + `")`)},
			txtar.File{Name: "outside/secret.lua", Data: []byte(`print("leaked")`)})
		if err := os.Symlink(target, filepath.Join(at.folder, "mods", link)); err != nil {
			t.Skip(err)
		}
		wantInOrder(t, at.play(t, "rules \"game.lua\"\nmod \"mods/mod.lua\""), "mod.lua:1:\ncannot be read: a link leads out of the mod's folder")
	}
}

func TestStateKeptInLuaIsCaught(t *testing.T) {
	for name, lua := range map[string]string{
		"a new global":       trying(`count = 1`),
		"a global":           `count = 0 ` + trying(`count = count + 1`),
		"an upvalue":         `local count = 0 ` + trying(`count = count + 1`),
		"a table":            `local seen = {} ` + trying(`seen[a] = true`),
		"a sum":              `local sum = modifiers.sum() ` + trying(`sum:add(1, "more")`),
		"a shipped module":   `local lists = require("common.lists") ` + trying(`lists.count = 1`),
		"a declaration":      trying(`rules.actions.pass.cost = 1`),
		"the interface":      trying(`fight.count = 1`),
		"a library":          trying(`math.pi = 3`),
		"a handler":          `local count = 0 rules.on("turn_start", function() count = count + 1 end)`,
		"a condition's hook": `local n = 0 rules.condition("x", { applied = function() n = n + 1 end }) ` + trying(`a:apply("x")`),
	} {
		t.Run(name, func(t *testing.T) {
			wantInOrder(t, withMod(t, lua).play(t, scene+"A try B"), "rules.field")
		})
	}
}
