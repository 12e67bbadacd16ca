package disk

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestOldJournalsArePruned(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	folder, _ := statePath("journals")
	for hours := range 2 * journalsKept {
		path, written := filepath.Join(folder, fmt.Sprint(hours, journalExtension)), time.Now().Add(-time.Duration(hours)*time.Hour-time.Minute)
		if err := appendTo(path, []byte("{}")); err != nil || os.Chtimes(path, written, written) != nil {
			t.Fatal(err)
		}
	}
	if _, err := (Journals{}).NewPath(); err != nil {
		t.Fatal(err)
	}
	if left := (Journals{}).List(); len(left) != int(journalsGrace.Hours()) || filepath.Base(left[0].Path) != "0"+journalExtension {
		t.Errorf("%d are left, the latest %s", len(left), filepath.Base(left[0].Path))
	}
}
