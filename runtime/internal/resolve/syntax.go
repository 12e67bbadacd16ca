package resolve

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
)

// NameOf returns the name that an expression is, if it is a word or a plain quote.
func NameOf(expr lang.Expr) (lang.Name, bool) {
	switch node := expr.(type) {
	case *lang.Word:
		return node.Name, true
	case *lang.Quote:
		if slices.ContainsFunc(node.Parts, func(part lang.QuotePart) bool { return part.Expr != nil }) {
			return lang.Name{}, false
		}
		return node.Name, strings.TrimSpace(node.Name.Text) != ""
	default:
		return lang.Name{}, false
	}
}

// IsConstant reports whether an expression is made of literal numbers and truth values alone.
func IsConstant(expr lang.Expr) bool {
	constant := true
	Each(expr, func(part lang.Expr) {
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

// FirstDice returns the first term of dice in an expression, or nil.
func FirstDice(expr lang.Expr) (found lang.Expr) {
	Each(expr, func(part lang.Expr) {
		if _, isDice := part.(*lang.Dice); isDice && found == nil {
			found = part
		}
	})
	return found
}

// IsArithmetic reports whether a function reads nothing but its arguments.
func IsArithmetic(call *lang.Call) bool {
	return slices.Contains([]string{"min", "max", "floor", "ceil", "abs", "if"}, call.Function)
}

// NamesSide reports whether a built-in word can be a side's name: a selector is never a side itself.
func NamesSide(word *lang.Word) bool {
	return slices.Contains([]string{"nearest", "weakest", "strongest", "random", "ally"}, word.Builtin)
}

// Conditional returns an expression that is `if(CONDITION, A, B)`, or nil.
func Conditional(expr lang.Expr) *lang.Call {
	if call, ok := expr.(*lang.Call); ok && call.Function == "if" {
		return call
	}
	return nil
}

// Each visits an expression, which may be nil, and all that it holds.
func Each(expr lang.Expr, visit func(lang.Expr)) {
	lang.Walk(expr, func(part lang.Syntax) bool {
		visit(part)
		return true
	})
}

// Heading returns the two names of a declaring line, `Name [like Model]`, as far as it has them.
func Heading(line *lang.Line) (name, model lang.Name) {
	if len(line.Phrases) == 0 {
		return name, model
	}
	name, rest, _ := line.Phrases[0].Name()
	_, rest, _ = rest.Name()
	model, _, _ = rest.Name()
	return name, model
}
