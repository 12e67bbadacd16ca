package terminal

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func work(t *testing.T, q *queue) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	q.beginWork(cancel)
	return ctx
}

func wantPrompts(t *testing.T, q *queue, lines ...string) {
	t.Helper()
	for _, want := range lines {
		q.beginPrompt()
		if got := string(q.next()); got != want {
			t.Errorf("the prompt got %q, want %q", got, want)
		}
		q.endPrompt(false)
	}
}

func TestCtrlCWaitsForQuickLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue()
		q.push([]byte("a\nb\n\x03c\n")...)
		for _, line := range []string{"a\n", "b\n"} {
			ctx := work(t, q)
			time.Sleep(interruptDelay - 1)
			if q.endWork(); ctx.Err() != nil {
				t.Errorf("the work before %q was cancelled", line)
			}
			wantPrompts(t, q, line)
		}
		if work(t, q).Err() == nil {
			t.Error("the line before Ctrl-C was not cancelled")
		}
		q.endWork()
		q.acknowledge()
		wantPrompts(t, q, "c\n")
	})
}

func TestCtrlCOvertakesKeysForLongWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue()
		outer, inner := work(t, q), work(t, q)
		q.push([]byte("a\nb\x03c\n")...)
		<-inner.Done()
		q.acknowledge()
		if q.endWork(); outer.Err() != nil {
			t.Error("the outer work was cancelled too")
		}
		wantPrompts(t, q, "a\n", "bc\n")
	})
}

func TestUnnoticedCtrlCReachesThePrompt(t *testing.T) {
	q := newQueue()
	work(t, q)
	q.push([]byte("\x03a\n")...)
	wantPrompts(t, q, "\x03")
	q.acknowledge()
	wantPrompts(t, q, "a\n")
}

func TestShortlistKeepsTheCommonPrefix(t *testing.T) {
	var names []string
	for i := range 150 {
		names = append(names, fmt.Sprint("Orä", i))
	}
	if got := shortlist(append(names, "Orö")); len(got) != 100 || got[99] != "Or…" {
		t.Errorf("%d are left, the last %q", len(got), got[len(got)-1])
	}
}
