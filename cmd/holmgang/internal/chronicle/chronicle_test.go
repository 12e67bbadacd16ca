package chronicle

import (
	"bytes"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

func TestTextGoesToTheLogAndTheTerminal(t *testing.T) {
	var shown strings.Builder
	c := New(screen.New(&shown, message.English), message.English)
	c.Add(Entry{Kind: Line, Text: "status"})
	c.Screen.Line("Anna " + c.Screen.Paint(screen.Bad, "hurt"))
	c.Screen.Notice("a slip")
	captured := c.Capture(func() { c.Screen.Line("a blow") })
	c.Break()

	entries, _ := c.Take()
	want := `{"id":1,"kind":"line","text":"status"}
{"id":2,"kind":"text","spans":[{"text":"Anna "},{"text":"hurt","style":"bad"}],"prose":true}
{"id":3,"kind":"error","spans":[{"text":"a slip"}],"prose":true}`
	if got := string(bytes.Join(entries, []byte("\n"))); got != want {
		t.Errorf("the log is\n%s", got)
	}
	if captured != "a blow\n" || shown.String() != "Anna hurt\na slip\na blow\n" {
		t.Errorf("captured %q, and shown %q", captured, shown.String())
	}
}

func TestAProgressBarIsNoEntry(t *testing.T) {
	c := New(nil, message.English)
	_, _ = c.Screen.Err.WriteString("\r 40%")
	_ = c.Screen.Err.Flush()
	c.Break()
	if entries, progress := c.Take(); entries != nil || progress != "40%" {
		t.Errorf("got %s and %q", entries, progress)
	}
}

func TestLayoutJoinsOnlyWrappedProse(t *testing.T) {
	for painted, want := range map[string]string{
		"one two three\nfour":    "one two three four",
		"one\ntwo":               "one\ntwo",
		"type this\n`a b c` now": "type this `a b c` now",
		"Anna       12\nOrc  10": "Anna       12\nOrc  10",
	} {
		if got := LayoutOf(painted, 15); len(got.Spans) != 1 || got.Spans[0].Text != want {
			t.Errorf("%q becomes %+v", painted, got)
		}
	}
}

func TestAnErrorIsUnwrappedButForItsSourceLine(t *testing.T) {
	got := unwrapError("there is no\n  such word\n  1 | a long line\n    | ^^^^^^^^^^^\n  a hint\n", 15)
	if got != "\nthere is no such word\n  1 | a long line\n    | ^^^^^^^^^^^\n  a hint" {
		t.Errorf("got %q", got)
	}
}
