package runtime

import (
	"github.com/holmgang/holmgang/lang"
)

func (s *Session) clock(statement *lang.Statement, node *lang.Clock) error {
	if s.staging && node.Keyword != "end" {
		return noTurnsHere(statement.Bare)
	}
	var err error
	switch node.Keyword {
	case "auto":
		return s.auto()
	case "start":
		err = s.engine.Start()
	case "next":
		err = s.engine.Next()
	case "end":
		err = s.engine.End()
	}
	if err == nil {
		s.recordLine(statement.Bare.Excerpt())
	}
	return err
}

// auto plays the next turn by tactic.
func (s *Session) auto() error {
	if err := s.engine.ProceedBy(s.next); err != nil {
		return err
	}
	var err error
	if !s.leftToPlayer() {
		err = s.playByTactic()
	}
	s.recordOwedNext()
	return err
}

func (s *Session) fight(statement *lang.Statement, node *lang.Fight) error {
	if s.staging {
		return noTurnsHere(statement.Bare)
	}
	if !s.state.Running {
		if err := s.engine.Start(); err != nil {
			return err
		}
		s.recordLine("start")
	}
	err := s.playOn(func() (bool, error) {
		if over, _ := s.engine.Outcome(); over || node.Until == nil {
			return over, nil
		}
		defer s.log.Take()
		return s.evalTruth(node.Until)
	})
	s.recordOwedNext()
	return err
}

// playOn plays turns by tactic until it is done, which it asks before and after each, or the fight is a draw.
func (s *Session) playOn(done func() (bool, error)) error {
	for s.state.Running {
		if stop, err := done(); stop || err != nil {
			return err
		}
		s.flush()
		var err error
		switch {
		case s.engine.Stalled():
			s.engine.Tell("draw", map[string]any{"turns": s.state.Turns})
			return nil
		case s.engine.Waiting() && s.leftToPlayer():
			return nil
		case s.engine.Waiting():
			err = s.playByTactic()
		default:
			err = s.next()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// next begins the following turn. A record leaves that to the turn's own line where it can.
func (s *Session) next() error {
	s.recordOwedNext()
	if err := s.engine.Next(); err != nil {
		return err
	}
	s.owesNext = s.recording()
	if s.owesNext && !s.log.Empty() {
		s.recordOwedNext()
	}
	return nil
}

func (s *Session) recordOwedNext() {
	if s.owesNext {
		s.owesNext = false
		s.recordLine("next")
	}
}
