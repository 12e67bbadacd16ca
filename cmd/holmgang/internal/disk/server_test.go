package disk

import (
	"os"
	"reflect"
	"runtime"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/recovery"
)

func TestAServerStateBelongsToOneCommandInOneFolder(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	first := FindServerState("crypt")
	first.Port = 7000
	first.Keep(recovery.State{Journal: "a", Inputs: []recovery.Input{{Text: "Leif pass"}}})
	if info, err := os.Stat(first.path); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file of the keys: %v, %v", info, err)
	}

	again := FindServerState("crypt")
	if again.Port != 7000 || !reflect.DeepEqual(again.Recover(), first.Session) {
		t.Errorf("found %+v", again)
	}
	if FindServerState("bridge").Port != 0 {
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
