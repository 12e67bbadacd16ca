package recovery

import (
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
)

// listed is a store that can only list.
type listed struct {
	journal.Store
	files []journal.File
}

func (l listed) List() []journal.File { return l.files }

func TestInputsFollowOnlyTheJournalThatTheyWereKeptWith(t *testing.T) {
	journals := listed{files: []journal.File{{Path: "empty"}, {Path: "other", Size: 9}, {Path: "own", Size: 50}}}
	for name, each := range map[string]struct {
		state       State
		age, inputs int
	}{
		"as it was":         {State{Journal: "own", After: 50}, 2, 1},
		"with their result": {State{Journal: "own", After: 30}, 2, 0},
		"gone":              {State{Journal: "pruned", After: 50}, 0, 0},
		"not begun":         {State{}, 0, 1},
	} {
		each.state.Inputs = []Input{{Kind: line, Text: "start"}}
		if age, inputs := each.state.Find(journals); age != each.age || len(inputs) != each.inputs {
			t.Errorf("%s: age %d, with %v", name, age, inputs)
		}
	}
}
