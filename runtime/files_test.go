package runtime

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

const campaignScript = `rules "../lua/brawl.lua"
mod "../lua/house.lua"
include "cast/all.fight"
say "{Anna.luck} {Anna.grit}"`

// campaign returns options whose files are in memory. The working folder gets broken files of the same names.
func campaign(t *testing.T) (Options, fstest.MapFS) {
	t.Chdir(t.TempDir())
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"fights/a.fight":         campaignScript,
		"fights/cast/all.fight":  "include \"arms.fight\"\ncombatant Anna { weapons Club }\ncombatant Bert { hp 1, weapons Club }",
		"fights/cast/arms.fight": "\ufeffweapon Club { damage 1d6 }\r\n",
		"lua/brawl.lua":          string(interptest.Brawl),
		"lua/house.lua":          `rules.field("combatant", "luck", { type = "integer", default = require("tables.luck") })`,
		"lua/tables/luck.lua":    "return 7",
		"extra.lua":              `rules.field("combatant", "grit", { type = "integer", default = 2 })`,
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
		writeFile(t, name, "} from the disk")
	}
	return Options{FS: files, Mods: []string{"extra.lua"}}, files
}

func TestASessionReadsAllFromItsFS(t *testing.T) {
	options, files := campaign(t)
	end, err := playPath(t, options, "fights/a.fight")
	if err != nil || !slices.Equal(end.said, []string{"7 2"}) {
		t.Fatalf("said %q (%v)", end.said, err)
	}
	read := end.filesRead()
	if len(read) != len(files)-1 || end.Changes(read) != nil {
		t.Errorf("read %v, changes %v", read, end.Changes(read))
	}

	files["saved/s.fight"] = &fstest.MapFile{Data: []byte(end.Record("saved"))}
	again, err := playPath(t, Options{FS: files}, "saved/s.fight")
	if err != nil || again.warned != nil || picture(again.Session) != picture(end.Session) {
		t.Fatalf("%v, %q for:\n%s", err, again.warned, end.Record("saved"))
	}

	files["lua/tables/luck.lua"].Data = []byte("return 8")
	if changes := end.Changes(read); len(changes) != 1 || !strings.Contains(changes[0].En, "luck.lua has changed") {
		t.Errorf("changes %v", changes)
	}
	again, err = playPath(t, Options{FS: files}, "saved/s.fight")
	if err != nil || len(again.warned) != 2 || !strings.Contains(again.warned[0], "luck.lua has changed") {
		t.Errorf("warned of %q (%v)", again.warned, err)
	}
}

func TestCheckSimulateAndInputsReadFromTheFS(t *testing.T) {
	options, files := campaign(t)
	source := lang.NewSource("fights/a.fight", campaignScript+"\nseed 1\nmeasure m = Anna.luck")
	if found, err := Check(t.Context(), source, options); err != nil || found.Errors != nil {
		t.Errorf("check: %v, %v", err, found.Errors)
	}

	statements, _ := lang.Parse(source)
	want := []string{"extra.lua", "fights/cast/all.fight", "fights/cast/arms.fight", "lua/brawl.lua", "lua/house.lua", "lua/tables/luck.lua"}
	if got := convert(Inputs(statements, options), filepath.ToSlash); !slices.Equal(got, want) {
		t.Errorf("inputs %q", got)
	}

	files["harmless.lua"] = &fstest.MapFile{Data: []byte(`rules.override("tactic", function() return {} end)`)}
	reports, err := Simulate(t.Context(), source, options, SimOptions{Runs: 4, Workers: 2}, SimCases{Mods: []string{"harmless.lua"}})
	if err != nil || reports[0].Sides[0].Wins != 4 || reports[1].Draws != 4 || reports[1].Measures[0].Mean != 7 {
		t.Errorf("%s (%v)", simJSON(t, reports), err)
	}
}

func TestErrorsPointIntoTheFS(t *testing.T) {
	const missing = ""
	for _, c := range []struct{ file, text, want string }{
		{"fights/a.fight", missing, "there is no file fights/a.fight"},
		{"fights/cast/arms.fight", missing, "fights/cast/all.fight:1:9: there is no file fights/cast/arms.fight"},
		{"lua/brawl.lua", missing, "fights/a.fight:1:7: there is no file lua/brawl.lua"},
		{"lua/house.lua", missing, "fights/a.fight:2:5: there is no file lua/house.lua"},
		{"extra.lua", missing, "there is no file extra.lua"},
		{"lua/tables/luck.lua", missing, "lua/house.lua:1: there is no module `tables.luck`"},
		{"fights/cast/arms.fight", "\nweapon Club { damge 1 }", "fights/cast/arms.fight:2:15: a weapon has no field `damge`"},
		{"fights/cast/arms.fight", `include "../a.fight"`, "fights/cast/arms.fight:1:9: ../a.fight is already being played"},
		{"fights/cast/arms.fight", `include "../cast"`, "fights/cast/arms.fight:1:9: fights/cast is not an ordinary file"},
		{"lua/tables/luck.lua", "\nerror('unlucky')", "fights/a.fight:2:5: lua/tables/luck.lua:2: unlucky"},
	} {
		options, files := campaign(t)
		if files[c.file].Data = []byte(c.text); c.text == missing {
			delete(files, c.file)
		}
		_, err := playPath(t, options, "fights/a.fight")
		if err == nil || !strings.Contains(filepath.ToSlash(Explain(err, message.English)), c.want) {
			t.Errorf("%s as %q: got %v, want %s", c.file, c.text, err, c.want)
		}
	}
}

func TestNoPathLeadsFromTheFSToTheDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	full := writeFile(t, filepath.Join(t.TempDir(), "a.fight"), "rules d20")
	near, _ := filepath.Abs(".")
	near, _ = filepath.Rel(near, full)
	for _, path := range []string{full, near} {
		if _, err := playPath(t, Options{}, path); err != nil {
			t.Fatal(err)
		}
		if _, err := playPath(t, Options{FS: fstest.MapFS{}}, path); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: %v", path, err)
		}
	}
}
