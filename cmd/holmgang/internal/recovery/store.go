package recovery

import (
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// Store has the files of a session and of its lessons.
type Store interface {
	repl.Store
	Read(path string) (*lang.Source, error)
}

// Store returns a store in which a `save` that is repeated finds what it found before, and writes nothing.
func (c *Console) Store(files Store) Store { return store{files, c} }

type store struct {
	Store
	console *Console
}

func (s store) CheckSave(path string, statements []*lang.Statement, mods []string) (message.Text, error) {
	if earlier, ok := s.repeated(checked); ok {
		return earlier.Loss, nil
	}
	loss, err := s.Store.CheckSave(path, statements, mods)
	if err == nil {
		s.console.noted = append(s.console.noted, Input{Kind: checked, Loss: loss})
	}
	return loss, err
}

func (s store) Save(path string, record []byte, keep []string) (message.Text, error) {
	if _, ok := s.repeated(saved); ok {
		return message.Text{}, nil
	}
	kept, err := s.Store.Save(path, record, keep)
	if err == nil {
		s.console.noted = append(s.console.noted, Input{Kind: saved})
	}
	return kept, err
}

// repeated takes the first of the console's queue, if it is a step of this kind.
func (s store) repeated(step kind) (earlier Input, ok bool) {
	c := s.console
	if len(c.queue) == 0 || c.queue[0].Kind != step {
		return Input{}, false
	}
	earlier, c.queue, c.noted = c.queue[0], c.queue[1:], append(c.noted, c.queue[0])
	return earlier, true
}
