package dice

import (
	"slices"
	"strconv"

	"github.com/holmgang/holmgang/lang/notation"
)

// handful is sorted faces, of any number of dice, with their chance.
type handful struct {
	faces  []int
	chance float64
}

// handfuls merges equal ones. The zero value is empty.
type handfuls struct {
	all   []handful
	index map[string]int
}

func (h *handfuls) add(faces []int, chance float64) {
	if chance < negligible {
		return
	}
	var key []byte
	for _, face := range faces {
		key = append(strconv.AppendInt(key, int64(face), 10), ' ')
	}
	if i, known := h.index[string(key)]; known {
		h.all[i].chance += chance
		return
	}
	if h.index == nil {
		h.index = map[string]int{}
	}
	h.index[string(key)], h.all = len(h.all), append(h.all, handful{faces, chance})
}

func only(faces ...int) []handful { return []handful{{faces, 1}} }

// singles makes a handful of each number of a curve.
func singles(faces curve) (all []handful) {
	for i, chance := range faces.chances {
		if chance > 0 {
			all = append(all, handful{[]int{faces.low + i}, chance})
		}
	}
	return all
}

// ofHands follows every handful through the modifiers, for a term that selects among dice whose number is open.
func (e *explosion) ofHands(term *notation.Term) (totals curve) {
	hands, one := only(), singles(e.over(anyFace, point))
	for range term.Count {
		hands = e.together(hands, one)
	}
	for _, m := range term.Modifiers {
		var next handfuls
		outcomes := map[int][]handful{}
		for _, hand := range hands {
			for _, after := range e.modifyHand(hand, m, outcomes) {
				next.add(after.faces, after.chance)
			}
		}
		hands = next.all
	}
	for _, hand := range hands {
		total := 0
		for _, face := range hand.faces {
			total += score(term, face)
		}
		e.mix(&totals, point(total), hand.chance)
	}
	return totals
}

// modifyHand returns all that a modifier can make of a handful. It keeps what it makes of each face in outcomes.
func (e *explosion) modifyHand(hand handful, m notation.Modifier, outcomes map[int][]handful) []handful {
	if selects(m) {
		kept := ranks{0, len(hand.faces)}.after(m)
		return []handful{{hand.faces[kept.from:kept.to], hand.chance}}
	}
	after := []handful{{nil, hand.chance}}
	for _, face := range hand.faces {
		if outcomes[face] == nil {
			outcomes[face] = e.modifyFace(face, m)
		}
		after = e.together(after, outcomes[face])
	}
	return after
}

func (e *explosion) modifyFace(face int, m notation.Modifier) []handful {
	switch {
	case bounds(m):
		return only(bounded(face, m))
	case !m.When.Holds(face):
		return only(face)
	case explodesOnce(m):
		return e.together(only(face), singles(e.over(anyFace, point)))
	case !addsDice(m):
		return singles(e.becomes(face, m))
	}
	var ended []handful
	on, ending := singles(e.over(m.When.Holds, point)), singles(e.over(not(m.When), point))
	for open := only(face); len(open) > 0; open = e.together(open, on) {
		if len(open[0].faces) > maxChain {
			e.err = ErrInexact
		}
		ended = append(ended, e.together(open, ending)...)
	}
	return ended
}

// together returns the handfuls that two independent ones make.
func (e *explosion) together(these, those []handful) []handful {
	var joined handfuls
	for _, a := range these {
		for _, b := range those {
			if !e.afford(len(a.faces)+len(b.faces)+entryCost/stepCost, stepCost/4) {
				return nil
			}
			faces := slices.Concat(a.faces, b.faces)
			slices.Sort(faces)
			joined.add(faces, a.chance*b.chance)
		}
	}
	return joined.all
}
