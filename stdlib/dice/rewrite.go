package dice

import (
	"slices"

	"github.com/holmgang/holmgang/lang/notation"
)

// Leaf is a term of dice in a formula, or a whole number that the formula adds or subtracts.
type Leaf struct {
	Term     *notation.Term // nil for a number
	Constant int64          // never negative
	Label    string
	Negative bool // it is subtracted
}

// Rewrite returns the formula with its leaves replaced, from left to right. Where change returns nil the leaf
// stays; any other formula takes its place, under the same sign. Numbers that multiply, divide or bound are no leaves.
func (f *Formula) Rewrite(change func(Leaf) (*Formula, error)) (*Formula, error) {
	return f.rewrite(change, true, false)
}

func (f *Formula) rewrite(change func(Leaf) (*Formula, error), summand, negative bool) (*Formula, error) {
	if f.op == "" {
		return f.rewriteLeaf(change, summand, negative)
	}
	summand = f.op == "+" || f.op == "-" || f.op == "neg" && summand
	args := make([]*Formula, len(f.args))
	for i, arg := range f.args {
		var err error
		if args[i], err = arg.rewrite(change, summand, negative != (f.op == "neg" || f.op == "-" && i == 1)); err != nil {
			return nil, err
		}
	}
	if slices.Equal(args, f.args) {
		return f, nil
	}
	return Apply(f.op, args...)
}

func (f *Formula) rewriteLeaf(change func(Leaf) (*Formula, error), summand, negative bool) (*Formula, error) {
	n := f.value.small
	leaf := Leaf{Constant: max(n, -n), Label: f.label, Negative: negative != (n < 0)}
	if f.term != nil {
		term := *f.term
		term.Modifiers = slices.Clone(term.Modifiers)
		leaf.Term = &term
	} else if !summand || f.isTruth || f.value.large != nil {
		return f, nil
	}
	changed, err := change(leaf)
	switch {
	case err != nil || changed == nil:
		return f, err
	case n >= 0:
		return changed, nil
	case changed.op == "" && changed.term == nil && changed.value.large == nil && !changed.isTruth:
		return constant(number{small: -changed.value.small}).Labelled(changed.label), nil
	}
	return Apply("neg", changed)
}

// Labelled returns the formula with a label on its first term or number, unless it holds one already.
// A script cannot label a number, but Parts and String treat one as they do dice.
func (f *Formula) Labelled(label string) *Formula {
	switch {
	case label == "" || f.label != "":
		return f
	case f.term != nil:
		return FromTerm(*f.term, label)
	case f.op == "":
		return &Formula{value: f.value, isTruth: f.isTruth, label: label, size: f.size + len(label)/64}
	}
	args := slices.Clone(f.args)
	args[0] = args[0].Labelled(label)
	return operation(f.op, args...)
}
