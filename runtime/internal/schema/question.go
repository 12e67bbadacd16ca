package schema

// Question is a choice that the rules put to a combatant.
type Question struct {
	Word
	Answers Table[*Word]
}
