package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// listing cuts a rule's version out of its file.
func listing(rule *schema.Rule, version int) Listing {
	code := rule.Versions[version]
	origin := message.New("%s, in %s:%d", "%s, in %s:%d", rule.Name, code.File, code.Line)
	if version > 0 || code.Source != rule.Source {
		origin = message.New("%s as %s overrides it, in %s:%d", "%s, wie %s sie überschreibt, in %s:%d", rule.Name, code.Source, code.File, code.Line)
	}
	return Listing{Origin: origin, Lines: slices.DeleteFunc(commented(code), func(line string) bool {
		return strings.HasPrefix(line, englishHelp) || strings.HasPrefix(line, germanHelp)
	})}
}

// These start the lines of a rule's comment that are its help.
const englishHelp, germanHelp = "---en: ", "---de: "

// ruleHelp returns the help that a rule was given, or else that above its definition, where one language serves for both.
func ruleHelp(rule *schema.Rule) message.Text {
	if !rule.Help.IsZero() || len(rule.Versions) == 0 {
		return rule.Help
	}
	after := func(prefix string) string {
		var words []string
		for _, line := range commented(rule.Versions[0]) {
			if text, ok := strings.CutPrefix(line, prefix); ok {
				words = append(words, strings.Fields(text)...)
			}
		}
		return strings.Join(words, " ")
	}
	english, german := after(englishHelp), after(germanHelp)
	return message.Text{En: cmp.Or(english, german), De: cmp.Or(german, english)}
}

// commented returns the lines of a function, with the comment above it.
func commented(code schema.Code) []string {
	lines := strings.Split(code.FileText, "\n")
	last := min(code.LastLine, len(lines))
	first := max(0, min(code.Line-1, last))
	for first > 0 && strings.HasPrefix(strings.TrimSpace(lines[first-1]), "--") {
		first--
	}
	return lines[first:last]
}

// listings returns the versions of a rule, which may be nil.
func listings(rule *schema.Rule) []Listing {
	if rule == nil {
		return nil
	}
	found := make([]Listing, len(rule.Versions))
	for i := range rule.Versions {
		found[i] = listing(rule, i)
	}
	return found
}
