// Package settings is the values that come from outside a script, as with --set, and win over its own.
// It keeps track of which were used, and touches nothing else. Start at Parse.
package settings

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Setting is one NAME=VALUE from outside the script.
type Setting struct {
	Name lang.Name
	// Field is nil unless it is Name.field.
	Field *lang.Field
	Value lang.Expr
	Used  bool
	// text is the setting as given, and flag where it came from.
	text, flag string
	// replaced says that a later one has another value for the same thing.
	replaced bool
}

// List is settings in the order given, so that a later one wins.
type List struct {
	All []*Setting
	// warn may be nil.
	warn func(error)
}

// VariantFlag is where the settings of a simulation's variant come from.
const VariantFlag = "--vs"

// Parse reads settings. An error is placed at the flag that flags has for its text, or else at --set.
func Parse(texts []string, flags map[string]string, warn func(error)) (*List, error) {
	parsed := &List{warn: warn}
	for _, text := range texts {
		one, err := ParseOne(text, cmp.Or(flags[text], "--set"))
		if err != nil {
			return nil, err
		}
		parsed.All = append(parsed.All, one)
	}
	return parsed, parsed.reconcile(parsed.All, (*Setting).key)
}

// ParseOne reads a setting that came from a flag.
func ParseOne(text, origin string) (*Setting, error) {
	malformed := lang.Errorf(lang.Span{}, "a setting is NAME=VALUE or Name.field=VALUE, not `%s`",
		"eine Einstellung lautet NAME=WERT oder Name.feld=WERT, nicht `%s`", text)
	left, right, found := strings.Cut(text, "=")
	if !found {
		return nil, malformed
	}
	// A shell has usually eaten the quotes around a name with spaces.
	if dot := strings.LastIndex(left, "."); dot > 0 && !strings.Contains(left, `"`) {
		left = lang.QuoteName(strings.TrimSpace(left[:dot])) + left[dot:]
	}
	target, err := lang.ParseExpr(lang.NewSource(origin, left))
	if err != nil {
		return nil, malformed
	}
	parsed := &Setting{text: text, flag: origin}
	if parsed.Field, _ = target.(*lang.Field); parsed.Field != nil {
		target = parsed.Field.Of
	}
	if parsed.Name, found = resolve.NameOf(target); !found {
		return nil, malformed
	}
	parsed.Value, err = lang.ParseExpr(lang.NewSource(origin, right))
	return parsed, err
}

// Text returns the value as it was written.
func (one *Setting) Text() string { return one.Value.Place().Source.Text }

// IsForMember reports whether it sets a field of a name, or of that name with a number.
func (one *Setting) IsForMember(group string) bool {
	number, alike := strings.CutPrefix(one.Name.Key, group)
	return one.Field != nil && alike && strings.Trim(number, "0123456789") == ""
}

// key is the same for settings that differ only in case, spacing or quotes.
func (one *Setting) key() any {
	if one.Field == nil {
		return one.Name.Key
	}
	return [2]string{one.Name.Key, one.Field.Name.Key}
}

// plainValue is the value without the spaces, capitals and plus sign that make no difference.
func (one *Setting) plainValue() string {
	text := strings.TrimSpace(one.Text())
	if _, isText := one.Value.(*lang.Quote); isText || strings.Contains(text, `"`) {
		return text
	}
	return strings.TrimPrefix(strings.ToLower(strings.Join(strings.Fields(text), "")), "+")
}

// reconcile looks at settings that have the same target and different values. The later replaces the earlier, which is
// what a sweep and a variant are for. But a variant's own settings are all meant to count.
func (l *List) reconcile(some []*Setting, target func(*Setting) any) error {
	earlier := map[any][]*Setting{}
	for _, second := range some {
		key := target(second)
		for _, first := range earlier[key] {
			switch {
			case first.replaced || first.plainValue() == second.plainValue():
			case first.flag == VariantFlag:
				return contradiction(first, second)
			case first.flag == SweepFlag && second.flag == SweepFlag:
				return sweptTwice(second)
			default:
				first.replaced = true
				if first.flag == second.flag && l.warn != nil {
					l.warn(message.New("Warning: `%s %s` replaces `%s %s`.", "Warnung: `%s %s` ersetzt `%s %s`.", second.flag, second.text, first.flag, first.text))
				}
			}
		}
		earlier[key] = append(earlier[key], second)
	}
	return nil
}

func contradiction(first, second *Setting) error {
	return lang.Errorf(second.Name.Span, "`%s %s` and `%s %s` give one thing two values", "`%s %s` und `%s %s` geben derselben Sache zwei Werte",
		first.flag, first.text, second.flag, second.text).
		WithHint(message.New("Leave one out. `sim --sweep NAME=3,7` tries several values.",
			"Lass eine Angabe weg. `sim --sweep NAME=3,7` probiert mehrere Werte aus."))
}

// InForce leaves out the texts that were replaced, so that the rest can be given with --set.
func (l *List) InForce(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool {
		return slices.ContainsFunc(l.All, func(one *Setting) bool { return one.replaced && one.text == text })
	})
}

// Take returns the last setting without a field whose name passes a test, or nil, and marks all such as used.
func (l *List) Take(wanted func(key string) bool) *Setting {
	var last *Setting
	for _, one := range l.All {
		if one.Field == nil && wanted(one.Name.Key) {
			one.Used, last = true, one
		}
	}
	return last
}

// TakeFields returns the settings for the fields of a name, and marks them as used.
func (l *List) TakeFields(key string) []*Setting {
	var found []*Setting
	for _, one := range l.All {
		if one.Field != nil && one.Name.Key == key {
			one.Used, found = true, append(found, one)
		}
	}
	return found
}

// ForFields is TakeFields for a name whose kind is known, and with it which words mean the same field.
func (l *List) ForFields(key string, kind *schema.Kind) ([]*Setting, error) {
	found := l.TakeFields(key)
	return found, l.reconcile(found, func(one *Setting) any {
		if field, known := kind.Fields.Find(one.Field.Name.Key); known {
			return field
		}
		return one.key()
	})
}

// ForParam returns the setting for a param, or nil, and marks it as used.
func (l *List) ForParam(name lang.Name) *Setting {
	return l.Take(func(key string) bool { return key == name.Key })
}

// ForOption is ForParam for one of a game's options.
func (l *List) ForOption(declared *schema.Schema, option *schema.Field) *Setting {
	return l.Take(func(key string) bool {
		named, _ := declared.Options.Find(key)
		return named == option
	})
}

// ReconcileOptions deals with settings that name one of a game's options by different words.
func (l *List) ReconcileOptions(declared *schema.Schema) error {
	return l.reconcile(l.All, func(one *Setting) any {
		if option, known := declared.Options.Find(one.Name.Key); known && one.Field == nil {
			return option
		}
		return one.key()
	})
}

// Unused returns the first setting that nothing has taken, or nil.
func (l *List) Unused() *Setting {
	if i := slices.IndexFunc(l.All, func(one *Setting) bool { return !one.Used }); i >= 0 {
		return l.All[i]
	}
	return nil
}

// Clone returns a copy that warns of nothing.
func (l *List) Clone() *List {
	copied := &List{}
	for _, one := range l.All {
		copied.All = append(copied.All, new(*one))
	}
	return copied
}
