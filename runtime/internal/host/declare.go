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

// declarations is the library `rules`, with which Lua fills the schema while it loads.
type declarations struct {
	*bridge
	rules    *Rules
	entities *entityLib
	sums     *sumLib
	spelling *spellCheck
	// keys are by "action", "condition" and "statistic".
	keys map[string]keys
	// actions and conditions are the tables that were declared, for mods to read and edit.
	actions, conditions *lua.LTable
	displaced           *lua.LTable
	// unit names the ruleset or mod that is loading. What it declares is its own, even through a shipped module.
	unit string
	// pending is the work that waits until all is declared.
	pending []func() error
}

func (d *declarations) install() {
	rules := d.module("rules")
	d.keys = map[string]keys{"action": {}, "condition": {}, "statistic": {}}
	d.actions, d.conditions, d.displaced = d.vm.L.NewTable(), d.vm.L.NewTable(), d.vm.L.NewTable()
	rules.table.RawSetString("displaced", d.displaced)
	rules.table.RawSetString("version", lua.LNumber(Version))
	rules.table.RawSetString("actions", d.actions)
	rules.table.RawSetString("conditions", d.conditions)
	rules.declares("game", d.declareGame)
	rules.declares("mod", d.declareMod)
	rules.declares("keys", d.declareKeys)
	rules.declares("kind", d.declareKind)
	rules.declares("field", d.declareField)
	rules.declares("words", d.declareWords)
	rules.declares("item", d.declareItem)
	rules.declares("library", d.declareStock)
	rules.declares("action", d.declareAction)
	rules.declares("action_option", d.declareActionOption)
	rules.declares("command", d.declareCommand)
	rules.declares("condition", d.declareCondition)
	rules.declares("option", d.declareOption)
	rules.declares("purposes", d.declarePurposes)
	rules.declares("alias", d.declareAlias)
	rules.declares("texts", d.declareTexts)
	rules.declares("help", d.declareHelp)
	rules.declares("phrasings", d.declarePhrasings)
	rules.declares("override", d.declareOverride)
	rules.declares("on", d.declareHandler)
	d.installRuleTable()
}

// load runs the prelude and the program, and then the work that was put off.
func (d *declarations) load() error {
	first, err := compilePrelude()
	if err != nil {
		return err
	}
	// What a shipped game declares, and for any other what the prelude does, may have names that older mods use.
	chunks, game, shipped := append([]*sandbox.Chunk{first}, d.program.Chunks...), Engine, 1
	if ruleset := d.program.Units[0]; ruleset.Path == "" {
		game, shipped = ruleset.Name, len(chunks)-len(d.schema.Mods)
	}
	for i, chunk := range chunks {
		d.vm.Budget.Reset()
		d.unit = d.unitOf(chunk.Name)
		if err := d.vm.Run(chunk); err != nil {
			return d.pointAtUnit(err)
		}
		if i+1 == shipped {
			d.schema.MarkNewer(released(game))
		}
	}
	for _, work := range d.pending {
		if err := work(); err != nil {
			return err
		}
	}
	d.pending = nil
	if kind := d.schema.Kinds.All[schema.FightKind]; len(kind.Fields.All) > 0 {
		if err := d.schema.Items.Add(&schema.Item{Word: kind.Word, Kind: kind}); err != nil {
			return err
		}
	}
	d.listDisplaced()
	linter := newLinter(d.schema, d.program.UserLua())
	d.findBeginTime(linter)
	d.lint(linter)
	return d.checkComplete()
}

// pointAtUnit moves an error out of the ruleset's module, to the line of the mod that called it.
func (d *declarations) pointAtUnit(err error) error {
	if refused, ok := errors.AsType[wrongGame](err); ok {
		return refused.Text
	}
	if failure, ok := errors.AsType[*sandbox.Error](err); ok && d.unitOf(failure.Chunk) != d.unit {
		if own := slices.IndexFunc(failure.Stack, func(f sandbox.Frame) bool { return d.unitOf(f.Chunk) == d.unit }); own >= 0 {
			failure.Chunk, failure.Line, failure.Stack = failure.Stack[own].Chunk, failure.Stack[own].Line, failure.Stack[own:]
		}
	}
	return err
}

