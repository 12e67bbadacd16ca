package feed

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"
	"testing"
)

// next returns a viewer's news as "STATE ENTRIES RESET".
func next(t *testing.T, v *Viewer) string {
	t.Helper()
	news, err := v.Next(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%s %s %t", news.State, bytes.Join(news.Entries, nil), news.Reset)
}

func TestASlowViewerSkipsStatesButNoEntries(t *testing.T) {
	f := New()
	slow := f.Viewer()
	f.Publish([]byte("1"), []byte("a"))
	if got := next(t, slow); got != "1 a true" {
		t.Errorf("at first: %s", got)
	}
	f.Publish([]byte("2"), []byte("b"))
	f.Publish([]byte("3"), []byte("c"), []byte("d"))
	if got := next(t, slow); got != "3 bcd false" {
		t.Errorf("later: %s", got)
	}
	if got := next(t, f.Viewer()); got != "3 abcd true" {
		t.Errorf("a new viewer: %s", got)
	}
}

func TestAViewerWhoseEntriesAreDroppedStartsAnew(t *testing.T) {
	f := New()
	slow := f.Viewer()
	f.Publish(nil, []byte("first"))
	next(t, slow)
	for i := range MostEntries + 1 {
		f.Publish(nil, []byte(strconv.Itoa(i)))
	}
	if news, _ := slow.Next(t.Context()); !news.Reset || len(news.Entries) != MostEntries || string(news.Entries[0]) != "1" {
		t.Errorf("reset %t, with %d entries", news.Reset, len(news.Entries))
	}
}

func TestNextEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New().Viewer().Next(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestViewersGetEveryEntryBeforeTheEnd(t *testing.T) {
	const entries = 500
	f := New()
	var viewers sync.WaitGroup
	for range 8 {
		viewers.Go(func() {
			var got [][]byte
			v := f.Viewer()
			news, err := v.Next(t.Context())
			for ; err == nil; news, err = v.Next(t.Context()) {
				got = append(got, news.Entries...)
			}
			if !errors.Is(err, io.EOF) || len(got) != entries || string(got[entries-1]) != strconv.Itoa(entries-1) {
				t.Errorf("%d entries, and then %v", len(got), err)
			}
		})
	}
	for i := range entries {
		f.Publish(nil, []byte(strconv.Itoa(i)))
	}
	f.Close()
	viewers.Wait()
}
