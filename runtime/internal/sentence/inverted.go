package sentence

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// German may put any part of a sentence first, and the actor after the verb: "Mit dem Schwert greift Claudius an".

// personal are the pronouns that make a sentence's first word its actor.
var personal = []string{"ich", "du", "er", "sie", "es", "wir"}

// Inverted finds the actor after the verb of a line, among the names that pass a test. It returns the line without
// the actor, as Read takes it, and only if Read makes sense of that.
func (g *Grammar) Inverted(line *lang.Line, names Names, wanted func(key string) bool) (*lang.Line, bool) {
	if slices.Contains(personal, line.Head.Key) {
		return nil, false
	}
	whole := line.Phrases[0].After(line.Head)
	tokens := whole.Tokens()
	for verb := 1; verb+1 < min(len(tokens), mostWords); verb++ {
		if tokens[verb].Quoted || !g.isFinite(tokens[verb].Key) {
			continue
		}
		from := verb + 1
		if tokens[from].Key == "sich" && from+1 < len(tokens) {
			from++
		}
		subject, rest, found := tokens[from].Name, whole.Skip(from+1), tokens[from].Quoted && wanted(tokens[from].Key)
		if !tokens[from].Quoted {
			subject, rest, found = Subject(subject, rest, names, wanted)
		}
		if !found {
			continue
		}
		phrases := append([]lang.Phrase{whole.WithoutSubject(verb, from, len(tokens)-len(rest.Tokens()))}, line.Phrases[1:]...)
		// One unknown word before the verb is more likely a misspelt actor.
		if readings, miss := g.Read(phrases, names); miss == nil && (readings[0].Doubt == 0 || verb > 1 && !slices.Contains(subjectArticles, line.Head.Key)) {
			return &lang.Line{Head: subject, Phrases: phrases}, true
		}
	}
	return nil, false
}

func (g *Grammar) isFinite(key string) bool {
	return slices.ContainsFunc(g.verbs, func(v *verb) bool {
		return slices.ContainsFunc(v.patterns, func(p *pattern) bool { return p.beginsWith(key) })
	})
}

// beginsWith reports whether a German pattern starts with a form of a verb.
func (p *pattern) beginsWith(key string) bool {
	return p.language == message.German && !p.verbLast && p.elements[0].verb && p.elements[0].takes(key, p.language)
}

// invertedActions calls found with each way to read the first action of an inverted sentence.
func (m *matcher) invertedActions(found func(attempt, progress)) {
	for _, v := range m.verbs {
		for _, p := range v.patterns {
			if p.beginsWith(m.finite) {
				a := attempt{verb: v, pattern: p, inverted: true}
				m.inverted(a, p.elements[1:], func(done progress) { found(a, done) })
			}
		}
	}
}

// inverted matches any run of the elements, even an empty one, with the words before the verb, and the others after it.
func (m *matcher) inverted(a attempt, elements []element, done func(progress)) {
	for from := range len(elements) + 1 {
		for to := from; to <= len(elements); to++ {
			if to == from && from > 0 {
				continue
			}
			m.sentence(a, elements[from:to], progress{}, func(p progress) {
				if p.at == m.fronted {
					m.sentence(a, slices.Concat(elements[:from], elements[to:]), p, done)
				}
			})
		}
	}
}
