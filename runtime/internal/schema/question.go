package schema

import "slices"

// Question is a choice that the rules put to a combatant. Declaring one is optional.
type Question struct {
	Word
	// Key is that of the message with which the rules ask it.
	Key     string
	Answers Table[*Word]
	// AnswerKeys has the key of each answer's message, by its index.
	AnswerKeys []string
	// Fields are those of its message, which a tactic's condition can read.
	Fields Table[*Word]
}

// QuestionAsked returns the latest declaration for a message's key, or nil.
func (s *Schema) QuestionAsked(key string) *Question {
	for _, question := range slices.Backward(s.Questions.All) {
		if question.Key == key {
			return question
		}
	}
	return nil
}
