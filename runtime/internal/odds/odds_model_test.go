package odds_test

import "math/big"

// chances is a distribution of whole numbers, worked out by plain loops.
type chances map[int]*big.Rat

func (c chances) add(outcome int, chance *big.Rat) {
	if c[outcome] == nil {
		c[outcome] = new(big.Rat)
	}
	c[outcome].Add(c[outcome], chance)
}

// then replaces each outcome by what follows from it.
func (c chances) then(next func(int) chances) chances {
	all := chances{}
	for outcome, chance := range c {
		for following, given := range next(outcome) {
			all.add(following, new(big.Rat).Mul(chance, given))
		}
	}
	return all
}

func (c chances) to(change func(int) int) chances {
	return c.then(func(n int) chances { return always(change(n)) })
}

func (c chances) plus(other chances) chances {
	return c.then(func(a int) chances { return other.to(func(b int) int { return a + b }) })
}

func (c chances) atLeast(least int) *big.Rat {
	return c.to(func(n int) int { return min(1, max(0, n-least+1)) })[1]
}

func always(outcome int) chances { return chances{outcome: big.NewRat(1, 1)} }

func thrownDice(count, sides int) chances {
	if count == 0 {
		return always(0)
	}
	die := chances{}
	for face := 1; face <= sides; face++ {
		die.add(face, big.NewRat(1, int64(sides)))
	}
	return die.plus(thrownDice(count-1, sides))
}

// tickHits is how often Claudius hits the Gardist: once for each 5 by which he beats the parry, and at least once.
// A parry that shows a 1 is worth nothing.
func tickHits(bonus int) chances {
	return thrownDice(1, 20).then(func(attack int) chances {
		return thrownDice(1, 20).to(func(defence int) int {
			parry := defence + 14
			if defence == 1 {
				parry = 0
			}
			if margin := attack + 24 + bonus - parry; margin > 0 {
				return max(1, margin/5)
			}
			return 0
		})
	})
}

func tickDamage() chances {
	return tickHits(0).then(func(hits int) chances { return thrownDice(1, 8).to(func(die int) int { return hits * die }) })
}

// roundAttack is the damage of a d20 attack that hits on needed or more.
func roundAttack(needed, threat int, hit, critical chances) chances {
	return thrownDice(1, 20).then(func(die int) chances {
		switch {
		case die < needed:
			return always(0)
		case die < threat:
			return hit
		}
		return thrownDice(1, 20).then(func(confirm int) chances {
			if confirm < needed {
				return hit
			}
			return critical
		})
	})
}

func swordBlow(needed, strength int) chances {
	hit := thrownDice(1, 8).plus(always(strength))
	return roundAttack(needed, 19, hit, hit.plus(hit))
}

func axeBlow() chances {
	fire := thrownDice(1, 6)
	return roundAttack(5, 20, thrownDice(2, 6).plus(always(4)).plus(fire), thrownDice(6, 6).plus(always(12)).plus(fire))
}

// oddCritical is the Hero's blow, if the weakest critical hit deals some other damage.
func oddCritical(weakest int) chances {
	hit := thrownDice(1, 8).plus(always(4))
	return roundAttack(5, 19, hit, hit.plus(hit).to(func(total int) int {
		if total == 10 {
			return weakest
		}
		return total
	}))
}
