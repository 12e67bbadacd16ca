package screen

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
)

func TestWrapBreaksOnlyWhatFitsNoLine(t *testing.T) {
	got := Wrap("der Torwächterlehrling und 剣士剣士剣士 ruhen", 10)
	if want := []string{"der", "Torwächter", "lehrling", "und", "剣士剣士剣", "士 ruhen"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

type rows []Row

func (r *rows) Row(row Row) { *r = append(*r, row) }
func (*rows) Status(string) {}

func TestASinkGetsProseUnwrapped(t *testing.T) {
	var written strings.Builder
	var got rows
	s := New(&written, message.English)
	s.Width, s.Terminal, s.Sink = 16, true, &got
	s.Beside(s.Paint(Accent, "hp")+"  ", 4, Faint, "as the rules left it")
	s.FittedNotice("there is no such word\n  1 | a rather long line\n  a hint")
	want := rows{
		{Columns: []Span{{"hp", Accent}, {"  ", Plain}}, Prose: Spans(Faint, "as the rules left it")},
		{Prose: Spans(Plain, "there is no such word")},
		{Columns: Spans(Plain, "  1 | a rather long line")},
		{Indent: 2, Prose: Spans(Plain, "a hint")},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if written.String() != "hp  as the rules\n    left it\nthere is no\n  such word\n  1 | a rather long line\n  a hint\n" {
		t.Errorf("wrote %q", written.String())
	}
}
