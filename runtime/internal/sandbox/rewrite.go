package sandbox

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"github.com/holmgang/holmgang/lang/message"
)

// rewriter turns a syntax tree into one that gopher-lua compiles correctly, and refuses one that it
// cannot take. The names it makes up are in brackets, so that no source can spell them.
type rewriter struct {
	tally
	refusal       *Error
	depth         int
	constants     int // uses so far in the current function
	searches      int
	longestString int
}

// tally counts what has been met, so that a loop can tell what it contains.
type tally struct {
	functions int
	bareJumps int // constructs whose code may begin with a jump
}

func (r *rewriter) refuse(at ast.PositionHolder, text message.Text) {
	if r.refusal == nil {
		r.refusal = &Error{Line: at.Line(), Message: text}
	}
}

// descend reports whether the node may be entered. If so, the caller lowers depth afterwards.
func (r *rewriter) descend(node ast.PositionHolder) bool {
	if r.depth == maxNesting {
		r.refuse(node, message.New("this is nested too deeply", "das ist zu tief verschachtelt"))
		return false
	}
	r.depth++
	return true
}

func (r *rewriter) block(block []ast.Stmt) []ast.Stmt {
	for i, s := range block {
		if r.descend(s) {
			block[i] = r.statement(s)
			r.depth--
		}
	}
	return block
}

