package eval

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Type is as much of a value's type as can be known without playing.
type Type uint8

// The types.
const (
	Anything Type = iota
	Amount
	Logical
	other
)

// Inferred is what an expression will be. It has a Kind if that is an entity or a result.
type Inferred struct {
	Type Type
	Kind *schema.Kind
}

// Checker finds the mistakes in expressions without playing them.
type Checker struct {
	// Dynamic are the folded names of the variables whose values depend on play.
	Dynamic map[string]bool

	eval   *Evaluator
	report func(error)
	// anyIt says that `it` may be of any kind.
	anyIt bool
	// bareFields holds in a tactic's condition, and asked are the fields that its question may have.
	bareFields bool
	asked      []string
}

// NewChecker returns one that hands each error to a function, which must also take nil.
func NewChecker(evaluator *Evaluator, report func(error)) *Checker {
	return &Checker{eval: evaluator, report: report}
}

// Static reports whether an expression, which may be nil, is the same in any play.
func (c *Checker) Static(expr lang.Expr) bool {
	static := true
	resolve.Each(expr, func(part lang.Expr) {
		switch node := part.(type) {
		case *lang.Word:
			constant := slices.Contains([]string{"", "true", "false", "none"}, node.Builtin)
			static = static && constant && !c.Dynamic[node.Key]
		case *lang.Call:
			static = static && resolve.IsArithmetic(node)
		case *lang.Field, *lang.Is, *lang.All:
			static = false
		}
	})
	return static
}

// Want checks an expression, which may be nil, that must be a number or a truth.
func (c *Checker) Want(expr lang.Expr, wanted Type) {
	if found := c.Infer(expr).Type; found == Anything || wanted == Anything || found == wanted {
		return
	}
	described := message.New("a number", "eine Zahl")
	if wanted == Logical {
		described = message.New("true or false", "wahr oder falsch")
	}
	c.report(lang.Errorf(expr.Place(), "this must be %s", "hier wird erwartet: %s", described))
}

// WithoutDice is Want where no dice are thrown.
func (c *Checker) WithoutDice(expr lang.Expr, wanted Type) {
	c.Want(expr, wanted)
	if thrown := resolve.FirstDice(expr); thrown != nil {
		c.report(NoDiceHere(thrown.Place()))
	}
}

// Combatant checks an expression, which may be nil, that must be someone.
func (c *Checker) Combatant(expr lang.Expr) {
	if expr == nil || !c.Static(expr) {
		c.Infer(expr)
		return
	}
	_, err := c.eval.Combatant(expr)
	c.report(err)
}

// Infer checks the names and the types in an expression, which may be nil.
func (c *Checker) Infer(expr lang.Expr) Inferred {
	switch node := expr.(type) {
	case nil:
		return Inferred{}
	case *lang.Number, *lang.Dice:
		return c.inferValue(expr)
	case *lang.Word:
		return c.inferWord(node)
	case *lang.Field:
		return c.inferField(node)
	case *lang.Is:
		c.Condition(node.Condition)
		c.Combatant(node.Subject)
		return Inferred{Type: Logical}
	case *lang.Where:
		c.filter(node.Condition, false)
		return c.Infer(node.Selector)
	case *lang.All:
		c.Items(node.Of)
		c.filter(node.Condition, !c.listsCombatants(node.Of))
		return Inferred{Type: other}
	case *lang.Call:
		if node.Function == "if" {
			return c.inferConditional(node)
		}
		if !resolve.IsArithmetic(node) {
			return c.inferReading(node)
		}
	case *lang.Quote, *lang.Point, *lang.List:
		lang.Walk(expr, func(part lang.Syntax) bool {
			if part != expr {
				c.Infer(part)
			}
			return part == expr
		})
		return Inferred{Type: other}
	}
	return c.inferOperation(expr)
}

func (c *Checker) inferValue(expr lang.Expr) Inferred {
	v, err := c.eval.Eval(expr)
	c.report(err)
	switch {
	case err != nil:
		return Inferred{}
	case v.IsLogical():
		return Inferred{Type: Logical}
	case v.IsAmount():
		return Inferred{Type: Amount}
	case v.Kind == value.Entity:
		return Inferred{Type: other, Kind: c.eval.Schema.Kinds.All[v.Tag]}
	default:
		return Inferred{Type: other}
	}
}

