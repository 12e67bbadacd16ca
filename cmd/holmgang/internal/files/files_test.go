//go:build unix

package files

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
)

// inFolder makes a working folder with gate.fight, and link.html that leads to it.
func inFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("gate.fight", []byte("old"), 0o600), os.Symlink("gate.fight", "link.html")); err != nil {
		t.Fatal(err)
	}
}

func TestWriteKeepsTheModeAndTheLink(t *testing.T) {
	inFolder(t)
	if err := Write("link.html", []byte("new")); err != nil {
		t.Fatal(err)
	}
	info, _ := os.Stat("gate.fight")
	if all, _ := os.ReadDir("."); !Holds("gate.fight", []byte("new")) || info.Mode().Perm() != 0o600 || !Same("link.html", "gate.fight") || len(all) != 2 {
		t.Errorf("the folder has %v, and the file the mode %v", all, info.Mode())
	}
}

func TestEachBackupHasANameOfItsOwn(t *testing.T) {
	inFolder(t)
	for _, want := range []string{"gate.fight.bak", "gate.fight.bak2"} {
		if name, err := Backup("gate.fight"); name != want || err != nil || !Holds(name, []byte("old")) {
			t.Errorf("got %s, %v", name, err)
		}
	}
}

func TestGuard(t *testing.T) {
	inFolder(t)
	for _, each := range []struct{ inputs, reports, want string }{
		{"gate.fight", "a.html b.html /dev/null /dev/null", "<nil>"},
		{"gate.fight", "link.html", "which the fight is read from"},
		{"", "link.html", "the script or mod link.html"},
		{"", "a.html ./a.html", "need a file each"},
		{"", "nowhere/a.html", "its folder does not exist"},
		{"", ".", "it is a folder"},
	} {
		var outputs []Output
		for path := range strings.FieldsSeq(each.reports) {
			outputs = append(outputs, Output{By: message.Verbatim("--html"), Path: path, Report: true})
		}
		if err := Guard(strings.Fields(each.inputs), outputs...); !strings.Contains(fmt.Sprint(err), each.want) {
			t.Errorf("%s: got %v, want %s", each.reports, err, each.want)
		}
	}
	if all, _ := os.ReadDir("."); len(all) != 2 {
		t.Errorf("it has left %v", all)
	}
}
