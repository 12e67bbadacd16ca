package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// word resolves a bare word where no type is expected.
func (s *Session) word(node *lang.Word) (value.Value, error) {
	if node.Builtin != "" {
		return s.builtin(node)
	}
	if v, ok := s.named(node.Key); ok {
		return v, nil
	}
	declared := s.engine.Schema
	candidates := slices.Concat(s.state.Names(func(state.Meanings) bool { return true }), declared.Items.Spellings(), declared.Conditions.Spellings())
	for _, set := range declared.Sets.All {
		candidates = append(candidates, set.Words.Spellings()...)
	}
	for _, keyword := range lang.Keywords() {
		if keyword.Role == "value" {
			candidates = append(append(candidates, keyword.English), keyword.German...)
		}
	}
	return value.Value{}, unknown(node.Name, candidates, "nothing is called `%s`", "nichts heißt `%s`", node.Text)
}

// named finds what the script or the ruleset has declared under a folded name.
func (s *Session) named(key string) (value.Value, bool) {
	meanings := s.state.Lookup(key)
	if meanings.Bound {
		return meanings.Variable, true
	}
	if combatant := s.state.Pick(meanings, (*state.Entity).IsCombatant); combatant != nil {
		return combatant.Ref(), true
	}
	switch {
	case len(meanings.Entities) > 0:
		return s.state.Ref(meanings.Entities[0]), true
	case meanings.Name != "":
		return value.OfText(meanings.Name), true
	}
	declared := s.engine.Schema
	if item, ok := declared.Items.Find(key); ok {
		return item.Value(), true
	}
	if option, ok := declared.Options.Find(key); ok {
		return s.state.Options[option.Index], true
	}
	for _, set := range declared.Sets.All {
		if word, ok := set.Words.Find(key); ok {
			return value.OfText(word.Name), true
		}
	}
	if condition, ok := declared.Conditions.Find(key); ok {
		return value.OfText(condition.Name), true
	}
	return value.Value{}, false
}

func (s *Session) builtin(node *lang.Word) (value.Value, error) {
	switch node.Builtin {
	case "true", "false":
		return value.OfTruth(node.Builtin == "true"), nil
	case "none":
		return value.Value{}, nil
	case "turn":
		if !s.state.Turn.Open {
			return value.Value{}, nil
		}
		return s.state.Ref(s.state.Turn.Actor), nil
	case "tick", "round":
		return value.OfInt(s.state.Timeline().Now + s.scope.ahead), s.checkClock(node.Builtin)
	case "over":
		over, _ := s.engine.Outcome()
		return value.OfTruth(over), nil
	case "winner":
		if _, winner := s.engine.Outcome(); winner != state.NoSide {
			return value.OfText(s.state.Sides[winner].Name), nil
		}
		return value.Value{}, nil
	case "last":
		return s.result(int64(len(s.state.Results)))
	case "odds":
		return value.Value{}, message.New("read odds.mean, odds.min or odds.max", "lies odds.mean, odds.min oder odds.max")
	default:
		return s.selectOne(node, nil)
	}
}

// checkClock fails unless the game's clock counts in a unit.
func (s *Session) checkClock(unit string) error {
	switch unit {
	case s.engine.Schema.Game.Clock:
		return nil
	case "round":
		return message.New("this game counts ticks, not rounds", "dieses Spiel zählt Ticks, keine Runden")
	default:
		return message.New("this game counts rounds, not ticks", "dieses Spiel zählt Runden, keine Ticks")
	}
}

func (s *Session) combatantNamed(key string) *state.Entity {
	return s.state.Pick(s.state.Lookup(key), (*state.Entity).IsCombatant)
}

// combatantNames returns the candidates for a misspelt combatant.
func (s *Session) combatantNames() []string {
	names := make([]string, len(s.state.Combatants))
	for i, id := range s.state.Combatants {
		names[i] = s.state.Entity(id).Name
	}
	return names
}

