package eval

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// operate works out an operator or an arithmetic function.
func (e *Evaluator) operate(expr lang.Expr) (value.Value, error) {
	op, operands := schema.Operation(expr)
	if op == "==" || op == "!=" {
		return e.compare(op, operands[0], operands[1])
	}
	logical := op == "and" || op == "or" || op == "not"
	args := make([]value.Value, len(operands))
	for i, operand := range operands {
		arg, err := e.Eval(operand)
		switch {
		case err != nil:
			return arg, err
		case logical && !arg.IsLogical():
			return arg, e.WrongKind(operand, arg, message.New("true or false", "wahr oder falsch"))
		case !logical && !arg.IsAmount():
			return arg, e.WrongKind(operand, arg, message.New("a number", "eine Zahl"))
		case i == 0 && arg.Kind == value.Truth && op != "not" && arg.IsTrue() == (op == "or"):
			return arg, e.checkSkipped(operands[1], Logical)
		}
		args[i] = arg
	}
	return compute(op, args)
}

// compute applies an operator to numbers or truths, giving a formula if any of them is one.
func compute(op string, args []value.Value) (value.Value, error) {
	if slices.ContainsFunc(args, func(arg value.Value) bool { return arg.Kind == value.Dice }) {
		formulas := make([]*dice.Formula, len(args))
		for i, arg := range args {
			formulas[i] = arg.Formula()
		}
		formula, err := dice.Apply(op, formulas...)
		return value.OfDice(formula), err
	}
	if result, ok := computeWhole(op, args); ok {
		return result, nil
	}
	numbers := make([]*big.Rat, len(args))
	for i, arg := range args {
		numbers[i] = arg.Rat()
	}
	result, err := dice.Compute(op, numbers...)
	if err != nil {
		return value.Value{}, err
	}
	switch op {
	case "==", "!=", "<", "<=", ">", ">=", "and", "or", "not":
		return value.OfTruth(result.Sign() != 0), nil
	}
	return value.OfRat(result), nil
}

// computeWhole is a short cut for what loops count and compare with, sparing them exact fractions.
func computeWhole(op string, args []value.Value) (value.Value, bool) {
	if len(args) != 2 || args[0].Kind != value.Int || args[1].Kind != value.Int {
		return value.Value{}, false
	}
	switch a, b := args[0].N, args[1].N; op {
	case "+":
		return value.OfInt(a + b), max(a+b, -a-b) <= value.MaxInt
	case "-":
		return value.OfInt(a - b), max(a-b, b-a) <= value.MaxInt
	case "==", "!=":
		return value.OfTruth((a == b) == (op == "==")), true
	case "<", ">=":
		return value.OfTruth((a < b) == (op == "<")), true
	case ">", "<=":
		return value.OfTruth((a > b) == (op == ">")), true
	default:
		return value.Value{}, false
	}
}

// compare works out == and !=.
func (e *Evaluator) compare(op string, leftExpr, rightExpr lang.Expr) (value.Value, error) {
	left, err := e.Eval(leftExpr)
	if err != nil {
		return left, err
	}
	right, spelt := e.spelling(rightExpr, left)
	if !spelt {
		if right, err = e.Eval(rightExpr); err != nil {
			return right, err
		}
	}
	if left.IsAmount() && right.IsAmount() || left.IsLogical() && right.IsLogical() {
		return compute(op, []value.Value{left, right})
	}
	same, alike := e.same(left, right)
	if !alike {
		return left, message.New("%s and %s cannot be compared", "%s und %s lassen sich nicht vergleichen", e.Show(left), e.Show(right))
	}
	return value.OfTruth(same == (op == "==")), nil
}

// spelling returns other if an expression is one of the names of that word. An alias may mean several
// words, each in a set of its own, and this picks the one that is being compared.
func (e *Evaluator) spelling(expr lang.Expr, other value.Value) (value.Value, bool) {
	word, ok := expr.(*lang.Word)
	if !ok || other.Kind != value.Text || e.asked(expr) {
		return other, false
	}
	meanings := e.State.Lookup(word.Key)
	if meanings.Side != 0 && (meanings.Bound && meanings.Variable.IsAmount() || resolve.NamesSide(word)) {
		return value.OfText(word.Text), true
	} else if meanings.Bound {
		return other, false
	}
	return other, slices.ContainsFunc(e.Schema.Sets.All, func(set *schema.Set) bool {
		found, known := set.Words.Find(word.Key)
		return known && found.Name == other.Text() && (meanings.Name == "" || !set.Words.Yields(word.Key))
	})
}

// same compares values that are no numbers. Words and entities compare by their folded names, so that
// a combatant's own copy of a weapon is that weapon, and a combatant is the side that is named after it.
func (e *Evaluator) same(a, b value.Value) (same, alike bool) {
	first, firstNamed := e.keyOf(a)
	second, secondNamed := e.keyOf(b)
	switch {
	case firstNamed && secondNamed:
		return first == second, true
	case a.IsNone() || b.IsNone():
		return len(a.Items())+len(b.Items()) == 0 && (a.Kind == value.List || b.Kind == value.List), true
	case a.Kind == value.Point && b.Kind == value.Point:
		return a.Space().At == b.Space().At, true
	case a.Kind == value.List || b.Kind == value.List:
		return slices.EqualFunc(value.AsList(a), value.AsList(b), func(x, y value.Value) bool {
			equal, _ := e.same(x, y)
			return equal
		}), true
	default:
		return value.Equal(a, b), a.Kind == b.Kind
	}
}

func (e *Evaluator) keyOf(v value.Value) (string, bool) {
	switch v.Kind {
	case value.None:
		return "none", true
	case value.Text:
		e.Budget.Add(len(v.Text()), budget.PerShown)
		return lang.Fold(v.Text()), true
	case value.Entity:
		return e.State.Entity(v.ID()).Key, true
	default:
		return "", false
	}
}

// checkSkipped finds the mistakes in an operand that `and`, `or` or `if` did not need, so that a typo cannot pass an expect.
func (e *Evaluator) checkSkipped(operand lang.Expr, wanted Type) (first error) {
	if e.Scope.Expecting {
		checker := NewChecker(e, func(err error) { first = cmp.Or(first, diag.NotRefused(diag.Locate(err, lang.Span{}))) })
		checker.WithoutDice(operand, wanted)
	}
	return first
}

// conditional works out `if(CONDITION, A, B)`: it throws the condition's dice, and hands on one of the two values.
func (e *Evaluator) conditional(node *lang.Call, evalValue func(lang.Expr) (value.Value, error)) (value.Value, error) {
	holds, err := e.Truth(node.Args[0])
	taken, skipped := node.Args[2], node.Args[1]
	if holds {
		taken, skipped = skipped, taken
	}
	if err = cmp.Or(err, e.checkSkipped(skipped, Anything)); err != nil {
		return value.Value{}, err
	}
	return evalValue(taken)
}
