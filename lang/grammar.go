package lang

import "github.com/alecthomas/participle/v2/lexer"

// The grammar of expressions. Operators of one tier form a flat list, to which the builder gives their
// precedence, so a plain value is four productions deep. Every choice is made by the next token alone.
type (
	logicRule struct {
		First *comparisonRule `parser:"@@"`
		Rest  []*logicStep    `parser:"@@*"`
	}
	logicStep struct {
		Op      string          `parser:"@Logic"`
		Operand *comparisonRule `parser:"@@"`
	}
	comparisonRule struct {
		Tokens    []lexer.Token
		Nots      []string        `parser:"@'not'*"`
		Left      *arithmeticRule `parser:"@@"`
		Op        string          `parser:"( @Comparison"`
		Right     *arithmeticRule `parser:"  @@"`
		Negated   bool            `parser:"| 'is' @'not'?"`
		Condition lexer.Token     `parser:"  @Name )?"`
	}
	arithmeticRule struct {
		Tokens []lexer.Token
		First  *operandRule      `parser:"@@"`
		Rest   []*arithmeticStep `parser:"@@*"`
	}
	arithmeticStep struct {
		Op      string       `parser:"@(Sign | Product | 'x')"`
		Operand *operandRule `parser:"@@"`
	}
	operandRule struct {
		Tokens []lexer.Token
		Signs  []string      `parser:"@Sign*"`
		All    bool          `parser:"@'all'?"`
		Atom   lexer.Token   `parser:"( @(Name | Literal)"`
		Call   *bracketRule  `parser:"  ((?= Call) @@)?"`
		Group  *bracketRule  `parser:"| @@ )"`
		Fields []*memberRule `parser:"@@*"`
		Where  *logicRule    `parser:"('where' @@)?"`
	}
	memberRule struct {
		Name lexer.Token `parser:"'.' @Name"`
	}
	// bracketRule is a group, a point, a list or a call's arguments. Told apart here, they would need backtracking.
	bracketRule struct {
		Tokens []lexer.Token
		Items  []*logicRule `parser:"(Open | Call) (@@ (',' (?! ',') @@?)*)? Close"`
	}
)

// The grammar of what follows a statement's first word.
type (
	nameRule struct {
		Name lexer.Token `parser:"@Name"`
	}
	rulesRule struct {
		Name     lexer.Token `parser:"@Name"`
		Revision lexer.Token `parser:"('revision' @Literal)?"`
	}
	entryRule struct {
		Name  lexer.Token `parser:"@Name"`
		Value *logicRule  `parser:"@@?"`
	}
	bindingRule struct {
		Name  lexer.Token `parser:"@Name '='"`
		Value *logicRule  `parser:"@@"`
	}
	terrainRule struct {
		From *operandRule `parser:"@@"`
		To   *operandRule `parser:"('to' @@)?"`
	}
	fightRule struct {
		Until *logicRule `parser:"('until' @@)?"`
	}
	setRule struct {
		Target *operandRule `parser:"@@ '='"`
		Value  *logicRule   `parser:"@@"`
	}
	applyRule struct {
		Condition lexer.Token   `parser:"@Name 'to'"`
		Target    *operandRule  `parser:"@@"`
		For       *durationRule `parser:"('for' @@)?"`
		Edge      string        `parser:"('until' @('start' | 'end')"`
		Until     *operandRule  `parser:"  @@)?"`
	}
	removeRule struct {
		Condition lexer.Token  `parser:"@Name 'from'"`
		Target    *operandRule `parser:"@@"`
	}
	postponeRule struct {
		Target *operandRule  `parser:"@@"`
		By     *durationRule `parser:"@@"`
	}
	durationRule struct {
		Tokens []lexer.Token
		Amount *arithmeticRule `parser:"@@"`
		Unit   string          `parser:"@('tick' | 'ticks' | 'round' | 'rounds')"`
	}
	forRule struct {
		Variable lexer.Token `parser:"@Name 'in'"`
		List     *logicRule  `parser:"@@"`
	}
	rollsRule struct {
		Fixes []*fixRule `parser:"@@ (','? @@)*"`
	}
	fixRule struct {
		Tokens []lexer.Token
		First  lexer.Token `parser:"((?! 'sum' (?! '.')) @Name"`
		Second lexer.Token `parser:"  ('.' @Name)?)?"`
		Faces  []*faceRule `parser:"@@+"`
	}
	faceRule struct {
		Tokens []lexer.Token
		Sum    bool        `parser:"@'sum'?"`
		Sign   string      `parser:"@Sign?"`
		Value  lexer.Token `parser:"@Literal"`
	}
)

// grammar names every production that is matched on its own, so that one parser holds them all.
type grammar struct {
	Logic    *logicRule    `parser:"  @@"`
	Name     *nameRule     `parser:"| @@"`
	Rules    *rulesRule    `parser:"| @@"`
	Entry    *entryRule    `parser:"| @@"`
	Binding  *bindingRule  `parser:"| @@"`
	Terrain  *terrainRule  `parser:"| @@"`
	Set      *setRule      `parser:"| @@"`
	Apply    *applyRule    `parser:"| @@"`
	Remove   *removeRule   `parser:"| @@"`
	Postpone *postponeRule `parser:"| @@"`
	For      *forRule      `parser:"| @@"`
	Rolls    *rollsRule    `parser:"| @@"`
	Fight    *fightRule    `parser:"| @@"`
}
