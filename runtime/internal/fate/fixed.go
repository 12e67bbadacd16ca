package fate

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/stdlib/dice"
)

const anyPurpose = -1

// Fixed is a rolls clause. What it leaves open comes from Rest.
type Fixed struct {
	Rest Source
	// Used counts the faces taken from each of its queues. Odds saves and restores it with each path.
	Used []int

	queues []queue
	byKey  map[queueKey]int
}

type queueKey struct {
	roller  string
	purpose int
}

type queue struct {
	fix   lang.Fix
	faces []lang.Face
	// reached is the most that were ever used.
	reached int
	// passed are the answers of the questions that its named answers did not fit.
	passed []*schema.Word
}

// NewFixed checks a clause's purposes. The caller sets Rest.
func NewFixed(clause []lang.Fix, declared *schema.Schema) (*Fixed, error) {
	f := &Fixed{byKey: map[queueKey]int{}}
	for _, fix := range clause {
		key := queueKey{roller: fix.Roller.Key, purpose: anyPurpose}
		if name := fix.Purpose; name.Key != "" {
			purpose, ok := declared.Purposes.Find(name.Key)
			if !ok {
				return nil, diag.Unknown(name, declared.Purposes.Spellings(), "no die is thrown for `%s`", "für `%s` wird kein Würfel geworfen", name.Text)
			}
			key.purpose = purpose.Index
		}
		if _, known := f.byKey[key]; !known {
			f.byKey[key] = len(f.queues)
			f.queues = append(f.queues, queue{fix: fix})
		}
		q := &f.queues[f.byKey[key]]
		q.faces = append(q.faces, fix.Faces...)
	}
	f.Used = make([]int, len(f.queues))
	return f, nil
}

// Throw implements Source.
func (f *Fixed) Throw(throw Throw, faces []int) error {
	for i := range faces {
		face, ok := f.take(throw.Roller, throw.Purpose.Index, nil)
		switch {
		case !ok:
			throw.Before += uint64(i)
			return f.Rest.Throw(throw, faces[i:])
		case face.Sum:
			return spread(face, throw, faces, i)
		case !hasFace(throw.Die, face.Value):
			return lang.Errorf(face.Span, "a %s has no %d; it is thrown for %s", "ein %s hat keine %d; er wird für %s geworfen",
				throw.Die.String(), face.Value, throw.Purpose.Typed())
		}
		faces[i] = face.Value
	}
	return nil
}

// Sum implements Summing. It leaves a term to Rest unless it has a face for it.
func (f *Fixed) Sum(throw Throw, term *dice.Formula) (int, bool, error) {
	if f.Has(throw) {
		return 0, false, nil
	}
	return sumBy(f.Rest, throw, term)
}

// Has reports whether a face is left for a throw's roller and purpose.
func (f *Fixed) Has(throw Throw) bool {
	return slices.ContainsFunc(queueKeys(throw.Roller, throw.Purpose.Index), func(key queueKey) bool {
		i, ok := f.byKey[key]
		return ok && f.Used[i] < len(f.queues[i].faces)
	})
}

// queueKeys returns those that may have a face, the narrowest first.
func queueKeys(roller *state.Identity, purpose int) []queueKey {
	keys := []queueKey{{purpose: purpose}, {purpose: purpose}, {purpose: anyPurpose}}
	if roller != nil {
		keys[0].roller = roller.Key
	}
	if purpose == schema.ChoicePurpose {
		return keys[:2]
	}
	return keys
}

func spread(sum lang.Face, throw Throw, faces []int, at int) error {
	switch {
	case !throw.Plain || at > 0:
		return lang.Errorf(sum.Span, "`sum` stands for one whole throw of plain dice; give these %s one by one",
			"`summe` steht für einen ganzen Wurf einfacher Würfel; gib diese %s einzeln an", throw.Die.String())
	case !dice.Spread(throw.Die, sum.Value, faces):
		return lang.Errorf(sum.Span, "%d%s cannot add up to %d", "%d%s können zusammen nicht %d ergeben", len(faces), throw.Die.String(), sum.Value)
	}
	return nil
}

// Choose implements Source. A named answer waits for a question that offers it.
func (f *Fixed) Choose(choice Choice) (int, error) {
	face, ok := f.take(choice.Chooser, schema.ChoicePurpose, choice.Offer)
	if !ok {
		return f.Rest.Choose(choice)
	}
	if face.Answer != nil {
		return choice.Find(face.Answer), nil
	}
	if face.Sum || face.Value < 1 || face.Value > choice.Count {
		return 0, noSuchAnswer(face.Span, choice)
	}
	return face.Value, nil
}

// take returns the next face from the narrowest queue that has one. The offer is nil for a die.
func (f *Fixed) take(roller *state.Identity, purpose int, offer Offer) (lang.Face, bool) {
	for _, key := range queueKeys(roller, purpose) {
		if i, ok := f.byKey[key]; ok && f.Used[i] < len(f.queues[i].faces) {
			q := &f.queues[i]
			if answer := q.faces[f.Used[i]].Answer; answer != nil && (offer == nil || offer.Find(answer) == 0) {
				q.pass(offer)
				continue
			}
			f.Used[i]++
			q.reached = max(q.reached, f.Used[i])
			return q.faces[f.Used[i]-1], true
		}
	}
	return lang.Face{}, false
}

// Unused returns the first face that was never taken, with its entry.
func (f *Fixed) Unused() (lang.Fix, lang.Face, bool) {
	i := slices.IndexFunc(f.queues, hasUnused)
	if i < 0 {
		return lang.Fix{}, lang.Face{}, false
	}
	return f.queues[i].fix, f.queues[i].faces[f.queues[i].reached], true
}

func (q *queue) pass(offer Offer) {
	const mostNoted = 20
	if offer == nil || len(q.passed) >= mostNoted {
		return
	}
	for _, name := range offer.Names() {
		if !slices.ContainsFunc(q.passed, func(other *schema.Word) bool { return other.Name == name.Name }) {
			q.passed = append(q.passed, name)
		}
	}
}

// Offered returns the answers that were on offer while the face that Unused returns was waiting.
func (f *Fixed) Offered() []*schema.Word {
	if i := slices.IndexFunc(f.queues, hasUnused); i >= 0 {
		return f.queues[i].passed
	}
	return nil
}

func hasUnused(q queue) bool { return q.reached < len(q.faces) }
