package loader_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

func filesOf(texts map[string]string) loader.Files {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return loader.On(files)
}

func parse(t *testing.T, script string) (*lang.Source, []*lang.Statement) {
	t.Helper()
	source := lang.NewSource("main", script)
	statements, err := loader.Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	return source, statements
}

func TestAPathIsFoundBesideItsScript(t *testing.T) {
	for path, want := range map[string]string{"b": "in/a/b", "c/b": "in/a/c/b", `c\b`: "in/a/c/b", "../b": "in/b", "./b": "in/a/b"} {
		if got := filepath.ToSlash(filesOf(nil).Resolve(path, "in/a/script")); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestAModIsLoadedOnceHoweverItIsNamed(t *testing.T) {
	folder := t.TempDir()
	mod, link := filepath.Join(folder, "house.lua"), filepath.Join(folder, "link.lua")
	if err := errors.Join(os.WriteFile(mod, nil, 0o600), os.Symlink(mod, link)); err != nil {
		t.Skip(err)
	}
	got := loader.Files{}.WithMods([]loader.Unit{{Name: "d20"}}, mod, link, folder+"/./house.lua", "d20.lua")
	if want := []loader.Unit{{Name: "d20"}, {Name: "house", Path: mod}, {Name: "d20", Path: "d20.lua"}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// follow plays nothing but includes.
func follow(includes *loader.Includes, statements []*lang.Statement) error {
	for _, statement := range statements {
		if node, ok := statement.Node.(*lang.Include); ok {
			if err := includes.Within(node, func(script *loader.Script) error { return follow(includes, script.Statements) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func TestIncludesKeepWithinLimits(t *testing.T) {
	texts := map[string]string{
		"plain": "", "ping": `include "pong"`, "pong": `include "./ping"`, "deep33": "", "broken": "\nsay (",
		"newer": "# holmgang record, format 99", "large": "#" + strings.Repeat("-", lang.MaxSource/16),
	}
	for depth := range 33 {
		texts[fmt.Sprint("deep", depth)] = fmt.Sprintf(`include "deep%d"`, depth+1)
	}
	files := filesOf(texts)
	for script, want := range map[string]string{
		"include \"plain\"\ninclude \"plain\"":    "<nil>",
		`include "ping"`:                          "pong:1:9: ./ping is already being played",
		`include "deep2"`:                         "<nil>",
		`include "deep1"`:                         "deep32:1:9: includes go at most 32 deep",
		`include "broken"`:                        "broken:2:",
		`include "newer"`:                         "a newer version",
		strings.Repeat("include \"large\"\n", 15): "<nil>",
		strings.Repeat("include \"large\"\n", 16): "main:16:9: with its includes the script is over",
	} {
		source, statements := parse(t, script)
		includes := files.Includes(source)
		// Twice, as in a loop, which adds nothing to the size.
		if got := fmt.Sprint(errors.Join(follow(&includes, statements), follow(&includes, statements))); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", script, got, want)
		}
	}
}

func TestWalkPlayedPassesOverWhatLeavesNoTrace(t *testing.T) {
	source, statements := parse(t, "if true { include \"part\" }\ntest \"t\" { say 2 }\nwhatif { say 3 }\ninclude \"missing\"\nsay 4")
	includes, said := filesOf(map[string]string{"part": "say 1"}).Includes(source), ""
	includes.WalkPlayed(statements, func(statement *lang.Statement) {
		if say, ok := statement.Node.(*lang.Say); ok {
			said += say.Value.Place().Excerpt()
		}
	})
	if said != "14" {
		t.Error(said)
	}
}

func TestRequireLooksUnderTheModThenAmongTheShipped(t *testing.T) {
	files := filesOf(map[string]string{"mods/house.lua": "", "mods/tables/luck.lua": "", "mods/goetterdaemmerung.lua": "", "secret.lua": ""})
	program, err := files.Compile([]loader.Unit{loader.FileUnit("mods/house.lua")})
	if err != nil {
		t.Fatal(err)
	}
	for module, want := range map[string]string{
		"tables.luck": "mods/tables/luck.lua", "tables/luck": "mods/tables/luck.lua", "goetterdaemmerung": "mods/goetterdaemmerung.lua",
		"d20": loader.ShippedPrefix + "d20.lua", "secret": "there is no module", "../secret": "is no module name", "/secret": "is no module name",
	} {
		chunk, err := program.Require(module, "mods/house.lua")
		if err == nil && filepath.ToSlash(chunk.Name) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %+v, %v", module, chunk, err)
		}
	}
	if read := program.Files(); len(read) != 3 {
		t.Errorf("want the user's three files, each once: %v", read)
	}
}

func TestLuaFromAWordProcessor(t *testing.T) {
	for lua, want := range map[string]string{
		"x = „a“ .. ‚b‘":         `x = "a" .. 'b'`,
		"x\u00a0= 3 – 1 -- „so“": "x = 3 - 1 -- „so“",
		`x = "„a“ – b" .. “c”`:   `x = "„a“ – b" .. "c"`,
		"x = 1\n– 2":             "", // it may have been a comment
	} {
		var got string
		if program, err := filesOf(map[string]string{"a.lua": lua}).Compile([]loader.Unit{loader.FileUnit("a.lua")}); err == nil {
			got = program.Chunks[0].Source
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", lua, got, want)
		}
	}
}

func TestInputsPassOverAllErrors(t *testing.T) {
	files := filesOf(map[string]string{"part": "include \"part\"\ninclude \"missing\"", "game.lua": "", "broken.lua": "(", "house.lua": "", "luck.lua": ""})
	_, statements := parse(t, "rules \"game.lua\"\nmod \"broken.lua\"\nif false { include \"part\" }")
	got := files.Inputs(statements, []string{"house.lua"}, func(program *loader.Program) (err error) {
		if slices.Contains(program.Units, loader.FileUnit("house.lua")) {
			_, err = program.Require("luck", "house.lua")
		}
		return err
	})
	if want := []string{"broken.lua", "game.lua", "house.lua", "luck.lua", "missing", "part"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
