package sentence

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// A side or a group may be named in the plural: "both bandits", "die drei Wölfe", "all of the guards".

var (
	both  = strings.Fields("both beide beiden")
	every = strings.Fields("all alle allen")
	// umlauts undoes what a German plural does to a folded vowel.
	umlauts       = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u")
	pluralEndings = []string{"", "s", "es", "e", "n", "en", "er", "ern", "nen"}
	// irregular pairs the ending of an English singular with that of its plural.
	irregular = [][2]string{{"f", "ves"}, {"fe", "ves"}, {"y", "ies"}, {"man", "men"}}
)

// quantityAt reads the words that say how many are meant. The count is 0 for all, and next is at if there are none.
func (m *matcher) quantityAt(at int) (count, next int) {
	next = at
	quantified := m.isOneOf(next, every)
	if m.isOneOf(next, both) {
		quantified, count = true, 2
	}
	if quantified {
		if next++; m.key(next) == "of" {
			next++
		}
	}
	if !m.isOneOf(next, pluralArticles) && !m.isOneOf(next, []string{"den"}) {
		if number := cardinals[m.key(next)]; quantified && number > 1 {
			return int(number), next + 1
		}
		return count, next
	}
	switch number := cardinals[m.key(next+1)]; {
	case m.isOneOf(next+1, both):
		return 2, next + 2
	case number > 1:
		return int(number), next + 2
	case quantified:
		return count, next + 1
	default:
		return 0, at
	}
}

// severalAt reads a quantity of a side or a group as its members: those who can fight, or else all who are alive and
// there, if the count says so. Of more than it counts, it picks none.
func (m *matcher) severalAt(at int, param *schema.Param) (found []candidate) {
	count, start := m.quantityAt(at)
	if start == at {
		return nil
	}
	for _, spelling := range m.lexicon.spellings {
		end, ok := m.pluralAt(start, spelling.parts)
		if !ok {
			continue
		}
		members, present := m.names.Fighters(lang.Fold(spelling.Name))
		if present == nil {
			continue
		}
		if count == len(present) || count == 0 && param.Type.List {
			members = present
		}
		span := m.span(at, end)
		if members == nil || count > 0 && count != len(members) {
			m.miscounted = diag.Refused(span, "`%s` does not fit, since %d of them can fight; name those who are meant",
				"`%s` passt nicht, denn kämpfen können davon %d; nenne die Namen", span.Excerpt(), len(members))
			continue
		}
		c := candidate{argument: argument{Arg: Arg{Span: span, Param: param, Expr: m.nameAt(at, end, members[0]), Counted: true}}, end: end}
		for _, name := range members[1:] {
			c.others = append(c.others, m.nameAt(at, end, name))
		}
		found = append(found, c)
	}
	return found
}

// pluralAt matches a name whose last part may be in the plural.
func (m *matcher) pluralAt(start int, parts []string) (end int, ok bool) {
	end = start + len(parts)
	if len(parts) == 0 || end > len(m.words) {
		return end, false
	}
	for i, part := range parts[:len(parts)-1] {
		if typed := m.key(start + i); typed != part && !inflects(typed, part) {
			return end, false
		}
	}
	return end, isPlural(m.key(end-1), parts[len(parts)-1])
}

func isPlural(typed, key string) bool {
	return hasEnding(umlauts.Replace(typed), umlauts.Replace(key), pluralEndings) || slices.ContainsFunc(irregular, func(endings [2]string) bool {
		root, found := strings.CutSuffix(key, endings[0])
		return found && typed == root+endings[1]
	})
}

// withSeveral adds the members of a side or a group to the values at a word. They replace an `all` of the same words.
func (m *matcher) withSeveral(values []candidate, at int, param *schema.Param) []candidate {
	several := m.severalAt(at, param)
	return append(slices.DeleteFunc(values, func(value candidate) bool {
		return slices.ContainsFunc(several, func(c candidate) bool { return c.end == value.end })
	}), several...)
}
