package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// oddNames has a NAME of each sort that a script can give.
const oddNames = `rules d20
seed 2
weapon "WNAME" { attack +9, damage 1d8 }
tactic "TNAME" {
  when self.hp > 99: attack foe
  otherwise: attack foe
}
combatant "ANAME" { side "SNAME", hp 19, at (0, 0), weapons "WNAME", tactic "TNAME" }
combatant "BNAME" { hp 19, at (1, 0), weapons "WNAME" }
measure "MNAME" = round > 1
start rolls "ANAME".initiative 20, "BNAME".initiative 1
odds "ANAME" attack "BNAME"
status
timeline
map
actions
why "ANAME"
auto
why
test "XNAME" { expect true }
fight
`

func TestControlCharactersInNamesReachNoOutput(t *testing.T) {
	const controls = "\x1b\a\r\x7f\u009b\u202e"
	name := strings.NewReplacer("NAME", `q\n\tz\u{1b}[2J\u{7}\u{d}\u{7f}\u{9b}\u{202e}`)
	folder := t.TempDir()
	for file, text := range map[string]string{"odd.fight": oddNames, "failing.fight": oddNames + `test "XNAME" { expect false }`} {
		if err := os.WriteFile(filepath.Join(folder, file), []byte(name.Replace(text)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, command := range []string{
		"run odd.fight --explain", "run odd.fight --json", "run odd.fight --quiet --html out", "run odd.fight --quiet --record out",
		"repl odd.fight", "test failing.fight", "sim odd.fight -n 9 --csv out", "sim odd.fight -n 9 --json --html out",
	} {
		printed, _ := holmgang(t, folder, "history\n", strings.Fields(command)...)
		written, _ := os.ReadFile(filepath.Join(folder, "out"))
		_ = os.Remove(filepath.Join(folder, "out"))
		all := printed + string(written)
		if !strings.Contains(all, "[2J") {
			t.Errorf("%s shows no name:\n%s", command, all)
		}
		if i := strings.IndexAny(all, controls); i >= 0 {
			t.Errorf("%s: %q", command, all[max(0, i-40):i+3])
		}
		if strings.Contains(command, "--csv") && strings.Contains(string(written), "q\n") {
			t.Errorf("%s breaks a name:\n%s", command, all)
		}
	}
}

func TestALineBreakInANameIsNarratedAsASpace(t *testing.T) {
	const script = `rules d20
weapon "WNAME" { attack +9, damage 1d8 }
combatant "ANAME" { side "SNAME", hp 1, weapons "WNAME" }
combatant "BNAME" { hp 1 }
start rolls "ANAME".initiative 20, "BNAME".initiative 1
test "XNAME" { expect true }
"ANAME" attack "BNAME" rolls attack 15, damage 8
`
	narrate := func(name string) string {
		output, err := holmgang(t, "", strings.ReplaceAll(script, "NAME", name), "run", "-", "--explain")
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return output
	}
	if got, want := narrate(`1\n2\t3`), narrate("1 2 3"); got != want {
		t.Errorf("%s\nwant:\n%s", got, want)
	}
}
