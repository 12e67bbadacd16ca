package crosstab

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Question is an odds line, as it is found again in each case.
type Question struct {
	// Text is what follows the word `odds`, without any rolls clause.
	Text message.Text
	// File and Offset are its place. Turn counts from 1 how often that has been played in a case.
	File         string
	Offset, Turn int
}

// Reading is one figure of an answer.
type Reading struct {
	// Key names the figure as JSON does, and Of is the combatant, side or outcome that it is about, if any.
	Key, Of string
	Label   message.Text
	Figure
}

// Answers are those to one question: the readings in each case, or nil where that did not ask it.
type Answers struct {
	Question
	// Title tells it from the others.
	Title message.Text
	Cases [][]Reading
}

// Gather lines up the answers of all cases by their question.
func Gather(sweep *runtime.OddsSweep) []Answers {
	var all []Answers
	for i, each := range sweep.Cases {
		turns := map[Question]int{}
		for _, answer := range each.Odds {
			question := Question{Text: asked(answer.Odds), File: answer.At.Source.Name, Offset: answer.At.Start}
			turns[question]++
			question.Turn = turns[question]
			at := slices.IndexFunc(all, func(other Answers) bool { return other.Question == question })
			if at < 0 {
				at, all = len(all), append(all, Answers{Question: question, Cases: make([][]Reading, len(sweep.Cases))})
			}
			all[at].Cases[i] = readingsOf(answer.Odds)
		}
	}
	counts, seen := map[message.Text]int{}, map[message.Text]int{}
	for _, each := range all {
		counts[each.Text]++
	}
	for i, each := range all {
		all[i].Title = each.Text
		if counts[each.Text] > 1 {
			seen[each.Text]++
			all[i].Title = message.New("%s (no. %d)", "%s (Nr. %d)", each.Text, seen[each.Text])
		}
		all[i].fillIn()
	}
	return all
}

func asked(odds *runtime.EventOdds) message.Text {
	if odds.Line != "" && odds.Question != "" {
		return message.New("%s after %s", "%s nach %s", odds.Question, odds.Line)
	}
	return message.Verbatim(odds.Line + odds.Question)
}

// readingsOf returns the figures that sum an answer up. Without a mean, those are the chances of its outcomes.
func readingsOf(odds *runtime.EventOdds) (all []Reading) {
	chance := func(key, of string, label message.Text, value *big.Rat) {
		all = append(all, Reading{key, of, label, figureOf(Chance, value, odds.ChanceError)})
	}
	if fight := odds.Fight; fight != nil {
		for _, side := range fight.Sides {
			chance("wins", side.Side, message.New("%s win", "Sieg für %s", side.Side), side.Chance)
		}
		chance("draw", "", message.New("draw", "Unentschieden"), fight.Draw)
		chance("undecided", "", message.New("not yet decided", "noch offen"), fight.Undecided)
	}
	if odds.Mean != nil {
		all = append(all, meanOf(odds))
	} else {
		for _, outcome := range odds.Outcomes {
			label := labelOf(outcome)
			chance("chance", label.En, label, outcome.Chance)
		}
	}
	if odds.Success != nil {
		chance("success", "", message.New("success", "Erfolg"), odds.Success)
	}
	for _, drop := range odds.Drops {
		chance("drops", drop.Combatant, message.New("%s drops", "%s fällt aus", drop.Combatant), drop.Chance)
	}
	return all
}

func meanOf(odds *runtime.EventOdds) Reading {
	kind, label := Number, message.New("mean", "Mittelwert")
	switch {
	case !slices.ContainsFunc(odds.Outcomes, func(outcome runtime.EventOutcome) bool { return !outcome.IsTruth }):
		kind, label = Chance, message.New("chance", "Chance")
	case odds.Fight != nil:
		label = message.New("mean length", "mittlere Dauer")
	case odds.Question == "":
		label = message.New("mean damage", "mittlerer Schaden")
	}
	return Reading{Key: "mean", Label: label, Figure: figureOf(kind, odds.Mean, odds.MeanError)}
}

func labelOf(outcome runtime.EventOutcome) message.Text {
	switch {
	case outcome.Number == nil:
		return outcome.Text
	case !outcome.IsTruth:
		return message.Verbatim(outcome.Number.RatString())
	case outcome.Number.Sign() == 0:
		return message.New("false", "falsch")
	}
	return message.New("true", "wahr")
}

// figureOf takes a margin that is nil for an exact value.
func figureOf(kind Kind, value, margin *big.Rat) Figure {
	figure := Figure{Kind: kind, Estimated: margin != nil}
	figure.Value, _ = value.Float64()
	width, _ := cmp.Or(margin, new(big.Rat)).Float64()
	figure.Low, figure.High = figure.Value-width, figure.Value+width
	if kind == Chance {
		figure.Low, figure.High = max(figure.Low, 0), min(figure.High, 1)
	}
	return figure
}

func (r Reading) same(other Reading) bool { return r.Key == other.Key && r.Of == other.Of }

// kinds returns one reading of each figure that any case has.
func (a Answers) kinds() (kinds []Reading) {
	for _, reading := range slices.Concat(a.Cases...) {
		if !slices.ContainsFunc(kinds, reading.same) {
			kinds = append(kinds, reading)
		}
	}
	return kinds
}

// fillIn gives an outcome the chance 0 in the cases that list only others.
func (a Answers) fillIn() {
	for _, kind := range a.kinds() {
		for i, readings := range a.Cases {
			listed := slices.IndexFunc(readings, func(r Reading) bool { return r.Key == "chance" })
			if kind.Key == "chance" && listed >= 0 && !slices.ContainsFunc(readings, kind.same) {
				like := readings[listed]
				kind.Figure = Figure{Kind: Chance, Estimated: like.Estimated, High: max(like.High-like.Value, like.Value-like.Low)}
				a.Cases[i] = append(readings, kind)
			}
		}
	}
}

// shown leaves out the figures that are 0 in every case, unless all are.
func (a Answers) shown() []Reading {
	all := slices.Concat(a.Cases...)
	shown := slices.DeleteFunc(a.kinds(), func(kind Reading) bool {
		return !slices.ContainsFunc(all, func(r Reading) bool { return r.same(kind) && r.Value != 0 })
	})
	if len(shown) == 0 {
		return a.kinds()[:1]
	}
	return shown
}

// OfOdds returns the tables of a script's odds over one or two settings: with one, a table for each question,
// whose columns are its figures; with two, a table for each figure.
func OfOdds(sweep *runtime.OddsSweep, swept []string, language message.Language) (tables []*Table) {
	params := make([]map[string]any, len(sweep.Cases))
	for i, each := range sweep.Cases {
		params[i] = each.Params
	}
	down := NewAxis(swept[0], params)
	for _, answers := range Gather(sweep) {
		single := New(answers.Title.In(language), down, Axis{})
		if len(swept) == 1 {
			tables = append(tables, single)
		}
		for _, kind := range answers.shown() {
			table, label := single, kind.Label.In(language)
			column := func(int) string { return label }
			if len(swept) == 1 {
				table.Across.Values = append(table.Across.Values, label)
			} else {
				table = New(single.Title+": "+label, down, NewAxis(swept[1], params))
				tables, column = append(tables, table), func(i int) string { return table.Across.Of(params[i]) }
			}
			for i, readings := range answers.Cases {
				if at := slices.IndexFunc(readings, kind.same); at >= 0 {
					table.Set(down.Of(params[i]), column(i), readings[at].Figure)
				}
			}
		}
	}
	return tables
}
