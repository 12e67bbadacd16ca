package inspect

import (
	"slices"
	"sort"
)

// Chance returns how likely the actor's own roll is to succeed or, if it has none, the target's to fail. A roll that
// it makes only as a victim, in its own area or after a blow that it provoked, does not count.
// This takes far longer than the trial.
func (in *Inspector) Chance(line Line, tried Trial) (chance float64, estimated, known bool) {
	if tried.rolled && !in.isVictim(line, tried) {
		actions, err := line.Actions()
		if err != nil {
			return 0, false, false
		}
		if chance, estimated, rolls, err := in.odds.ChanceOfSuccess(line.Actor, actions, line.Continued); rolls || err != nil {
			return chance, estimated, err == nil
		}
	}
	if tried.save == nil {
		return 0, false, false
	}
	return trier{in, line}.chanceOfFailing(*tried.save), false, true
}

func (in *Inspector) isVictim(line Line, tried Trial) bool {
	return tried.target == line.Actor && tried.save != nil || slices.Contains(tried.Catches, in.State.Entity(line.Actor).Name)
}

// chanceOfFailing finds the face of a save's die at which it turns, in whichever direction that is.
func (t trier) chanceOfFailing(lowest save) float64 {
	faces := lowest.die.High - lowest.die.Low + 1
	alike := 1 + sort.Search(faces-1, func(i int) bool {
		tried, err := t.try(&lowDice{raised: lowest.throw, face: lowest.die.Low + 1 + i})
		return err != nil || tried.save == nil || tried.save.made != lowest.made
	})
	if lowest.made {
		alike = faces - alike
	}
	return float64(alike) / float64(faces)
}
