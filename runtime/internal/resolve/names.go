// Package resolve finds what a script's words mean: the combatant, condition or action behind a name, and which argument
// each word of a phrase is. It evaluates nothing, and of the state it changes only what names mean. Start at Names.
package resolve

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sentence"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Names looks up names in one encounter under one ruleset.
type Names struct {
	Schema *schema.Schema
	State  *state.State
	// Fetch makes an entity of an entry of the library. Only who evaluates needs it.
	Fetch func(entry *schema.Item, mention lang.Name) (value.Value, error)
	// bound keeps the actions that were bound, since that seldom depends on more than the ruleset's declarations.
	bound map[lang.Span]*Action
	// settled keeps whole lines, and grammar is nil until a sentence needs it.
	settled map[lang.Span]settled
	grammar *sentence.Grammar
}

// New returns the names of a ruleset and an encounter.
func New(declared *schema.Schema, encounter *state.State) *Names {
	return &Names{Schema: declared, State: encounter, bound: map[lang.Span]*Action{}, settled: map[lang.Span]settled{}}
}

// Named finds what the script or the ruleset has declared under a folded name.
func (n *Names) Named(key string) (value.Value, bool) {
	meanings := n.State.Lookup(key)
	if meanings.Bound {
		return meanings.Variable, true
	}
	if combatant := n.State.Pick(meanings, (*state.Entity).IsCombatant); combatant != nil {
		return combatant.Ref(), true
	}
	switch {
	case len(meanings.Entities) > 0:
		return n.State.Ref(meanings.Entities[0]), true
	case meanings.Name != "":
		return value.OfText(meanings.Name), true
	}
	// What a game has gained since its first release comes after the words that a script may know already.
	if v, ok := n.declared(key, false); ok {
		return v, true
	}
	return n.declared(key, true)
}

// declared finds what the ruleset has under a folded name, among the words that yield or among the others.
func (n *Names) declared(key string, yielding bool) (value.Value, bool) {
	declared := n.Schema
	if item, ok := declared.Items.Find(key); ok && declared.Items.Yields(key) == yielding {
		return item.Value(), true
	}
	if option, ok := declared.Options.Find(key); ok && declared.Options.Yields(key) == yielding {
		if option.Index >= len(n.State.Options) { // as in the baseline of a comparison, which lacks the option's mod
			return option.Default, true
		}
		return n.State.Options[option.Index], true
	}
	for _, set := range declared.Sets.All {
		if word, ok := set.Words.Find(key); ok && set.Words.Yields(key) == yielding {
			return value.OfText(word.Name), true
		}
	}
	if condition, ok := declared.Conditions.Find(key); ok && declared.Conditions.Yields(key) == yielding {
		return value.OfText(condition.Name), true
	}
	return value.Value{}, false
}

// Combatants returns their names, in the order of declaration.
func (n *Names) Combatants() []string {
	names := make([]string, len(n.State.Combatants))
	for i, id := range n.State.Combatants {
		names[i] = n.State.Entity(id).Name
	}
	return names
}

// UnknownCombatant says that a name is nobody in the encounter.
func (n *Names) UnknownCombatant(name lang.Name) *lang.Error {
	meanings := n.State.Lookup(name.Key)
	switch {
	case len(meanings.Group) > 0:
		return lang.Errorf(name.Span, "`%s` is a group; name one of it, such as %s", "`%s` ist eine Gruppe; nenne ein Mitglied, etwa %s",
			name.Text, lang.QuoteName(n.State.Entity(meanings.Group[0]).Name))
	case n.State.Pick(meanings, IsTemplate) != nil:
		return lang.Errorf(name.Span, "`%s` is a template, which is not in the fight; declare a combatant like it",
			"`%s` ist eine Vorlage und nimmt nicht am Kampf teil; deklariere einen Kämpfer wie sie", name.Text)
	case meanings.Side != 0:
		return lang.Errorf(name.Span, "`%[1]s` is a side; name one of it, or write `for X in %[1]s { ... }`",
			"`%[1]s` ist eine Seite; nenne ein Mitglied oder schreibe `für X in %[1]s { ... }`", name.Text)
	default:
		return diag.Unknown(name, n.Combatants(), "there is no combatant `%s`", "es gibt keinen Kämpfer `%s`", name.Text)
	}
}

