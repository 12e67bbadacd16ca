// Package complete finds the words that could stand where someone is typing. It looks at the tokens before the
// cursor, the schema and the encounter's state; it changes none of them, and runs no rule. Start at [Words].
package complete

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// candidate is one thing that may be typed, by its spellings in each language, the usual one first.
type candidate struct {
	english, german []string
	// isName marks what a script has declared, which may need quotes.
	isName bool
	// only, if not nil, is the one language that has it.
	only    *message.Language
	reserve bool
}

// completer holds what has been declared. Its Schema is empty before `rules`.
type completer struct {
	*schema.Schema
	state    *state.State
	resolver *resolve.Names
}

// Words returns what could replace the end of a text, from the byte offset start on. declared may be nil.
func Words(declared *schema.Schema, encounter *state.State, text string, language message.Language) (start int, words []string) {
	before, inComment := lang.Tokens(lang.NewSource("", text))
	if inComment {
		return len(text), nil
	}
	typed := lang.Name{Span: lang.Span{Start: len(text)}}
	if last := len(before) - 1; last >= 0 && before[last].Symbol == "" && before[last].End == len(text) {
		typed, before = before[last].Name, before[:last]
	}
	if declared == nil {
		declared = &schema.Schema{}
	}
	c := completer{Schema: declared, state: encounter, resolver: resolve.New(declared, encounter)}
	if words = offer(c.candidates(before), typed, language); words != nil || typed.Quoted {
		return typed.Start, words
	}
	return c.longerName(text, before, typed.Start, language)
}

// longerName completes a name of which whole words have been typed without quotes: "Magic M".
func (c completer) longerName(text string, before tokens, end int, language message.Language) (start int, words []string) {
	const mostWords = 5
	for i := len(before) - 1; i >= max(len(before)-mostWords, 0) && lang.IsWord(before[i].Excerpt()); i-- {
		named := slices.DeleteFunc(c.candidates(before[:i]), func(each candidate) bool { return !each.isName })
		if words = offer(named, lang.Name{Key: lang.Fold(text[before[i].Start:])}, language); words != nil {
			return before[i].Start, words
		}
	}
	return end, nil
}

// offer returns the candidates that begin with what is typed: the usual ones first, and in the user's language first.
func offer(candidates []candidate, typed lang.Name, language message.Language) []string {
	usual := slices.DeleteFunc(slices.Clone(candidates), func(each candidate) bool { return each.reserve })
	for _, offered := range [][]candidate{usual, candidates} {
		for _, german := range []bool{language == message.German, language != message.German} {
			if words := matching(offered, typed, german); words != nil || typed.Key == "" {
				return words
			}
		}
	}
	return nil
}

// matching returns, of each candidate, the first spelling in one language that begins with what is typed.
func matching(candidates []candidate, typed lang.Name, german bool) []string {
	var words []string
	seen := map[string]bool{}
	for _, each := range candidates {
		spellings := each.english
		if german && len(each.german) > 0 {
			spellings = each.german
		}
		i := slices.IndexFunc(spellings, func(spelling string) bool {
			key := lang.Fold(spelling)
			return strings.HasPrefix(key, typed.Key) || strings.HasPrefix(schema.British(key), schema.British(typed.Key))
		})
		if i < 0 || typed.Quoted && !each.isName || each.only != nil && (*each.only == message.German) != german {
			continue
		}
		word := spellings[i]
		if typed.Quoted {
			word = lang.QuoteText(word)
		} else if each.isName {
			word = lang.QuoteName(word)
		}
		if !seen[word] {
			seen[word], words = true, append(words, word)
		}
	}
	return words
}

func (c completer) hasRules() bool { return len(c.Kinds.All) > 0 }

// candidates lists what could follow the tokens, which depends first on the block that they end in.
func (c completer) candidates(before tokens) []candidate {
	line, heading := before.statement(), before.heading()
	if clause, ok := line.afterWord("rolls"); ok {
		return c.rolls(clause)
	}
	if line.last().Symbol == "." {
		return c.fields(line[:len(line)-1])
	}
	if last := line.last(); c.hasRules() && c.resolver.IsEveryone(last.Name) && len(line) > 1 {
		return slices.Concat(keywords("foe", "ally"), c.sides(), keywords("where"))
	}
	if len(heading) > 0 {
		if kind := c.kindOf(heading[0]); kind != nil {
			return c.entry(kind, before)
		}
		if heading[0].Means("tactic") {
			return c.tacticLine(line)
		}
	}
	return c.statement(line)
}

func declared(words ...*schema.Word) []candidate {
	candidates := make([]candidate, len(words))
	for i, word := range words {
		candidates[i] = candidate{english: append([]string{word.Name}, word.Aliases...), german: word.German}
	}
	return candidates
}

