package dice

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
)

// maxBits limits the numerator and the denominator of a number.
const maxBits = 4096

// Compute applies an operator exactly and returns a new number. Truth is 1 and falsehood 0.
//
//	two operands:  + - * / // == != < <= > >= and or
//	one:           neg not floor ceil abs
//	one or more:   min max
//
// Division by zero is an error, and so is a result of more than 4,096 bits.
func Compute(op string, args ...*big.Rat) (*big.Rat, error) {
	if err := checkArity(op, len(args)); err != nil {
		return nil, err
	}
	if (op == "/" || op == "//") && args[1].Sign() == 0 {
		return nil, message.New("division by zero", "Division durch null")
	}
	result := compute(op, args)
	if result.Num().BitLen() > maxBits || !result.IsInt() && result.Denom().BitLen() > maxBits {
		return nil, message.New("the number is too large: the limit is 4,096 bits",
			"die Zahl ist zu groß: erlaubt sind 4.096 Bit")
	}
	return result, nil
}

func checkArity(op string, count int) error {
	var fits bool
	switch op {
	case "+", "-", "*", "/", "//", "and", "or":
		fits = count == 2
	case "neg", "not", "floor", "ceil", "abs":
		fits = count == 1
	case "min", "max":
		fits = count >= 1
	default:
		fits = isComparison(op) && count == 2
	}
	if !fits {
		return message.New("there is no operator %q for %d values", "es gibt keinen Operator %q für %d Werte", op, count)
	}
	return nil
}

func compute(op string, args []*big.Rat) *big.Rat {
	z, x, y := new(big.Rat), args[0], args[len(args)-1]
	switch op {
	case "+":
		return z.Add(x, y)
	case "-":
		return z.Sub(x, y)
	case "*":
		return z.Mul(x, y)
	case "/":
		return z.Quo(x, y)
	case "//":
		return z.SetInt(floor(z.Quo(x, y)))
	case "neg":
		return z.Neg(x)
	case "abs":
		return z.Abs(x)
	case "floor":
		return z.SetInt(floor(x))
	case "ceil":
		return z.Neg(z.SetInt(floor(z.Neg(x))))
	case "min":
		return z.Set(slices.MinFunc(args, (*big.Rat).Cmp))
	case "max":
		return z.Set(slices.MaxFunc(args, (*big.Rat).Cmp))
	}
	return z.SetInt64(bit(decide(op, x, y)))
}

func decide(op string, x, y *big.Rat) bool {
	switch op {
	case "and":
		return x.Sign() != 0 && y.Sign() != 0
	case "or":
		return x.Sign() != 0 || y.Sign() != 0
	case "not":
		return x.Sign() == 0
	}
	return satisfies(op, x.Cmp(y))
}

func floor(x *big.Rat) *big.Int { return new(big.Int).Div(x.Num(), x.Denom()) }

func isComparison(op string) bool {
	switch op {
	case "==", "!=", "<", "<=", ">", ">=":
		return true
	}
	return false
}

// satisfies reports whether a comparison holds between operands whose difference has the given sign.
func satisfies(op string, sign int) bool {
	switch op {
	case "==":
		return sign == 0
	case "!=":
		return sign != 0
	case "<":
		return sign < 0
	case "<=":
		return sign <= 0
	case ">":
		return sign > 0
	}
	return sign >= 0
}

func bit(truth bool) int64 {
	if truth {
		return 1
	}
	return 0
}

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
