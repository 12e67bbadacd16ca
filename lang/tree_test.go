package lang_test

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/holmgang/holmgang/lang"
)

// show writes a tree as nested lists, without positions and without the parts that are absent.
func show(node any) string {
	switch n := node.(type) {
	case lang.Span:
		return ""
	case lang.Name:
		return n.Text
	case lang.Phrase:
		return showPhrase(n)
	case lang.Statement:
		return strings.TrimSpace(show(n.Node) + " " + show(n.Rolls))
	case lang.Number:
		return n.Value.RatString() + n.Unit
	case lang.Dice:
		return strings.TrimSuffix(n.Term.String()+":"+n.Label, ":")
	case lang.Word:
		return strings.TrimSuffix(n.Text+"="+n.Builtin, "=")
	case lang.Quote:
		return "'" + strings.Join(showEach(reflect.ValueOf(n.Parts)), "") + "'"
	case lang.QuotePart:
		if n.Expr != nil {
			return "<" + show(n.Expr) + ">"
		}
		return n.Literal
	case lang.Face:
		return map[bool]string{true: "sum:"}[n.Sum] + fmt.Sprint(n.Value)
	case lang.Binary:
		return "(" + show(n.Left) + " " + n.Op + " " + show(n.Right) + ")"
	case lang.Field:
		return show(n.Of) + "." + n.Name.Text
	case lang.Table:
		return strings.TrimSpace("(Table "+n.Keyword+" "+show(n.Args)) + ")"
	}
	return showValue(reflect.ValueOf(node))
}

func showValue(value reflect.Value) string {
	switch kind := value.Kind(); {
	case !value.IsValid(), kind != reflect.Struct && value.IsZero():
		return ""
	case kind == reflect.Pointer:
		return show(value.Elem().Interface())
	case kind == reflect.Slice:
		return "[" + strings.Join(showEach(value), " ") + "]"
	case kind != reflect.Struct:
		return fmt.Sprint(value)
	}
	parts := []string{value.Type().Name()}
	for _, field := range value.Fields() {
		if part := show(field.Interface()); part != "" {
			parts = append(parts, part)
		}
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func showEach(slice reflect.Value) []string {
	items := make([]string, slice.Len())
	for i := range items {
		items[i] = show(slice.Index(i).Interface())
	}
	return items
}

// showPhrase reads a phrase operand by operand; a question mark stands for a rest that is none.
func showPhrase(phrase lang.Phrase) string {
	if phrase.Empty() {
		return ""
	}
	var parts []string
	for !phrase.Empty() {
		operand, rest, err := phrase.Operand()
		if err != nil {
			parts = append(parts, "?")
			break
		}
		parts, phrase = append(parts, show(operand)), rest
	}
	return "{" + strings.Join(parts, " ") + "}"
}

func source(text string) *lang.Source { return lang.NewSource("t", text) }

func showScript(statements []*lang.Statement) string {
	return strings.Join(showEach(reflect.ValueOf(statements)), "; ")
}
