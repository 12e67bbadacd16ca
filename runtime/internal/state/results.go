package state

import "github.com/holmgang/holmgang/runtime/internal/value"

// Draft is a result that is put together only if someone looks at it, which in a simulation hardly anyone does.
type Draft struct {
	Record  value.Value
	Numbers [16]int64
	// Complete makes the result out of those two.
	Complete func(*Draft) value.Value
}

// Results returns the actor's of the latest action line, or the latest roll, without telling the watcher.
func (s *State) Results() []value.Value {
	for i := range s.drafts {
		s.results = append(s.results, s.drafts[i].Complete(&s.drafts[i]))
	}
	s.drafts = s.drafts[:0]
	return s.results
}

// SetResults replaces them, and keeps the slice.
func (s *State) SetResults(results []value.Value) { s.results, s.drafts = results, s.drafts[:0] }

// AddResult returns the place for one more, to be filled in at once.
func (s *State) AddResult() *Draft {
	if len(s.drafts) == cap(s.drafts) {
		s.drafts = append(s.drafts, Draft{})
	} else {
		s.drafts = s.drafts[:len(s.drafts)+1]
	}
	return &s.drafts[len(s.drafts)-1]
}
