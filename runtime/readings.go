package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// field reads X.field.
func (s *Session) field(node *lang.Field) (value.Value, error) {
	if word, ok := node.Of.(*lang.Word); ok && word.Builtin == "odds" {
		return s.readOdds(node.Name)
	}
	of, err := s.owner(node.Of)
	if err != nil {
		return of, err
	}
	switch of.Kind {
	case value.Entity:
		return s.entityField(of, node.Name)
	case value.Record:
		field, err := fieldOf(s.engine.Schema.Result(), node.Name)
		if err != nil {
			return of, err
		}
		if v := of.Get(field.Name); !v.IsNone() {
			return v, nil
		}
		return field.Default, nil
	case value.Point:
		if at := of.Space().At; node.Name.Key == "x" {
			return value.OfInt(at.X), nil
		} else if node.Name.Key == "y" {
			return value.OfInt(at.Y), nil
		}
	}
	return of, fault(node.Span, "%s has no field `%s`", "%s hat kein Feld `%s`", s.show(of), node.Name.Text)
}

// owner works out what stands before a dot, where a text is a name.
func (s *Session) owner(expr lang.Expr) (value.Value, error) {
	of, err := s.eval(expr)
	if err != nil || of.Kind != value.Text {
		return of, err
	}
	name := lang.Name{Span: expr.Place(), Text: of.Text(), Key: lang.Fold(of.Text())}
	if named, ok := s.named(name.Key); ok && named.Kind == value.Entity {
		return named, nil
	}
	return of, s.unknownCombatant(name)
}

func (s *Session) entityField(of value.Value, name lang.Name) (value.Value, error) {
	field, err := fieldOf(s.engine.Schema.Kinds.All[of.Tag], name)
	if err != nil {
		if name.Key == "name" {
			return value.OfText(s.state.Entity(of.ID()).Name), nil
		}
		return of, err
	}
	v, err := s.engine.Read(of.ID(), field)
	if err != nil {
		return v, err
	}
	if entity := s.state.Entity(of.ID()); entity.Template && field.Derive != nil && v.IsNone() {
		return v, fault(name.Span, "`%s` is worked out for a combatant, and %s is a template",
			"`%s` wird für einen Kämpfer berechnet, und %s ist eine Vorlage", name.Text, entity.Name)
	}
	if v.Kind == value.Dice {
		if constant, ok := v.Formula().Constant(); ok {
			return value.OfRat(constant), nil
		}
	}
	return v.Unfloored(), nil
}

func (s *Session) readOdds(name lang.Name) (value.Value, error) {
	odds, err := s.oddsReading()
	if err != nil {
		return odds, err
	}
	if odds.IsNone() {
		return odds, message.New("no `odds` line has been played yet", "es wurde noch keine `chancen`-Zeile gespielt")
	}
	key, err := oddsKey(name)
	if err == nil && s.scope.expecting && odds.Get("estimate").IsTrue() {
		err = message.New("these odds are an estimate, so nothing can be expected of them",
			"diese Chancen sind geschätzt, von ihnen lässt sich nichts erwarten")
	}
	if err == nil && odds.Get(key).IsNone() {
		err = message.New("the latest odds are not of numbers, so they have no `%s`",
			"die letzten Chancen gelten nicht für Zahlen, haben also kein `%s`", name.Text)
	}
	return odds.Get(key), err
}

func oddsKey(name lang.Name) (string, error) {
	keys := []string{"mean", "min", "max"}
	for _, key := range keys {
		if lang.Means(name, key) {
			return key, nil
		}
	}
	return "", unknown(name, keys, "odds have mean, min and max, but no `%s`",
		"Chancen haben mean, min und max, aber kein `%s`", name.Text)
}

func (s *Session) is(node *lang.Is) (value.Value, error) {
	id, err := s.evalCombatant(node.Subject)
	if err != nil {
		return value.Value{}, s.explainIs(node, err)
	}
	what, err := s.condition(node.Condition)
	return value.OfTruth(err == nil && host.Bears(s.state.Entity(id), what) != node.Negated), err
}

