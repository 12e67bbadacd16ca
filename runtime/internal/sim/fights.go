package sim

import (
	"cmp"
	"maps"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// fightTally sums up the ledgers of runs, fight by fight. The zero value is empty.
type fightTally struct {
	fights map[fightKey]*fightSums
	full   bool
}

// fightKey finds the same fight in another run, which may have skipped others: by the statement
// that began it, and by how often that had begun one before.
type fightKey struct {
	file           string
	offset, repeat int
}

type fightSums struct {
	key   fightKey
	began lang.Span
	// position is the highest that it had in any run.
	position int
	lengths  lengths
	sides    sumsByName[sideSums]
}

type sideSums struct {
	rosters                         rosters
	healthLost, drops, deaths, uses moments
	spent                           sumsByName[int64]
}

// add counts a run that has just ended.
func (t *fightTally) add(run int64, l *ledger) {
	t.full = t.full || l.full
	for i := range l.fights {
		fight := &l.fights[i]
		// The fight that a script gets for lack of its own has no extent, and is none if all is over by then.
		if fight.began.Start == fight.began.End && !fight.reached() {
			continue
		}
		key := keyOf(fight.began)
		for j := range i {
			key.repeat += int(count(keyOf(l.fights[j].began) == keyOf(fight.began)))
		}
		if sums := t.at(key, fight.began, i); fight.reached() {
			sums.add(run, fight, l)
		}
	}
}

func keyOf(began lang.Span) fightKey {
	if began.Source == nil {
		return fightKey{}
	}
	return fightKey{file: began.Source.Name, offset: began.Start}
}

func (t *fightTally) at(key fightKey, began lang.Span, position int) *fightSums {
	sums := t.fights[key]
	if sums == nil {
		if t.fights == nil {
			t.fights = map[fightKey]*fightSums{}
		}
		sums = &fightSums{key: key, began: began}
		t.fights[key] = sums
	}
	sums.position = max(sums.position, position)
	return sums
}

func (t *fightTally) merge(other *fightTally) {
	t.full = t.full || other.full
	for key, from := range other.fights {
		to := t.at(key, from.began, from.position)
		to.lengths.merge(&from.lengths)
		to.sides.merge(&from.sides, (*sideSums).merge)
	}
}

// report adds the ratings of a single fight to a report, or else each of the fights.
func (t *fightTally) report(to *Report, rate rater) error {
	fights := slices.SortedFunc(maps.Values(t.fights), func(a, b *fightSums) int {
		return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.key.file, b.key.file),
			cmp.Compare(a.key.offset, b.key.offset), cmp.Compare(a.key.repeat, b.key.repeat))
	})
	for _, sums := range fights {
		ratings, err := sums.ratings(to, rate)
		if err != nil {
			return err
		}
		if len(fights) == 1 {
			to.Ratings = ratings
			break
		}
		fight := sums.report(to)
		fight.Ratings = ratings
		to.Fights, to.MoreFights = append(to.Fights, fight), t.full
	}
	return nil
}

func (f *fightSums) add(run int64, fight *fightResult, l *ledger) {
	encounter := l.game.State
	for i := range fight.sides {
		if side := &fight.sides[i]; side.tookPart {
			sums := f.sides.at(i, encounter.Sides[i].Name)
			if l.game.Schema.Game.Rating != nil {
				sums.rosters.add(run, side, encounter)
			}
			if l.countsCosts() {
				sums.addCosts(side)
			}
		}
	}
	if l.countsCosts() {
		result := Result{Run: run, Length: fight.length}
		if fight.winner != state.NoSide {
			result.Winner = encounter.Sides[fight.winner].Name
		}
		f.lengths.add(&result)
	}
}

// sidesAsIn returns the sides in the order of a report.
func (f *fightSums) sidesAsIn(report *Report) []*entry[sideSums] {
	place := func(side *entry[sideSums]) int {
		return slices.IndexFunc(report.Sides, func(each Side) bool { return each.Name == side.name })
	}
	sides := f.sides.sorted()
	slices.SortStableFunc(sides, func(a, b *entry[sideSums]) int { return place(a) - place(b) })
	return sides
}

func (f *fightSums) ratings(of *Report, rate rater) (all Keyed[Rating], err error) {
	for _, side := range f.sidesAsIn(of) {
		usual := side.sums.rosters.usual()
		if usual == nil {
			continue
		}
		grades, err := rate(usual, f.began)
		if err != nil {
			return nil, err
		}
		if len(grades) > 0 {
			all = append(all, Rating{Name: side.name, Grades: grades, Varies: side.sums.rosters.varies()})
		}
	}
	return all, nil
}

func (f *fightSums) report(of *Report) Fight {
	runs, outcomes := f.lengths.count, f.lengths.outcomes()
	fight := Fight{File: f.key.file, Runs: runs, Reached: chanceOf(runs, of.Runs), Draws: outcomes[""].count}
	fight.Line, _ = f.began.Position()
	if runs == 0 {
		return fight
	}
	fight.Draw, fight.Length = chanceOf(fight.Draws, runs), f.lengths.report()
	fight.Length.Unit = of.Length.Unit
	for _, side := range f.sidesAsIn(of) {
		wins := outcomes[side.name].count
		fight.Sides = append(fight.Sides, side.sums.report(Side{Name: side.name, Wins: wins, Chance: chanceOf(wins, runs)}))
	}
	return fight
}

func (s *sideSums) addCosts(side *sideResult) {
	var uses int64
	for _, each := range side.spent {
		*s.spent.at(0, each.name) += each.uses
		uses += each.uses
	}
	s.healthLost.add(Number{Whole: side.healthLost})
	s.drops.add(Number{Whole: side.drops})
	s.deaths.add(Number{Whole: side.deaths})
	s.uses.add(Number{Whole: uses})
}

func (s *sideSums) merge(other *sideSums) {
	s.rosters.merge(&other.rosters)
	s.healthLost.merge(&other.healthLost)
	s.drops.merge(&other.drops)
	s.deaths.merge(&other.deaths)
	s.uses.merge(&other.uses)
	s.spent.merge(&other.spent, func(to, from *int64) { *to += *from })
}

func (s *sideSums) report(side Side) FightSide {
	cost := func(m *moments) Estimate {
		estimate := m.estimate()
		estimate.Low = max(estimate.Low, 0)
		return estimate
	}
	report := FightSide{
		Side: side, Runs: s.uses.count,
		HealthLost: cost(&s.healthLost), Drops: cost(&s.drops), Deaths: cost(&s.deaths), Uses: cost(&s.uses),
	}
	for _, gear := range s.spent.sorted() {
		report.Spent = append(report.Spent, Spent{Name: gear.name, Uses: float64(gear.sums) / float64(report.Runs)})
	}
	slices.SortStableFunc(report.Spent, func(a, b Spent) int { return cmp.Compare(b.Uses, a.Uses) })
	return report
}
