package dice

import (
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
