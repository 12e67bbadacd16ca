package host

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const (
	maxName         = 200
	maxProse        = 10_000
	maxPlaceholders = 100
)

// spec reads a table of named settings, and raises where one is of the wrong type.
type spec struct {
	values *values
	table  *lua.LTable
	read   []string
	room   [12]string // for read
}

// newSpec takes nil for an empty table.
func (vs *values) newSpec(table *lua.LTable) *spec {
	if table == nil {
		table = vs.vm.L.CreateTable(0, 0)
	}
	s := &spec{values: vs, table: table}
	s.read = s.room[:0]
	return s
}

func (c call) spec(i int) *spec {
	if c.arg(i) == lua.LNil {
		return c.newSpec(nil)
	}
	return c.newSpec(c.table(i))
}

func (s *spec) get(key string) lua.LValue {
	s.read = append(s.read, key)
	return s.table.RawGetString(key)
}

// close raises if the table has a key that was not asked for, which is most likely misspelt.
func (s *spec) close() {
	for key, _ := s.table.Next(lua.LNil); key != lua.LNil; key, _ = s.table.Next(key) {
		if name, ok := key.(lua.LString); ok && !slices.Contains(s.read, string(name)) {
			s.rejectKey(string(name))
		}
	}
}

// closeLoosely is close for a table that may hold keys of the ruleset's own: it raises only for a near miss.
func (s *spec) closeLoosely() {
	const tellingLength = 6 // shorter keys, such as `tick`, lie near too many others
	// A mod of release 1.0.0 may have a key near one that came later.
	telling := slices.DeleteFunc(slices.Clone(s.read), func(key string) bool { return len(key) < tellingLength || key == "phrasings" })
	for _, key := range s.keys() {
		hook, prefixed := strings.CutPrefix(key, "on_")
		if !slices.Contains(s.read, key) && (prefixed && slices.Contains(s.read, hook) || !lang.Suggest(key, telling).IsZero()) {
			s.rejectKey(key)
		}
	}
}

func (s *spec) rejectKey(key string) {
	known := slices.Compact(slices.Sorted(slices.Values(s.read)))
	s.values.vm.Raise(schema.Suggesting(message.New("`%s` means nothing here, where the keys are %s", "`%s` bedeutet hier nichts; es gibt %s",
		key, strings.Join(known, ", ")), key, known))
}

func (s *spec) reject(key string, wanted message.Text) {
	s.values.vm.Raise(message.New("`%s` must be %s, not %s", "`%s` muss %s sein, nicht %s",
		key, wanted, s.values.typeName(s.table.RawGetString(key))))
}

// want rejects a setting unless it is as the two texts describe it.
func (s *spec) want(key string, ok bool, english, german string) {
	if !ok {
		s.reject(key, message.Text{En: english, De: german})
	}
}

// setting returns a value of a Lua type, or that type's zero where the key is absent.
func setting[T lua.LValue](s *spec, key string) T {
	v := s.get(key)
	typed, ok := v.(T)
	if !ok && v != lua.LNil {
		s.reject(key, message.New("a %s", "vom Typ %s", typed.Type().String()))
	}
	return typed
}

func (s *spec) text(key string) string { return string(setting[lua.LString](s, key)) }

func (s *spec) flag(key string) bool { return bool(setting[lua.LBool](s, key)) }

// denied reports whether a setting that is true by default is false.
func (s *spec) denied(key string) bool { return !s.flag(key) && s.get(key) != lua.LNil }

func (s *spec) value(key string) value.Value { return s.values.mustPlain(s.get(key)) }

// integer returns an Int or None.
func (s *spec) integer(key string) value.Value {
	if _, open := s.table.RawGetString(key).(*sandbox.Symbol); !open {
		setting[lua.LNumber](s, key)
	}
	return s.value(key)
}

// combatant returns a combatant or None.
func (s *spec) combatant(key string) value.Value {
	v := s.value(key)
	s.want(key, v.IsNone() || isCombatant(v), "a combatant", "ein Kämpfer")
	return v
}

// choice returns the position of a setting among its words, from 1, or 0 where it is absent.
func (s *spec) choice(key string, words ...string) int {
	text := s.text(key)
	i := slices.Index(words, text)
	if i < 0 && text != "" {
		s.reject(key, message.Verbatim(`"`+strings.Join(words, `" | "`)+`"`))
	}
	return i + 1
}

// texts takes a string or a list of them.
func (s *spec) texts(key string) []string {
	texts := []string{}
	if v := s.value(key); !v.IsNone() {
		for _, item := range value.AsList(v) {
			texts = append(texts, item.Text())
			s.want(key, item.Kind == value.Text, "a string or a list of strings", "ein String oder eine Liste von Strings")
		}
	}
	return texts
}

