// Package modifiers adds up labelled modifiers, of which those of one type do not stack.
// Labels and types are the game's, and mean nothing here. Start at [Sum].
package modifiers

import "github.com/holmgang/holmgang/lang/message"

// Modifier is one part of a sum.
type Modifier struct {
	Amount int64  `json:"amount"`
	Label  string `json:"label"`
	// Type is what it competes in: of one type only the best bonus and the worst penalty count.
	Type string `json:"type,omitempty"`
	// Stacks exempts it from that, as does an empty Type.
	Stacks bool `json:"-"`
	// Source is the ruleset or mod that gave it.
	Source string `json:"source,omitempty"`
	// Ends says when it runs out, if it does.
	Ends message.Text `json:"ends,omitzero"`
	// Dice is the formula that was thrown for it, if any. With Mean it was not thrown, and its average was taken.
	Dice string `json:"dice,omitempty"`
	Mean bool   `json:"mean,omitempty"`
}

// Sum is modifiers in the order they were given.
type Sum []Modifier

// Total adds those that count.
func (s Sum) Total() int64 {
	var total int64
	for i := range s {
		if s.Counts(i) {
			total += s[i].Amount
		}
	}
	return total
}

// Counts reports whether no other modifier of its type beats the i-th. Of equals, the first counts.
func (s Sum) Counts(i int) bool {
	this := &s[i]
	if this.Type == "" || this.Stacks {
		return true
	}
	for j := range s {
		other := &s[j]
		if other.Type != this.Type || (other.Amount < 0) != (this.Amount < 0) {
			continue
		}
		if mine, theirs := magnitude(this.Amount), magnitude(other.Amount); theirs > mine || theirs == mine && j < i {
			return false
		}
	}
	return true
}

func magnitude(n int64) int64 { return max(n, -n) }
