package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// sort is as much of a type as can be known without playing.
type sort uint8

const (
	sortUnknown sort = iota
	sortNumber
	sortTruth
	sortOther
)

// inferred is what an expression will be. It has a kind if that is an entity or a result.
type inferred struct {
	sort sort
	kind *schema.Kind
}

// certain reports whether an expression, which may be nil, is the same in any play.
func (c *checker) certain(expr lang.Expr) bool {
	certain := true
	walk(expr, func(part lang.Expr) {
		switch node := part.(type) {
		case *lang.Word:
			constant := slices.Contains([]string{"", "true", "false", "none"}, node.Builtin)
			certain = certain && constant && !c.unsure[node.Key]
		case *lang.Call:
			certain = certain && isArithmetic(node)
		case *lang.Field, *lang.Is:
			certain = false
		}
	})
	return certain
}

// want checks an expression, which may be nil, that must be a number or a truth.
func (c *checker) want(expr lang.Expr, wanted sort) {
	if found := c.infer(expr).sort; found == sortUnknown || wanted == sortUnknown || found == wanted {
		return
	}
	described := message.New("a number", "eine Zahl")
	if wanted == sortTruth {
		described = message.New("true or false", "wahr oder falsch")
	}
	c.report(fault(expr.Place(), "this must be %s", "hier wird erwartet: %s", described))
}

func (c *checker) withoutDice(expr lang.Expr, wanted sort) {
	c.want(expr, wanted)
	if thrown := firstDice(expr); thrown != nil {
		c.report(noDiceHere(thrown.Place()))
	}
}

// combatant checks an expression, which may be nil, that must be someone.
func (c *checker) combatant(expr lang.Expr) {
	if expr == nil || !c.certain(expr) {
		c.infer(expr)
		return
	}
	_, err := c.evalCombatant(expr)
	c.report(err)
}

// infer checks the names and the sorts in an expression, which may be nil.
func (c *checker) infer(expr lang.Expr) inferred {
	switch node := expr.(type) {
	case nil:
		return inferred{}
	case *lang.Number, *lang.Dice:
		return c.inferValue(expr)
	case *lang.Word:
		return c.inferWord(node)
	case *lang.Field:
		return c.inferField(node)
	case *lang.Is:
		c.conditionOn(node.Condition, node.Subject)
		return inferred{sort: sortTruth}
	case *lang.Where:
		c.want(node.Condition, sortTruth)
		return c.infer(node.Selector)
	case *lang.Call:
		if !isArithmetic(node) {
			return c.inferReading(node)
		}
	case *lang.Quote, *lang.Point, *lang.List:
		for _, part := range parts(expr) {
			c.infer(part)
		}
		return inferred{sort: sortOther}
	}
	return c.inferOperation(expr)
}

func (c *checker) inferValue(expr lang.Expr) inferred {
	v, err := c.eval(expr)
	switch c.report(err); {
	case err != nil:
		return inferred{}
	case isTruth(v):
		return inferred{sort: sortTruth}
	case isNumeric(v):
		return inferred{sort: sortNumber}
	case v.Kind == value.Entity:
		return inferred{sort: sortOther, kind: c.engine.Schema.Kinds.All[v.Tag]}
	default:
		return inferred{sort: sortOther}
	}
}

func (c *checker) inferWord(node *lang.Word) inferred {
	switch node.Builtin {
	case "":
		if !c.unsure[node.Key] {
			return c.inferValue(node)
		}
		if c.isCombatant(c.state.Lookup(node.Key).Variable) {
			return inferred{kind: c.engine.Schema.Combatant()}
		}
		return inferred{}
	case "true", "false", "over", "tick", "round", "none", "winner", "odds":
		return c.inferValue(node)
	case "last":
		return inferred{sort: sortOther, kind: c.engine.Schema.Result()}
	default:
		return inferred{sort: sortOther, kind: c.engine.Schema.Combatant()}
	}
}

func (c *checker) inferField(node *lang.Field) inferred {
	var kind *schema.Kind
	if word, ok := node.Of.(*lang.Word); ok && word.Builtin == "odds" {
		_, err := oddsKey(node.Name)
		c.report(err)
		return inferred{}
	} else if _, quoted := node.Of.(*lang.Quote); quoted && c.certain(node.Of) {
		of, err := c.owner(node.Of)
		if c.report(err); err == nil {
			kind = c.engine.Schema.Kinds.All[of.Tag]
		}
	} else {
		kind = c.infer(node.Of).kind
	}
	if kind == nil || node.Name.Key == "name" {
		return inferred{}
	}
	field, err := fieldOf(kind, node.Name)
	if c.report(err); err != nil || field.Type.List || len(field.Type.Forms) > 1 {
		return inferred{}
	}
	switch {
	case field.Type.IsFlag():
		return inferred{sort: sortTruth}
	case field.Type.IsNumeric():
		return inferred{sort: sortNumber}
	default:
		return inferred{kind: field.Type.Forms[0].Kind}
	}
}

func (c *checker) inferReading(node *lang.Call) inferred {
	switch first := node.Args[0]; {
	case node.Function == "result":
		c.want(first, sortNumber)
		return inferred{sort: sortOther, kind: c.engine.Schema.Result()}
	case node.Function != "distance" && c.certain(first):
		_, err := c.count(node)
		c.report(err)
	default:
		for _, arg := range node.Args {
			c.infer(arg)
		}
	}
	return inferred{sort: sortNumber}
}

func (c *checker) inferOperation(expr lang.Expr) inferred {
	op, operands := schema.Operation(expr)
	takes, gives := sortNumber, sortNumber
	switch op {
	case "==", "!=":
		takes, gives = sortUnknown, sortTruth
	case "and", "or", "not":
		takes, gives = sortTruth, sortTruth
	case "<", "<=", ">", ">=":
		gives = sortTruth
	}
	for _, operand := range operands {
		c.want(operand, takes)
	}
	if op == "/" || op == "//" {
		if divisor, ok := operands[1].(*lang.Number); ok {
			_, err := compute(op, []value.Value{value.OfInt(1), value.OfRat(divisor.Value)})
			c.report(locate(err, expr.Place()))
		}
	}
	return inferred{sort: gives}
}
