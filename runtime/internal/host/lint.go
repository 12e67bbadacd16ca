package host

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

const mostWarnings = 50

// keys are those that the rules read of an action or a condition, or their statistics.
// Each has the strings that it may be, or none if it may be any.
type keys map[string][]string

// declareKeys is rules.keys.
func (d *declarations) declareKeys(c call) {
	known, s := d.keys[c.text(1)], c.spec(2)
	c.want(1, known != nil, `"action", "condition" or "statistic"`, `"action", "condition" oder "statistic"`)
	for key, item := s.table.Next(lua.LNil); key != lua.LNil; key, item = s.table.Next(key) {
		var words []string
		d.charge(costOfWord)
		if key.Type() == lua.LTString {
			item, words = key, s.texts(key.String())
		}
		c.want(2, item.Type() == lua.LTString, "a table of names", "eine Tabelle von Namen")
		known[item.String()] = append(known[item.String()], words...)
	}
}

// note takes in the keys that the engine has read of a table.
func (k keys) note(s *spec) {
	for _, key := range s.read {
		if _, known := k[key]; !known {
			k[key] = nil
		}
	}
}

// linter finds the parts of a user's Lua that nothing will read. Such Lua loads, so they are only warnings.
type linter struct {
	schema *schema.Schema
	// mentions are all in the user's files, by name.
	mentions map[string][]placedMention
}

type placedMention struct {
	sandbox.Mention
	source *lang.Source
}

func newLinter(declared *schema.Schema, chunks []*sandbox.Chunk) *linter {
	l := &linter{schema: declared, mentions: map[string][]placedMention{}}
	for _, chunk := range chunks {
		source := lang.NewSource(chunk.Name, chunk.Source)
		for _, mention := range chunk.Mentions() {
			l.mentions[mention.Name] = append(l.mentions[mention.Name], placedMention{mention, source})
		}
	}
	return l
}

// lint runs once all is declared.
func (d *declarations) lint(l *linter) {
	if len(l.mentions) == 0 {
		return
	}
	for _, action := range d.schema.Actions.All {
		l.checkKeys(&action.Word, "actions", d.actions, d.keys["action"])
	}
	for _, condition := range d.schema.Conditions.All {
		l.checkKeys(&condition.Word, "conditions", d.conditions, d.keys["condition"])
		l.checkStatistics(condition, d.sums.modifies[condition.Index], d.keys["statistic"])
	}
	for _, rule := range d.schema.Rules.All {
		l.checkCalled(rule)
	}
	for _, kind := range d.schema.Kinds.All {
		for _, field := range kind.Fields.All {
			l.checkReset(kind, field)
		}
	}
	slices.SortStableFunc(d.schema.Warnings, func(a, b *lang.Error) int { return cmp.Or(cmp.Compare(a.Source.Name, b.Source.Name), a.Start-b.Start) })
}

// find returns the first mention of a name in one of some ways, or nil.
func (l *linter) find(name string, uses ...sandbox.Use) *placedMention {
	mentions := l.mentions[name]
	if i := slices.IndexFunc(mentions, func(m placedMention) bool { return slices.Contains(uses, m.Use) }); i >= 0 {
		return &mentions[i]
	}
	return nil
}

// warn passes over what no file of the user's mentions, which is not for them to mend.
func (l *linter) warn(at *placedMention, hint message.Text, english, german string, args ...any) {
	if at == nil || len(l.schema.Warnings) == mostWarnings {
		return
	}
	lines := strings.SplitAfter(at.source.Text, "\n")
	start := min(len(strings.Join(lines[:min(at.Line-1, len(lines))], ""))+at.Column-1, len(at.source.Text))
	l.schema.Warnings = append(l.schema.Warnings,
		lang.Errorf(lang.Span{Source: at.source, Start: start, End: start}, "warning: %s", "Warnung: %s", message.New(english, german, args...)).WithHint(hint))
}

// hintAt suggests the nearest of some words, or else lists them.
func hintAt(word string, known []string) message.Text {
	if suggestion := lang.Suggest(word, known); !suggestion.IsZero() || len(known) == 0 {
		return suggestion
	}
	return message.New("There are: %s.", "Es gibt: %s.", strings.Join(known, ", "))
}