func (r *rewriter) statement(s ast.Stmt) ast.Stmt {
	switch s := s.(type) {
	case *ast.AssignStmt:
		r.expressions(s.Lhs)
		r.expressions(s.Rhs)
		return assignment(s)
	case *ast.LocalAssignStmt:
		r.expressions(s.Exprs)
		hideFromOwnValue(s)
	case *ast.FuncCallStmt:
		r.expression(s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.condition(s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.WhileStmt:
		r.while(s)
	case *ast.RepeatStmt:
		before := r.tally
		r.block(s.Stmts)
		s.Condition = r.condition(s.Condition)
		s.Stmts = r.guardLoop(s, s.Stmts, before)
	case *ast.NumberForStmt:
		s.Init, s.Limit, s.Step = r.expression(s.Init), r.expression(s.Limit), r.expression(s.Step)
		s.Stmts = r.loopBody(s, s.Stmts)
	case *ast.GenericForStmt:
		r.expressions(s.Exprs)
		s.Stmts = r.loopBody(s, s.Stmts)
		return genericFor(s)
	case *ast.FuncDefStmt:
		r.expressions([]ast.Expr{s.Name.Func, s.Name.Receiver, s.Func})
	case *ast.ReturnStmt:
		r.expressions(s.Exprs)
	case *ast.BreakStmt:
		r.bareJumps++
	default:
		r.refuse(s, noGoto)
	}
	return s
}

// assignment leaves gopher-lua only what it gets right: one plain value for one target. Otherwise it
// overwrites a local that is still to be read (a, b = b, a), or takes a constant for a register ((5).x = 1).
func assignment(s *ast.AssignStmt) ast.Stmt {
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 && isPlainAssignment(s.Lhs[0], s.Rhs[0]) {
		return s
	}
	var block []ast.Stmt
	hold := func(e ast.Expr) ast.Expr {
		name := "(target " + strconv.Itoa(len(block)) + ")"
		block = append(block, local(s, []string{name}, e))
		return variable(s, name)
	}
	names := make([]string, len(s.Lhs))
	for i, target := range s.Lhs {
		names[i] = "(value " + strconv.Itoa(i) + ")"
		if field, ok := target.(*ast.AttrGetExpr); ok {
			field.Object = hold(field.Object)
			if !isConstant(field.Key) {
				field.Key = hold(field.Key)
			}
		}
	}
	block = append(block, local(s, names, s.Rhs...))
	for i, target := range slices.Backward(s.Lhs) {
		block = append(block, at(s, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{variable(s, names[i])}}))
	}
	return at(s, &ast.DoBlockStmt{Stmts: block})
}

func isPlainAssignment(target, value ast.Expr) bool {
	if field, ok := target.(*ast.AttrGetExpr); ok {
		switch field.Object.(type) {
		case *ast.IdentExpr, *ast.AttrGetExpr, *ast.FuncCallExpr:
			return true
		}
		return false
	}
	switch value := value.(type) {
	case *ast.LogicalOpExpr, *ast.Comma3Expr:
		return false
	case *ast.FuncCallExpr:
		return !value.AdjustRet
	}
	return true
}

// hideFromOwnValue keeps `local f = function` from being compiled as `local function f`, which alone has a last line.
func hideFromOwnValue(s *ast.LocalAssignStmt) {
	if len(s.Exprs) != 1 || s.LastLine() != 0 {
		return
	}
	if _, ok := s.Exprs[0].(*ast.FunctionExpr); ok {
		s.Exprs = append(s.Exprs, at(s, &ast.NilExpr{}))
	}
}

// genericFor gives the loop exactly three values, unless they come from one simple call such as pairs(t).
func genericFor(s *ast.GenericForStmt) ast.Stmt {
	if call, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && len(s.Exprs) == 1 && !call.AdjustRet {
		if _, ok := call.Func.(*ast.IdentExpr); ok {
			return s
		}
	}
	names := []string{"(iterator)", "(state)", "(control)"}
	values := local(s, names, s.Exprs...)
	s.Exprs = []ast.Expr{variable(s, names[0]), variable(s, names[1]), variable(s, names[2])}
	return at(s, &ast.DoBlockStmt{Stmts: []ast.Stmt{values, s}})
}

func (r *rewriter) while(s *ast.WhileStmt) {
	jumps := r.bareJumps
	s.Condition = r.condition(s.Condition)
	if r.bareJumps > jumps {
		always := at(s, &ast.RelationalOpExpr{Operator: "==", Lhs: integer(s, 0), Rhs: integer(s, 0)})
		s.Condition = at(s, &ast.LogicalOpExpr{Operator: "and", Lhs: always, Rhs: s.Condition})
	}
	s.Stmts = r.loopBody(s, s.Stmts)
}

// guardLoop works around two faults. A jump back to another jump goes astray, so the body begins with a
// local. And break closes upvalues only if the body's own locals have been captured, so that local is.
func (r *rewriter) guardLoop(loop ast.Stmt, body []ast.Stmt, before tally) []ast.Stmt {
	if r.bareJumps == before.bareJumps {
		return body
	}
	const name = "(loop)"
	guard := []ast.Stmt{local(loop, []string{name})}
	if r.functions > before.functions {
		capture := at(loop, &ast.FunctionExpr{
			ParList: &ast.ParList{},
			Stmts:   []ast.Stmt{local(loop, []string{"(copy)"}, variable(loop, name))},
		})
		never := []ast.Stmt{local(loop, []string{"(capture)"}, capture)}
		guard = append(guard, at(loop, &ast.IfStmt{Condition: variable(loop, name), Then: never}))
	}
	return append(guard, body...)
}

func (r *rewriter) loopBody(loop ast.Stmt, body []ast.Stmt) []ast.Stmt {
	before := r.tally
	return r.guardLoop(loop, r.block(body), before)
}

// at gives a new node the line of an old one.
func at[N ast.PositionHolder](old ast.PositionHolder, node N) N {
	node.SetLine(old.Line())
	node.SetLastLine(old.Line())
	return node
}

func local(old ast.PositionHolder, names []string, values ...ast.Expr) ast.Stmt {
	return at(old, &ast.LocalAssignStmt{Names: names, Exprs: values})
}

func variable(old ast.PositionHolder, name string) ast.Expr {
	return at(old, &ast.IdentExpr{Value: name})
}

func integer(old ast.PositionHolder, n int) ast.Expr {
	return at(old, &ast.NumberExpr{Value: strconv.Itoa(n)})
}
