// Package sentence reads a turn that is said as a sentence, such as "greift den Gardisten dreimal an". It knows English
// and German, and no game: the verbs come from the phrasings that actions declare, and the names from the caller.
// It evaluates nothing and holds no state. Start at [Grammar.Read].
package sentence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Fit is how well a value suits an argument.
type Fit int

// The degrees of a Fit. A doubtful value, such as an unknown name, is taken only for want of a better reading.
const (
	Fits Fit = iota
	Doubtful
	Unfit
)

// Names is what a sentence needs to know of an encounter.
type Names interface {
	// Spellings returns all that is declared.
	Spellings() []Spelling
	// IsDeclared reports whether the script has something of a folded name.
	IsDeclared(key string) bool
	Fit(param *schema.Param, value lang.Expr) Fit
	// OnGrid reports whether the combatants have positions.
	OnGrid() bool
	// Fighters returns the names of those of a side or a group who can fight, and of all who are alive and there.
	Fighters(key string) (standing, present []string)
}

// Action is one action of a line. Its Args are in the order of their declaration.
type Action struct {
	lang.Span
	Declared *schema.Action
	Args     []Arg
}

// Arg has no Expr if it is a flag, the actor's Gear or its OnlyFoe.
type Arg struct {
	lang.Span
	Param *schema.Param
	Expr  lang.Expr
	Gear  *Gear
	// OnlyFoe stands for the one enemy who can still fight.
	OnlyFoe bool
	// Counted marks a value that depends on who can fight now, as "both bandits" does.
	Counted bool
}

// Reading is one meaning of a line. Doubt counts its doubtful values.
type Reading struct {
	Actions []Action
	Doubt   int
	// last is how the last action was said.
	last attempt
}

// mostReadings is how many meanings of an ambiguous line are kept.
const mostReadings = 6

// Read returns the different meanings of a line's phrases that are least in doubt. If it has none, Miss says why.
func (g *Grammar) Read(phrases []lang.Phrase, names Names) ([]Reading, *Miss) {
	m := g.newMatcher(phrases, names)
	if len(m.words) > mostWords {
		return nil, m.tooLong()
	}
	readings := m.read()
	if readings == nil && m.steps <= mostSteps {
		readings = g.readElliptic(phrases, names)
	}
	switch {
	case m.steps > mostSteps:
		return nil, m.tooLong()
	case readings == nil:
		miss := m.miss(phrases[len(phrases)-1].Skip(mostWords).Span)
		miss.Refusal = m.miscounted
		return nil, miss
	default:
		return preferImplied(preferOthers(readings)), nil
	}
}

// preferOthers drops the readings that aim an action at the actor, if there are others: "wirft sich zu Boden" trips nobody.
func preferOthers(readings []Reading) []Reading {
	plain := slices.DeleteFunc(slices.Clone(readings), func(r Reading) bool {
		return r.Has(func(arg Arg) bool {
			word, ok := arg.Expr.(*lang.Word)
			return ok && word.Builtin == "self"
		})
	})
	if len(plain) == 0 {
		return readings
	}
	return plain
}

// preferImplied drops a reading that is another one less the gear which its verb implies.
func preferImplied(readings []Reading) []Reading {
	var lesser []string
	for _, r := range readings {
		bare := Reading{Actions: slices.Clone(r.Actions)}
		for i, action := range bare.Actions {
			bare.Actions[i].Args = slices.DeleteFunc(slices.Clone(action.Args), isImplied)
		}
		if r.Has(isImplied) {
			lesser = append(lesser, bare.meaning())
		}
	}
	return slices.DeleteFunc(readings, func(r Reading) bool { return slices.Contains(lesser, r.meaning()) })
}

func isImplied(arg Arg) bool { return arg.Gear != nil }

// meaning is equal for readings that mean the same.
func (r Reading) meaning() string { return lang.Fold(r.plain(message.English)) }

// Has reports whether any argument of the reading passes a test.
func (r Reading) Has(test func(Arg) bool) bool {
	return slices.ContainsFunc(r.Actions, func(action Action) bool { return slices.ContainsFunc(action.Args, test) })
}

// read finds the best readings of all that comes before each word, from left to right.
func (m *matcher) read() []Reading {
	end := len(m.words)
	before := make([][]Reading, end+1)
	before[0] = []Reading{{}}
	for start := range max(end, 1) {
		if before[start] == nil {
			continue
		}
		extend := func(readings []Reading, a attempt, p progress) {
			next := p.at
			for next < end && m.words[next].joins() {
				next++
			}
			if next == p.at && next < end {
				return
			}
			for _, earlier := range readings {
				if actions, ok := m.expand(a.verb.action, m.span(start, p.at), p.args, earlier.Actions); ok {
					before[next] = keep(before[next], Reading{Actions: slices.Concat(earlier.Actions, actions), Doubt: earlier.Doubt + p.doubt, last: a})
				}
			}
		}
		m.actionsAt(start, func(a attempt, p progress) { extend(before[start], a, p) })
		for i, earlier := range before[start] {
			m.gapAt(start, earlier, func(p progress) { extend(before[start][i:i+1], earlier.last, p) })
		}
	}
	if end == 0 {
		return nil
	}
	return before[end]
}