// later puts off work until all is declared. Its error points at the Lua that is running now.
func (d *declarations) later(work func() error) {
	chunk, line := d.vm.Caller()
	d.pending = append(d.pending, func() error {
		err := work()
		if text, ok := errors.AsType[message.Text](err); ok {
			return &sandbox.Error{Chunk: chunk, Line: line, Message: text}
		}
		return err
	})
}

// checkComplete names the first thing that the engine needs and the ruleset lacks.
func (d *declarations) checkComplete() error {
	_, passes := d.schema.Actions.Find("pass")
	for _, needed := range []struct {
		present bool
		name    string
	}{
		{d.schema.Game.Clock != "", "rules.game"}, {d.schema.Rule("begin_fight") != nil, "rule.begin_fight"},
		{d.schema.Rule("tactic") != nil, "rule.tactic"}, {passes, `rules.action("pass", ...)`},
	} {
		if !needed.present {
			return message.New("%s is no whole ruleset: it lacks %s. A house rule is loaded with `mod`, after `rules`",
				"%s ist kein ganzes Regelwerk: es fehlt %s. Eine Hausregel lädt man mit `hausregel`, nach `regeln`",
				d.program.Units[0].Name, needed.name)
		}
	}
	return nil
}

func (d *declarations) declareGame(c call) {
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
		odd := slices.ContainsFunc(ratio, func(v value.Value) bool { return v.Kind != value.Int || v.N < 1 })
		units.want(unit, len(ratio) == 2 && !odd, "a fraction such as { 10, 3 }", "ein Bruch wie { 10, 3 }")
		game.Units[unit] = [2]int64{ratio[0].N, ratio[1].N}
	}
	game.Units[game.Unit] = [2]int64{1, 1}
	for _, bar := range s.list("bars") {
		game.Bars = append(game.Bars, schema.Bar{Field: lua.LVAsString(bar.table.RawGetInt(1)), Maximum: lua.LVAsString(bar.table.RawGetInt(2))})
	}
	if game.Bars == nil {
		game.Bars = []schema.Bar{{Field: game.Health}}
	}
	d.declareAppraisal(s)
	s.close()
	if game.Health == "" {
		d.vm.Raise(message.New("the game needs `health`, the field of a combatant that says how well it is: health = \"hp\"",
			"das Spiel braucht `health`, das Feld eines Kämpfers, das sagt, wie gut es ihm geht: health = \"hp\""))
	}
	d.schema.Game = game
	d.later(func() error { return d.checkGameFields(game) })
}

func (d *declarations) checkGameFields(game schema.Game) error {
	names := []string{game.Health}
	for _, bar := range game.Bars {
		names = append(names, bar.Field)
		if bar.Maximum != "" {
			names = append(names, bar.Maximum)
		}
	}
	for _, name := range names {
		if _, err := d.schema.Combatant().Fields.Need(name); err != nil {
			return message.New("`health` and `bars` name fields of a combatant: %s", "`health` und `bars` nennen Felder eines Kämpfers: %s", err)
		}
	}
	return nil
}

func (d *declarations) declareKind(c call) {
	s := c.spec(2)
	kind := &schema.Kind{Word: d.word(s, c.text(1)), Gear: s.flag("gear"), Effect: s.flag("effect")}
	kind.Internal = kind.Source == Engine && kind.Name != "combatant"
	s.close()
	if kind.Source != Engine {
		d.checkFirstWord(&kind.Word, &d.schema.Commands)
	}
	d.check(d.schema.Kinds.Add(kind))
}

// checkFirstWord raises if a word that starts a line already starts another.
func (d *declarations) checkFirstWord(word *schema.Word, others schema.Category) {
	for _, spelling := range word.Spellings() {
		d.charge(costOfItem * len(others.Words()))
		key := lang.Fold(spelling)
		taken := slices.ContainsFunc(others.Spellings(), func(other string) bool { return lang.Fold(other) == key })
		// `remove NAME` without `from` is left to a command.
		if taken && !others.Release(key) || lang.StartsStatement(key) && !lang.Means(lang.Name{Key: key}, "remove") {
			d.vm.Raise(message.New("`%s` already starts another sort of line", "mit `%s` beginnt schon eine andere Art von Zeile", spelling))
		}
	}
}