// explainIs replaces the error of an `is` that asks about gear, as in `Orc.weapon is broken`.
func (s *Session) explainIs(node *lang.Is, err error) error {
	if _, isField := node.Subject.(*lang.Field); !isField {
		return err
	}
	v, failed := s.eval(node.Subject)
	if failed != nil || v.Kind != value.Entity {
		return err
	}
	misuse := fault(node.Subject.Place(), "`is` takes a combatant, but this is %s", "`ist` gilt für Kämpfer; das hier ist aber %s", s.show(v))
	misuse.Hint = message.New("A flag is read as `%s.%s`.", "Ein Merkmal liest man als `%s.%s`.", node.Subject.Place().Excerpt(), node.Condition.Excerpt())
	return misuse
}

func (s *Session) call(node *lang.Call) (value.Value, error) {
	switch node.Function {
	case "distance":
		return s.distance(node.Args[0], node.Args[1])
	case "standing", "count":
		return s.count(node)
	case "result":
		n, err := s.evalInt(node.Args[0])
		if err != nil {
			return value.Value{}, err
		}
		return s.result(n)
	default:
		return s.operate(node)
	}
}

func (s *Session) result(n int64) (value.Value, error) {
	results := s.state.Results
	if s.scope.unmade != nil && (len(results) == 0 || n > int64(len(results))) {
		*s.scope.unmade = true
		return value.OfRecord(nil, nil), nil
	}
	if len(results) == 0 {
		return value.Value{}, message.New("there is no result: the latest action line made no attack, manoeuvre or check",
			"es gibt kein Ergebnis: die letzte Handlungszeile enthielt weder Angriff noch Manöver oder Probe")
	}
	if n < 1 || n > int64(len(results)) {
		return value.Value{}, message.New("there is no result %d: the latest line has %d",
			"es gibt kein Ergebnis %d: die letzte Zeile hat %d", n, len(results))
	}
	return results[n-1], nil
}

// distance is 0 without a grid, where everyone can reach everyone.
func (s *Session) distance(places ...lang.Expr) (value.Value, error) {
	var spaces [2]grid.Space
	placed := true
	for i, place := range places {
		if _, named := nameOf(place); !named || s.holdsPoint(place) {
			v, err := s.eval(place)
			if spaces[i] = v.Space(); err != nil {
				return v, err
			} else if v.Kind == value.Point {
				continue
			}
		}
		id, err := s.evalCombatant(place)
		if err != nil {
			return value.Value{}, err
		}
		var here bool
		spaces[i], here = s.state.Entity(id).Space()
		placed = placed && here
	}
	if !placed {
		return value.OfInt(0), nil
	}
	return value.OfInt(int64(grid.Distance(spaces[0], spaces[1])) * s.engine.Schema.Game.Cell), nil
}

func (s *Session) holdsPoint(expr lang.Expr) bool {
	name, _ := nameOf(expr)
	return s.state.Lookup(name.Key).Variable.Kind == value.Point
}

// count works out standing(side) and count(side, condition).
func (s *Session) count(node *lang.Call) (value.Value, error) {
	members, err := s.evalMembers(node.Args[0])
	if err != nil {
		return value.Value{}, err
	}
	counts := func(id value.ID) bool { return !s.state.Entity(id).Is(schema.CannotFight) }
	if len(node.Args) > 1 {
		name, ok := nameOf(node.Args[1])
		if !ok {
			return value.Value{}, fault(node.Args[1].Place(), "this must be a condition's name", "hier wird der Name eines Zustands erwartet")
		}
		what, err := s.condition(name)
		if err != nil {
			return what, err
		}
		counts = func(id value.ID) bool { return host.Bears(s.state.Entity(id), what) }
	}
	count := 0
	for _, id := range members {
		if counts(id) {
			count++
		}
	}
	return value.OfInt(count), nil
}

// evalMembers works out a side or a group, by its name or as the value of an expression such as self.side.
func (s *Session) evalMembers(expr lang.Expr) ([]value.ID, error) {
	name, named := nameOf(expr)
	if word, isWord := expr.(*lang.Word); !named || isWord && word.Builtin != "" && !namesSide(word) {
		v, err := s.eval(expr)
		if err != nil || v.IsNone() {
			return nil, err
		}
		if v.Kind != value.Text {
			return nil, s.wrongKind(expr, v, message.New("a side or a group", "eine Seite oder Gruppe"))
		}
		s.effort.add(len(v.Text()), priceOfShown)
		name = lang.Name{Span: expr.Place(), Text: v.Text(), Key: lang.Fold(v.Text())}
	}
	if side := s.state.Lookup(name.Key).Side; side != 0 {
		s.effort.add(len(s.state.Combatants), priceOfLook)
		return s.state.Members(side - 1), nil
	}
	return s.members(name)
}
