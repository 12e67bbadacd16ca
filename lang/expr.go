package lang

import (
	"math/big"

	"github.com/holmgang/holmgang/lang/notation"
)

// Expr is an expression: a pointer to a Number, Dice, Quote, Word, Point, List, Field, Call, Unary, Binary, Is, Where or All.
// A later version may add more. Brackets leave no node.
type Expr interface{ Place() Span }

// Name is a word or a quoted name as it was written.
type Name struct {
	Span
	Text   string // without quotes
	Key    string // Fold(Text)
	Quoted bool
}

// Number is an exact number. A length has the Unit "ft" or "m".
type Number struct {
	Span
	Value *big.Rat
	Unit  string
}

// Dice is one term of dice notation, with the label that followed it in brackets.
type Dice struct {
	Span
	Term  notation.Term
	Label string
}

// Quote is text in quotes. Where a name is expected, one without {expressions} is that Name.
type Quote struct {
	Span
	Name  Name
	Parts []QuotePart
}

// QuotePart is literal text, or an expression in braces if Expr is not nil.
type QuotePart struct {
	Literal string
	Expr    Expr
}

// Word is a bare word. Builtin is the English form if it spells a word that the language
// itself gives a value ("true", "turn", "self"), else empty.
type Word struct {
	Name
	Builtin string
}

// Point is a cell of the grid.
type Point struct {
	Span
	X, Y Expr
}

// List is items in brackets.
type List struct {
	Span
	Items []Expr
}

// Field is Of.Name.
type Field struct {
	Span
	Of   Expr
	Name Name
}

// Call applies a built-in function, named in English. The count of arguments is already checked.
type Call struct {
	Span
	Function string
	Args     []Expr
}

// Unary applies "-", "+" or "not".
type Unary struct {
	Span
	Op      string
	Operand Expr
}

// Binary applies one of + - * / // == != < <= > >= and or.
type Binary struct {
	Span
	Op          string
	Left, Right Expr
}

// Is asks whether Subject has a condition.
type Is struct {
	Span
	Subject   Expr
	Condition Name
	Negated   bool
}

// Where narrows a selector to the candidates, called "it", for which Condition holds.
type Where struct {
	Span
	Selector  *Word
	Condition Expr
}

// All lists those whom a selector picks among, or the members of a side, a group or a list. Of is nil for everyone.
// Condition, which may be nil, narrows them as in Where.
type All struct {
	Span
	Of, Condition Expr
}
