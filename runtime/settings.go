package runtime

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// setting is one NAME=VALUE from outside the script.
type setting struct {
	name lang.Name
	// field is nil unless it is Name.field.
	field *lang.Field
	value lang.Expr
	used  bool
	// text is the setting as given, and flag where it came from.
	text, flag string
	// replaced says that a later one has another value for the same thing.
	replaced bool
}

// settings are in the order given, so that a later one wins.
type settings struct {
	all []*setting
	// warn may be nil.
	warn func(error)
}

// parseSettings reads settings. An error is placed at the flag that origins has for its text, or else at --set.
func parseSettings(options Options) (*settings, error) {
	parsed := &settings{warn: options.OnWarning}
	for _, text := range options.Settings {
		one, err := parseSetting(text, cmp.Or(options.origins[text], "--set"))
		if err != nil {
			return nil, err
		}
		parsed.all = append(parsed.all, one)
	}
	return parsed, parsed.reconcile(parsed.all, (*setting).key)
}

func parseSetting(text, origin string) (*setting, error) {
	malformed := fault(lang.Span{}, "a setting is NAME=VALUE or Name.field=VALUE, not `%s`",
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
	parsed := &setting{text: text, flag: origin}
	if parsed.field, _ = target.(*lang.Field); parsed.field != nil {
		target = parsed.field.Of
	}
	if parsed.name, found = nameOf(target); !found {
		return nil, malformed
	}
	parsed.value, err = lang.ParseExpr(lang.NewSource(origin, right))
	return parsed, err
}

// key is the same for settings that differ only in case, spacing or quotes.
func (one *setting) key() any {
	if one.field == nil {
		return one.name.Key
	}
	return [2]string{one.name.Key, one.field.Name.Key}
}

// plainValue is the value without the spaces, capitals and plus sign that make no difference.
func (one *setting) plainValue() string {
	text := strings.TrimSpace(one.value.Place().Source.Text)
	if _, isText := one.value.(*lang.Quote); isText || strings.Contains(text, `"`) {
		return text
	}
	return strings.TrimPrefix(strings.ToLower(strings.Join(strings.Fields(text), "")), "+")
}

// reconcile looks at settings that have the same target and different values. The later replaces the earlier, which is
// what a sweep and a variant are for. But a variant's own settings are all meant to count.
func (all *settings) reconcile(some []*setting, target func(*setting) any) error {
	earlier := map[any][]*setting{}
	for _, second := range some {
		key := target(second)
		for _, first := range earlier[key] {
			switch {
			case first.replaced || first.plainValue() == second.plainValue():
			case first.flag == variantFlag:
				return contradiction(first, second)
			default:
				if first.replaced = true; first.flag == second.flag && all.warn != nil {
					all.warn(message.New("Warning: `%s %s` replaces `%s %s`.", "Warnung: `%s %s` ersetzt `%s %s`.", second.flag, second.text, first.flag, first.text))
				}
			}
		}
		earlier[key] = append(earlier[key], second)
	}
	return nil
}

func contradiction(first, second *setting) error {
	err := fault(second.name.Span, "`%s %s` and `%s %s` give one thing two values", "`%s %s` und `%s %s` geben derselben Sache zwei Werte",
		first.flag, first.text, second.flag, second.text)
	err.Hint = message.New("Leave one out. `sim --sweep NAME=3,7` tries several values.",
		"Lass eine Angabe weg. `sim --sweep NAME=3,7` probiert mehrere Werte aus.")
	return err
}

// inForce leaves out the texts that were replaced, so that the rest can be given with --set.
func (all *settings) inForce(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool {
		return slices.ContainsFunc(all.all, func(one *setting) bool { return one.replaced && one.text == text })
	})
}

// take returns the last setting without a field whose name passes a test, or nil, and marks all such as used.
func (all *settings) take(wanted func(key string) bool) *setting {
	var last *setting
	for _, one := range all.all {
		if one.field == nil && wanted(one.name.Key) {
			one.used, last = true, one
		}
	}
	return last
}

// takeFields returns the settings for the fields of a name, and marks them as used.
func (all *settings) takeFields(key string) []*setting {
	var found []*setting
	for _, one := range all.all {
		if one.field != nil && one.name.Key == key {
			one.used, found = true, append(found, one)
		}
	}
	return found
}

// fieldSettings is takeFields for a name whose kind is known, and with it which words mean the same field.
func (all *settings) fieldSettings(key string, kind *schema.Kind) ([]*setting, error) {
	found := all.takeFields(key)
	return found, all.reconcile(found, func(one *setting) any {
		if field, known := kind.Fields.Find(one.field.Name.Key); known {
			return field
		}
		return one.key()
	})
}

func (s *Session) optionSetting(option *schema.Field) *setting {
	return s.settings.take(func(key string) bool {
		named, _ := s.engine.Schema.Options.Find(key)
		return named == option
	})
}

func (s *Session) applyOptionSettings() error {
	err := s.settings.reconcile(s.settings.all, func(one *setting) any {
		if option, known := s.engine.Schema.Options.Find(one.name.Key); known && one.field == nil {
			return option
		}
		return one.key()
	})
	if err != nil {
		return err
	}
	for _, option := range s.engine.Schema.Options.All {
		if given := s.optionSetting(option); given != nil {
			if err := s.storeOption(option, given.name.Span, given.value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Session) unusedSetting() error {
	i := slices.IndexFunc(s.settings.all, func(one *setting) bool { return !one.used })
	if i < 0 {
		return nil
	}
	name := s.settings.all[i].name
	candidates := s.state.Names(func(state.Meanings) bool { return true })
	if s.engine != nil {
		candidates = append(candidates, s.engine.Schema.Options.Spellings()...)
	}
	return unknown(name, candidates, "the script has no param, option or declaration `%s` to set",
		"das Skript hat keinen Parameter, keine Option und keine Deklaration `%s`, die sich setzen ließe", name.Text)
}
