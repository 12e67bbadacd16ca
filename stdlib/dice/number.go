package dice

import (
	"cmp"
	"math/big"
)

// maxSmall is the largest whole number below which a float64, and so Lua, holds every one.
const maxSmall = 1 << 53

// number is an exact value that needs no memory of its own while it is whole and within ±maxSmall.
type number struct {
	small int64
	large *big.Rat // set if, and only if, small cannot hold the value; never changed
}

func whole(n int) number { return number{small: int64(n)} }

func truth(holds bool) number { return number{small: bit(holds)} }

func numberOf(x *big.Rat) number {
	if x.IsInt() && x.Num().IsInt64() && within(x.Num().Int64(), maxSmall) {
		return number{small: x.Num().Int64()}
	}
	return number{large: x}
}

func within(n, bound int64) bool { return -bound <= n && n <= bound }

func (n number) rat() *big.Rat {
	if n.large != nil {
		return n.large
	}
	return new(big.Rat).SetInt64(n.small)
}

func (n number) floor() number {
	if n.large == nil {
		return n
	}
	return numberOf(new(big.Rat).SetInt(floor(n.large)))
}

func (n number) compare(other number) int {
	if n.large == nil && other.large == nil {
		return cmp.Compare(n.small, other.small)
	}
	return n.rat().Cmp(other.rat())
}

// words returns the size of the number in 64-bit words, which is 0 for a small one.
func (n number) words() int {
	if n.large == nil {
		return 0
	}
	return words(n.large.Num()) + words(n.large.Denom())
}

func words(n *big.Int) int { return n.BitLen()/64 + 1 }

// unary is Compute for one operand.
func unary(op string, x number) (number, error) {
	if op == "neg" && x.large == nil {
		return number{small: -x.small}, nil
	}
	return numberResult(Compute(op, x.rat()))
}

// binary is Compute for two operands.
func binary(op string, x, y number) (number, error) {
	if x.large == nil && y.large == nil {
		if z, ok := computeSmall(op, x.small, y.small); ok && within(z, maxSmall) {
			return number{small: z}, nil
		}
	}
	return numberResult(Compute(op, x.rat(), y.rat()))
}

func numberResult(x *big.Rat, err error) (number, error) {
	if err != nil {
		return number{}, err
	}
	return numberOf(x), nil
}

// computeSmall does in machine words what it safely can.
func computeSmall(op string, x, y int64) (z int64, ok bool) {
	switch op {
	case "+":
		return x + y, true
	case "-":
		return x - y, true
	case "*":
		return x * y, within(x, 1<<31) && within(y, 1<<31)
	case "//":
		return x / max(y, 1), x >= 0 && y > 0
	case "min":
		return min(x, y), true
	case "max":
		return max(x, y), true
	}
	return bit(satisfies(op, cmp.Compare(x, y))), isComparison(op)
}
