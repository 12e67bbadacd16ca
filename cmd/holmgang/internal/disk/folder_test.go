package disk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const secret = "# not for the table\n"

// openFolder works in BASE/table, beside BASE/outside, to which some links lead. It returns BASE/outside.
func openFolder(t *testing.T, named ...string) (_ *Folder, outside string) {
	t.Helper()
	base := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", filepath.Join(base, "cache"))
	for name, text := range map[string]string{
		"table/own.fight": "say 1\n", "table/sub/deep.fight": "say 2\n", "table/mod.lua": `require("out.secret")`,
		"outside/secret.fight": secret, "outside/secret.lua": "", "outside/named.fight": "say 3\n", "outside/named.lua": `require("secret")`,
	} {
		if err := appendTo(filepath.Join(base, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(filepath.Join(base, "table"))
	outside = filepath.Join(base, "outside")
	for link, target := range map[string]string{
		"near.fight": "sub/deep.fight", "out": "../outside", "far.fight": filepath.Join(outside, "secret.fight"), "dangling.fight": "../outside/new.fight",
	} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip("no links here:", err)
		}
	}
	folder, err := OpenFolder(named)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(folder.Close)
	return folder, outside
}

func waysOut(outside string) []string {
	return []string{"../outside/secret.fight", "sub/../../outside/secret.fight", filepath.Join(outside, "secret.fight"), "out/secret.fight", "far.fight"}
}

func TestAFolderReadsOnlyItsOwn(t *testing.T) {
	folder, outside := openFolder(t, "../outside/named.fight")
	for _, name := range []string{"own", "sub/deep.fight", "near.fight", filepath.Join(outside, "..", "table", "own.fight"), "../outside/named.fight", "crypt", "boarding"} {
		if _, err := folder.Open(name); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, name := range waysOut(outside) {
		if source, err := folder.Open(name); err == nil {
			t.Errorf("%s is opened: %s", name, source.Text)
		}
		if _, err := folder.Read(name); err == nil || !strings.Contains(runtime.Explain(err, message.German), errOutside.De) {
			t.Errorf("reading %s: %v", name, err)
		}
	}
	if len(folder.List("sub")) != 1 || len(folder.List(".."))+len(folder.List("out/"))+len(folder.List(outside)) > 0 {
		t.Error("the wrong folders are listed")
	}
}

func TestAFolderWritesOnlyItsOwn(t *testing.T) {
	folder, outside := openFolder(t, "../outside/named.fight")
	for _, name := range append(waysOut(outside), "out/new.fight", "dangling.fight", "../new.fight", "../outside/named.fight") {
		_, checked := folder.CheckSave(name, nil, nil)
		if _, err := folder.Save(name, []byte("lost"), nil); err == nil || checked == nil {
			t.Errorf("%s: checking gives %v, and saving %v", name, checked, err)
		}
	}
	left, _ := os.ReadDir(outside)
	if text, _ := os.ReadFile("far.fight"); string(text) != secret || len(left) != 4 {
		t.Errorf("outside are %v, and %q", left, text)
	}
	if _, err := folder.Save("sub/new.fight", []byte("kept"), nil); err != nil {
		t.Error(err)
	}
}

func TestASessionReadsThroughTheGate(t *testing.T) {
	folder, _ := openFolder(t, "../outside/named.lua")
	for line, allowed := range map[string]bool{
		`include "sub/deep.fight"`: true, `mod "../outside/named.lua"`: true,
		`include "../outside/secret.fight"`: false, `include "far.fight"`: false, `mod "out/secret.lua"`: false, `mod "mod.lua"`: false,
	} {
		session, err := runtime.New(runtime.Options{Disk: folder.Gate()})
		if err == nil {
			err = session.PlayScript(t.Context(), lang.NewSource("<stdin>", "rules goetterdaemmerung\n"+line))
		}
		if (err == nil) != allowed || err != nil && strings.Contains(err.Error(), secret) {
			t.Errorf("%s: %v", line, err)
		}
	}
}