// prose reads a text in both languages from this table. One that is missing is filled in from the other.
func (s *spec) prose() message.Text {
	english, german := s.sentence("en"), s.sentence("de")
	return message.Text{En: cmp.Or(english, german), De: cmp.Or(german, english)}
}

// proseAt takes { en = ..., de = ... }, or one string for both.
func (s *spec) proseAt(key string) message.Text {
	if s.get(key).Type() == lua.LTString {
		return message.Verbatim(s.sentence(key))
	}
	nested := s.nested(key)
	defer nested.close()
	return nested.prose()
}

// wordingAt is proseAt that also takes `why`, `hint` and `seen`.
func (s *spec) wordingAt(key string) schema.Wording {
	if s.get(key).Type() == lua.LTString {
		return schema.Wording{Text: s.proseAt(key)}
	}
	nested := s.nested(key)
	defer nested.close()
	return schema.Wording{Text: nested.prose(), Why: nested.proseAt("why"), Hint: nested.proseAt("hint"), Seen: nested.proseAt("seen")}
}

// sentence is a text that can be filled in quickly.
func (s *spec) sentence(key string) string {
	text := s.text(key)
	s.values.spend(len(text) / costOfItem)
	if len(text) > maxProse || strings.Count(text, "{") > maxPlaceholders {
		s.values.vm.Raise(message.New("a text has at most %d bytes and %d placeholders", "ein Text hat höchstens %d Bytes und %d Platzhalter",
			maxProse, maxPlaceholders))
	}
	return text
}

// nested returns the table under a key, or an empty one.
func (s *spec) nested(key string) *spec { return s.values.newSpec(setting[*lua.LTable](s, key)) }

// keys returns the table's string keys in the order they were written.
func (s *spec) keys() []string {
	var keys []string
	for key, _ := s.table.Next(lua.LNil); key != lua.LNil; key, _ = s.table.Next(key) {
		name, ok := key.(lua.LString)
		if !ok {
			s.values.vm.Raise(message.New("this table takes names as its keys, as in { name = {} }",
				"diese Tabelle nimmt Namen als Schlüssel, wie in { name = {} }"))
		}
		s.values.charge(costOfWord + len(name))
		keys = append(keys, string(name))
	}
	return keys
}

// list returns the tables in a list.
func (s *spec) list(key string) []*spec {
	list := s.nested(key).table
	first, _ := list.Next(lua.LNil)
	s.want(key, first.Type() != lua.LTString, "a list of tables", "eine Liste von Tabellen")
	specs := make([]*spec, list.Len())
	for i := range specs {
		table, ok := list.RawGetInt(i + 1).(*lua.LTable)
		s.want(key, ok, "a list of tables", "eine Liste von Tabellen")
		specs[i] = s.values.newSpec(table)
	}
	return specs
}

// word reads what every declaration has.
func (d *declarations) word(s *spec, name string) schema.Word {
	word := schema.Word{
		Name: name, German: s.texts("de"), Aliases: s.texts("aliases"), Printed: s.texts("printed_as"),
		Label: s.proseAt("label"), Help: s.proseAt("help"), Source: d.unit,
	}
	d.checkName(word.Label.En)
	d.checkName(word.Label.De)
	for _, spelling := range word.Spellings() {
		d.checkSpelling(spelling)
	}
	return word
}

func (d *declarations) checkName(name string) {
	d.charge(costOfWord)
	if len(name) > maxName {
		d.vm.Raise(message.New("a name or a label has at most %d bytes", "ein Name oder eine Bezeichnung hat höchstens %d Bytes", maxName))
	}
}

func (d *declarations) checkSpelling(spelling string) {
	d.checkName(spelling)
	if !lang.IsWord(spelling) {
		d.vm.Raise(message.New("a script could not write `%s`: a name holds letters, digits and _, and does not read as dice",
			"ein Skript könnte `%s` nicht schreiben: ein Name besteht aus Buchstaben, Ziffern und _ und liest sich nicht wie Würfel", spelling))
	}
}

// typed reads a type into its place, which must not move until the host has finished loading.
func (d *declarations) typed(s *spec, into *schema.Type) {
	*into = schema.Type{Names: s.texts("type"), Min: s.integer("min"), Max: s.integer("max"), Nullable: s.flag("nullable")}
	into.Nested = s.get("list") == lua.LString("nested")
	into.List = into.Nested || s.flag("list")
	s.want("type", len(into.Names) > 0, "given, such as \"integer\"", "angegeben, etwa \"integer\",")
	d.later(func() error { return d.schema.Resolve(into) })
}
