package wording

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
)

const operandPattern = `(?:\x00\d+\x00|-?\b\d{1,16})`

var (
	markedDice = lazy.Regexp(`\x00\d+\x00`)
	// printedSum finds arithmetic with its result, and with what would make that result part of more arithmetic.
	printedSum = lazy.Regexp(`(` + operandPattern + `(?: *[-+×*] *` + operandPattern + `)*) *= *(-?\d{1,16})\b([.,]\d| *[-+×*/] *[\d\x00])?`)
	sumPart    = lazy.Regexp(`^( *[-+×*] *)?(` + operandPattern + `)`)
)

// balance puts the dice into a filled text. Where they are part of a sum, it sees to it that the sum adds up,
// whatever a rule has done to the number since they fell.
func (w renderer) balance(text string) string {
	if !strings.Contains(text, diceMark) {
		return text
	}
	var balanced strings.Builder
	done := 0
	for _, at := range printedSum().FindAllStringSubmatchIndex(text, -1) {
		sum, ok := w.readSum(text[at[2]:at[3]])
		if !ok || at[6] >= 0 || endsInArithmetic(text[:at[0]]) {
			continue
		}
		total, _ := strconv.ParseInt(text[at[4]:at[5]], 10, 64) // the pattern admits nothing else
		balanced.WriteString(text[done:at[0]] + w.writeSum(sum, text[at[3]:at[4]], total))
		done = at[4]
	}
	return markedDice().ReplaceAllStringFunc(balanced.String()+text[done:], func(mark string) string {
		thrown, _ := w.marked(mark)
		return thrown.String()
	})
}

// endsInArithmetic reports whether a sum that follows a text is only the end of a longer one.
func endsInArithmetic(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, " "))
	touching, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune("+-−×*/÷", last) || touching == '.' || unicode.IsDigit(touching)
}

func (w renderer) marked(mark string) (throw, bool) {
	i, err := strconv.Atoi(strings.Trim(mark, diceMark))
	if err != nil || i >= len(w.shown.throws) {
		return throw{}, false
	}
	return w.shown.throws[i], true
}

// operand is a number or dice in a printed sum, with the operator before it as it is written.
type operand struct {
	operator string
	number   int64
	dice     *throw
}

func (o operand) multiplies() bool { return strings.ContainsAny(o.operator, "×*") }

func (o operand) subtracts() bool { return strings.Contains(o.operator, "-") }

// readSum reports false unless the sum has dice, all of which are known.
func (w renderer) readSum(text string) (sum []operand, ok bool) {
	for text != "" {
		found := sumPart().FindStringSubmatch(text)
		if found == nil {
			return nil, false
		}
		part := operand{operator: found[1]}
		text = text[len(found[0]):]
		if strings.HasPrefix(found[2], diceMark) {
			thrown, known := w.marked(found[2])
			if !known || thrown.partial {
				return nil, false
			}
			part.dice, ok = &thrown, true
		} else {
			part.number, _ = strconv.ParseInt(found[2], 10, 64) // the pattern admits nothing else
		}
		sum = append(sum, part)
	}
	return sum, ok
}

func evaluate(sum []operand) int64 {
	var total, product int64
	for _, part := range sum {
		n := part.number
		if part.dice != nil {
			n = part.dice.total()
		}
		switch {
		case part.multiplies():
			product *= n
		case part.subtracts():
			total, product = total+product, -n
		default:
			total, product = total+product, n
		}
	}
	return total + product
}

// writeSum writes a sum up to its total, with the difference between the two, if there is one.
func (w renderer) writeSum(sum []operand, equals string, total int64) string {
	if evaluate(sum) != total {
		w.keepOneRoll(sum, total)
	}
	fillUnthrown(sum, total)
	var text strings.Builder
	for i, part := range sum {
		shown := strconv.FormatInt(part.number, 10)
		if part.dice != nil {
			shown = part.dice.String()
			bound := part.multiplies() || part.subtracts() || i+1 < len(sum) && sum[i+1].multiplies()
			if bound && (strings.Count(shown, "[") != 1 || shown[0] != '[' || !strings.HasSuffix(shown, "]")) {
				shown = "(" + shown + ")"
			}
		}
		text.WriteString(part.operator + shown)
	}
	reached := evaluate(sum)
	if reached == total {
		return text.String() + equals
	}
	if change := w.language.Say("A rule changes %d to %d", "Eine Regel ändert %d zu %d", reached, total); !slices.Contains(w.shown.changes, change) {
		w.shown.changes = append(w.shown.changes, change)
	}
	if len(sum) == 1 {
		return text.String() + " → "
	}
	return text.String() + " " + signed(total-reached) + equals
}

// fillUnthrown puts a number where a rule threw no dice: in the first such place, the one that gives the total.
func fillUnthrown(sum []operand, total int64) {
	var first *operand
	for i := range sum {
		if part := &sum[i]; part.dice != nil && len(part.dice.rolls) == 0 {
			part.dice = nil
			if first == nil {
				first = part
			}
		}
	}
	if first == nil {
		return
	}
	without := evaluate(sum)
	first.number = 1
	if each := evaluate(sum) - without; each != 0 {
		first.number = (total - without) / each
	}
}

// keepOneRoll drops all rolls of a placeholder but one, if that gives the total: the teller of the event has thrown
// several times. Where the game tells of what an override returned, the rolls say already which of them count.
func (w renderer) keepOneRoll(sum []operand, total int64) {
	if _, modded := w.namedRules(); modded && !w.declared.IsMod(w.current.Source) {
		return
	}
	for _, part := range sum {
		if part.dice == nil {
			continue
		}
		all := part.dice.rolls
		for i, kept := range slices.Backward(all) {
			part.dice.rolls = all[i : i+1]
			if evaluate(sum) != total {
				continue
			}
			for _, lost := range slices.Backward(all[:i]) {
				kept = event.Replacing(kept, lost, true)
			}
			for _, lost := range all[i+1:] {
				kept = event.Replacing(kept, lost, false)
			}
			part.dice.rolls = []event.Roll{kept}
			return
		}
		part.dice.rolls = all
	}
}