// checkKeys checks a declaration in rules.actions or rules.conditions, through which alone Lua could read a key of its own.
func (l *linter) checkKeys(of *schema.Word, category string, tables *lua.LTable, known keys) {
	table, _ := tables.RawGetString(of.Name).(*lua.LTable)
	if table == nil {
		return
	}
	for key, item := table.Next(lua.LNil); key != lua.LNil; key, item = table.Next(key) {
		name := lua.LVAsString(key)
		switch words, read := known[name]; {
		case !read && (l.find(category, sandbox.Read) == nil || l.find(name, sandbox.Read, sandbox.Quoted) == nil):
			l.warn(l.find(name, sandbox.Key, sandbox.Written), hintAt(name, slices.Sorted(maps.Keys(known))),
				"no rule reads the key `%s` of `%s`", "keine Regel liest den Schlüssel `%s` von `%s`", name, of.Name)
		case words != nil && item.Type() != lua.LTFunction && !slices.Contains(words, item.String()):
			l.warn(cmp.Or(l.find(item.String(), sandbox.Quoted), l.find(name, sandbox.Key, sandbox.Written)), hintAt(item.String(), words),
				"the rules know no `%s` as the `%s` of `%s`", "die Regeln kennen `%s` nicht als `%s` von `%s`", item.String(), name, of.Name)
		}
	}
}

func (l *linter) checkStatistics(condition *schema.Condition, modifies conditionModifiers, known keys) {
	for _, name := range slices.Sorted(maps.Keys(modifies.by)) {
		if _, read := known[name]; !read && (l.find("include", sandbox.Read) == nil || l.find(name, sandbox.Quoted) == nil) {
			l.warn(l.find(name, sandbox.Key, sandbox.Written), hintAt(name, slices.Sorted(maps.Keys(known))),
				"no rule reads the statistic `%s` that `%s` modifies", "keine Regel liest den Wert `%s`, den `%s` verändert", name, condition.Name)
		}
	}
}

// calls reports whether the user's Lua calls a rule, or queues it.
func (l *linter) calls(name string) bool {
	return l.find(name, sandbox.Quoted, sandbox.Read) != nil
}

// servesAction reports whether a rule is named after an action of its mod. A game may call it by the action's name.
func (l *linter) servesAction(rule *schema.Rule) bool {
	return slices.ContainsFunc(l.schema.Actions.All, func(action *schema.Action) bool {
		return action.Source == rule.Source && strings.HasPrefix(rule.Name, action.Name+"_")
	})
}

// checkCalled warns of a rule that a mod defines and nothing calls, which is most likely a guess at the name of a hook.
func (l *linter) checkCalled(rule *schema.Rule) {
	hooks := append(strings.Fields(optionalRules), "begin_fight", "tactic")
	if l.schema.IsMod(rule.Source) && !slices.Contains(hooks, rule.Name) && !l.calls(rule.Name) && !l.servesAction(rule) &&
		l.find("rule", sandbox.Indexed) == nil {
		l.warn(l.find(rule.Name, sandbox.Written), hintAt(rule.Name, hooks), "nothing calls the rule `%s`", "nichts ruft die Regel `%s` auf", rule.Name)
	}
}

func (l *linter) checkReset(kind *schema.Kind, field *schema.Field) {
	switch at := l.find(field.Name, sandbox.Quoted); {
	case field.Reset != schema.EachTurn || kind.Index == schema.CombatantKind:
	case l.schema.AsFirstReleased():
		l.warn(at, message.Text{}, "in revision 1, a turn resets only the fields of a combatant, and not `%s`",
			"in Fassung 1 setzt ein Zug nur die Felder eines Kämpfers zurück, nicht aber `%s`", field.Name)
	case !kind.Gear && kind.Index != schema.FightKind:
		l.warn(at, message.New(`There is also reset = "round".`, `Es gibt auch reset = "round".`),
			"the kind `%s` has no owner, so no turn resets `%s`", "die Art `%s` hat keinen Besitzer, also setzt kein Zug `%s` zurück", kind.Name, field.Name)
	}
}
