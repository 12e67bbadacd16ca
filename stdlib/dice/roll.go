package dice

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// maxShown is how many dice of one term Roll.Shown spells out.
const maxShown = 100

// Roll is a formula's result together with all its dice.
type Roll struct {
	Total *big.Int `json:"total"`
	Shown string   `json:"shown"` // the formula with faces for dice: [6 5 3 (2)] + 2
	Terms []Thrown `json:"terms"` // in the order thrown
}

// Thrown is how one term of dice fell.
type Thrown struct {
	Term  string  `json:"term"`
	Label string  `json:"label,omitempty"`
	Dice  []Shown `json:"dice"`
	Total int     `json:"total"`
}

// Faces writes the dice as Roll.Shown has them: [6 5 3 (2)].
func (t Thrown) Faces() string {
	var faces []string
	for _, die := range t.Dice[:min(len(t.Dice), maxShown)] {
		faces = append(faces, die.String())
	}
	if len(t.Dice) > maxShown {
		faces = append(faces, "… = "+strconv.Itoa(t.Total))
	}
	return "[" + strings.Join(faces, " ") + "]"
}

// Shown is one die of a term.
type Shown struct {
	Face    int    `json:"face"`              // what the die is worth
	Dropped bool   `json:"dropped,omitempty"` // it was dropped or rerolled, and does not count
	From    string `json:"from,omitempty"`    // what was thrown, if a bound ("1") or compounding ("6+2") changed it
}

// String writes the die as 5, 1→2 or 6+2→8, in brackets if it does not count.
func (s Shown) String() string {
	text := strconv.Itoa(s.Face)
	if s.From != "" {
		text = s.From + "→" + text
	}
	if s.Dropped {
		return "(" + text + ")"
	}
	return text
}

// Total rolls the formula and floors the result; truth is 1 or 0. A result beyond ±2^53 is an error.
//
// Total keeps a buffer in scratch, which may be nil. Given the same scratch again, it allocates nothing for
// plain dice and whole numbers.
func (f *Formula) Total(src Source, scratch *[]int) (int64, error) {
	if scratch == nil {
		scratch = new([]int)
	}
	r := roller{src: src, scratch: scratch}
	value, err := r.evaluate(f)
	if err != nil {
		return 0, err
	}
	if value = value.floor(); value.large != nil {
		return 0, message.New("the roll's total is too large: the limit is ±2^53",
			"das Ergebnis des Wurfs ist zu groß: erlaubt ist ±2^53")
	}
	return value.small, nil
}

// Roll throws the same dice as Total, in the same order, and keeps them.
func (f *Formula) Roll(src Source) (Roll, error) {
	r := roller{src: src, scratch: new([]int), record: &record{terms: []Thrown{}}}
	value, err := r.evaluate(f)
	if err != nil {
		return Roll{}, err
	}
	return Roll{Total: floor(value.rat()), Shown: f.stringWith(r.record.texts), Terms: r.record.terms}, nil
}

// roller is one roll of a formula in progress.
type roller struct {
	src      Source
	scratch  *[]int
	record   *record // nil if only the total matters
	rethrown int     // dice thrown by rerolls and explosions
}

func (r *roller) evaluate(f *Formula) (number, error) {
	if f.term != nil {
		return r.throwTerm(f)
	}
	if f.op == "" {
		return f.value, nil
	}
	value, err := r.evaluate(f.args[0])
	switch {
	case err != nil:
		return value, err
	case len(f.args) == 1:
		return unary(f.op, value)
	case shortCircuits(f.op, value):
		r.record.skip(f.args[1])
		return value, nil
	}
	for _, arg := range f.args[1:] {
		next, err := r.evaluate(arg)
		if err != nil {
			return next, err
		}
		if value, err = binary(f.op, value, next); err != nil {
			return value, err
		}
	}
	return value, nil
}

// shortCircuits reports whether the left operand of op leaves nothing to ask of the right one.
func shortCircuits(op string, left number) bool {
	return op == "and" && left.small == 0 || op == "or" && left.small != 0
}

func (r *roller) throwTerm(f *Formula) (number, error) {
	plain := f.term.IsPlain()
	if !plain {
		if total, decided, err := r.sum(f); decided || err != nil {
			return whole(total), err
		}
	}
	faces, err := r.throw(dieOf(f.term), f.term.Count, plain)
	if err != nil {
		return number{}, err
	}
	var total int64
	if plain && r.record == nil {
		for _, face := range faces {
			total += int64(face)
		}
		return number{small: total}, nil
	}
	dice, err := r.modify(f.term, faces)
	if err != nil {
		return number{}, err
	}
	for _, die := range dice {
		if !die.Dropped {
			total += int64(score(f.term, die.Face))
		}
	}
	r.record.add(f, dice, int(total))
	return number{small: total}, nil
}

func (r *roller) sum(term *Formula) (total int, decided bool, err error) {
	summing, ok := r.src.(Summing)
	if !ok || term.term.Count == 0 {
		return 0, false, nil
	}
	if total, decided, err = summing.Sum(term); decided {
		r.record.add(term, nil, total)
	}
	return total, decided, err
}

// throw returns faces that are valid until the next throw.
func (r *roller) throw(die Die, count int, plain bool) ([]int, error) {
	if count == 0 {
		return nil, nil
	}
	if cap(*r.scratch) < count {
		*r.scratch = slices.Grow((*r.scratch)[:0], count)
	}
	faces := (*r.scratch)[:count]
	return faces, r.src.Throw(die, faces, plain)
}

// record collects the dice of a roll. A nil record ignores them.
type record struct {
	terms []Thrown
	texts []string // one for each term of the formula; empty for those not thrown
}

func (r *record) skip(f *Formula) {
	if r != nil {
		r.texts = append(r.texts, make([]string, f.terms)...)
	}
}

func (r *record) add(f *Formula, dice []Shown, total int) {
	if r == nil {
		return
	}
	thrown := Thrown{Term: f.term.String(), Label: f.label, Dice: dice, Total: total}
	r.terms = append(r.terms, thrown)
	text := thrown.Faces() + f.term.Success.String()
	if f.term.Failure.IsSet() {
		text += "f" + f.term.Failure.String()
	}
	r.texts = append(r.texts, text)
}
