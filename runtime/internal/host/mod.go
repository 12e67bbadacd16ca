package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// declareMod is rules.mod, with which a mod says what it is and what it is for.
func (d *declarations) declareMod(c call) {
	at := slices.IndexFunc(d.schema.Mods, func(mod *schema.Mod) bool { return mod.Source == d.unit })
	if at < 0 {
		d.vm.Raise(message.New("this file is a mod; load it with `mod`, after `rules`", "diese Datei ist ein Mod; lade sie mit `hausregel`, nach `regeln`"))
	}
	s, mod := c.spec(1), d.schema.Mods[at]
	mod.Name, mod.Version = cmp.Or(s.text("name"), mod.Source), s.text("version")
	d.checkName(mod.Title())
	games, scripts := s.texts("game"), s.texts("include")
	s.close()
	played := d.program.Units[0].Name
	if len(games) > 0 && !slices.ContainsFunc(games, func(game string) bool { return lang.Fold(game) == lang.Fold(played) }) {
		d.vm.Raise(wrongGame{message.New("the mod %s is for `%s`, and this encounter is played by the rules `%s`",
			"der Mod %s ist für `%s` gemacht, und diese Begegnung wird nach den Regeln `%s` gespielt", mod.Title(), strings.Join(games, "`, `"), played)})
	}
	chunk, _ := d.vm.Caller()
	for _, path := range scripts {
		statements, err := d.program.Library(path, chunk)
		d.check(err)
		mod.Library = append(mod.Library, statements...)
	}
}

// wrongGame is no fault of a mod's Lua, and so is told without a place in it.
type wrongGame struct{ message.Text }