// IsTemplate is for State.Pick.
func IsTemplate(entity *state.Entity) bool { return entity.Template }

// Combatant finds a combatant by its name, or by a variable that holds it.
func (n *Names) Combatant(name lang.Name) (value.ID, error) {
	meanings := n.State.Lookup(name.Key)
	if meanings.Bound && n.State.IsCombatant(meanings.Variable) {
		return meanings.Variable.ID(), nil
	}
	if combatant := n.State.Pick(meanings, (*state.Entity).IsCombatant); combatant != nil {
		return combatant.ID, nil
	}
	return 0, n.UnknownCombatant(name)
}

// Condition resolves a condition to its index, or an effect to its entity.
func (n *Names) Condition(name lang.Name) (value.Value, error) {
	isEffect := func(entity *state.Entity) bool { return n.Schema.Kinds.All[entity.Kind].Effect }
	meanings := n.State.Lookup(name.Key)
	if effect := n.State.Pick(meanings, isEffect); effect != nil {
		return effect.Ref(), nil
	}
	conditions := &n.Schema.Conditions
	key := name.Key
	if held := meanings.Variable; held.Kind == value.Entity && isEffect(n.State.Entity(held.ID())) {
		return held, nil
	} else if held.Kind == value.Text {
		key = lang.Fold(held.Text())
	}
	if found, ok := conditions.Find(key); ok {
		return value.OfInt(found.Index), nil
	}
	candidates := append(conditions.Spellings(), n.Entities(isEffect)...)
	return value.Value{}, diag.Unknown(name, candidates, "there is no condition or effect `%s`", "es gibt keinen Zustand oder Effekt `%s`", name.Text)
}

// Entities returns the names of those that pass a test.
func (n *Names) Entities(wanted func(*state.Entity) bool) []string {
	return n.State.Names(func(meanings state.Meanings) bool { return n.State.Pick(meanings, wanted) != nil })
}

// Field finds a field that a script names.
func Field(kind *schema.Kind, name lang.Name) (*schema.Field, error) {
	if field, ok := kind.Fields.Find(name.Key); ok {
		return field, nil
	}
	return nil, diag.Unknown(name, kind.Fields.Spellings(), "a %s has no field `%s`", "bei `%s` gibt es kein Feld `%s`", kind.Typed(), name.Text)
}

// CheckUsable refuses a name that could not be used once it is declared.
func CheckUsable(name lang.Name, reserved func(lang.Name) bool) error {
	if name.Key == "" {
		return lang.Errorf(name.Span, "a name cannot be empty", "ein Name darf nicht leer sein")
	}
	if reserved(name) {
		return lang.Errorf(name.Span, "`%s` is a word of the language", "`%s` ist ein Wort der Sprache", name.Text).
			WithHint(message.New("Choose another name, or write it in quotes wherever it stands.",
				"Wähle einen anderen Namen, oder setze ihn überall in Anführungszeichen."))
	}
	return nil
}

// CheckClock fails unless the game's clock counts in a unit.
func (n *Names) CheckClock(unit string) error {
	switch unit {
	case n.Schema.Game.Clock:
		return nil
	case "round":
		return message.New("this game counts ticks, not rounds", "dieses Spiel zählt Ticks, keine Runden")
	default:
		return message.New("this game counts rounds, not ticks", "dieses Spiel zählt Runden, keine Ticks")
	}
}

// WritableField is Field for one that a script may give a value.
func WritableField(kind *schema.Kind, name lang.Name) (*schema.Field, error) {
	field, err := Field(kind, name)
	if err == nil && field.ReadOnly {
		err = lang.Errorf(name.Span, "`%s` can only be read", "`%s` lässt sich nur lesen", name.Text)
	}
	return field, err
}

