package transcript_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

func body(log transcript.Log, script transcript.Script) string {
	return strings.Join(strings.Fields(strings.SplitN(log.Write(script), "\n", 3)[2]), " ")
}

func TestACopyOfALogGoesItsOwnWay(t *testing.T) {
	var log transcript.Log
	a := log.Add(transcript.Part{Text: "a"})
	copied := log
	log.AddLate("b")
	log.Cancel(a)
	copied.AddLate("c")
	around := transcript.Script{Opening: []string{"first"}, Closing: []string{"last"}}
	if got, other := body(log, around), body(copied, around); got != "first b last" || other != "first a c last" {
		t.Errorf("%q, and the copy %q", got, other)
	}
}

func TestOptionalLinesStayOnlyIfTheyMayBeNeeded(t *testing.T) {
	var log transcript.Log
	log.AddOptional("needed").Need()
	log.AddOptional("superseded")
	log.AddOptional("latest")
	log.AddLate("plain")
	for goesOn, want := range map[bool]string{false: "needed plain", true: "needed latest plain"} {
		if got := body(log, transcript.Script{GoesOn: goesOn}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestIdentify(t *testing.T) {
	record := new(transcript.Log).Write(transcript.Script{Opening: []string{"seed 1"}})
	for _, c := range []struct {
		text                    string
		isRecord, edited, newer bool
	}{
		{text: "seed 1"},
		{text: "\n" + record},
		{record, true, false, false},
		{strings.ReplaceAll(record, "\n", "\r\n"), true, false, false},
		{strings.Replace(record, "seed 1", "seed 2", 1), true, true, false},
		{strings.Replace(record, "format 2", "format 3", 1), true, true, true},
		{strings.Replace(record, "format 2", "format "+strings.Repeat("9", 30), 1), true, true, true},
	} {
		source, _ := lang.Decode("r", []byte(c.text))
		if isRecord, edited, err := transcript.Identify(source); isRecord != c.isRecord || edited != c.edited || (err != nil) != c.newer {
			t.Errorf("%q: record %v, edited %v, %v", c.text, isRecord, edited, err)
		}
	}
}

func TestNotesReadBackAsWritten(t *testing.T) {
	var log transcript.Log
	log.Include(transcript.File{Path: "/in/spelt out", Sum: "0"}, false)
	log.Include(transcript.File{Path: "/in/block", Sum: "2"}, true)
	traces := []transcript.Trace{0}
	for range 20 {
		log.Trace = log.Trace.After(event.Event{Type: "say"})
		log.Add(transcript.Part{Text: "include "}, transcript.Part{Path: `/in/not "run"`})
		traces = append(traces, log.Trace)
	}
	text := log.Write(transcript.Script{
		Opening: []string{"rules d20"}, Relative: path.Base, Lua: []transcript.File{{Path: "/in/mod", Sum: "1"}},
		Read: func(path string) (transcript.File, error) { return transcript.File{Path: path, Sum: "3"}, nil },
	})
	notes := transcript.NotesOf(lang.NewSource("r", text+"# read malformed\n"))
	files := []transcript.File{{Path: "mod", Sum: "1"}, {Path: "block", Sum: "2"}, {Path: `not "run"`, Sum: "3"}}
	if !slices.Equal(notes.Files, files) || !slices.Equal(notes.Traces, traces) || !strings.Contains(text, `include "not \"run\""`) {
		t.Errorf("%v of:\n%s", notes, text)
	}
}

func TestATraceFollowsWhatHappened(t *testing.T) {
	var start transcript.Trace
	hit := start.After(event.Event{Type: "hit"})
	for _, other := range []event.Event{{Type: "miss"}, {Type: "hit", Time: 1}, {Type: "hit", Fields: map[string]any{"n": 1}}, {Type: "hit", Rolls: []event.Roll{{Total: "1"}}}} {
		if start.After(other) == hit {
			t.Errorf("%+v makes no difference", other)
		}
	}
	if start.After(event.Event{Type: "hit", Source: "mod", Rule: "r"}) != hit || hit.After(event.Event{Type: "odds"}) != hit || hit.After(event.Event{Type: "hit"}) == hit {
		t.Error("a second hit must count, but neither odds nor where a rule comes from")
	}
}
