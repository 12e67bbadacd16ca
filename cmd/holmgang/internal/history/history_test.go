package history

import (
	"fmt"
	"testing"
	"time"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

func TestVersionsSurviveAForgetfulCache(t *testing.T) {
	var h *History
	var said string
	session, err := runtime.New(runtime.Options{Seed: new(uint64(1)), Record: true, OnEvent: func(event runtime.Event) {
		h.Observe(event)
		said = fmt.Sprint(event.Fields["text"])
	}})
	if err != nil {
		t.Fatal(err)
	}
	h = New(session, func(err error) {
		if err != nil {
			t.Error(err)
		}
	})
	h.Cache.MostRecent, h.Cache.Longest = 1, time.Hour
	enter := func(lines string) string {
		statements, err := lang.Parse(lang.NewSource("test", lines))
		for i := 0; err == nil && i < len(statements); i++ {
			err = h.Enter(t.Context(), h.Last(), Line{Statement: statements[i]})
		}
		if err != nil {
			t.Fatal(err)
		}
		return said
	}

	first := enter("rules d20\nlet n = d1000000\nsay \"{n}\"")
	enter("expect n > 0\nlet n = 0\nlet n = -1")
	if last := h.Last(); last.Number != 4 || last.Depth != 5 || last.Find(2).Cached() {
		t.Fatalf("want 4 numbered lines and an aside, the old ones forgotten; the last is %+v", last)
	}
	h.Move(-2)
	h.Restore()
	if again := enter(`say "{n}"`); again != first || len(h.Redoable()) != 2 {
		t.Errorf("after undo n is %s, want %s; %d versions to redo, want 2", again, first, len(h.Redoable()))
	}
	if enter("let n = 1"); len(h.Redoable()) != 0 || len(h.TakeChanges()) != 8 || h.TakeChanges() != nil {
		t.Error("a new line must end redo, and each of the 8 changes be taken once")
	}
}
