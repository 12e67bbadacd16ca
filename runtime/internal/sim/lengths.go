package sim

import (
	"maps"
	"math/bits"
	"slices"
)

// lengthBits is how many binary digits of a length the histogram keeps, which bounds its size.
const lengthBits = 10

// lengths counts fights by their winner and their length.
type lengths struct {
	moments
	endings           map[ending]occurrences
	shortest, longest extreme
}

type ending struct {
	winner string
	length int64
}

// extreme is the least key so far, with its lowest run; 0 before the first.
type extreme struct{ key, run int64 }

func (e *extreme) offer(other extreme) {
	if e.run == 0 || other.run != 0 && (other.key < e.key || other.key == e.key && other.run < e.run) {
		*e = other
	}
}

func (l *lengths) add(result *Result) {
	l.moments.add(Number{Whole: result.Length})
	l.shortest.offer(extreme{key: result.Length, run: result.Run})
	l.longest.offer(extreme{key: -result.Length, run: result.Run})
	dropped := max(bits.Len64(uint64(result.Length))-lengthBits, 0)
	l.note(ending{winner: result.Winner, length: result.Length >> dropped << dropped}, occurrences{count: 1, first: result.Run})
}

func (l *lengths) note(end ending, more occurrences) {
	if l.endings == nil {
		l.endings = map[ending]occurrences{}
	}
	more.merge(l.endings[end])
	l.endings[end] = more
}

func (l *lengths) merge(other *lengths) {
	l.moments.merge(&other.moments)
	l.shortest.offer(other.shortest)
	l.longest.offer(other.longest)
	for end, runs := range other.endings {
		l.note(end, runs)
	}
}

// outcomes counts the runs by their winner, and the draws under "".
func (l *lengths) outcomes() map[string]occurrences {
	outcomes := map[string]occurrences{}
	for end, runs := range l.endings {
		runs.merge(outcomes[end.winner])
		outcomes[end.winner] = runs
	}
	return outcomes
}

func (l *lengths) report() Length {
	counts := map[int64]int64{}
	for end, runs := range l.endings {
		counts[end.length] += runs.count
	}
	report := Length{Estimate: l.estimate(), Min: l.shortest.key, Max: -l.longest.key}
	report.Low = max(report.Low, 0)
	var below int64
	for _, length := range slices.Sorted(maps.Keys(counts)) {
		report.Histogram = append(report.Histogram, Bin{Length: length, Runs: counts[length]})
		for i, quartile := range []*int64{&report.LowerQuartile, &report.Median, &report.UpperQuartile} {
			if 4*below < int64(i+1)*l.count {
				*quartile = max(length, report.Min)
			}
		}
		below += counts[length]
	}
	return report
}

// notable picks runs by a report's sides and lengths.
func (l *lengths) notable(report *Report) Notable {
	outcomes := l.outcomes()
	var favourite, underdog Side
	for _, side := range report.Sides {
		if side.Wins > favourite.Wins {
			favourite = side
		}
		if side.Wins > 0 && (underdog.Wins == 0 || side.Wins < underdog.Wins) {
			underdog = side
		}
	}
	notable := Notable{Shortest: l.shortest.run, Longest: l.longest.run, Draw: outcomes[""].first}
	if underdog.Wins < favourite.Wins {
		notable.Upset = outcomes[underdog.Name].first
	}
	if report.Draws > favourite.Wins {
		favourite = Side{}
	}
	var typical extreme
	for end, runs := range l.endings {
		if off := end.length - report.Length.Median; end.winner == favourite.Name {
			typical.offer(extreme{key: max(off, -off), run: runs.first})
		}
	}
	notable.Typical = typical.run
	return notable
}
