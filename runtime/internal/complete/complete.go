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
	candidates := completer{Schema: declared, state: encounter, resolver: resolve.New(declared, encounter)}.candidates(before)
	if words = matching(candidates, typed, language == message.German); words == nil && typed.Key != "" {
		words = matching(candidates, typed, language != message.German)
	}
	return typed.Start, words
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
		if i < 0 || typed.Quoted && !each.isName {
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
