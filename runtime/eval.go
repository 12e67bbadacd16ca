package runtime

import (
	"math/big"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
	"github.com/holmgang/holmgang/stdlib/grid"
)

const (
	maxText      = 1 << 20
	maxShown     = 16 << 20 // bytes of a list in words
	maxListItems = 100_000
	maxListDepth = 100
)

// eval works out an expression. Dice are not thrown: whatever depends on them comes back as a formula,
// which is how one evaluator serves roll, param and odds.
func (s *Session) eval(expr lang.Expr) (value.Value, error) {
	v, err := s.evalNode(expr)
	s.effort.add(1, priceOfNode)
	if s.effort.addValue(v); err == nil {
		err = s.effort.check()
	}
	if err != nil {
		return v, locate(err, expr.Place())
	}
	if v.Kind == value.Dice && s.scope.exact {
		return v, noDiceHere(expr.Place())
	}
	return v, nil
}

func noDiceHere(at lang.Span) error {
	err := fault(at, "no dice are thrown in say, expect or measure", "in sage, erwarte und messe fallen keine Würfel")
	err.Hint = message.New("Throw them first, with `let` or `roll`.", "Wirf sie vorher, mit `sei` oder `wirf`.")
	return err
}

func (s *Session) evalNode(expr lang.Expr) (value.Value, error) {
	switch node := expr.(type) {
	case *lang.Number:
		return s.number(node)
	case *lang.Dice:
		return value.OfDice(dice.FromTerm(node.Term, node.Label)), nil
	case *lang.Quote:
		text, err := s.spell(node)
		return value.OfText(text.En), err
	case *lang.Word:
		return s.word(node)
	case *lang.Point:
		return s.point(node)
	case *lang.List:
		return s.list(node, s.eval)
	case *lang.Field:
		return s.field(node)
	case *lang.Is:
		return s.is(node)
	case *lang.Where:
		return s.selectOne(node.Selector, node.Condition)
	case *lang.Call:
		return s.call(node)
	default:
		return s.operate(expr)
	}
}

// evalRolled is eval that throws the dice, as the script's own.
func (s *Session) evalRolled(expr lang.Expr) (value.Value, error) {
	v, err := s.eval(expr)
	if err != nil {
		return v, err
	}
	v, err = s.thrown(0, v)
	return v, locate(err, expr.Place())
}

// thrown rolls a value if it is dice.
func (s *Session) thrown(roller value.ID, v value.Value) (value.Value, error) {
	if v.Kind != value.Dice {
		return v, nil
	}
	total, shown, err := s.engine.Roll(roller, schema.RollPurpose, v.Formula())
	s.effort.add(len(shown.Formula), priceOfNotation)
	if err == nil && s.engine.Listening() {
		s.engine.Tell("roll", map[string]any{"formula": s.engine.Export(v), "shown": shown.Shown, "total": s.engine.Export(total)}, shown)
	}
	return total, err
}

// evalExact is eval where dice are an error.
func (s *Session) evalExact(expr lang.Expr) (value.Value, error) {
	outer := s.scope.exact
	s.scope.exact = true
	v, err := s.eval(expr)
	s.scope.exact = outer
	return v, err
}

func (s *Session) evalTruth(expr lang.Expr) (bool, error) {
	v, err := s.evalRolled(expr)
	if err == nil && v.Kind != value.Truth {
		err = s.wrongKind(expr, v, message.New("true or false", "wahr oder falsch"))
	}
	return v.IsTrue(), err
}

func (s *Session) evalInt(expr lang.Expr) (int64, error) {
	v, err := s.evalRolled(expr)
	if err == nil && v.Kind != value.Int {
		err = s.wrongKind(expr, v, message.New("a whole number", "eine ganze Zahl"))
	}
	return v.N, err
}

func (s *Session) wrongKind(expr lang.Expr, found value.Value, wanted message.Text) error {
	return fault(expr.Place(), "this must be %s, but it is %s", "hier wird erwartet: %s; das hier ist aber %s", wanted, s.show(found))
}

// number converts a length to the game's unit.
func (s *Session) number(node *lang.Number) (value.Value, error) {
	if node.Unit == "" {
		return value.OfRat(node.Value), nil
	}
	game := &s.engine.Schema.Game
	ratio, known := game.Units[node.Unit]
	if !known {
		return value.Value{}, message.New("this game measures in %s, and cannot convert %s", "dieses Spiel misst in %s und kann %s nicht umrechnen", game.Unit, node.Unit)
	}
	return value.OfRat(new(big.Rat).Mul(node.Value, big.NewRat(ratio[0], ratio[1]))), nil
}

func (s *Session) point(node *lang.Point) (value.Value, error) {
	x, err := s.evalInt(node.X)
	if err != nil {
		return value.Value{}, err
	}
	y, err := s.evalInt(node.Y)
	if err == nil && max(x, -x, y, -y) > grid.Limit {
		err = host.OffGrid()
	}
	return value.OfPoint(grid.Point{X: int(x), Y: int(y)}), err
}

func (s *Session) list(node *lang.List, evalItem func(lang.Expr) (value.Value, error)) (value.Value, error) {
	items := make([]value.Value, len(node.Items))
	for i, item := range node.Items {
		var err error
		if items[i], err = evalItem(item); err != nil {
			return value.Value{}, err
		}
	}
	list := value.OfList(items)
	if room := maxListItems; !fits(list, &room, maxListDepth) {
		return list, message.New("a list holds at most %d items, %d levels deep", "eine Liste fasst höchstens %d Einträge, %d Ebenen tief", maxListItems, maxListDepth)
	}
	return list, nil
}

// fits reports whether a list is within bounds. A loop could otherwise double one in each round.
func fits(list value.Value, room *int, depth int) bool {
	for _, item := range list.Items() {
		if *room--; *room < 0 || depth == 0 || !fits(item, room, depth-1) {
			return false
		}
	}
	return true
}

// spell writes out a text with its {expressions}, or shows any other value.
func (s *Session) spell(expr lang.Expr) (message.Text, error) {
	quote, ok := expr.(*lang.Quote)
	if !ok {
		v, err := s.evalRolled(expr)
		text := s.show(v)
		if err == nil && len(text.En) > maxShown {
			err = fault(expr.Place(), "this list in words would be longer than 16 MB", "diese Liste wäre in Worten länger als 16 MB")
		}
		return text, err
	}
	parts, length := make([]message.Text, len(quote.Parts)), 0
	for i, part := range quote.Parts {
		parts[i] = message.Verbatim(part.Literal)
		if part.Expr != nil {
			var err error
			if parts[i], err = s.spell(part.Expr); err != nil {
				return message.Text{}, err
			}
			if length += len(parts[i].En); length > maxText {
				return message.Text{}, fault(quote.Span, "this text would be longer than 1 MB", "dieser Text wäre länger als 1 MB")
			}
		}
	}
	return message.Join(parts, message.Text{}), nil
}

// show writes a value for a person. A list is cut short once it is longer than maxShown.
func (s *Session) show(v value.Value) message.Text {
	switch v.Kind {
	case value.None:
		return message.New("none", "nichts")
	case value.List:
		items, length := make([]message.Text, 0, len(v.Items())), 0
		for _, item := range v.Items() {
			if length > maxShown {
				items = append(items, message.Verbatim("…"))
				break
			}
			items = append(items, s.show(item))
			length += len(items[len(items)-1].En)
		}
		s.effort.add(len(items), priceOfShownItem)
		return message.New("[%s]", "[%s]", message.Join(items, message.Verbatim(", ")))
	default:
		return s.engine.Word(v)
	}
}
