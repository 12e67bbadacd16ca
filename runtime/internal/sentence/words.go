package sentence

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/holmgang/holmgang/lang"
)

// word is a token of the line.
type word struct {
	lang.Token
	// from is the rest of its phrase, starting with it. It is empty for a word that is not a whole token of a phrase.
	from lang.Phrase
	// parts are what it adds to a name.
	parts []string
}

// bare returns the key of a word that is not in quotes, and the symbol of a possessive.
func (w word) bare() string {
	switch {
	case w.Quoted:
		return ""
	case w.Key == "":
		return w.Symbol
	default:
		return w.Key
	}
}

func (w word) isPunctuation() bool { return w.Symbol == "," || w.Symbol == "-" || w.Symbol == ":" }

func (w word) joins() bool { return w.Symbol == "," || w.Symbol == "and" }

// wordsOf lays a line's phrases end to end, with the "and" that stood between them.
func wordsOf(phrases []lang.Phrase, names Names) []word {
	var words []word
	for i, phrase := range phrases {
		if i > 0 {
			gap := lang.Span{Source: phrase.Source, Start: phrases[i-1].End, End: phrase.Start}
			text := strings.TrimSpace(gap.Excerpt())
			words = append(words, word{Token: lang.Token{Name: lang.Name{Span: gap, Text: text, Key: lang.Fold(text)}, Symbol: "and"}})
		}
		for at, token := range phrase.Tokens() {
			if number, times, ok := splitMultiple(token.Key); ok && !token.Quoted && !names.IsDeclared(token.Key) {
				for _, key := range []string{number, times} {
					token.Key = key
					words = append(words, word{Token: token})
				}
			} else {
				words = append(words, word{Token: token, from: phrase.Skip(at)})
			}
		}
	}
	for i := range words {
		words[i].parts = partsOf(words[i].bare())
	}
	return words
}

// partsOf cuts a folded name into its runs of letters and of digits: "hill giant2" has three.
func partsOf(key string) []string {
	var parts []string
	for field := range strings.FieldsFuncSeq(key, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) }) {
		for field != "" {
			inDigits := unicode.IsDigit([]rune(field)[0])
			end := strings.IndexFunc(field, func(r rune) bool { return unicode.IsDigit(r) != inDigits })
			if end < 0 {
				end = len(field)
			}
			parts, field = append(parts, field[:end]), field[end:]
		}
	}
	return parts
}

// Spelling is one way to say a declared name.
type Spelling struct {
	// Said is how it is said, and Name what a script calls it.
	Said, Name string
	parts      []string
}

// mention is a declared name among the words, up to the word before end.
type mention struct {
	name      string
	end       int
	inflected bool
}

// lexicon finds declared names in a line, however they are inflected and without quotes.
type lexicon struct {
	words     []word
	spellings []Spelling
	found     map[int][]mention
}

func newLexicon(words []word, spellings []Spelling) *lexicon {
	for i := range spellings {
		spellings[i].parts = partsOf(lang.Fold(spellings[i].Said))
	}
	return &lexicon{words: words, spellings: spellings, found: map[int][]mention{}}
}

// at returns the names that begin at a word. "The second Guard" is Guard2.
func (l *lexicon) at(start int) []mention {
	found, done := l.found[start]
	if done || start >= len(l.words) || len(l.words[start].parts) == 0 {
		return found
	}
	root, _ := stem(l.words[start].Key, adjectiveEndings...)
	ordinal := max(ordinals[l.words[start].Key], ordinals[root])
	for _, spelling := range l.spellings {
		parts := spelling.parts
		m, ok := l.match(start, parts)
		if last := len(parts) - 1; !ok && ordinal > 0 && last > 0 && parts[last] == strconv.FormatInt(ordinal, 10) {
			m, ok = l.match(start+1, parts[:last])
		}
		m.name = spelling.Name
		if ok && !slices.Contains(found, m) {
			found = append(found, l.withCloser(start, m))
		}
	}
	l.found[start] = found
	return found
}

// match reads the parts of a name from a word on. They must end where a word does.
func (l *lexicon) match(start int, parts []string) (m mention, ok bool) {
	for m.end = start; len(parts) > 0; m.end++ {
		if m.end == len(l.words) || l.words[m.end].Quoted || len(l.words[m.end].parts) > len(parts) {
			return m, false
		}
		for _, typed := range l.words[m.end].parts {
			if typed != parts[0] && !inflects(typed, parts[0]) {
				return m, false
			}
			m.inflected, parts = m.inflected || typed != parts[0], parts[1:]
		}
	}
	return m, m.end > start
}

// withCloser takes in the bracket at the end of a name such as "Orc (elite)".
func (l *lexicon) withCloser(start int, m mention) mention {
	opened := slices.ContainsFunc(l.words[start:m.end], func(w word) bool { return w.Symbol == "(" })
	if opened && m.end < len(l.words) && l.words[m.end].Symbol == ")" {
		m.end++
	}
	return m
}
