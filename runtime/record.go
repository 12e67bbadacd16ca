package runtime

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

// Record returns a script that replays the session to the same end under any seed: every turn is spelled
// out, and every die stands in a rolls clause. It names files relative to the folder in which it is to be saved.
// The session needs Options.Record.
func (s *Session) Record(folder string) string {
	if s.interp.Loaded == nil {
		return new(transcript.Log).Write(transcript.Script{})
	}
	return s.interp.Recorder.Script(folder)
}

// Origin says who wrote a script.
type Origin int

// The origins.
const (
	// Written is any script but a record.
	Written Origin = iota
	// Recorded is a record as Session.Record returned it.
	Recorded
	// Edited is a record that was changed afterwards.
	Edited
)

// OriginOf tells who wrote a script. It is an error if that was a newer version, in a format that this one cannot read.
func OriginOf(source *lang.Source) (Origin, error) {
	switch isRecord, edited, err := transcript.Identify(source); {
	case edited:
		return Edited, err
	case isRecord:
		return Recorded, nil
	default:
		return Written, nil
	}
}

// Watch tells Options.OnWarning of the files that have changed since a record was saved. The function that it returns
// is to be called after each of the record's statements that plays; it tells of the first that now goes otherwise.
// PlayScript does both by itself.
func (s *Session) Watch(source *lang.Source) (played func(*lang.Statement)) {
	return s.interp.Watch(source)
}

// Cast is a die that fell during a statement, or a choice that a player made. It is plain data.
type Cast struct {
	// Roller is a folded name; empty for a script's own dice.
	Roller  string `json:"roller,omitempty"`
	Purpose string `json:"purpose"`
	// Index counts the statement's casts of this roller and purpose, from 0.
	Index int `json:"index,omitempty"`
	Face  int `json:"face"`
}

// Replay is Play for a statement that may be played again after something before it has changed. It returns
// what was cast, and takes that back to repeat it. An earlier cast that is no longer needed, or no longer fits,
// is passed over, and the statement's own rolls clause wins. The session needs Options.Players.
func (s *Session) Replay(ctx context.Context, statement *lang.Statement, earlier []Cast) ([]Cast, error) {
	now, err := s.Rerun(ctx, statement, Past{Casts: earlier})
	return now.Past.Casts, err
}

// Past is how a statement was played: all that it takes to play it the same way again, also in a later release.
type Past struct {
	Casts []Cast
	// Revision is that of the rules which it loaded, or 0.
	Revision int
	// Legacy says that release 1.0.0 played it. What it makes in a loop then keeps no values, and an `on` block
	// that runs removes the others from that loop.
	Legacy bool
}

// Played is how a statement went in [Session.Rerun]. Files, Trace and Completed need Options.Record.
type Played struct {
	// Past is for the next Rerun of the statement.
	Past Past
	// Repeatable says that with this Past, and from the same checkpoint, it would go exactly the same way again.
	// It would not if it read a file, which may change, or played a whatif.
	Repeatable bool
	// Files are those that the session has read up to here, for [Session.Changes].
	Files []File
	// Trace is a checksum of all that has happened up to here. It may differ between releases.
	Trace string
	// Completed is as Progress.Played, if the statement's context was cancelled, and else nil.
	Completed []string
}

// Rerun is Replay with the whole past of a statement, which is zero for a new one.
func (s *Session) Rerun(ctx context.Context, statement *lang.Statement, past Past) (Played, error) {
	s.interp.Begin(ctx, statement.Source)
	casts := convert(past.Casts, func(c Cast) fate.Cast { return fate.Cast(c) })
	now, err := s.interp.Rerun(statement, interp.Past{Casts: casts, Revision: past.Revision, Legacy: past.Legacy})
	return Played{
		Past:       Past{Casts: convert(now.Casts, func(c fate.Cast) Cast { return Cast(c) }), Revision: now.Revision, Legacy: now.Legacy},
		Repeatable: now.Repeatable,
		Files:      s.filesRead(),
		Trace:      s.interp.State.Record.Trace.String(),
		Completed:  now.Completed,
	}, err
}
