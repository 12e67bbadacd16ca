package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// Each input is aimed at through a hard link, whose name gives nothing away.
func TestNoOutputReplacesAnInput(t *testing.T) {
	inputs := map[string]string{
		"script":         "rules \"game/rules.lua\"\nmod \"mods/own.lua\"\ninclude \"parts/first\"\n",
		"parts/first":    "if false { say \"no\" } else { on round == 99 { repeat 2 { include \"never\" } } }\n",
		"parts/never":    "include \"first\"\ntest \"t\" { include \"../tested\" }\n",
		"tested":         "mod \"mods/missing.lua\"\n",
		"game/rules.lua": "require 'd20'\nrequire 'core'\n",
		"game/core.lua":  "return 1\n",
		"mods/own.lua":   "require('lib.' .. 'a')\n",
		"mods/lib/a.lua": "require 'lib.b'\n",
		"mods/lib/b.lua": "return 2\n",
		"flag":           "require 'helper'\n",
		"helper.lua":     "return 3\n",
	}
	folder, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range inputs {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(folder, "out")
	for name, text := range inputs {
		if err := os.Link(filepath.Join(folder, name), out); err != nil {
			t.Skipf("no hard links: %v", err)
		}
		commands := []string{"sim script --vs-mod flag --csv out", "sim script --mod flag --html out", "run script --mod flag --record out --force",
			"run script --run 1 --without flag --html out", "repl script --mod flag"}
		if name == "script" {
			commands = commands[:4] // `save --force` keeps a copy of it
		}
		for _, command := range commands {
			output, err := holmgang(t, folder, "save --force out\n", strings.Fields(command)...)
			if now, _ := os.ReadFile(out); err == nil || !strings.Contains(output, "would write over "+filepath.FromSlash(name)+",") || string(now) != text {
				t.Errorf("%s, onto %s: %v\n%s", command, name, err, output)
			}
		}
		if err := os.Remove(out); err != nil {
			t.Fatal(err)
		}
	}
}
