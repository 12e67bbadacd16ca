package schema

// LabelledFor is Labelled as a ruleset or a mod means the label: its own word if it has one, else the game's, else any.
func (s *Schema) LabelledFor(source, name string) (found *Word, ok bool) {
	for _, table := range s.labelled() {
		switch word, has := table.word(name); {
		case has && word.Source == source && s.IsMod(source):
			return word, true
		case has && (found == nil || s.IsMod(found.Source) && !s.IsMod(word.Source)):
			found = word
		}
	}
	return found, found != nil
}

// WordIn finds a word by its name among the conditions, the actions, the fields or the words of a set.
func (s *Schema) WordIn(category, name string) (*Word, bool) {
	switch category {
	case "condition":
		return s.Conditions.word(name)
	case "action":
		return s.Actions.word(name)
	case "field":
		for _, kind := range s.Kinds.All {
			if word, ok := kind.Fields.word(name); ok {
				return word, true
			}
		}
	}
	if set, ok := s.Sets.Named(category); ok {
		return set.Words.word(name)
	}
	return nil, false
}
