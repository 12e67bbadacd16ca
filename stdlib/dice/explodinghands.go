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
		hands = e.together(hands, one, nil)
	}
	for i, m := range term.Modifiers {
		var next handfuls
		outcomes := map[int][]handful{}
		for _, hand := range hands {
			for _, after := range e.modifyHand(hand, m, term.Modifiers[i+1:], outcomes) {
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
func (e *explosion) modifyHand(hand handful, m notation.Modifier, later []notation.Modifier, outcomes map[int][]handful) []handful {
	if selects(m) {
		kept := ranks{0, len(hand.faces)}.after(m)
		return []handful{{hand.faces[kept.from:kept.to], hand.chance}}
	}
	after := []handful{{nil, hand.chance}}
	for _, face := range hand.faces {
		if outcomes[face] == nil {
			outcomes[face] = e.modifyFace(face, m, later)
		}
		after = e.together(after, outcomes[face], later)
	}
	return after
}

func (e *explosion) modifyFace(face int, m notation.Modifier, later []notation.Modifier) []handful {
	switch {
	case bounds(m):
		return only(bounded(face, m))
	case !m.When.Holds(face):
		return only(face)
	case explodesOnce(m):
		return e.together(only(face), singles(e.over(anyFace, point)), later)
	case !addsDice(m):
		return singles(e.becomes(face, m))
	}
	var ended handfuls
	on, ending := singles(e.over(m.When.Holds, point)), singles(e.over(not(m.When), point))
	for open, length := only(face), 1; len(open) > 0; open, length = e.together(open, on, later), length+1 {
		if length > maxChain {
			e.err = ErrInexact
			return nil
		}
		for _, hand := range e.together(open, ending, later) {
			ended.add(hand.faces, hand.chance)
		}
	}
	return ended.all
}

// together returns the handfuls that two independent ones make, less the faces that the next of the later modifiers cannot keep.
func (e *explosion) together(these, those []handful, later []notation.Modifier) []handful {
	var joined handfuls
	for _, a := range these {
		for _, b := range those {
			if !e.afford(len(a.faces)+len(b.faces)+entryCost/stepCost, stepCost/4) {
				return nil
			}
			faces := slices.Concat(a.faces, b.faces)
			slices.Sort(faces)
			joined.add(keepable(faces, later), a.chance*b.chance)
		}
	}
	return joined.all
}

// keepable returns those of some sorted faces that the next modifier may keep, whichever dice join them.
func keepable(faces []int, later []notation.Modifier) []int {
	switch {
	case len(later) == 0 || len(faces) <= later[0].N:
		return faces
	case later[0].Kind == notation.KeepHighest:
		return faces[len(faces)-later[0].N:]
	case later[0].Kind == notation.KeepLowest:
		return faces[:later[0].N]
	}
	return faces
}
