// Package recovery brings a killed session back to the very question at which it waited. The journal has every command
// that was over. This package keeps what has been entered for the one that was not, which may be a whole lesson, and
// enters that again. It goes the same way, since the state and the seed are the same.
// It writes no file: its State is plain data. Start at Console.
package recovery

import (
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/lang/message"
)

// State is what it takes to bring a session back.
type State struct {
	// Journal is the path of the session's. While it has none, Seed is the one that it began with.
	Journal string  `json:"journal,omitempty"`
	Seed    *uint64 `json:"seed,omitempty"`
	// Language is the one that the session was switched to, if any.
	Language message.Language `json:"language,omitempty"`
	// Inputs are those of the unfinished command, and After is the journal's size when that began.
	Inputs []Input `json:"inputs,omitempty"`
	After  int64   `json:"after,omitempty"`
}

// Find returns the age of the state's journal, or 0 if there is none, and the inputs that follow it.
// There are none if the journal is gone, or has had the end of their command.
func (s State) Find(journals journal.Store) (age int, inputs []Input) {
	if s.Journal == "" {
		return 0, s.Inputs
	}
	files := journal.Resumable(journals)
	at := slices.IndexFunc(files, func(file journal.File) bool { return file.Path == s.Journal })
	if at < 0 || files[at].Size != s.After {
		return at + 1, nil
	}
	return at + 1, s.Inputs
}

// Input is one thing that a command has learnt from outside.
type Input struct {
	Kind kind `json:"kind"`
	// Asked tells its question from others.
	Asked string `json:"asked,omitempty"`
	// Text is what was typed. The numbers of a choice's answers depend on earlier choices, so Chosen has the position of one.
	Text   string `json:"text,omitempty"`
	Chosen int    `json:"chosen,omitempty"`
	// Key is the one that was pressed instead, if any.
	Key key `json:"key,omitempty"`
	// Language is the session's as it was entered.
	Language message.Language `json:"language,omitempty"`
	// Loss is what `save` found that it would destroy.
	Loss message.Text `json:"loss,omitzero"`
}

type kind string

const (
	line   kind = "line"
	answer kind = "answer"
	// checked and saved are the two steps of a `save`.
	checked kind = "checked"
	saved   kind = "saved"
)

type key string

const (
	ctrlC key = "ctrl-c"
	ctrlD key = "ctrl-d"
)
