package dice

import (
	"cmp"
	"math/big"
	"slices"
	"sync"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/lang/notation"
)

// The limits of a formula. A part that is used twice counts twice, so one that is built from itself soon meets them.
const (
	maxSize = 100_000
	maxDice = 1_000_000
)

// Formula is a constant, a term of dice, or an operator applied to other formulas. Each occurrence of a term is
// thrown anew. A Formula never changes and is safe for concurrent use.
type Formula struct {
	op    string // with args, for an operator
	args  []*Formula
	term  *notation.Term // for dice
	value number         // for a constant

	label   string // the first label within
	isTruth bool
	size    int // nodes, of which long numbers and labels count as several
	terms   int
	dice    int

	meanOnce sync.Once
	mean     float64
	textOnce sync.Once
	text     string
}

// Constant returns the formula that is always value.
func Constant(value *big.Rat) *Formula { return constant(numberOf(new(big.Rat).Set(value))) }

func constant(value number) *Formula { return &Formula{value: value, size: 1 + value.words()} }

// Constant returns the formula's value, if it is a bare number.
func (f *Formula) Constant() (*big.Rat, bool) {
	if f.op != "" || f.term != nil || f.isTruth {
		return nil, false
	}
	return f.value.rat(), true
}

// Truth returns the formula that is always true, or always false.
func Truth(holds bool) *Formula { return &Formula{value: truth(holds), isTruth: true, size: 1} }

// FromTerm returns the formula that throws a term, which notation.Scan must accept. The label may be empty.
func FromTerm(term notation.Term, label string) *Formula {
	term.Modifiers = slices.Clone(term.Modifiers)
	return &Formula{term: &term, label: label, size: 1 + len(label)/64, terms: 1, dice: term.Count}
}

// Apply returns the formula that applies an operator of Compute to args. It refuses truth values where numbers
// belong and the reverse, and a result of more than 100,000 nodes or 1,000,000 dice.
func Apply(op string, args ...*Formula) (*Formula, error) {
	if err := checkArity(op, len(args)); err != nil {
		return nil, err
	}
	if err := checkTypes(op, args); err != nil {
		return nil, err
	}
	f := operation(op, slices.Clone(args)...)
	if f.size > maxSize || f.dice > maxDice {
		return nil, message.New("the formula is too large: the limit is 100,000 parts and 1,000,000 dice",
			"die Formel ist zu groß: erlaubt sind 100.000 Teile und 1.000.000 Würfel")
	}
	return f, nil
}

func operation(op string, args ...*Formula) *Formula {
	f := &Formula{op: op, args: args, isTruth: isLogical(op) || isComparison(op), size: 1}
	for _, arg := range args {
		f.label = cmp.Or(f.label, arg.label)
		f.size += arg.size
		f.terms += arg.terms
		f.dice += arg.dice
	}
	return f
}

func isLogical(op string) bool { return op == "and" || op == "or" || op == "not" }

func checkTypes(op string, args []*Formula) error {
	if op == "==" || op == "!=" {
		if args[0].isTruth != args[1].isTruth {
			return message.New("%q cannot compare a number with a truth value",
				"%q kann keine Zahl mit einem Wahrheitswert vergleichen", op)
		}
		return nil
	}
	for _, arg := range args {
		switch {
		case isLogical(op) && !arg.isTruth:
			return message.New("%q needs truth values, not a number", "%q braucht Wahrheitswerte, keine Zahl", op)
		case !isLogical(op) && arg.isTruth:
			return message.New("%q needs numbers, not a truth value", "%q braucht Zahlen, keinen Wahrheitswert", spelling(op))
		}
	}
	return nil
}

// IsTruth reports whether the formula is true or false, rather than a number.
func (f *Formula) IsTruth() bool { return f.isTruth }

// Explodes reports whether any of its dice explode again and again, so that a throw may go on without end.
func (f *Formula) Explodes() bool {
	if f.term != nil {
		return f.term.Count > 0 && slices.ContainsFunc(f.term.Modifiers, explodesOn)
	}
	return slices.ContainsFunc(f.args, (*Formula).Explodes)
}

// Part is a stretch of a sum that falls under one label.
type Part struct {
	Formula *Formula
	Label   string
}

// Parts splits a sum before each summand that holds a label: 1d8 + 2 + 1d6 [fire] + 1 has the unlabelled part
// 1d8 + 2 and the part 1d6 [fire] + 1. There is always at least one part.
func (f *Formula) Parts() []Part {
	if f.label == "" {
		return []Part{{Formula: f}}
	}
	return f.appendParts(nil, false)
}

func (f *Formula) appendParts(parts []Part, negated bool) []Part {
	switch {
	case f.op == "+" || f.op == "-":
		return f.args[1].appendParts(f.args[0].appendParts(parts, negated), negated != (f.op == "-"))
	case f.op == "neg":
		return f.args[0].appendParts(parts, !negated)
	case f.label == "" && len(parts) > 0:
		last, op := &parts[len(parts)-1], "+"
		if negated {
			op = "-"
		}
		last.Formula = operation(op, last.Formula, f)
		return parts
	case negated:
		return append(parts, Part{operation("neg", f), f.label})
	}
	return append(parts, Part{f, f.label})
}
