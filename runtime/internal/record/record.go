// Package record writes a session down as a script that plays to the same end under any seed, and notices when such a
// script no longer does. Of the state it changes only the transcript. Start at Recorder.Line and Recorder.Script.
package record

import (
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Recorder writes down the lines of one game as they are played.
type Recorder struct {
	*game.Game
	// Paused holds inside an `on` block, which the record holds as text.
	Paused bool

	on       bool
	eval     *eval.Evaluator
	settings *settings.List
	files    loader.Files
	includes *loader.Includes
	// owesNext says that a turn has begun which no line shows yet.
	owesNext bool
}

// New returns a recorder for an evaluator's game, which writes nothing unless it is on.
func New(on bool, evaluator *eval.Evaluator, given *settings.List, files loader.Files, includes *loader.Includes) *Recorder {
	return &Recorder{Game: evaluator.Game, on: on, eval: evaluator, settings: given, files: files, includes: includes}
}

// Recording reports whether lines are being written.
func (r *Recorder) Recording() bool { return r.on && !r.Paused }

// Line adds a line to the record, with the dice thrown since the line before.
func (r *Recorder) Line(text string) {
	if !r.Recording() {
		return
	}
	if clause := r.Dice.Log.Take(); clause != "" {
		text += " rolls " + clause
	}
	r.State.Record.Add(transcript.Part{Text: text})
}

// Statement adds a statement as it was written, unless playing it has failed. It returns that error.
func (r *Recorder) Statement(statement *lang.Statement, err error) error {
	if err == nil {
		r.Line(statement.Bare.Excerpt())
	}
	return err
}

// Played implements engine.Observer. It spells out a line that a tactic played.
func (r *Recorder) Played(actor value.ID, actions []value.Value) error {
	if !r.Recording() {
		return nil
	}
	if r.owesNext && r.Engine.AllFree(actions) {
		r.State.Record.AddLate("next")
	}
	r.owesNext = false
	phrases := make([]string, len(actions))
	for i, action := range actions {
		var err error
		if phrases[i], err = r.spellAction(action); err != nil {
			return diag.Blame(r.Schema.Rule("tactic"), err)
		}
	}
	r.Line(r.actorName(actor) + " " + strings.Join(phrases, " and "))
	return nil
}

// BeforeNext implements engine.Observer.
func (r *Recorder) BeforeNext() { r.CatchUp() }

// AfterNext implements engine.Observer. It leaves the `next` to the turn's own line where it can.
func (r *Recorder) AfterNext() {
	if r.owesNext = r.Recording(); !r.Dice.Log.Empty() {
		r.CatchUp()
	}
}

// CatchUp writes the `next` of a turn that the engine has begun and not played.
func (r *Recorder) CatchUp() {
	if r.owesNext {
		r.owesNext = false
		r.Line("next")
	}
}

// Rewound says that the state has gone back, so that nothing is left to catch up with.
func (r *Recorder) Rewound() { r.owesNext = false }
