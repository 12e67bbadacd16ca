// Package notation reads and writes dice notation such as 4d6kh3 or 6d10>=8f<2.
//
// Start at [Scan], which finds a [Term]. The package handles text only: arithmetic between terms belongs to the
// script language, and throwing them to package dice.
package notation

import (
	"slices"
	"strconv"
	"strings"
)

// Term is a number of equal dice and what is done with them.
type Term struct {
	Count     int
	Sides     int        // 3 for Fudge dice
	Fudge     bool       // the faces are -1, 0 and 1
	Modifiers []Modifier // in the order in which they apply
	Success   Condition  // if set, the term counts the dice that meet it instead of adding them up
	Failure   Condition  // if set, each die that meets it takes one success away
}

// Modifier is one step that changes the dice of a term.
type Modifier struct {
	Kind Kind
	N    int       // how many dice to keep or drop, or the bound of AtLeast and AtMost
	When Condition // which dice to reroll or explode
}

// Kind is what a Modifier does. Its value is its canonical spelling.
type Kind string

// The kinds of Modifier.
const (
	KeepHighest Kind = "kh"
	KeepLowest  Kind = "kl"
	DropHighest Kind = "dh"
	DropLowest  Kind = "dl"
	Reroll      Kind = "r"
	RerollOnce  Kind = "ro"
	Explode     Kind = "!"
	ExplodeOnce Kind = "!o"
	Compound    Kind = "!!"
	AtLeast     Kind = "min"
	AtMost      Kind = "max"
)

// Condition compares a die with a number. The zero Condition is met by none.
type Condition struct {
	Op    string // one of = < <= > >=
	Value int
}

// IsSet reports whether there is a condition at all.
func (c Condition) IsSet() bool { return c.Op != "" }

// Holds reports whether a die that shows value meets the condition.
func (c Condition) Holds(value int) bool {
	switch c.Op {
	case "=":
		return value == c.Value
	case "<":
		return value < c.Value
	case "<=":
		return value <= c.Value
	case ">":
		return value > c.Value
	case ">=":
		return value >= c.Value
	}
	return false
}

// String spells the condition with its operator.
func (c Condition) String() string {
	if !c.IsSet() {
		return ""
	}
	return c.Op + strconv.Itoa(c.Value)
}

// suffix spells the condition as it follows a modifier, where a bare number means "equal to".
func (c Condition) suffix() string {
	if c.Op == "=" && c.Value >= 0 {
		return strconv.Itoa(c.Value)
	}
	return c.String()
}

// Faces returns the lowest and the highest face of the term's dice.
func (t Term) Faces() (low, high int) {
	if t.Fudge {
		return -1, 1
	}
	return 1, t.Sides
}

// IsPlain reports whether the term is just the sum of its dice.
func (t Term) IsPlain() bool { return len(t.Modifiers) == 0 && !t.Success.IsSet() }

// String returns the canonical spelling, from which Scan reads the same term.
func (t Term) String() string {
	rest := t.Success.String()
	if t.Failure.IsSet() {
		rest += "f" + t.Failure.suffix()
	}
	for _, m := range slices.Backward(t.Modifiers) {
		rest = t.spell(m, rest) + rest
	}
	sides := strconv.Itoa(t.Sides)
	if t.Fudge {
		sides = "F"
	}
	return strconv.Itoa(t.Count) + "d" + sides + rest
}

// spell leaves a default condition out, unless the modifier would then run together with the text after it.
func (t Term) spell(m Modifier, after string) string {
	switch {
	case !m.When.IsSet():
		return string(m.Kind) + strconv.Itoa(m.N)
	case m.When == t.defaultCondition(m.Kind) && strings.IndexAny(after, "r!<=>") != 0:
		return string(m.Kind)
	case m.Kind == Explode && strings.HasPrefix(m.When.suffix(), "="):
		return "e" + m.When.suffix()
	}
	return string(m.Kind) + m.When.suffix()
}

func (t Term) defaultCondition(kind Kind) Condition {
	low, high := t.Faces()
	if kind == Explode || kind == ExplodeOnce || kind == Compound {
		return Condition{"=", high}
	}
	return Condition{"=", low}
}
