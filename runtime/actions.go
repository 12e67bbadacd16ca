package runtime

import (
	"errors"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// line plays a statement that starts with no keyword. Its first word is a kind or a command before it is a name.
func (s *Session) line(statement *lang.Statement, node *lang.Line) error {
	if kind, ok := s.kindOf(node.Head); ok {
		return s.declare(statement, node, kind)
	}
	var err error
	if command, ok := s.engine.Schema.Commands.Find(node.Head.Key); ok && !node.Head.Quoted {
		err = s.command(node, command)
	} else {
		err = s.turn(node)
	}
	if err == nil {
		s.recordLine(statement.Bare.Excerpt())
	}
	return err
}

func (s *Session) command(node *lang.Line, declared *schema.Action) error {
	bound, err := bindCommand(node, declared)
	if err != nil {
		return err
	}
	commands, err := s.evalActions(0, []*boundAction{bound})
	if err != nil {
		return err
	}
	return s.engine.Command(declared, commands[0])
}

func bindCommand(node *lang.Line, declared *schema.Action) (*boundAction, error) {
	if len(node.Phrases) > 1 || node.Braced {
		return nil, fault(node.Head.Span, "a command stands alone on its line: %s", "ein Befehl steht allein in seiner Zeile: %s", declared.Usage())
	}
	var rest lang.Phrase
	if len(node.Phrases) == 1 {
		rest = node.Phrases[0]
	}
	return bindArguments(declared, node.Head.Span, rest)
}

// bindTurn finds whose line it is, and what it holds.
func (s *Session) bindTurn(node *lang.Line) (value.ID, []*boundAction, error) {
	actor, err := s.resolveCombatant(node.Head)
	if err != nil {
		return 0, nil, s.unknownHead(node)
	}
	if node.Braced {
		return 0, nil, fault(node.Head.Span, "a turn takes no braces", "ein Zug hat keine geschweiften Klammern")
	}
	if len(node.Phrases) == 0 || node.Phrases[0].Empty() {
		return 0, nil, fault(node.Head.Span, "what does %s do? An action must follow the name", "was tut %s? Auf den Namen muss eine Handlung folgen", node.Head.Text)
	}
	bound, err := s.bindActions(node.Phrases)
	return actor, bound, err
}

// unknownHead says that a line's first word means nothing.
func (s *Session) unknownHead(node *lang.Line) error {
	head, declared := node.Head, s.engine.Schema
	if meanings := s.state.Lookup(head.Key); meanings.IsGroup || s.state.Pick(meanings, isTemplate) != nil {
		return s.unknownCombatant(head)
	}
	if _, isAction := declared.Actions.Find(head.Key); isAction {
		return fault(head.Span, "who does this? Put the combatant's name before `%s`", "wer tut das? Setze den Namen des Kämpfers vor `%s`", head.Text)
	}
	candidates := slices.Concat(declared.Kinds.Spellings(), []string{"template", "vorlage"})
	if node.Braced {
		return unknown(head, append(candidates, statementWords()...), "there is no kind `%s` to declare", "es gibt keine Art `%s`, die sich deklarieren ließe", head.Text)
	}
	return unknown(head, slices.Concat(s.combatantNames(), declared.Commands.Spellings(), candidates, statementWords()),
		"`%s` is no combatant, statement or command", "`%s` ist weder Kämpfer noch Anweisung oder Befehl", head.Text)
}

func statementWords() []string {
	var words []string
	for _, keyword := range lang.Keywords() {
		if keyword.Role == "statement" {
			words = append(append(words, keyword.English), keyword.German...)
		}
	}
	return words
}

func allFree(bound []*boundAction) bool {
	return !slices.ContainsFunc(bound, func(action *boundAction) bool { return !action.declared.Free })
}

func (s *Session) turn(node *lang.Line) error {
	// An `on` block may bring the actor in as the clock runs on.
	if _, unknown := s.resolveCombatant(node.Head); unknown != nil && len(s.state.Triggers) > 0 && !s.staging {
		if err := s.engine.Proceed(); err != nil && !errors.Is(locate(err, node.Head.Span), ErrRefused) {
			return err
		}
	}
	actor, bound, err := s.bindTurn(node)
	if err != nil {
		return err
	}
	var reached error
	if !allFree(bound) {
		if s.staging {
			return noTurnsHere(node.Head.Span)
		}
		if reached = locate(s.engine.Reach(actor), node.Head.Span); reached != nil && !errors.Is(reached, ErrRefused) {
			return reached
		}
	}
	// Worked out even if it is not the actor's turn, since an unknown name counts for more than a refusal.
	actions, err := s.evalActions(actor, bound)
	if reached != nil && (err == nil || errors.Is(err, ErrRefused)) {
		return reached
	}
	if err != nil {
		return err
	}
	s.noteActions(actions)
	return locateAction(s.engine.Play(actor, actions, false), bound)
}

func noTurnsHere(at lang.Span) error {
	return fault(at, "an `on` block runs between turns, so it cannot play one or move the clock",
		"ein `sobald`-Block läuft zwischen den Zügen, kann also keinen spielen und die Uhr nicht bewegen")
}

func (s *Session) then(node *lang.Then) error {
	bound, err := s.bindActions(node.Actions)
	if err != nil {
		return err
	}
	actor, err := s.engine.Resume()
	if err != nil {
		return err
	}
	actions, err := s.evalActions(actor, bound)
	if err != nil {
		return err
	}
	s.noteActions(actions)
	return locateAction(s.engine.Play(actor, actions, true), bound)
}

// locateAction points a refusal at the action that it is about.
func locateAction(err error, bound []*boundAction) error {
	if refused := (*engine.Refusal)(nil); errors.As(err, &refused) && refused.Action > 0 {
		return locate(err, bound[refused.Action-1].Span)
	}
	return err
}

// evalActions works out the arguments of an actor's actions, or of a command for actor 0.
// All are worked out before any is refused, so that a refusal never hides a mistake.
func (s *Session) evalActions(actor value.ID, bound []*boundAction) ([]value.Value, error) {
	outer := s.scope.self
	s.scope.self = actor
	defer func() { s.scope.self = outer }()

	actions := make([]value.Value, len(bound))
	for i, action := range bound {
		var err error
		if actions[i], err = s.evalAction(action); err != nil {
			return nil, err
		}
	}
	for i, action := range bound {
		var err error
		if actions[i], err = s.admit(actor, action, actions[i]); err != nil {
			return nil, err
		}
	}
	return actions, nil
}

// evalAction returns the record that Lua sees of an action: its name and its arguments, a flag being true.
func (s *Session) evalAction(action *boundAction) (value.Value, error) {
	keys, items := []string{"name"}, []value.Value{value.OfText(action.declared.Name)}
	for _, arg := range action.args {
		v := value.OfTruth(true)
		if arg.expr != nil {
			var err error
			if v, err = s.evalFor(paramSlot(arg.param), arg.expr); err != nil {
				return value.Value{}, err
			}
		}
		keys, items = append(keys, arg.param.Name), append(items, v)
	}
	return value.OfRecord(keys, items), nil
}

// admit checks an action's values against their limits, and puts each carrier's own gear in place of its name.
func (s *Session) admit(actor value.ID, bound *boundAction, action value.Value) (value.Value, error) {
	items := slices.Clone(action.Items())
	for i, arg := range bound.args {
		v := items[i+1]
		if err := checkBounds(paramSlot(arg.param), v, arg.Span); err != nil {
			return action, err
		}
		carrier := actor
		if owner := action.Get(arg.param.Owner); s.isCombatant(owner) {
			carrier = owner.ID()
		}
		var err error
		items[i+1], err = mapEntities(v, func(ref value.Value) (value.Value, error) {
			return s.admitEntity(ref, actor, carrier, arg)
		})
		if err != nil {
			return action, err
		}
	}
	return action.WithItems(items), nil
}

func (s *Session) admitEntity(ref value.Value, actor, carrier value.ID, arg boundArg) (value.Value, error) {
	entity := s.state.Entity(ref.ID())
	switch {
	case entity.Template:
		return ref, s.unknownCombatant(lang.Name{Span: arg.Span, Text: entity.Name, Key: entity.Key})
	case actor != 0 && entity.Is(schema.Absent):
		return ref, refusal(arg.Span, "%s has left the fight", "%s hat den Kampf verlassen", entity.Name)
	case carrier == 0 || arg.param.Unowned || !s.engine.Schema.Kinds.All[entity.Kind].Gear || s.engine.IsItem(entity.ID):
		return ref, nil
	}
	if own, ok := s.state.Carried(carrier, entity); ok {
		return own, nil
	}
	missing := fault(arg.Span, "%s does not have %s", "%s hat %s nicht", s.state.Entity(carrier).Name, entity.Name)
	var carried []message.Text
	for _, id := range s.state.Entity(carrier).Gear {
		if gear := s.state.Entity(id); gear.Kind == entity.Kind {
			carried = append(carried, message.Verbatim(gear.Name))
		}
	}
	if carried != nil {
		missing.Hint = message.New("At hand: %s.", "Zur Hand: %s.", message.Join(carried, message.Verbatim(", ")))
	}
	return ref, marked{at: missing, sort: ErrRefused}
}

// mapEntities replaces each entity in a value or its lists.
func mapEntities(v value.Value, replace func(value.Value) (value.Value, error)) (_ value.Value, err error) {
	if v.Kind == value.Entity {
		return replace(v)
	}
	if v.Kind != value.List {
		return v, nil
	}
	items := make([]value.Value, len(v.Items()))
	for i, item := range v.Items() {
		if items[i], err = mapEntities(item, replace); err != nil {
			return v, err
		}
	}
	return value.OfList(items), nil
}