func (s *Session) unknownCombatant(name lang.Name) *lang.Error {
	meanings := s.state.Lookup(name.Key)
	switch {
	case len(meanings.Group) > 0:
		return fault(name.Span, "`%s` is a group; name one of it, such as %s", "`%s` ist eine Gruppe; nenne ein Mitglied, etwa %s",
			name.Text, lang.QuoteName(s.state.Entity(meanings.Group[0]).Name))
	case s.state.Pick(meanings, isTemplate) != nil:
		return fault(name.Span, "`%s` is a template, which is not in the fight; declare a combatant like it",
			"`%s` ist eine Vorlage und nimmt nicht am Kampf teil; deklariere einen Kämpfer wie sie", name.Text)
	default:
		return unknown(name, s.combatantNames(), "there is no combatant `%s`", "es gibt keinen Kämpfer `%s`", name.Text)
	}
}

func isTemplate(entity *state.Entity) bool { return entity.Template }

// evalCombatant works out an expression that must be someone in the encounter.
func (s *Session) evalCombatant(expr lang.Expr) (value.ID, error) {
	name, isName := nameOf(expr)
	if word, isWord := expr.(*lang.Word); isName && (!isWord || word.Builtin == "") {
		return s.resolveCombatant(name)
	}
	v, err := s.eval(expr)
	if err != nil {
		return 0, err
	}
	if v.Kind == value.Text {
		return s.resolveCombatant(lang.Name{Span: expr.Place(), Text: v.Text(), Key: lang.Fold(v.Text())})
	}
	if !s.isCombatant(v) {
		return 0, s.wrongKind(expr, v, message.New("a combatant", "ein Kämpfer"))
	}
	return v.ID(), nil
}

// resolveCombatant finds a combatant by its name, or by a variable that holds it.
func (s *Session) resolveCombatant(name lang.Name) (value.ID, error) {
	meanings := s.state.Lookup(name.Key)
	if meanings.Bound && s.isCombatant(meanings.Variable) {
		return meanings.Variable.ID(), nil
	}
	if combatant := s.state.Pick(meanings, (*state.Entity).IsCombatant); combatant != nil {
		return combatant.ID, nil
	}
	return 0, s.unknownCombatant(name)
}

func (s *Session) isCombatant(v value.Value) bool {
	return v.Kind == value.Entity && s.state.Entity(v.ID()).IsCombatant()
}

// condition resolves a condition to its index, or an effect to its entity.
func (s *Session) condition(name lang.Name) (value.Value, error) {
	isEffect := func(entity *state.Entity) bool { return s.engine.Schema.Kinds.All[entity.Kind].Effect }
	meanings := s.state.Lookup(name.Key)
	if effect := s.state.Pick(meanings, isEffect); effect != nil {
		return effect.Ref(), nil
	}
	conditions := &s.engine.Schema.Conditions
	key := name.Key
	if held := meanings.Variable; held.Kind == value.Entity && isEffect(s.state.Entity(held.ID())) {
		return held, nil
	} else if held.Kind == value.Text {
		key = lang.Fold(held.Text())
	}
	if found, ok := conditions.Find(key); ok {
		return value.OfInt(found.Index), nil
	}
	candidates := append(conditions.Spellings(), s.entityNames(isEffect)...)
	return value.Value{}, unknown(name, candidates, "there is no condition or effect `%s`", "es gibt keinen Zustand oder Effekt `%s`", name.Text)
}

func (s *Session) entityNames(wanted func(*state.Entity) bool) []string {
	return s.state.Names(func(meanings state.Meanings) bool { return s.state.Pick(meanings, wanted) != nil })
}

// fieldOf finds a field that a script names.
func fieldOf(kind *schema.Kind, name lang.Name) (*schema.Field, error) {
	if field, ok := kind.Fields.Find(name.Key); ok {
		return field, nil
	}
	return nil, unknown(name, kind.Fields.Spellings(), "a %s has no field `%s`", "die Art %s hat kein Feld `%s`", kind.Typed(), name.Text)
}

// checkUsable refuses a name that could not be used once it is declared.
func checkUsable(name lang.Name, reserved func(lang.Name) bool) error {
	if name.Key == "" {
		return fault(name.Span, "a name cannot be empty", "ein Name darf nicht leer sein")
	}
	if reserved(name) {
		err := fault(name.Span, "`%s` is a word of the language", "`%s` ist ein Wort der Sprache", name.Text)
		err.Hint = message.New("Choose another name, or write it in quotes wherever it stands.",
			"Wähle einen anderen Namen, oder setze ihn überall in Anführungszeichen.")
		return err
	}
	return nil
}
