package gamelog

import (
	"bytes"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

func TestTextGoesToTheLogAndTheTerminal(t *testing.T) {
	var shown strings.Builder
	terminal := screen.New(&shown, message.English)
	terminal.Width = 12
	l := New(terminal, message.English)
	l.Add(Entry{Kind: Line, Text: "status"})
	l.Screen.Line("")
	l.Screen.Line("Anna " + l.Screen.Paint(screen.Bad, "hurt"))
	l.Screen.Line("")
	l.Screen.Paragraph(2, screen.Faint, "one two three")
	l.Screen.Line("")
	l.Screen.Notice("a slip")
	captured := l.Capture(func() { l.Screen.Line("a blow") })
	l.Break()

	entries, _ := l.Take()
	want := `{"id":1,"kind":"line","text":"status"}
{"id":2,"kind":"text","rows":[{"columns":[{"text":"Anna "},{"text":"hurt","style":"bad"}]},{},{"indent":2,"prose":[{"text":"one two three","style":"faint"}]}]}
{"id":3,"kind":"error","rows":[{"prose":[{"text":"a slip"}]}]}`
	if got := string(bytes.Join(entries, []byte("\n"))); got != want {
		t.Errorf("the log is\n%s", got)
	}
	if len(captured.Rows) != 1 || shown.String() != "\nAnna hurt\n\n  one two\n  three\n\na slip\na blow\n" {
		t.Errorf("captured %+v, and shown %q", captured, shown.String())
	}
}

func TestAProgressBarIsNoEntry(t *testing.T) {
	l := New(nil, message.English)
	l.Screen.Err.Status(" 40%")
	l.Break()
	if entries, progress := l.Take(); entries != nil || progress != "40%" {
		t.Errorf("got %s and %q", entries, progress)
	}
}
