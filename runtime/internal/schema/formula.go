package schema

import (
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// ParseFormula reads dice that Lua gives as text. Unlike a script's, they can hold no names.
func ParseFormula(text string) (*dice.Formula, error) {
	const longest = 200
	if len(text) > longest {
		return nil, message.New("dice that Lua gives as text have at most %d bytes", "Würfel, die Lua als Text angibt, haben höchstens %d Bytes", longest)
	}
	expr, err := lang.ParseExpr(lang.NewSource("", text))
	if syntax, failed := errors.AsType[*lang.Error](err); failed { // ParseExpr has no other errors.
		return nil, message.New("`%s` is not dice: %s", "`%s` sind keine Würfel: %s", text, syntax.Message)
	}
	return formulaOf(expr)
}

// Operation returns the operator of dice.Apply that an expression stands for, with its operands.
// A leading plus becomes the maximum of one operand, which changes no number and refuses all else.
func Operation(expr lang.Expr) (op string, operands []lang.Expr) {
	switch e := expr.(type) {
	case *lang.Binary:
		return e.Op, []lang.Expr{e.Left, e.Right}
	case *lang.Call:
		return e.Function, e.Args
	case *lang.Unary:
		switch e.Op {
		case "-":
			return "neg", []lang.Expr{e.Operand}
		case "+":
			return "max", []lang.Expr{e.Operand}
		}
		return e.Op, []lang.Expr{e.Operand}
	}
	return "", nil
}

func formulaOf(expr lang.Expr) (*dice.Formula, error) {
	switch e := expr.(type) {
	case *lang.Number:
		return dice.Constant(e.Value), nil
	case *lang.Dice:
		return dice.FromTerm(e.Term, e.Label), nil
	}
	op, operands := Operation(expr)
	if op == "" {
		return nil, message.New("`%s` is not dice", "`%s` sind keine Würfel", expr.Place().Excerpt())
	}
	args := make([]*dice.Formula, len(operands))
	for i, operand := range operands {
		var err error
		if args[i], err = formulaOf(operand); err != nil {
			return nil, err
		}
	}
	return dice.Apply(op, args...)
}
