package runtime

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/prompt"
)

// Expand returns a line that was typed at a prompt as a script would have it: a turn with its actor's name or with `then`,
// bare dice with `roll`, and a game's name with `rules`. Any other line stays as it is. Seen says that a person sees
// what RestOfTurn returns. Without that, a line which a script could have keeps the meaning that it has there.
func (s *Session) Expand(line string, language message.Language, seen bool) string {
	at := prompt.Prompt{Language: language, Seen: seen}
	if s.schema() != nil {
		at.Game = s.inspector()
	}
	return at.Expand(line)
}

// RestOfTurn says what is left of the turn that was just typed, such as a move action. It is zero if nothing is.
func (s *Session) RestOfTurn() message.Text {
	if s.schema() == nil {
		return message.Text{}
	}
	return s.inspector().RestOfTurn()
}
