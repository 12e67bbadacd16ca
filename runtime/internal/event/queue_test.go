package event_test

import (
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/event"
)

func TestQueue(t *testing.T) {
	// A letter adds an event, a digit keeps so many, a dot flushes, and brackets hold. * is First, and | is Delivered.
	for steps, want := range map[string]string{
		"ab":       "",
		"ab.c.":    "*ab|*c|",
		"..a..":    "*a|",
		"abc1.":    "*a|",
		"a.b0.":    "*a|",
		"a5b.":     "*ab|",
		"a[.b.]c.": "*abc|",
	} {
		var got string
		queue := event.Queue{Delivered: func() { got += "|" }, Deliver: func(told event.Event) {
			if told.First {
				got += "*"
			}
			got += told.Type
		}}
		for _, step := range steps {
			switch {
			case step == '.':
				queue.Flush()
			case step == '[' || step == ']':
				queue.Held = step == '['
			case step <= '9':
				queue.Discard(int(step - '0'))
			default:
				queue.Add(event.Event{Type: string(step)})
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", steps, got, want)
		}
	}
}

func TestAddedHearsAtOnce(t *testing.T) {
	var heard event.Event
	queue := event.Queue{Held: true, InTest: true, Added: func(told event.Event) { heard = told }}
	if queue.Add(event.Event{Type: "a"}); heard.Type != "a" || !heard.InTest {
		t.Errorf("heard %+v", heard)
	}
}

func TestANilQueueIsEmpty(t *testing.T) {
	var queue *event.Queue
	queue.Discard(0)
	if queue.Flush(); queue.Len() != 0 {
		t.Error(queue.Len())
	}
}
