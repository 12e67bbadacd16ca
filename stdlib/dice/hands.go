package dice

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/holmgang/holmgang/lang/notation"
)

// Places in a hand that hold no face. All hands have as many places, so that a modifier scales their weights alike.
const (
	vacant   = math.MinInt32 // for an explosion that did not happen; it sorts first
	unthrown = vacant + 1
)

// hand is the faces of the dice that still count, and the weight of all that leads to them.
type hand struct {
	faces  []int
	weight *big.Int
}

// solveHands follows every sorted hand of dice through the modifiers. That is right for all that come to an end,
// but only few dice are affordable.
func (s *solver) solveHands(term *notation.Term) (table, error) {
	die := dieOf(term)
	hands, err := s.eachDie([]hand{{make([]int, term.Count), big.NewInt(1)}},
		func(int) (table, error) { return s.solvePlain(die, 1) })
	if err != nil {
		return nil, err
	}
	for _, m := range term.Modifiers {
		switch {
		case selects(m):
			keep(hands, m)
		case explodesOnce(m):
			hands, err = s.explodeOnce(hands, die, m)
		default:
			hands, err = s.eachDie(hands, func(face int) (table, error) { return s.modifyPlace(face, die, m) })
		}
		if err != nil {
			return nil, err
		}
	}
	var totals tally
	for _, h := range hands {
		var total int64
		for _, face := range h.dice() {
			total += int64(score(term, face))
		}
		totals.add(number{small: total}, h.weight)
	}
	return totals.table(), nil
}

// dice returns the faces of a sorted hand without its vacant places.
func (h hand) dice() []int {
	first, _ := slices.BinarySearch(h.faces, unthrown)
	return h.faces[first:]
}

func keep(hands []hand, m notation.Modifier) {
	places := ranks{0, len(hands[0].faces)}.after(m).count()
	for i, h := range hands {
		dice := h.dice()
		kept := ranks{0, len(dice)}.after(m)
		hands[i].faces = dice[kept.from:kept.to]
		if kept.count() < places {
			hands[i].faces = append(slices.Repeat([]int{vacant}, places-kept.count()), hands[i].faces...)
		}
	}
}

// modifyPlace is modifyDie for one place of a hand.
func (s *solver) modifyPlace(face int, die Die, m notation.Modifier) (table, error) {
	becomes, err := s.modifyDie(certain(whole(face)), die, m)
	if face == vacant && err == nil {
		becomes = table{{whole(vacant), becomes.total()}}
	}
	return becomes, err
}

// explodeOnce gives each place a second one, with a new die if the first explodes.
func (s *solver) explodeOnce(hands []hand, die Die, m notation.Modifier) ([]hand, error) {
	for i, h := range hands {
		faces := slices.Clone(h.faces)
		for _, face := range h.faces {
			if face != vacant && m.When.Holds(face) {
				faces = append(faces, unthrown)
			} else {
				faces = append(faces, vacant)
			}
		}
		hands[i].faces = faces
	}
	return s.eachDie(hands, func(face int) (table, error) {
		if face == unthrown {
			return s.solvePlain(die, 1)
		}
		return table{{whole(face), big.NewInt(int64(die.Faces()))}}, nil
	})
}

// eachDie replaces one die after the other by all that it can become. The hands end sorted.
func (s *solver) eachDie(hands []hand, becomes func(face int) (table, error)) ([]hand, error) {
	outcomesOf := map[int]table{}
	for position := range hands[0].faces {
		next := handTally{weights: map[string]*big.Int{}}
		for _, h := range hands {
			face := h.faces[position]
			if outcomesOf[face] == nil {
				outcomes, err := becomes(face)
				if err != nil {
					return nil, err
				}
				outcomesOf[face] = outcomes
			}
			if err := s.spend(int64(len(outcomesOf[face])), entryCost+int64(len(h.faces))*stepCost/2); err != nil {
				return nil, err
			}
			next.addOutcomes(h, position, outcomesOf[face])
		}
		hands = next.hands
	}
	return hands, nil
}

// handTally merges equal hands.
type handTally struct {
	hands   []hand
	weights map[string]*big.Int
}

// addOutcomes adds the hands that h turns into when the die at position takes each of the outcomes.
func (t *handTally) addOutcomes(h hand, position int, outcomes table) {
	var key []byte
	for _, e := range outcomes {
		faces, weight := slices.Clone(h.faces), new(big.Int).Mul(h.weight, e.weight)
		faces[position] = int(e.value.small)
		slices.Sort(faces[:position+1])
		key = key[:0]
		for _, face := range faces {
			key = append(strconv.AppendInt(key, int64(face), 10), ' ')
		}
		if sum, ok := t.weights[string(key)]; ok {
			sum.Add(sum, weight)
			continue
		}
		t.weights[string(key)] = weight
		t.hands = append(t.hands, hand{faces, weight})
	}
}