func names(all []string) []candidate {
	candidates := make([]candidate, len(all))
	for i, name := range all {
		candidates[i] = candidate{english: []string{name}, isName: true}
	}
	return candidates
}

func keywordsWhere(wanted func(lang.Keyword) bool) []candidate {
	var candidates []candidate
	for _, keyword := range lang.Keywords() {
		if wanted(keyword) {
			candidates = append(candidates, candidate{english: []string{keyword.English}, german: keyword.German})
		}
	}
	return candidates
}

func keywords(english ...string) []candidate {
	return keywordsWhere(func(keyword lang.Keyword) bool { return slices.Contains(english, keyword.English) })
}

func role(roles ...string) []candidate {
	return keywordsWhere(func(keyword lang.Keyword) bool { return slices.Contains(roles, keyword.Role) })
}

// selectors are the keywords that pick a combatant in a tactic.
var selectors = []string{"self", "nearest", "foe", "weakest", "strongest", "random", "ally"}

func (c completer) combatants() []candidate { return names(c.resolver.Combatants()) }

func (c completer) sides() []candidate {
	return names(c.state.Names(func(meanings state.Meanings) bool { return meanings.Side != 0 || meanings.IsGroup }))
}

func (c completer) entities(wanted func(*state.Entity) bool) []candidate {
	return names(c.resolver.Entities(wanted))
}

func (c completer) conditions() []candidate {
	effects := c.entities(func(entity *state.Entity) bool { return c.Kinds.All[entity.Kind].Effect })
	return append(declared(c.Conditions.Words()...), effects...)
}

// combatant returns nil unless a token names one.
func (c completer) combatant(t lang.Token) *state.Entity {
	return c.state.Pick(c.state.Lookup(t.Key), (*state.Entity).IsCombatant)
}

// values offers what a type takes. Gear is that of the owner, unless that is nil.
func (c completer) values(takes *schema.Type, owner *state.Entity) []candidate {
	var candidates []candidate
	for _, form := range takes.Forms {
		switch form.Base {
		case schema.OfSet:
			candidates = append(candidates, declared(form.Set.Words.Words()...)...)
		case schema.AnyCondition:
			candidates = append(candidates, c.conditions()...)
		case schema.Flag:
			candidates = append(candidates, keywords("true", "false")...)
		case schema.OfKind:
			if form.Template {
				candidates = append(candidates, slices.Concat(c.entities(resolve.IsTemplate), c.library(form.Kind, nil))...)
			} else {
				candidates = append(candidates, c.ofKind(form.Kind, owner)...)
			}
		default:
		}
	}
	if (resolve.Slot{Type: takes}).TakesMany() {
		candidates = append(candidates, c.many()...)
	}
	return candidates
}

// many offers the words for several combatants.
func (c completer) many() []candidate { return append(c.sides(), keywords("all")...) }

// encounter offers `fight`, if that has fields.
func (c completer) encounter() []candidate {
	if c.Encounter().IsNone() {
		return nil
	}
	return keywords("fight")
}

func (c completer) ofKind(kind *schema.Kind, owner *state.Entity) []candidate {
	if kind.Index == schema.CombatantKind {
		return c.combatants()
	}
	candidates := c.entities(func(entity *state.Entity) bool {
		if entity.Kind != kind.Index || owner == nil || !kind.Gear {
			return entity.Kind == kind.Index
		}
		_, carried := c.state.Carried(owner.ID, entity)
		return carried
	})
	for _, item := range c.Items.All {
		if item.Kind == kind {
			candidates = append(candidates, declared(&item.Word)...)
		}
	}
	return append(candidates, c.library(kind, owner)...)
}

// library holds a kind's entries in reserve, in both languages: those that the owner carries, or all if that is nil.
func (c completer) library(kind *schema.Kind, owner *state.Entity) (candidates []candidate) {
	for _, entry := range kind.Library.Words() {
		if owner == nil || !kind.Gear || c.carries(owner, kind, entry) {
			candidates = append(candidates, candidate{english: []string{entry.Name}, german: entry.German, isName: true, reserve: true})
		}
	}
	return candidates
}

func (c completer) carries(owner *state.Entity, kind *schema.Kind, entry *schema.Word) bool {
	return slices.ContainsFunc(entry.Spellings(), func(name string) bool {
		gear := c.state.Pick(c.state.Lookup(lang.Fold(name)), func(e *state.Entity) bool { return e.Stock && e.Kind == kind.Index })
		if gear == nil {
			return false
		}
		_, carried := c.state.Carried(owner.ID, gear)
		return carried
	})
}
