package notation

import (
	"math"

	"github.com/holmgang/holmgang/lang/message"
)

// The limits of one term.
const (
	MaxCount     = 10_000
	MaxSides     = 1_000_000
	maxModifiers = 100
	maxNumber    = 1_000_000_000
)

// check refuses a term that cannot be thrown, or a part of which could never take effect.
func (t Term) check() error {
	if err := t.checkLimits(); err != nil {
		return err
	}
	pool := poolBounds{term: t, dice: t.Count}
	pool.low, pool.high = t.Faces()
	for _, m := range t.Modifiers {
		if err := pool.apply(m); err != nil {
			return err
		}
	}
	return pool.checkCounting()
}

func (t Term) checkLimits() error {
	largest := max(abs(t.Success.Value), abs(t.Failure.Value))
	for _, m := range t.Modifiers {
		largest = max(largest, abs(m.N), abs(m.When.Value))
	}
	switch {
	case t.Sides == 0:
		return message.New("a die needs at least one side", "ein Würfel braucht mindestens eine Seite")
	case t.Sides > MaxSides:
		return message.New("a die has at most 1,000,000 sides", "ein Würfel hat höchstens 1.000.000 Seiten")
	case t.Count > MaxCount:
		return message.New("a term has at most 10,000 dice", "ein Wurf hat höchstens 10.000 Würfel")
	case len(t.Modifiers) > maxModifiers:
		return message.New("dice take at most %d modifiers", "Würfel haben höchstens %d Zusätze", maxModifiers)
	case largest > maxNumber:
		return message.New("a number in a dice modifier is at most 1,000,000,000",
			"eine Zahl in einem Würfelzusatz ist höchstens 1.000.000.000")
	}
	return nil
}

func abs(n int) int { return max(n, -n) }

// unbounded stands for what explosions can reach.
const unbounded = math.MaxInt32

// poolBounds describes the dice of a term after some of its modifiers: how many there can be, and what they can show.
type poolBounds struct {
	term      Term
	dice      int
	low, high int
}

func (o *poolBounds) apply(m Modifier) error {
	switch m.Kind {
	case KeepHighest, KeepLowest:
		return o.keepOrDrop(m.N, m.N, message.New("keep", "behalten"))
	case DropHighest, DropLowest:
		return o.keepOrDrop(m.N, o.dice-m.N, message.New("drop", "streichen"))
	case AtLeast:
		o.low, o.high = max(o.low, m.N), max(o.high, m.N)
	case AtMost:
		o.low, o.high = min(o.low, m.N), min(o.high, m.N)
	default:
		return o.rerollOrExplode(m)
	}
	return nil
}

func (o *poolBounds) keepOrDrop(picked, left int, verb message.Text) error {
	if picked > o.dice {
		return message.New("%s cannot %s %d of %d dice", "%[1]s kann nicht %[3]d von %[4]d Würfeln %[2]s",
			o.term, verb, picked, o.dice)
	}
	o.dice = left
	return nil
}

func (o *poolBounds) rerollOrExplode(m Modifier) error {
	low, high := o.term.Faces()
	if m.Kind != RerollOnce && m.Kind != ExplodeOnce && m.When.Holds(low) && m.When.Holds(high) {
		return message.New("%s would never end: every face is thrown again",
			"%s würde nie enden: bei jeder Augenzahl wird erneut gewürfelt", o.term)
	}
	if !o.canMeet(m.When) {
		return o.neverMet(m.When)
	}
	o.low, o.high = min(o.low, low), max(o.high, high)
	if m.Kind == Explode && o.dice > 0 {
		o.dice = unbounded
	}
	if m.Kind == ExplodeOnce {
		o.dice = 2 * min(o.dice, unbounded/2)
	}
	if m.Kind == Compound {
		o.high = unbounded
		if o.term.Fudge {
			o.low = -unbounded
		}
	}
	return nil
}

func (o *poolBounds) checkCounting() error {
	t := o.term
	switch {
	case t.Failure.IsSet() && !t.Success.IsSet():
		return message.New("%s counts failures but no successes; write both, as in 6d10>=8f<2",
			"%s zählt Fehlschläge, aber keine Erfolge; schreibe beides, etwa 6W10>=8f<2", t)
	case t.Success.IsSet() && !o.canMeet(t.Success):
		sum := t
		sum.Success, sum.Failure = Condition{}, Condition{}
		return message.New("%s counts the dice that show %s, and none can; to compare the sum, use spaces: %s %s %d",
			"%s zählt die Würfel mit %s, doch das schafft keiner; um die Summe zu vergleichen, setze Leerzeichen: %s %s %d",
			t, t.Success.suffix(), sum, scriptOperator(t.Success.Op), t.Success.Value)
	case t.Failure.IsSet() && !o.canMeet(t.Failure):
		return o.neverMet(t.Failure)
	}
	return nil
}

func scriptOperator(op string) string {
	if op == "=" {
		return "=="
	}
	return op
}

func (o *poolBounds) canMeet(c Condition) bool {
	return c.Holds(o.low) || c.Holds(o.high) || c.Holds(min(max(c.Value, o.low), o.high))
}

func (o *poolBounds) neverMet(c Condition) error {
	return message.New("no die of %s can show %s", "kein Würfel von %s kann %s zeigen", o.term, c.suffix())
}
