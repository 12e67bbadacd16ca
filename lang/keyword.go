package lang

import (
	"slices"
	"sync"
)

// Keyword is a word of the language with its German aliases, the usual one first.
// Role is "statement", "word" (operators, and keywords inside a statement), "value" or "function".
type Keyword struct {
	English string
	German  []string
	Role    string
}

const (
	roleStatement = "statement"
	roleWord      = "word"
	roleValue     = "value"
	roleFunction  = "function"
)

// sayOrName is German for say, but also an English name. What follows it decides, so it is not reserved.
const sayOrName = "sage"

// keywordIndex finds the keywords that a folded word can stand for.
var keywordIndex = sync.OnceValue(func() map[string][]Keyword {
	index := map[string][]Keyword{}
	for _, keyword := range Keywords() {
		for _, spelling := range keyword.spellings() {
			key := Fold(spelling)
			index[key] = append(index[key], keyword)
		}
	}
	return index
})

func (k Keyword) spellings() []string { return append([]string{k.English}, k.German...) }

// Means reports whether a name is unquoted and spells the English keyword in either language.
func Means(name Name, keyword string) bool { return !name.Quoted && spells(name.Key, keyword) }

// Reserved reports whether a name cannot be used without quotes: it would be read as the first word of
// a statement, as an operator or as a built-in value.
func Reserved(name Name) bool {
	if name.Quoted || name.Key == sayOrName {
		return false
	}
	return StartsStatement(name.Key) || spells(name.Key, "else") || ReservedInExpressions(name)
}

// ReservedInExpressions is Reserved for a name that never starts a line.
func ReservedInExpressions(name Name) bool {
	return !name.Quoted && (builtinValue(name.Key) != "" || operatorWord(name.Key) != "")
}

// StartsStatement reports whether a line that begins with a folded word is one of the language's own statements.
func StartsStatement(key string) bool { return keywordAs(roleStatement, key) != "" }

func isKeyword(key string) bool { return len(keywordIndex()[key]) > 0 }

func spells(key, english string) bool {
	return slices.ContainsFunc(keywordIndex()[key], func(k Keyword) bool { return k.English == english })
}

// keywordAs returns the English keyword that a folded word spells in a role, or "".
func keywordAs(role, key string) string {
	for _, keyword := range keywordIndex()[key] {
		if keyword.Role == role {
			return keyword.English
		}
	}
	return ""
}

// operatorWord is keywordAs for the words that are never names, except after a dot.
func operatorWord(key string) string {
	switch english := keywordAs(roleWord, key); english {
	case "and", "or", "not", "is", "where", "rolls":
		return english
	}
	return ""
}

// builtinValue returns the value that a folded word stands for anywhere. `it` is one only after `where`.
func builtinValue(key string) string {
	switch english := keywordAs(roleValue, key); english {
	case "foe":
		return "nearest"
	case "it":
		return ""
	default:
		return english
	}
}

// spellingsOf lists every way to write the given English keywords.
func spellingsOf(english ...string) []string {
	var spellings []string
	for _, word := range english {
		for _, keyword := range keywordIndex()[word] {
			spellings = append(spellings, keyword.spellings()...)
		}
	}
	return spellings
}

// spellingsAs lists every way to write the keywords of a role.
func spellingsAs(role string) []string {
	var spellings []string
	for _, keyword := range Keywords() {
		if keyword.Role == role {
			spellings = append(spellings, keyword.spellings()...)
		}
	}
	return spellings
}
