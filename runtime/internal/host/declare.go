package host

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

func (h *Host) installDeclarations() {
	rules := h.module("rules")
	h.actionSpecs, h.conditionSpecs = h.vm.L.NewTable(), h.vm.L.NewTable()
	rules.RawSetString("version", lua.LNumber(Version))
	rules.RawSetString("actions", h.actionSpecs)
	rules.RawSetString("conditions", h.conditionSpecs)
	for _, declaration := range []struct {
		name string
		body func(call)
	}{
		{"game", call.declareGame}, {"kind", call.declareKind}, {"field", call.declareField}, {"words", call.declareWords},
		{"item", call.declareItem}, {"action", call.declareAction}, {"action_option", call.declareActionOption},
		{"command", call.declareCommand}, {"condition", call.declareCondition}, {"option", call.declareOption},
		{"purposes", call.declarePurposes}, {"alias", call.declareAlias}, {"texts", call.declareTexts},
		{"help", call.declareHelp}, {"override", call.declareOverride}, {"on", call.declareHandler},
	} {
		h.declaration(rules, declaration.name, declaration.body)
	}
}

// declaration defines a function that may be called only while a file loads.
func (h *Host) declaration(table *lua.LTable, name string, body func(call)) {
	h.define(table, name, func(c call) lua.LValue {
		if !h.loading {
			h.vm.Raise(message.New("declarations are made while a file loads, not inside a rule",
				"Deklarationen erfolgen, während eine Datei lädt, nicht innerhalb einer Regel"))
		}
		h.spend(costOfDeclaration)
		h.vm.Keep()
		body(c)
		return lua.LNil
	})
}

func (h *Host) callingSource() string {
	chunk, _ := h.vm.Caller()
	return h.unitOf(chunk)
}

// later puts off work until all is declared. Its error points at the Lua that is running now.
func (h *Host) later(work func() error) {
	chunk, line := h.vm.Caller()
	h.finishes = append(h.finishes, func() error {
		err := work()
		if text := (message.Text{}); errors.As(err, &text) {
			return &sandbox.Error{Chunk: chunk, Line: line, Message: text}
		}
		return err
	})
}

func (h *Host) finish() error {
	for _, work := range h.finishes {
		if err := work(); err != nil {
			return err
		}
	}
	h.finishes = nil
	h.makeAccessors()
	return h.checkComplete()
}

// checkComplete names the first thing that the engine needs and the ruleset lacks.
func (h *Host) checkComplete() error {
	_, passes := h.Schema.Actions.Find("pass")
	for _, needed := range []struct {
		present bool
		name    string
	}{
		{h.Schema.Game.Clock != "", "rules.game"}, {h.Schema.Rule("begin_fight") != nil, "rule.begin_fight"},
		{h.Schema.Rule("tactic") != nil, "rule.tactic"}, {passes, `rules.action("pass", ...)`},
	} {
		if !needed.present {
			return message.New("%s is no whole ruleset: it lacks %s. A house rule is loaded with `mod`, after `rules`",
				"%s ist kein ganzes Regelwerk: es fehlt %s. Eine Hausregel lädt man mit `mod`, nach `regeln`",
				h.program.Units[0].Name, needed.name)
		}
	}
	return nil
}

func (c call) declareGame() {
	s := c.spec(1)
	game := schema.Game{
		Title: s.proseAt("title"), Help: s.proseAt("help"), Health: s.text("health"), Units: map[string][2]int64{},
		Clock: []string{"round", "tick", "round"}[s.choice("clock", "tick", "round")],
		Unit:  []string{"m", "m", "ft"}[s.choice("unit", "m", "ft")],
		Cell:  max(1, s.integer("cell").N),
	}
	units := s.nested("units")
	for _, unit := range units.keys() {
		ratio := units.value(unit).Items()
		if len(ratio) != 2 || slices.ContainsFunc(ratio, func(v value.Value) bool { return v.Kind != value.Int || v.N < 1 }) {
			units.reject(unit, message.New("a fraction such as { 10, 3 }", "ein Bruch wie { 10, 3 }"))
		}
		game.Units[unit] = [2]int64{ratio[0].N, ratio[1].N}
	}
	game.Units[game.Unit] = [2]int64{1, 1}
	for _, bar := range s.list("bars") {
		game.Bars = append(game.Bars, schema.Bar{Field: lua.LVAsString(bar.table.RawGetInt(1)), Maximum: lua.LVAsString(bar.table.RawGetInt(2))})
	}
	if game.Bars == nil {
		game.Bars = []schema.Bar{{Field: game.Health}}
	}
	if s.close(); game.Health == "" {
		c.vm.Raise(message.New("the game needs `health`, the field of a combatant that says how well it is: health = \"hp\"",
			"das Spiel braucht `health`, das Feld eines Kämpfers, das sagt, wie gut es ihm geht: health = \"hp\""))
	}
	c.Schema.Game = game
	c.later(func() error { return c.checkGameFields(game) })
}

