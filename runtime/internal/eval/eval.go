// Package eval works out a script's expressions, and the values of fields and arguments. It may throw dice and ask
// rules, but changes nothing else. Start at Evaluator.Eval; Checker finds an expression's mistakes without playing.
package eval

import (
	"math/big"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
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

// Evaluator works out expressions in one game.
type Evaluator struct {
	*game.Game
	Scope Scope
	// Odds returns a record of the latest odds line, or None before the first.
	Odds func() (value.Value, error)
}

// Scope is what an expression stands inside of.
type Scope struct {
	// Self is the actor, and It the candidate of a `where`.
	Self, It value.ID
	// Tactic says that this is the condition of a tactic's line, in which Self's fields need no `self.`.
	Tactic bool
	// Offer is the question that the line would answer, or nil.
	Offer *host.Offer
	// Exact makes dice an error, and Expecting also an estimate.
	Exact, Expecting bool
	// Ahead is added to the clock.
	Ahead int64
	// Unmade, if not nil, makes a result that the line lacks a blank one, and notes that it was read.
	Unmade *bool
}

// DryRun is Game.DryRun that also puts back the scope.
func (e *Evaluator) DryRun(do func()) {
	outer := e.Scope
	e.Game.DryRun(do)
	e.Scope = outer
}

// Eval works out an expression. Dice are not thrown: whatever depends on them comes back as a formula,
// which is how one evaluator serves roll, param and odds.
func (e *Evaluator) Eval(expr lang.Expr) (value.Value, error) {
	v, err := e.evalNode(expr)
	e.Budget.Add(1, budget.PerNode)
	e.Budget.AddValue(v)
	if err == nil {
		err = e.Budget.Check()
	}
	if err != nil {
		return v, diag.Locate(err, expr.Place())
	}
	if v.Kind == value.Dice && e.Scope.Exact {
		return v, NoDiceHere(expr.Place())
	}
	return v, nil
}

// NoDiceHere says that dice stand where none are thrown.
func NoDiceHere(at lang.Span) error {
	return lang.Errorf(at, "no dice are thrown in say, expect or measure", "in sage, erwarte und messe fallen keine Würfel").
		WithHint(message.New("Throw them first, with `let` or `roll`.", "Wirf sie vorher, mit `sei` oder `wirf`."))
}

func (e *Evaluator) evalNode(expr lang.Expr) (value.Value, error) {
	switch node := expr.(type) {
	case *lang.Number:
		return e.number(node)
	case *lang.Dice:
		return value.OfDice(dice.FromTerm(node.Term, node.Label)), nil
	case *lang.Quote:
		text, err := e.Text(node)
		return value.OfText(text.En), err
	case *lang.Word:
		return e.word(node)
	case *lang.Point:
		return e.point(node)
	case *lang.List:
		return e.list(node, e.Eval)
	case *lang.Field:
		return e.Field(node)
	case *lang.Is:
		return e.is(node)
	case *lang.Where:
		return e.selectOne(node.Selector, node.Condition)
	case *lang.All:
		return e.all(node)
	case *lang.Call:
		return e.call(node)
	default:
		return e.operate(expr)
	}
}

// Rolled is Eval that throws the dice, as the script's own.
func (e *Evaluator) Rolled(expr lang.Expr) (value.Value, error) {
	v, err := e.Eval(expr)
	if err != nil {
		return v, err
	}
	v, err = e.Throw(0, v)
	return v, diag.Locate(err, expr.Place())
}

// Throw rolls a value if it is dice.
func (e *Evaluator) Throw(roller value.ID, v value.Value) (value.Value, error) {
	if v.Kind != value.Dice {
		return v, nil
	}
	total, shown, err := e.Host.Dice.Roll(roller, schema.RollPurpose, v.Formula())
	e.Budget.Add(len(shown.Formula), budget.PerNotation)
	if err == nil && e.Narrator.Listening() {
		e.Narrator.Tell("roll", map[string]any{"formula": e.Narrator.Export(v), "shown": shown.Shown, "total": e.Narrator.Export(total)}, shown)
	}
	return total, err
}

// Exact is Eval where dice are an error.
func (e *Evaluator) Exact(expr lang.Expr) (value.Value, error) {
	outer := e.Scope.Exact
	e.Scope.Exact = true
	v, err := e.Eval(expr)
	e.Scope.Exact = outer
	return v, err
}

// Truth is Rolled for a condition.
func (e *Evaluator) Truth(expr lang.Expr) (bool, error) {
	v, err := e.Rolled(expr)
	if err == nil && v.Kind != value.Truth {
		err = e.WrongKind(expr, v, message.New("true or false", "wahr oder falsch"))
	}
	return v.IsTrue(), err
}

// Int is Rolled for a whole number.
func (e *Evaluator) Int(expr lang.Expr) (int64, error) {
	v, err := e.Rolled(expr)
	if err == nil && v.Kind != value.Int {
		err = e.WrongKind(expr, v, message.New("a whole number", "eine ganze Zahl"))
	}
	return v.N, err
}

// WrongKind says that an expression gave something else than is wanted.
func (e *Evaluator) WrongKind(expr lang.Expr, found value.Value, wanted message.Text) error {
	return lang.Errorf(expr.Place(), "this must be %s, but it is %s", "hier wird erwartet: %s; das hier ist aber %s", wanted, e.Show(found))
}

// number converts a length to the game's unit.
func (e *Evaluator) number(node *lang.Number) (value.Value, error) {
	if node.Unit == "" {
		return value.OfRat(node.Value), nil
	}
	game := &e.Schema.Game
	ratio, known := game.Units[node.Unit]
	if !known {
		return value.Value{}, message.New("this game measures in %s, and cannot convert %s", "dieses Spiel misst in %s und kann %s nicht umrechnen", game.Unit, node.Unit)
	}
	return value.OfRat(new(big.Rat).Mul(node.Value, big.NewRat(ratio[0], ratio[1]))), nil
}

func (e *Evaluator) point(node *lang.Point) (value.Value, error) {
	x, err := e.Int(node.X)
	if err != nil {
		return value.Value{}, err
	}
	y, err := e.Int(node.Y)
	if err == nil && max(x, -x, y, -y) > grid.Limit {
		err = host.OffGrid()
	}
	return value.OfPoint(grid.Point{X: int(x), Y: int(y)}), err
}

func (e *Evaluator) list(node *lang.List, evalItem func(lang.Expr) (value.Value, error)) (value.Value, error) {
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

// Text writes out a text with its {expressions}, or shows any other value.
func (e *Evaluator) Text(expr lang.Expr) (message.Text, error) {
	quote, ok := expr.(*lang.Quote)
	if !ok {
		v, err := e.Rolled(expr)
		text := e.Show(v)
		if err == nil && len(text.En) > maxShown {
			err = lang.Errorf(expr.Place(), "this list in words would be longer than 16 MB", "diese Liste wäre in Worten länger als 16 MB")
		}
		return text, err
	}
	parts, length := make([]message.Text, len(quote.Parts)), 0
	for i, part := range quote.Parts {
		parts[i] = message.Verbatim(part.Literal)
		if part.Expr != nil {
			var err error
			if parts[i], err = e.Text(part.Expr); err != nil {
				return message.Text{}, err
			}
			if length += len(parts[i].En); length > maxText {
				return message.Text{}, lang.Errorf(quote.Span, "this text would be longer than 1 MB", "dieser Text wäre länger als 1 MB")
			}
		}
	}
	return message.Join(parts, message.Text{}), nil
}

// Show writes a value for a person. A list is cut short once it is longer than maxShown.
func (e *Evaluator) Show(v value.Value) message.Text {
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
			items = append(items, e.Show(item))
			length += len(items[len(items)-1].En)
		}
		e.Budget.Add(len(items), budget.PerShownItem)
		return message.New("[%s]", "[%s]", message.Join(items, message.Verbatim(", ")))
	default:
		return e.Narrator.Word(v)
	}
}