func (c *Checker) inferWord(node *lang.Word) Inferred {
	switch node.Builtin {
	case "":
		if !c.Dynamic[node.Key] {
			return c.inferName(node)
		}
		if c.eval.State.IsCombatant(c.eval.State.Lookup(node.Key).Variable) {
			return Inferred{Kind: c.eval.Schema.Combatant()}
		}
		return Inferred{}
	case "true", "false", "over", "tick", "round", "none", "winner", "odds":
		return c.inferValue(node)
	case "last":
		return Inferred{Type: other, Kind: c.eval.Schema.Result()}
	case "it":
		if c.anyIt {
			return Inferred{Type: other}
		}
		return Inferred{Type: other, Kind: c.eval.Schema.Combatant()}
	default:
		return Inferred{Type: other, Kind: c.eval.Schema.Combatant()}
	}
}

// inferName is inferValue for a word that may be a bare field.
func (c *Checker) inferName(node *lang.Word) Inferred {
	if _, named := c.eval.Names.Named(node.Key); named || !c.bareFields {
		return c.inferValue(node)
	}
	fields := &c.eval.Schema.Combatant().Fields
	if field, ok := fields.Find(node.Key); ok {
		return typeOf(field)
	}
	if meant := lang.Suggest(node.Text, append(slices.Sorted(slices.Values(c.asked)), fields.Spellings()...)); !meant.IsZero() {
		if _, err := c.eval.Eval(node); err != nil {
			c.report(lang.Errorf(node.Span, "nothing is called `%s`", "nichts heißt `%s`", node.Text).WithHint(meant))
			return Inferred{}
		}
	}
	return c.inferValue(node)
}

func (c *Checker) inferField(node *lang.Field) Inferred {
	var kind *schema.Kind
	if word, ok := node.Of.(*lang.Word); ok && word.Builtin == "odds" {
		_, err := oddsKey(node.Name)
		c.report(err)
		return Inferred{}
	} else if _, quoted := node.Of.(*lang.Quote); quoted && c.Static(node.Of) {
		of, err := c.eval.Owner(node.Of)
		c.report(err)
		if err == nil {
			kind = c.eval.Schema.Kinds.All[of.Tag]
		}
	} else {
		kind = c.Infer(node.Of).Kind
	}
	if kind == nil || node.Name.Key == "name" {
		return Inferred{}
	}
	field, err := resolve.Field(kind, node.Name)
	c.report(err)
	if err != nil {
		return Inferred{}
	}
	return typeOf(field)
}

func typeOf(field *schema.Field) Inferred {
	switch {
	case field.Type.List || len(field.Type.Forms) > 1:
		return Inferred{}
	case field.Type.IsFlag():
		return Inferred{Type: Logical}
	case field.Type.IsNumeric():
		return Inferred{Type: Amount}
	default:
		return Inferred{Kind: field.Type.Forms[0].Kind}
	}
}

func (c *Checker) inferReading(node *lang.Call) Inferred {
	switch first := node.Args[0]; {
	case node.Function == "result":
		c.Want(first, Amount)
		return Inferred{Type: other, Kind: c.eval.Schema.Result()}
	case node.Function == "uses":
		c.Combatant(first)
		if slot := c.eval.Names.GearWith(node.Function); c.Static(node.Args[1]) && len(slot.Type.Forms) > 0 {
			_, err := c.eval.For(slot, node.Args[1])
			c.report(err)
		}
	case node.Function != "distance" && c.Static(first):
		_, err := c.eval.count(node)
		c.report(err)
	default:
		for _, arg := range node.Args {
			c.Infer(arg)
		}
	}
	return Inferred{Type: Amount}
}

func (c *Checker) inferOperation(expr lang.Expr) Inferred {
	op, operands := schema.Operation(expr)
	takes, gives := Amount, Amount
	switch op {
	case "==", "!=":
		takes, gives = Anything, Logical
	case "and", "or", "not":
		takes, gives = Logical, Logical
	case "<", "<=", ">", ">=":
		gives = Logical
	}
	for _, operand := range operands {
		c.Want(operand, takes)
	}
	if op == "/" || op == "//" {
		if divisor, ok := operands[1].(*lang.Number); ok {
			_, err := compute(op, []value.Value{value.OfInt(1), value.OfRat(divisor.Value)})
			c.report(diag.Locate(err, expr.Place()))
		}
	}
	return Inferred{Type: gives}
}

// Condition checks the name of one.
func (c *Checker) Condition(condition lang.Name) {
	if !c.Dynamic[condition.Key] {
		_, err := c.eval.Names.Condition(condition)
		c.report(err)
	}
}
