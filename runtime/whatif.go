package runtime

import "github.com/holmgang/holmgang/lang"

// firstWhatifRun numbers the dice of a whatif, far from those of the fight and of any simulation's runs.
const firstWhatifRun = 1 << 62

// whatif narrates a block on a copy of the state. Each try has dice of its own.
func (s *Session) whatif(node *lang.Whatif) error {
	before := s.Checkpoint()
	defer s.Rewind(before)
	s.state.Run, s.state.Seeded = firstWhatifRun+s.tries, true
	s.tries++
	s.engine.Tell("whatif_start", nil)
	s.flush()
	err := s.execAll(node.Body)
	if err == nil {
		s.engine.Tell("whatif_end", nil)
	}
	return err
}

// supposed plays something that will leave no trace, and for which the players are therefore not asked.
func (s *Session) supposed(play func() error) error {
	s.supposing++
	defer func() { s.supposing-- }()
	return play()
}
