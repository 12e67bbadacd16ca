package summary

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

// CSV returns a table with one row for each figure of each case. It is the same in every language.
func CSV(reports []*runtime.SimReport) []byte {
	named := map[string]any{}
	for _, report := range reports {
		maps.Copy(named, report.Params)
	}
	s := newSheet(slices.Sorted(maps.Keys(named)), "runs", "seed", "group", "name", "figure", "value", "low", "high")
	for i, report := range reports {
		s.beginCase(i, report.Params)
		s.lead = append(s.lead, strconv.FormatInt(report.Runs, 10), strconv.FormatUint(report.Seed, 10))
		s.addCase(report)
		s.addRatings(ofSide, report.Ratings)
		for position, fight := range report.Fights {
			s.addFight("fight_"+strconv.Itoa(position+1), fight)
		}
		for _, gap := range report.Unmodelled {
			for _, ability := range gap.Abilities {
				s.add("unmodelled", gap.Name, ability)
			}
		}
		s.add("rules", report.Rules.Game, "revision", float64(report.Rules.Revision))
		for position, mod := range report.Rules.Mods {
			s.add("mod", mod.Title(), "position", float64(position+1))
		}
	}
	return s.bytes()
}

// sheet gathers rows, each after the lead cells of the case at hand.
type sheet struct {
	params  []string
	lead    []string
	records [][]string
}

// newSheet has a column for the case, one for each param, and then the others.
func newSheet(params []string, columns ...string) *sheet {
	heading := []string{"case"}
	for _, name := range params {
		heading = append(heading, textCell(name))
	}
	return &sheet{params: params, records: [][]string{append(heading, columns...)}}
}

func (s *sheet) beginCase(index int, params map[string]any) {
	s.lead = []string{strconv.Itoa(index + 1)}
	for _, name := range s.params {
		s.lead = append(s.lead, paramCell(params[name]))
	}
}

func (s *sheet) bytes() []byte {
	var table bytes.Buffer
	_ = csv.NewWriter(&table).WriteAll(s.records) // a buffer takes all
	return table.Bytes()
}

// add takes a value, and the bounds of its interval if it has one.
func (s *sheet) add(group, name, figure string, numbers ...float64) {
	cells := make([]string, 3)
	for i, number := range numbers {
		cells[i] = strconv.FormatFloat(number, 'f', -1, 64)
	}
	s.records = append(s.records, slices.Concat(s.lead, []string{group, textCell(name), textCell(figure)}, cells))
}

func (s *sheet) addCase(report *runtime.SimReport) {
	for _, side := range report.Sides {
		s.add(ofSide, side.Name, "wins", side.Rate, side.Low, side.High)
	}
	s.add("fight", "", "draws", report.Draw.Rate, report.Draw.Low, report.Draw.High)
	s.add("fight", "", "length", report.Length.Mean, report.Length.Low, report.Length.High)
	for _, measure := range report.Measures {
		s.add(ofMeasure, measure.Name, "mean", measure.Mean, measure.Low, measure.High)
	}
	for _, each := range report.Combatants {
		const group = "combatant"
		s.add(group, each.Name, "drops", each.Drops.Rate, each.Drops.Low, each.Drops.High)
		s.add(group, each.Name, "dies", each.Dies.Rate, each.Dies.Low, each.Dies.High)
		s.add(group, each.Name, "dealt", each.Dealt)
		s.add(group, each.Name, "taken", each.Taken)
		s.add(group, each.Name, "hit_rate", each.HitRate)
	}
	if difference := report.Difference; difference != nil {
		for _, change := range difference.Sides {
			s.add(ofSide, change.Name, "wins_difference", change.Mean, change.Low, change.High)
		}
		s.add("fight", "", "draws_difference", difference.Draw.Mean, difference.Draw.Low, difference.Draw.High)
		s.add("fight", "", "length_difference", difference.Length.Mean, difference.Length.Low, difference.Length.High)
		for _, change := range difference.Measures {
			s.add(ofMeasure, change.Name, "mean_difference", change.Mean, change.Low, change.High)
		}
	}
}

func (s *sheet) addRatings(group string, ratings []runtime.SimRating) {
	for _, rating := range ratings {
		for _, grade := range rating.Grades {
			s.add(group, rating.Name, grade.Name, grade.Value)
		}
		if rating.Varies {
			s.add(group, rating.Name, "varies", 1)
		}
	}
}

func (s *sheet) addFight(group string, fight runtime.SimFight) {
	s.add(group, "", "reached", fight.Reached.Rate, fight.Reached.Low, fight.Reached.High)
	if fight.Runs == 0 {
		return
	}
	s.add(group, "", "draws", fight.Draw.Rate, fight.Draw.Low, fight.Draw.High)
	s.add(group, "", "length", fight.Length.Mean, fight.Length.Low, fight.Length.High)
	for _, side := range fight.Sides {
		s.add(group, side.Name, "runs", float64(side.Runs))
		s.add(group, side.Name, "wins", side.Rate, side.Low, side.High)
		s.add(group, side.Name, "health_lost", side.HealthLost.Mean, side.HealthLost.Low, side.HealthLost.High)
		s.add(group, side.Name, "drops", side.Drops.Mean, side.Drops.Low, side.Drops.High)
		s.add(group, side.Name, "deaths", side.Deaths.Mean, side.Deaths.Low, side.Deaths.High)
		s.add(group, side.Name, "uses", side.Uses.Mean, side.Uses.Low, side.Uses.High)
		for _, spent := range side.Spent {
			s.add(group, side.Name, "spent:"+spent.Name, spent.Uses)
		}
	}
	s.addRatings(group, fight.Ratings)
}

func paramCell(value any) string {
	switch typed := value.(type) {
	case nil:
		return ""
	case json.Number:
		return typed.String()
	default:
		return textCell(fmt.Sprint(typed))
	}
}

// textCell keeps a spreadsheet from reading a name as a formula, and a terminal from acting on it.
func textCell(text string) string {
	text = screen.OneLine(text)
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}
