package sandbox

import (
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/holmgang/holmgang/lang/message"
)

// The functions that rewritten code calls.
const (
	concatHelper = "(concat)"
	powerHelper  = "(power)"
	extendHelper = "(extend)"
)

func (r *rewriter) expressions(list []ast.Expr) {
	for i, e := range list {
		list[i] = r.expression(e)
	}
}

// expression accepts nil for an optional part that is absent.
func (r *rewriter) expression(e ast.Expr) ast.Expr {
	if e == nil || !r.descend(e) {
		return e
	}
	defer func() { r.depth-- }()
	switch e := e.(type) {
	case *ast.IdentExpr:
		r.constant(e, e.Value)
	case *ast.StringExpr:
		r.constant(e, e.Value)
	case *ast.NumberExpr:
		return r.number(e)
	case *ast.AttrGetExpr:
		e.Object, e.Key = r.expression(e.Object), r.expression(e.Key)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.FuncCallExpr:
		r.constant(e, e.Method)
		e.Func, e.Receiver = r.expression(e.Func), r.expression(e.Receiver)
		r.expressions(e.Args)
	case *ast.FunctionExpr:
		r.function(e)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.condition(e.Lhs), r.expression(e.Rhs)
	case *ast.RelationalOpExpr:
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
	case *ast.ArithmeticOpExpr:
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
		if e.Operator == "^" {
			return callHelper(e, powerHelper, e.Lhs, oneValue(e.Rhs))
		}
	case *ast.StringConcatOpExpr:
		return r.concatenation(e)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.condition(e.Expr)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryLenOpExpr:
		e.Expr = r.expression(e.Expr)
	}
	return e
}

// condition rewrites an expression that is tested for truth.
func (r *rewriter) condition(e ast.Expr) ast.Expr {
	if isConstant(e) {
		r.bareJumps++
	}
	return r.expression(e)
}

func (r *rewriter) constant(e ast.Expr, text string) {
	r.longestString = max(r.longestString, len(text))
	r.constants++
	if r.searches += 2 * r.constants * (1 + len(text)/1024); r.searches > maxSearches {
		r.refuse(e, tooLarge)
	}
}

// number respells what gopher-lua would misread: 0010 as octal, and 1e999 or 1e as NaN.
func (r *rewriter) number(e *ast.NumberExpr) ast.Expr {
	r.constant(e, e.Value)
	n, ok := parseNumber(e.Value)
	switch {
	case !ok:
		r.refuse(e, message.New("`%s` is not a number", "`%s` ist keine Zahl", excerpt(e.Value, nameLength)))
	case math.IsInf(float64(n), 0) || e.Value[0] == '0' && len(e.Value) > 1:
		e.Value = strconv.FormatFloat(float64(n), 'e', -1, 64)
	}
	return e
}

func (r *rewriter) function(e *ast.FunctionExpr) {
	if r.functions++; r.functions > maxFunctions {
		r.refuse(e, tooLarge)
	}
	outer := r.constants
	r.constants = 0
	r.block(e.Stmts)
	r.constants = outer + 1
}

// concatenation makes one call of a whole chain.
func (r *rewriter) concatenation(e *ast.StringConcatOpExpr) ast.Expr {
	operands := []ast.Expr{e.Lhs}
	last := e.Rhs
	for next, ok := last.(*ast.StringConcatOpExpr); ok; next, ok = last.(*ast.StringConcatOpExpr) {
		operands, last = append(operands, next.Lhs), next.Rhs
	}
	operands = append(operands, oneValue(last))
	r.expressions(operands)
	return callHelper(e, concatHelper, operands...)
}

// table works around the storing of items in batches. A call in the last keyed field would be stored as
// an item too, and whatever follows a full batch overwrites it.
func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	const maxBatches = 511
	items := 0
	for i, field := range e.Fields {
		field.Key, field.Value = r.expression(field.Key), r.expression(field.Value)
		if field.Key != nil {
			oneValue(field.Value)
		} else if i < len(e.Fields)-1 || !isMultiple(field.Value) {
			items++
		}
	}
	if items < lua.FieldsPerFlush || items == len(e.Fields) && items <= maxBatches*lua.FieldsPerFlush {
		return e
	}
	return r.numberItems(e)
}

// numberItems gives each item its key.
func (r *rewriter) numberItems(e *ast.TableExpr) ast.Expr {
	items := 0
	for i, field := range e.Fields {
		switch {
		case field.Key != nil:
		case i == len(e.Fields)-1 && isMultiple(field.Value):
			e.Fields = e.Fields[:i]
			return callHelper(e, extendHelper, e, integer(e, items), field.Value)
		default:
			items++
			field.Key, field.Value = r.expression(integer(e, items)), oneValue(field.Value)
		}
	}
	return e
}

func callHelper(old ast.Expr, name string, args ...ast.Expr) ast.Expr {
	return at(old, &ast.FuncCallExpr{Func: variable(old, name), Args: args, AdjustRet: true})
}

func isConstant(e ast.Expr) bool {
	_, ok := e.(ast.ConstExpr)
	return ok
}

// bracketed returns the flag that limits a call or `...` to one value. It is nil for any other expression.
func bracketed(e ast.Expr) *bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return &e.AdjustRet
	case *ast.Comma3Expr:
		return &e.AdjustRet
	}
	return nil
}

func isMultiple(e ast.Expr) bool { return bracketed(e) != nil && !*bracketed(e) }

// oneValue puts an expression in brackets.
func oneValue(e ast.Expr) ast.Expr {
	if isMultiple(e) {
		*bracketed(e) = true
	}
	return e
}
