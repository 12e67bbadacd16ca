package dice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/lang/notation"
)

// The limits on rerolls and explosions: of one die, and of a whole roll.
const (
	maxChain    = 1000
	maxRethrown = 1_000_000
)

// modify applies the modifiers of a term to the faces first thrown.
func (r *roller) modify(term *notation.Term, faces []int) (dice []Shown, err error) {
	dice = make([]Shown, len(faces))
	for i, face := range faces {
		dice[i].Face = face
	}
	for _, m := range term.Modifiers {
		switch {
		case selects(m):
			drop(dice, m)
		case bounds(m):
			clamp(dice, m)
		default:
			if dice, err = r.rethrow(dice, term, m); err != nil {
				return nil, err
			}
		}
	}
	return dice, nil
}

// selects reports whether a modifier keeps or drops dice.
func selects(m notation.Modifier) bool { return !m.When.IsSet() && !bounds(m) }

// bounds reports whether a modifier sets a minimum or a maximum.
func bounds(m notation.Modifier) bool { return m.Kind == notation.AtLeast || m.Kind == notation.AtMost }

// ranks is a stretch of dice sorted from low to high, not including the one at to.
type ranks struct{ from, to int }

func (r ranks) count() int { return r.to - r.from }

// after returns the ranks that a modifier which keeps or drops dice leaves of these.
func (r ranks) after(m notation.Modifier) ranks {
	n := min(m.N, r.count()) // explosions may have brought fewer dice than the term allows for
	switch m.Kind {
	case notation.KeepHighest:
		return ranks{r.to - n, r.to}
	case notation.KeepLowest:
		return ranks{r.from, r.from + n}
	case notation.DropHighest:
		return ranks{r.from, r.to - n}
	default:
		return ranks{r.from + n, r.to}
	}
}

func drop(dice []Shown, m notation.Modifier) {
	live := make([]int, 0, 16)
	for i, die := range dice {
		if !die.Dropped {
			live = append(live, i)
		}
	}
	slices.SortFunc(live, func(i, j int) int { return cmp.Or(cmp.Compare(dice[i].Face, dice[j].Face), i-j) })
	kept := ranks{0, len(live)}.after(m)
	for rank, i := range live {
		dice[i].Dropped = rank < kept.from || rank >= kept.to
	}
}

func bounded(face int, m notation.Modifier) int {
	if m.Kind == notation.AtLeast {
		return max(face, m.N)
	}
	return min(face, m.N)
}

func clamp(dice []Shown, m notation.Modifier) {
	for i, die := range dice {
		if face := bounded(die.Face, m); face != die.Face && !die.Dropped {
			dice[i] = Shown{Face: face, From: die.origin()}
		}
	}
}

func (s Shown) origin() string { return cmp.Or(s.From, strconv.Itoa(s.Face)) }

// rethrow rerolls or explodes dice from left to right. New dice follow the one that caused them.
func (r *roller) rethrow(dice []Shown, term *notation.Term, m notation.Modifier) (result []Shown, err error) {
	result = make([]Shown, 0, len(dice)+1)
	for _, die := range dice {
		result = append(result, die)
		if die.Dropped || !m.When.Holds(die.Face) {
			continue
		}
		first := len(result) - 1
		if result, err = r.chain(result, term, m); err != nil {
			return nil, err
		}
		if m.Kind == notation.Compound {
			result = append(result[:first], compound(result[first:]))
		}
	}
	return result, nil
}

// chain throws the last of the dice again for as long as the modifier asks, and appends the new ones.
func (r *roller) chain(dice []Shown, term *notation.Term, m notation.Modifier) ([]Shown, error) {
	for range maxChain {
		if r.rethrown++; r.rethrown > maxRethrown {
			return nil, message.New("%s throws more than 1,000,000 further dice in one roll",
				"%s wirft in einem Wurf mehr als 1.000.000 weitere Würfel", term)
		}
		faces, err := r.throw(dieOf(term), 1, false)
		if err != nil {
			return nil, err
		}
		dice[len(dice)-1].Dropped = !explodes(m)
		dice = append(dice, Shown{Face: faces[0]})
		if m.Kind == notation.RerollOnce || m.Kind == notation.ExplodeOnce || !m.When.Holds(faces[0]) {
			return dice, nil
		}
	}
	return nil, message.New("a die of %s was thrown again more than 1,000 times",
		"ein Würfel von %s wurde mehr als 1.000-mal erneut geworfen", term)
}

func explodes(m notation.Modifier) bool { return explodesOnce(m) || explodesOn(m) }

func explodesOnce(m notation.Modifier) bool { return m.Kind == notation.ExplodeOnce }

// explodesOn reports whether a new die may explode in turn.
func explodesOn(m notation.Modifier) bool {
	return m.Kind == notation.Explode || m.Kind == notation.Compound
}

func compound(chain []Shown) Shown {
	sum, from := chain[0].Face, []byte(chain[0].origin())
	for _, die := range chain[1:] {
		sum += die.Face
		from = fmt.Appendf(from, "%+d", die.Face)
	}
	return Shown{Face: sum, From: string(from)}
}

// score returns what a die that counts adds to the total of its term.
func score(term *notation.Term, face int) int {
	if !term.Success.IsSet() {
		return face
	}
	return int(bit(term.Success.Holds(face)) - bit(term.Failure.Holds(face)))
}
