package runtime

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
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
}

// settings are in the order given, so that a later one wins.
type settings struct{ all []*setting }

// parseSettings reads settings. An error is placed at the flag that origins has for its text, or else at --set.
func parseSettings(texts []string, origins map[string]string) (*settings, error) {
	parsed := &settings{}
	for _, text := range texts {
		one, err := parseSetting(text, cmp.Or(origins[text], "--set"))
		if err != nil {
			return nil, err
		}
		parsed.all = append(parsed.all, one)
	}
	return parsed, nil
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
	parsed := &setting{}
	if parsed.field, _ = target.(*lang.Field); parsed.field != nil {
		target = parsed.field.Of
	}
	if parsed.name, found = nameOf(target); !found {
		return nil, malformed
	}
	parsed.value, err = lang.ParseExpr(lang.NewSource(origin, right))
	return parsed, err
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

func (s *Session) optionSetting(option *schema.Field) *setting {
	return s.settings.take(func(key string) bool {
		named, _ := s.engine.Schema.Options.Find(key)
		return named == option
	})
}

func (s *Session) applyOptionSettings() error {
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