func (h *Host) checkGameFields(game schema.Game) error {
	names := []string{game.Health}
	for _, bar := range game.Bars {
		if names = append(names, bar.Field); bar.Maximum != "" {
			names = append(names, bar.Maximum)
		}
	}
	for _, name := range names {
		if _, err := h.Schema.Combatant().Fields.Need(name); err != nil {
			return message.New("`health` and `bars` name fields of a combatant: %s", "`health` und `bars` nennen Felder eines Kämpfers: %s", err)
		}
	}
	return nil
}

func (c call) declareKind() {
	s := c.spec(2)
	kind := &schema.Kind{Word: s.word(c.text(1)), Gear: s.flag("gear"), Effect: s.flag("effect")}
	kind.Internal = kind.Name == "result"
	s.close()
	if kind.Source != Engine {
		c.checkFirstWord(&kind.Word, c.Schema.Commands.Spellings())
	}
	c.check(c.Schema.Kinds.Add(kind))
}

// checkFirstWord raises if a word that starts a line already starts another.
func (c call) checkFirstWord(word *schema.Word, others []string) {
	for _, spelling := range word.Spellings() {
		c.check(c.vm.Charge(costOfItem * len(others)))
		key := lang.Fold(spelling)
		taken := slices.ContainsFunc(others, func(other string) bool { return lang.Fold(other) == key })
		if taken || lang.StartsStatement(key) {
			c.vm.Raise(message.New("`%s` already starts another sort of line", "mit `%s` beginnt schon eine andere Art von Zeile", spelling))
		}
	}
}

func (c call) declareField() {
	kind, s := need(c.Host, &c.Schema.Kinds, c.text(1)), c.spec(3)
	field := c.field(c.text(2), s)
	field.Required, field.ReadOnly, field.Internal = s.flag("required"), s.flag("readonly"), s.flag("internal")
	field.Reset = schema.Reset(s.choice("reset", "fight", "turn"))
	if c.isMember(field.Name) && kind.Name != "result" {
		c.vm.Raise(message.New("every entity has `%s` already", "jede Entität hat `%s` schon", field.Name))
	}
	if derive := setting[*lua.LFunction](s, "derive"); derive != nil {
		field.Derive = c.defineRule(kind.Name+"."+field.Name, derive)
	}
	s.close()
	c.check(kind.Fields.Add(field))
}

func (c call) declareOption() {
	s := c.spec(2)
	option := c.field(c.text(1), s)
	s.close()
	c.check(c.Schema.Options.Add(option))
}

func (c call) field(name string, s *spec) *schema.Field {
	field := &schema.Field{Word: s.word(name)}
	s.typed(&field.Type)
	given := s.value("default")
	c.later(func() (err error) {
		if field.Derive != nil {
			return nil
		}
		if field.Default = field.Type.Zero(); !given.IsNone() {
			field.Default, err = c.Fit(field, given)
		}
		return err
	})
	return field
}

func (c call) declareWords() {
	set, known := c.Schema.Sets.Named(c.text(1))
	if !known {
		set = &schema.Set{Word: schema.Word{Name: c.text(1), Source: c.callingSource()}}
		c.check(c.Schema.Sets.Add(set))
	}
	c.eachWord(c.spec(2), func(word schema.Word) error { return set.Words.Add(&word) })
}

func (c call) declarePurposes() {
	c.eachWord(c.spec(1), func(word schema.Word) error {
		return c.Schema.Purposes.Add(&schema.Purpose{Word: word, Key: dice.Key(lang.Fold(word.Name))})
	})
}

func (c call) eachWord(words *spec, add func(schema.Word) error) {
	for _, name := range words.keys() {
		s := words.nested(name)
		word := s.word(name)
		s.close()
		c.check(add(word))
	}
}

func (c call) declareItem() {
	s := c.spec(4)
	item := &schema.Item{Word: s.word(c.text(2)), Kind: need(c.Host, &c.Schema.Kinds, c.text(1))}
	s.close()
	if item.Kind.Index <= schema.ResultKind {
		c.reject(1, message.New("a kind of the ruleset's own", "eine eigene Art des Regelwerks"))
	}
	item.Fields = c.mustPlain(c.table(3))
	c.check(c.Schema.Items.Add(item))
}

func (c call) declareAlias() {
	category, err := c.Schema.Category(c.text(1))
	c.check(err)
	c.checkSpelling(c.text(3))
	c.check(category.Alias(c.text(2), c.text(3)))
}

func (c call) declareTexts() {
	texts := c.spec(1)
	for _, key := range texts.keys() {
		if c.Schema.Texts[key] = texts.wordingAt(key); c.callingSource() != Engine {
			c.worded[key] = true
		}
	}
}

func (c call) declareHelp() {
	name, texts := c.text(1), c.spec(2)
	for _, key := range texts.keys() {
		help := texts.proseAt(key)
		c.later(func() error {
			category, err := c.Schema.Category(name)
			if err != nil {
				return err
			}
			word, err := category.WordOf(key)
			if err == nil {
				word.Help = help
			}
			return err
		})
	}
}