// Point works out a cell.
func (e *Evaluator) Point(expr lang.Expr) (grid.Point, error) {
	v, err := e.Eval(expr)
	if err == nil && v.Kind != value.Point {
		err = e.WrongKind(expr, v, message.New("a point such as (3, 4)", "ein Punkt wie (3, 4)"))
	}
	return v.Space().At, err
}

// Combatant works out an expression that must be someone in the encounter.
func (e *Evaluator) Combatant(expr lang.Expr) (value.ID, error) {
	name, isName := resolve.NameOf(expr)
	if word, isWord := expr.(*lang.Word); isName && (!isWord || word.Builtin == "") && !e.asked(expr) {
		return e.Names.Combatant(name)
	}
	v, err := e.Eval(expr)
	if err != nil {
		return 0, err
	}
	if v.Kind == value.Text {
		return e.Names.Combatant(lang.Name{Span: expr.Place(), Text: v.Text(), Key: lang.Fold(v.Text())})
	}
	if !e.State.IsCombatant(v) {
		return 0, e.WrongKind(expr, v, message.New("a combatant", "ein Kämpfer"))
	}
	return v.ID(), nil
}

// Holds is Exact for a condition.
func (e *Evaluator) Holds(condition lang.Expr) (bool, error) {
	v, err := e.Exact(condition)
	if err == nil && v.Kind != value.Truth {
		err = e.WrongKind(condition, v, message.New("true or false", "wahr oder falsch"))
	}
	return v.IsTrue(), err
}