// keep adds a reading to the best so far, unless it is worse or means the same as one of them.
func keep(best []Reading, next Reading) []Reading {
	switch {
	case best == nil || next.Doubt < best[0].Doubt:
		return []Reading{next}
	case next.Doubt > best[0].Doubt || len(best) == mostReadings:
		return best
	}
	meaning := next.meaning()
	if slices.ContainsFunc(best, func(other Reading) bool { return other.meaning() == meaning }) {
		return best
	}
	return append(best, next)
}

// expand makes an action of its arguments, or one for each combatant where several stand for one.
// It fails for a pronoun that stands for nobody.
func (m *matcher) expand(declared *schema.Action, span lang.Span, given []argument, earlier []Action) ([]Action, bool) {
	action, said := Action{Span: span, Declared: declared}, progress{args: given}
	var several *argument
	for _, arg := range given {
		if arg.Param == anyone {
			continue
		}
		if arg.pronoun {
			if arg.Expr = antecedent(earlier); arg.Expr == nil {
				m.unclear = &arg.Arg
				return nil, false
			}
		}
		if arg.others != nil && several != nil {
			return nil, false
		} else if arg.others != nil {
			several = &arg
		}
		if arg.Gear == nil || !said.gives(arg.Param) {
			action.Args = append(action.Args, arg.Arg)
		}
	}
	slices.SortFunc(action.Args, func(a, b Arg) int { return cmp.Compare(rank(declared, a.Param), rank(declared, b.Param)) })
	actions := []Action{action}
	for i := 0; several != nil && i < len(several.others); i++ {
		action.Args = slices.Clone(action.Args)
		at := slices.IndexFunc(action.Args, func(arg Arg) bool { return arg.Param == several.Param })
		action.Args[at].Span, action.Args[at].Expr = several.others[i].Place(), several.others[i]
		actions = append(actions, action)
	}
	return actions, true
}

func rank(action *schema.Action, param *schema.Param) int {
	if at := slices.Index(action.Args, param); at >= 0 {
		return at
	}
	return len(action.Args) + param.Index
}

// antecedent returns the combatant of the latest action that has any; nil if that has several.
func antecedent(earlier []Action) lang.Expr {
	for _, action := range slices.Backward(earlier) {
		named := slices.DeleteFunc(slices.Clone(action.Args), func(arg Arg) bool { return !arg.Param.TakesCombatant() })
		if len(named) == 1 {
			return named[0].Expr
		} else if len(named) > 1 {
			break
		}
	}
	return nil
}

// Plain writes the reading with the actions' and options' own names, which need no phrasing.
func (r Reading) Plain() message.Text {
	return message.Text{En: r.plain(message.English), De: r.plain(message.German)}
}

func (r Reading) plain(language message.Language) string {
	var words []string
	for i, action := range r.Actions {
		if i > 0 {
			words = append(words, language.Say("and", "und"))
		}
		words = append(words, action.Declared.Typed().In(language))
		for _, arg := range action.Args {
			if action.Declared.HasOption(arg.Param) {
				words = append(words, arg.Param.Typed().In(language))
			}
			switch {
			case arg.Gear != nil:
				words = append(words, strings.ToUpper(arg.Gear.Kind.Typed().In(language)))
			case arg.OnlyFoe:
				words = append(words, arg.Param.Placeholder().In(language))
			case arg.Expr != nil:
				words = append(words, written(arg.Expr))
			}
		}
	}
	return strings.Join(words, " ")
}

// Subject finds the longest name with which a line begins, after an article or without, among those that pass a test.
// It returns the rest of the phrase. Of two names that are as long, it takes the one that is not inflected.
func Subject(head lang.Name, phrase lang.Phrase, names Names, wanted func(key string) bool) (subject lang.Name, rest lang.Phrase, found bool) {
	words := []word{{Token: lang.Token{Name: head}, parts: partsOf(head.Key)}}
	for _, token := range phrase.Tokens() {
		next := word{Token: token}
		next.parts = partsOf(next.bare())
		words = append(words, next)
	}
	lexicon := newLexicon(words, names.Spellings())
	mentions := slices.Clone(lexicon.at(0))
	if slices.Contains(subjectArticles, words[0].bare()) && !names.IsDeclared(head.Key) && len(words) > 1 {
		mentions = append(mentions, lexicon.at(1)...)
		if words[1].Quoted {
			mentions = append(mentions, mention{name: words[1].Text, end: 2})
		}
	}
	mentions = slices.DeleteFunc(mentions, func(m mention) bool { return !wanted(lang.Fold(m.name)) || m.inflected && m.end == 1 })
	if len(mentions) == 0 {
		return head, phrase, false
	}
	longest := slices.MaxFunc(mentions, func(a, b mention) int { return cmp.Compare(a.end, b.end) }).end
	mentions = slices.DeleteFunc(mentions, func(m mention) bool { return m.end < longest })
	if slices.ContainsFunc(mentions, func(m mention) bool { return !m.inflected }) {
		mentions = slices.DeleteFunc(mentions, func(m mention) bool { return m.inflected })
	}
	if len(mentions) > 1 {
		return head, phrase, false
	}
	head.End, head.Text, head.Key = words[longest-1].End, mentions[0].name, lang.Fold(mentions[0].name)
	return head, phrase.Skip(longest - 1), true
}
