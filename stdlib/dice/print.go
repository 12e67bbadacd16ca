package dice

import (
	"math/big"
	"strconv"
	"strings"
)

// How tightly the operators of the script language bind.
const (
	bindsOr = iota
	bindsAnd
	bindsNot
	bindsComparison
	bindsSum
	bindsProduct
	bindsSign
	bindsAtom
)

// String writes the formula in the script language, with its labels and only the brackets that it needs.
func (f *Formula) String() string {
	f.textOnce.Do(func() { f.text = f.stringWith(nil) })
	return f.text
}

// stringWith writes the formula with a text in place of each term, in order. An empty text leaves the term.
func (f *Formula) stringWith(terms []string) string {
	p := printer{terms: terms}
	p.print(f, bindsOr)
	return p.String()
}

type printer struct {
	strings.Builder
	terms []string
}

// print brackets a formula that binds less tightly than needed.
func (p *printer) print(f *Formula, needed int) {
	binding := f.binding()
	if binding < needed {
		p.WriteByte('(')
		defer p.WriteByte(')')
	}
	switch {
	case f.term != nil:
		p.printTerm(f)
	case f.op == "":
		p.WriteString(f.literal())
		p.printLabel(f)
	case f.op == "neg":
		p.WriteByte('-')
		p.print(f.args[0], bindsAtom)
	case f.op == "not":
		p.WriteString("not ")
		p.print(f.args[0], bindsNot)
	case binding == bindsAtom:
		p.printCall(f)
	default:
		p.printInfix(f, binding)
	}
}

func (p *printer) printTerm(f *Formula) {
	var text string
	if len(p.terms) > 0 {
		text, p.terms = p.terms[0], p.terms[1:]
	}
	if text == "" {
		text = f.term.String()
	}
	p.WriteString(text)
	p.printLabel(f)
}

func (p *printer) printLabel(f *Formula) {
	if f.label != "" {
		p.WriteString(" [" + f.label + "]")
	}
}

func (p *printer) printCall(f *Formula) {
	p.WriteString(f.op + "(")
	for i, arg := range f.args {
		if i > 0 {
			p.WriteString(", ")
		}
		p.print(arg, bindsOr)
	}
	p.WriteByte(')')
}

func (p *printer) printInfix(f *Formula, binding int) {
	op, left, right := f.op, f.args[0], f.args[1]
	if op == "+" && right.op == "" && right.label == "" && right.value.compare(number{}) < 0 {
		op, right = "-", Constant(new(big.Rat).Neg(right.value.rat()))
	}
	leftNeeds, rightNeeds := binding, binding+1
	if isComparison(op) {
		leftNeeds++
	} else if op == "+" || isLogical(op) {
		rightNeeds--
	}
	p.print(left, leftNeeds)
	p.WriteString(" " + op + " ")
	p.print(right, rightNeeds)
}

var bindings = map[string]int{
	"or": bindsOr, "and": bindsAnd, "not": bindsNot, "+": bindsSum, "-": bindsSum,
	"*": bindsProduct, "/": bindsProduct, "//": bindsProduct, "neg": bindsSign,
}

func (f *Formula) binding() int {
	switch binding, ok := bindings[f.op]; {
	case ok:
		return binding
	case isComparison(f.op):
		return bindsComparison
	case f.op == "" && strings.Contains(f.literal(), "/"):
		return bindsProduct
	case f.op == "" && f.value.compare(number{}) < 0:
		return bindsSign
	}
	return bindsAtom
}

// maxDecimals is the most digits after the point; a constant that needs more is written as a fraction.
const maxDecimals = 12

func (f *Formula) literal() string {
	if f.isTruth {
		return strconv.FormatBool(f.value.small != 0)
	}
	value := f.value.rat()
	if digits, exact := value.FloatPrec(); exact && digits <= maxDecimals {
		return value.FloatString(digits)
	}
	return value.RatString()
}

// spelling returns an operator as a script writes it.
func spelling(op string) string {
	if op == "neg" {
		return "-"
	}
	return op
}
