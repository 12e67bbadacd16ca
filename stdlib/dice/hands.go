package dice

import (
	"math/big"
	"slices"
	"strconv"

	"github.com/holmgang/holmgang/lang/notation"
)

// hand is the faces of the dice that still count, and the weight of all that leads to them.
type hand struct {
	faces  []int
	weight *big.Int
}

// solveHands follows every sorted hand of dice through the modifiers. That is right for all that do not explode,
// but only few dice are affordable.
func (s *solver) solveHands(term *notation.Term) (table, error) {
	die := dieOf(term)
	hands, err := s.eachDie([]hand{{make([]int, term.Count), big.NewInt(1)}},
		func(int) (table, error) { return s.solvePlain(die, 1) })
	if err != nil {
		return nil, err
	}
	for _, m := range term.Modifiers {
		if selects(m) {
			keep(hands, m)
			continue
		}
		hands, err = s.eachDie(hands, func(face int) (table, error) { return s.modifyDie(certain(whole(face)), die, m) })
		if err != nil {
			return nil, err
		}
	}
	var totals tally
	for _, h := range hands {
		var total int64
		for _, face := range h.faces {
			total += int64(score(term, face))
		}
		totals.add(number{small: total}, h.weight)
	}
	return totals.table(), nil
}

func keep(hands []hand, m notation.Modifier) {
	kept := ranks{0, len(hands[0].faces)}.after(m)
	for i := range hands {
		hands[i].faces = hands[i].faces[kept.from:kept.to]
	}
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