func (d *declarations) declareField(c call) {
	kind, s := need(d.bridge, &d.schema.Kinds, c.text(1)), c.spec(3)
	field := d.field(c.text(2), s)
	field.Required, field.ReadOnly, field.Internal = s.flag("required"), s.flag("readonly"), s.flag("internal")
	field.Reset, field.Spawns = schema.Reset(s.choice("reset", "fight", "turn", "round")), s.flag("spawns")
	if d.entities.isMember(field.Name) && kind.Name != "result" {
		d.vm.Raise(message.New("every entity has `%s` already", "jede Entität hat `%s` schon", field.Name))
	}
	s.want("required", !field.Required || kind.Index != schema.FightKind, "left out for a field of the fight", "bei einem Feld des Kampfes weggelassen")
	if kind.Index == schema.FightKind && d.module(kind.Name).table.RawGetString(field.Name) != lua.LNil {
		d.vm.Raise(message.New("`fight.%s` is a function", "`fight.%s` ist eine Funktion", field.Name))
	}
	if derive := setting[*lua.LFunction](s, "derive"); derive != nil {
		field.Derive = d.defineRule(kind.Name+"."+field.Name, derive)
	}
	s.close()
	d.check(kind.Fields.Add(field))
}

func (d *declarations) declareOption(c call) {
	s := c.spec(2)
	option := d.field(c.text(1), s)
	s.close()
	d.check(d.schema.Options.Add(option))
}

func (d *declarations) field(name string, s *spec) *schema.Field {
	field := &schema.Field{Word: d.word(s, name)}
	d.typed(s, &field.Type)
	given := s.value("default")
	d.later(func() (err error) {
		if field.Derive != nil {
			return nil
		}
		field.Default = field.Type.Zero()
		if !given.IsNone() {
			field.Default, err = fit(d.schema, field, given)
		}
		return err
	})
	return field
}

func (d *declarations) declareWords(c call) {
	set, known := d.schema.Sets.Named(c.text(1))
	if !known {
		set = &schema.Set{Word: schema.Word{Name: c.text(1), Source: d.callingSource()}}
		d.check(d.schema.Sets.Add(set))
	}
	d.eachWord(c.spec(2), func(word schema.Word) error { return set.Words.Add(&word) })
}

func (d *declarations) declarePurposes(c call) {
	d.eachWord(c.spec(1), func(word schema.Word) error {
		return d.schema.Purposes.Add(&schema.Purpose{Word: word, Key: dice.Key(lang.Fold(word.Name))})
	})
}

func (d *declarations) eachWord(words *spec, add func(schema.Word) error) {
	for _, name := range words.keys() {
		s := words.nested(name)
		word := d.word(s, name)
		s.close()
		d.check(add(word))
	}
}

func (d *declarations) declareItem(c call) {
	s := c.spec(4)
	item := &schema.Item{Word: d.word(s, c.text(2)), Kind: need(d.bridge, &d.schema.Kinds, c.text(1))}
	s.close()
	c.want(1, item.Kind.Index > schema.FightKind, "a kind of the ruleset's own", "eine eigene Art des Regelwerks")
	item.Fields = d.mustPlain(c.table(3))
	d.check(d.schema.Items.Add(item))
}

func (d *declarations) declareAlias(c call) {
	category, err := d.schema.Category(c.text(1))
	d.check(err)
	d.checkSpelling(c.text(3))
	d.check(category.Alias(c.text(2), c.text(3)))
	if word, _ := category.WordOf(c.text(2)); c.arg(4) == lua.LString("de") {
		word.Aliases, word.German = word.Aliases[:len(word.Aliases)-1], append(word.German, c.text(3))
	}
}

func (d *declarations) declareTexts(c call) {
	texts := c.spec(1)
	for _, key := range texts.keys() {
		d.schema.Texts[key] = texts.wordingAt(key)
		if d.callingSource() != Engine {
			d.spelling.textKeys[key] = true
		}
	}
}

func (d *declarations) declareHelp(c call) {
	name, texts := c.text(1), c.spec(2)
	for _, key := range texts.keys() {
		help := texts.proseAt(key)
		d.later(func() error {
			category, err := d.schema.Category(name)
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
