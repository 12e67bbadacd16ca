package disk

import (
	"os"
	"runtime"
	"slices"
	"testing"
)

func TestAServerStateBelongsToOneCommandInOneFolder(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	first := FindServerState("crypt")
	first.Port = 7000
	path, _ := first.NewPath()
	if err := first.Append(path, []byte("{}\n")); err != nil {
		t.Fatal(err)
	}
	first.SetPending([]string{"Leif pass"})
	if info, err := os.Stat(first.path); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file of the keys: %v, %v", info, err)
	}

	again := FindServerState("crypt")
	if age, pending := again.Recover(); again.Port != 7000 || age != 1 || !slices.Equal(pending, first.Pending) {
		t.Errorf("found %+v, of age %d", again, age)
	}
	if err := again.Append(path, []byte("{}\n")); err != nil || FindServerState("crypt").Pending != nil {
		t.Errorf("lines are pending after the journal has gone on (%v)", err)
	}
	if age, _ := FindServerState("bridge").Recover(); age != 0 {
		t.Error("another script has the state")
	}
	t.Run("elsewhere", func(t *testing.T) {
		if t.Chdir(t.TempDir()); FindServerState("crypt").Port != 0 {
			t.Error("another folder has the state")
		}
	})
	if again.Remove(); FindServerState("crypt").Port != 0 {
		t.Error("the state is still there")
	}
}
