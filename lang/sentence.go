package lang

import "strings"

// A turn may be written as a sentence, which only a ruleset's phrasings can read. The grammar lets a sentence's
// punctuation pass: a full stop, a colon, hyphens and a possessive.

// possessive is the symbol of the 's in "Orc's".
const possessive = "'s"

// Tokens returns what the phrase is made of. An operator that is a word has both its Name and its Symbol.
func (p Phrase) Tokens() []Token {
	tokens := make([]Token, len(p.tokens))
	for i, t := range p.tokens {
		tokens[i].Span, tokens[i].BeforeSubject = t.Span, t.finite
		if t.kind == symbolToken {
			tokens[i].Symbol = t.text
		}
		if text := t.Excerpt(); t.isName() {
			tokens[i].Name = t.name()
		} else if t.kind == literalToken || startsWord(text) {
			tokens[i].Text, tokens[i].Key = text, Fold(text)
		}
	}
	return tokens
}

// Skip returns the phrase without its first n tokens.
func (p Phrase) Skip(n int) Phrase { return p.from(min(n, len(p.tokens))) }

// After returns the phrase with a word before it, such as the Head of its line.
func (p Phrase) After(word Name) Phrase {
	first := token{Span: word.Span, kind: wordToken, text: word.Key}
	return Phrase{tokens: append([]token{first}, p.tokens...)}.from(0)
}

// WithoutSubject returns the phrase less the tokens from one index up to another, which name the actor of the verb
// at an earlier index.
func (p Phrase) WithoutSubject(verb, from, to int) Phrase {
	tokens := append(append([]token{}, p.tokens[:from]...), p.tokens[to:]...)
	tokens[verb].finite = true
	return Phrase{Span: p.Span, tokens: tokens}
}

// takeSentence is takePhrase for what may be a turn.
func (p *parser) takeSentence() (Phrase, *Error) {
	p.inSentence = true
	defer func() { p.inSentence = false }()
	return p.takePhrase()
}

// endsSentence reports whether the token just taken is the full stop or exclamation mark after a turn.
func (p *parser) endsSentence() bool {
	return p.inSentence && p.last.isStop() && len(p.scratch) > 0 && (p.atLineEnd() || p.next.is("rolls"))
}

func (t token) isStop() bool {
	return t.kind == brokenToken && (t.Excerpt() == "." || t.Excerpt() == "!")
}

// atHyphen reports whether the next token joins two words of a sentence, as in "5-foot step".
func (p *parser) atHyphen() bool {
	return p.inSentence && p.scanner.brackets == 0 && p.next.Excerpt() == "-" && p.last.End == p.next.Start && startsWord(p.scanner.rest())
}

// possessiveLength measures an 's that follows a word at once.
func (s *scanner) possessiveLength() int {
	if s.previous.kind != wordToken || s.previous.End != s.offset {
		return 0
	}
	for _, spelling := range []string{possessive, "’s"} {
		if after, found := strings.CutPrefix(s.rest(), spelling); found && spaceLength(after) > 0 {
			return len(spelling)
		}
	}
	return 0
}

// startsTimes reports whether a text starts with the word that German writes onto a number, as in "3mal".
func startsTimes(text string) bool { return Fold(text[:wordLength(text)]) == "mal" }