// TacticOf returns a combatant's tactic, or nil. It may be declared after the combatant.
func (n *Names) TacticOf(combatant *state.Entity) (*lang.Tactic, error) {
	named := combatant.Values[schema.TacticField]
	if named.IsNone() {
		return nil, nil
	}
	if tactic := n.State.Lookup(lang.Fold(named.Text())).Tactic; tactic != nil {
		return tactic, nil
	}
	candidates := n.State.Names(func(meanings state.Meanings) bool { return meanings.Tactic != nil })
	return nil, diag.Unknown(lang.Name{Span: combatant.Place, Text: named.Text()}, candidates,
		"%s has the tactic `%s`, which nothing declares", "%s hat die Taktik `%s`, die nirgends deklariert ist", combatant.Name, named.Text())
}

// CheckRollers fails if a rolls clause names someone who is not in the encounter.
func (n *Names) CheckRollers(clause ...lang.Fix) error {
	for _, fix := range clause {
		if roller := fix.Roller; roller.Key != "" && n.State.Combatant(roller.Key) == nil {
			return n.UnknownCombatant(roller)
		}
	}
	return nil
}

// CheckUsed fails, with a text, at the first face of a rolls clause that was never taken. The clause may be nil.
// If the face's roller is not in the encounter, it says that instead.
func (n *Names) CheckUsed(fixed *fate.Fixed, unused message.Text) error {
	if fixed != nil {
		if fix, face, found := fixed.Unused(); found && face.Answer != nil {
			return cmp.Or(n.CheckRollers(fix), notOffered(face.Answer, fixed.Offered()))
		} else if found {
			return cmp.Or[error](n.CheckRollers(fix), &lang.Error{Span: face.Span, Message: unused})
		}
	}
	return nil
}

// UnknownWord says that a word in an expression means nothing.
func (n *Names) UnknownWord(name lang.Name) error {
	candidates := slices.Concat(n.State.Names(func(state.Meanings) bool { return true }), n.Schema.Items.Spellings(), n.Schema.Conditions.Spellings())
	for _, set := range n.Schema.Sets.All {
		candidates = append(candidates, set.Words.Spellings()...)
	}
	return diag.Unknown(name, append(candidates, keywords("value")...), "nothing is called `%s`", "nichts heißt `%s`", name.Text)
}

// SetVariable makes a name stand for a value.
func (n *Names) SetVariable(name lang.Name, v value.Value) error {
	if err := CheckUsable(name, lang.ReservedInExpressions); err != nil {
		return err
	}
	if n.State.Combatant(name.Key) != nil {
		return lang.Errorf(name.Span, "`%s` is declared already, so it cannot name a value", "`%s` ist schon deklariert und kann keinen Wert benennen", name.Text)
	}
	n.State.Define(name.Text, func(meanings *state.Meanings) { meanings.Variable, meanings.Bound = v, true })
	return nil
}

// AnnounceSides declares the sides of combatants who are yet to come, so that expressions can name them already.
func (n *Names) AnnounceSides(body []*lang.Statement) {
	for _, statement := range body {
		line, ok := statement.Node.(*lang.Line)
		if !ok || !lang.Means(line.Head, "combatant") {
			continue
		}
		for _, entry := range line.Entries {
			field, _ := n.Schema.Combatant().Fields.Find(entry.Field.Key)
			n.AnnounceSide(field, entry.Value)
		}
	}
}

// AnnounceSide declares the side that an expression names, if it is given to the field `side`.
func (n *Names) AnnounceSide(field *schema.Field, expr lang.Expr) {
	isSide := field == n.Schema.Combatant().Fields.All[schema.SideField]
	if name, named := NameOf(expr); isSide && named && !n.ReadsVariable(FieldSlot(field), name) {
		n.State.Side(name.Text)
	}
}
