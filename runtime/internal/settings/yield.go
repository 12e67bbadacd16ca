package settings

import "github.com/holmgang/holmgang/runtime/internal/schema"

// ForGameOption is ForOption that leaves a setting to the script's own param, if the game has gained the option's name
// since its first release.
func (l *List) ForGameOption(declared *schema.Schema, option *schema.Field, isParam func(key string) bool) *Setting {
	return l.Take(func(key string) bool {
		named, _ := declared.Options.Find(key)
		return named == option && (!declared.Options.Yields(key) || !isParam(key))
	})
}
