package runtime

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// nameOf returns the name that an expression is, if it is a word or a plain quote.
func nameOf(expr lang.Expr) (lang.Name, bool) {
	switch node := expr.(type) {
	case *lang.Word:
		return node.Name, true
	case *lang.Quote:
		for _, part := range node.Parts {
			if part.Expr != nil {
				return lang.Name{}, false
			}
		}
		return node.Name, strings.TrimSpace(node.Name.Text) != ""
	default:
		return lang.Name{}, false
	}
}

// isConstant reports whether an expression is made of literal numbers and truth values alone.
func isConstant(expr lang.Expr) bool {
	constant := true
	walk(expr, func(part lang.Expr) {
		switch node := part.(type) {
		case *lang.Number, *lang.Unary, *lang.Binary:
		case *lang.Word:
			constant = constant && (node.Builtin == "true" || node.Builtin == "false")
		default:
			constant = false
		}
	})
	return constant
}

// walk visits an expression and all that it holds.
func walk(expr lang.Expr, visit func(lang.Expr)) {
	visit(expr)
	for _, part := range parts(expr) {
		walk(part, visit)
	}
}

// firstDice returns the first term of dice in an expression, or nil.
func firstDice(expr lang.Expr) (found lang.Expr) {
	walk(expr, func(part lang.Expr) {
		if _, isDice := part.(*lang.Dice); isDice && found == nil {
			found = part
		}
	})
	return found
}

// isArithmetic reports whether a function reads nothing but its arguments.
func isArithmetic(call *lang.Call) bool {
	return slices.Contains([]string{"min", "max", "floor", "ceil", "abs"}, call.Function)
}

// parts returns the expressions that stand directly inside one.
func parts(expr lang.Expr) []lang.Expr {
	_, inner := schema.Operation(expr)
	switch node := expr.(type) {
	case *lang.Quote:
		for _, part := range node.Parts {
			if part.Expr != nil {
				inner = append(inner, part.Expr)
			}
		}
	case *lang.Point:
		inner = []lang.Expr{node.X, node.Y}
	case *lang.List:
		inner = node.Items
	case *lang.Field:
		inner = []lang.Expr{node.Of}
	case *lang.Is:
		inner = []lang.Expr{node.Subject}
	case *lang.Where:
		inner = []lang.Expr{node.Selector, node.Condition}
	}
	return inner
}
