package lang

import "slices"

// Syntax is a *Statement or an Expr.
type Syntax interface{ Place() Span }

// Walk visits a statement or an expression, and then all those inside it, in the order of the source.
// It does not go into one for which visit returns false, and passes over a nil Expr.
//
// The words of a Phrase are not visited, since only a ruleset can tell which of them are expressions.
func Walk(root Syntax, visit func(Syntax) bool) {
	if root == nil || !visit(root) {
		return
	}
	inside := parts{exprs: operandsOf(root)}
	if statement, ok := root.(*Statement); ok && statement.Node != nil {
		inside = statement.Node.parts()
	}
	for _, expr := range inside.exprs {
		Walk(expr, visit)
	}
	for _, statement := range inside.body {
		Walk(statement, visit)
	}
}

// WalkStatements is Walk over several statements that passes over all expressions.
func WalkStatements(statements []*Statement, visit func(*Statement) bool) {
	for _, statement := range statements {
		if visit(statement) && statement.Node != nil {
			WalkStatements(statement.Node.parts().body, visit)
		}
	}
}

// parts is what a Node holds. An expression that was left out is nil.
type parts struct {
	exprs []Expr
	body  []*Statement
}

func exprs(all ...Expr) parts { return parts{exprs: all} }

func (*Rules) parts() parts      { return parts{} }
func (*Mod) parts() parts        { return parts{} }
func (*Include) parts() parts    { return parts{} }
func (*Then) parts() parts       { return parts{} }
func (*Clock) parts() parts      { return parts{} }
func (*Table) parts() parts      { return parts{} }
func (n *Seed) parts() parts     { return exprs(n.Value) }
func (n *Option) parts() parts   { return exprs(n.Value) }
func (n *Binding) parts() parts  { return exprs(n.Value) }
func (n *Terrain) parts() parts  { return exprs(n.From, n.To) }
func (n *Fight) parts() parts    { return exprs(n.Until) }
func (n *Set) parts() parts      { return exprs(n.Target, n.Value) }
func (n *Remove) parts() parts   { return exprs(n.Target) }
func (n *Postpone) parts() parts { return exprs(n.Target, n.By.Amount) }
func (n *Roll) parts() parts     { return exprs(n.Value) }
func (n *Say) parts() parts      { return exprs(n.Value) }
func (n *Expect) parts() parts   { return exprs(n.Condition) }
func (n *Refuse) parts() parts   { return parts{body: []*Statement{n.Line}} }
func (n *For) parts() parts      { return parts{[]Expr{n.List}, n.Body} }
func (n *Test) parts() parts     { return parts{body: n.Body} }
func (n *Whatif) parts() parts   { return parts{body: n.Body} }
func (n *Repeat) parts() parts   { return parts{[]Expr{n.Count}, n.Body} }
func (n *While) parts() parts    { return parts{[]Expr{n.Condition}, n.Body} }
func (n *On) parts() parts       { return parts{[]Expr{n.Condition}, n.Body} }
func (n *If) parts() parts       { return parts{[]Expr{n.Condition}, slices.Concat(n.Body, n.Else)} }

func (n *Tactic) parts() (p parts) {
	for _, line := range n.Lines {
		p.exprs = append(p.exprs, line.When)
	}
	return p
}

func (n *Line) parts() (p parts) {
	for _, entry := range n.Entries {
		p.exprs = append(p.exprs, entry.Value)
	}
	return p
}

func (n *Apply) parts() parts {
	if n.For == nil {
		return exprs(n.Target, n.Until)
	}
	return exprs(n.Target, n.For.Amount, n.Until)
}

func (n *Odds) parts() parts {
	var all []Expr
	if n.Line != nil {
		all = n.Line.parts().exprs
	}
	if n.Fight != nil {
		all = append(all, n.Fight.Until)
	}
	return exprs(append(all, n.Question)...)
}

func operandsOf(expr Expr) (operands []Expr) {
	switch e := expr.(type) {
	case *Quote:
		for _, part := range e.Parts {
			operands = append(operands, part.Expr)
		}
	case *Point:
		operands = []Expr{e.X, e.Y}
	case *List:
		operands = e.Items
	case *Field:
		operands = []Expr{e.Of}
	case *Call:
		operands = e.Args
	case *Unary:
		operands = []Expr{e.Operand}
	case *Binary:
		operands = []Expr{e.Left, e.Right}
	case *Is:
		operands = []Expr{e.Subject}
	case *Where:
		operands = []Expr{e.Selector, e.Condition}
	case *All:
		operands = []Expr{e.Of, e.Condition}
	}
	return operands
}

func (n *Amend) parts() parts {
	if n.Line == nil {
		return parts{}
	}
	return parts{body: []*Statement{n.Line}}
}
