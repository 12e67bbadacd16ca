package schema

import (
	"iter"
	"math/bits"
)

// MaxConditions is how many conditions a ruleset and its mods may declare.
const MaxConditions = 256

// Conditions is a set of conditions, by index.
type Conditions [MaxConditions / 64]uint64

// Has reports whether a condition is in the set.
func (c *Conditions) Has(index int) bool { return c[index/64]&(1<<(index%64)) != 0 }

// Add puts a condition in the set.
func (c *Conditions) Add(index int) { c[index/64] |= 1 << (index % 64) }

// AddAll puts all of another set in this one.
func (c *Conditions) AddAll(other Conditions) {
	for i := range c {
		c[i] |= other[i]
	}
}

// Without returns those that are not in the other set.
func (c *Conditions) Without(other Conditions) Conditions {
	for i := range c {
		other[i] = c[i] &^ other[i]
	}
	return other
}

// All yields the indexes in ascending order.
func (c *Conditions) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range c {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Close works out all that a condition implies, once every condition is declared.
func (s *Schema) Close(condition *Condition) error {
	for pending := []*Condition{condition}; len(pending) > 0; pending = pending[1:] {
		next := pending[0]
		if condition.Closure.Has(next.Index) {
			continue
		}
		condition.Closure.Add(next.Index)
		for _, name := range next.Implies {
			implied, err := s.Conditions.Need(name)
			if err != nil {
				return err
			}
			pending = append(pending, implied)
		}
	}
	return nil
}
