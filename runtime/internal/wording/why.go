package wording

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// breakdown takes an event's sums and rolls apart. A roll that the sentence shows and the rule names needs no line.
func (w renderer) breakdown(rule string) [][]Term {
	thrown := slices.DeleteFunc(slices.Concat(event.ContextOf(w.current).Carried, w.current.Rolls), func(roll event.Roll) bool { return len(roll.Terms) == 0 })
	rolls := thrown
	var lines [][]Term
	for _, name := range w.sums() {
		sum, _ := w.fields[name].(event.Sum)
		if last := len(rolls) - 1; last >= 0 && w.addUpToTotal(rolls[last], sum) {
			lines, rolls = append(lines, w.rollWithModifiers(rolls[last], sum)), rolls[:last]
			continue
		}
		owner := w.ownerOf(name, thrown)
		total := w.term(fmt.Sprintf("%s %d", capitalize(w.word(name)), sum.Total), owner, name)
		lines = append(lines, append([]Term{total, {Text: " = "}}, w.parts(sum, true, owner)...))
	}
	for _, roll := range rolls {
		if !slices.Contains(w.shown.purposes, roll.Purpose) || roll.ForModifier || !strings.Contains(rule, w.notation(strings.TrimPrefix(roll.Formula, "1"))) {
			lines = append(lines, []Term{{Text: w.roll(roll)}})
		}
	}
	return lines
}

// sums returns the names of the event's fields that have parts, in order.
func (w renderer) sums() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(w.fields)), func(name string) bool {
		sum, _ := w.fields[name].(event.Sum)
		return len(sum.Parts) == 0
	})
}

// addUpToTotal reports whether a roll and a sum add up to the event's total.
func (w renderer) addUpToTotal(roll event.Roll, sum event.Sum) bool {
	total, ok := w.fields["total"].(int64)
	thrown, err := roll.Total.Int64()
	return ok && err == nil && !roll.ForModifier && thrown+sum.Total == total
}

// rollWithModifiers writes a roll with its modifiers: "Attack 38 = die 14 + melee 24".
func (w renderer) rollWithModifiers(roll event.Roll, sum event.Sum) []Term {
	dice := w.language.Say("die %s", "Würfel %s", roll.Total)
	if !isOneFace(roll) {
		dice = fmt.Sprintf("%s (%s: %s)", roll.Total, w.notation(roll.Formula), roll.Shown)
	}
	sign, parts := "+", w.parts(sum, true, roll.Roller)
	if parts[0].Text == "-" {
		sign, parts = "-", parts[1:]
	}
	return append([]Term{{Text: fmt.Sprintf("%s %d = %s %s ", capitalize(w.purpose(roll)), number(w.fields["total"]), dice, sign)}}, parts...)
}

func isOneFace(roll event.Roll) bool { return roll.Shown == "["+string(roll.Total)+"]" }

func (w renderer) purpose(roll event.Roll) string {
	if declared, ok := w.declared.Purposes.Named(roll.Purpose); ok {
		return declared.Shown().In(w.language)
	}
	return roll.Purpose
}

// roll writes "Damage: 2d4 + 2 gives [3 4] + 2 = 9, thrown by Orc". It starts with no number, which would pass for the event's total.
func (w renderer) roll(roll event.Roll) string {
	purpose, formula := capitalize(w.purpose(roll)), w.notation(roll.Formula)
	line := w.language.Say("%s: %s shows %s", "%s: %s zeigt %s", purpose, formula, roll.Total)
	if !isOneFace(roll) {
		line = w.language.Say("%s: %s gives %s = %s", "%s: %s ergibt %s = %s", purpose, formula, roll.Shown, roll.Total)
	}
	if roll.Roller != "" {
		line += w.language.Say(", thrown by %s", ", gewürfelt von %s", oneLine.Replace(roll.Roller))
	}
	return line
}

// namedRules lists the rule that emitted the event and those it consulted.
func (w renderer) namedRules() (list string, modded bool) {
	var names []string
	for i, name := range append([]string{w.current.Rule}, w.current.Consulted...) {
		rule, ok := w.declared.Rules.Named(name)
		if !ok || i > 0 && name == w.current.Rule {
			continue
		}
		shown := RuleName(w.declared, rule).In(w.language)
		names, modded = append(names, shown), modded || shown != name
	}
	switch len(names) {
	case 0:
		return "", false
	case 1:
		return w.language.Say("Rule: %s", "Regel: %s", names[0]), modded
	default:
		return w.language.Say("Rules: %s", "Regeln: %s", strings.Join(names, ", ")), modded
	}
}

// RuleName returns a named rule's name, with the mods that have written or overridden it.
func RuleName(declared *schema.Schema, rule *schema.Rule) message.Text {
	var mods []string
	for _, version := range rule.Versions {
		if declared.IsMod(version.Source) && !slices.Contains(mods, version.Source) {
			mods = append(mods, version.Source)
		}
	}
	if mods == nil {
		return message.Verbatim(rule.Name)
	}
	return message.New("%s (mod %s)", "%s (Mod %s)", rule.Name, strings.Join(mods, ", "))
}

// sentences splits a text at its line ends, and at full stops that end no abbreviation of one letter.
func sentences(text string) []string {
	var found []string
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		start := 0
		for i, word := range words {
			if i == len(words)-1 || endsSentence(word, words[i+1]) {
				found, start = append(found, strings.Join(words[start:i+1], " ")), i+1
			}
		}
	}
	return found
}

func endsSentence(word, next string) bool {
	stem, stopped := strings.CutSuffix(word, ".")
	first, size := utf8.DecodeRuneInString(stem)
	following, _ := utf8.DecodeRuneInString(next)
	return stopped && !unicode.IsLower(following) && (size < len(stem) || !unicode.IsLetter(first))
}
