package report

import (
	"fmt"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/runtime"
)

// fightCard is one of a script's several fights. One that no run reached has no Wins.
type fightCard struct {
	Title, Place, Lead string
	Wins               []interval
	Costs              table
	Spending           []string
}

func (d layout) fights(report *runtime.SimReport) []fightCard {
	var cards []fightCard
	for i, fight := range report.Fights {
		card := fightCard{
			Title: d.Say("Fight %d", "Kampf %d", i+1), Place: fmt.Sprintf("%s:%d", fight.File, fight.Line),
			Lead: d.Say("Never reached.", "Nie erreicht."),
		}
		if fight.Runs > 0 {
			card.Lead = d.Say("Reached in %s of runs; %s %s on average.", "In %s der Läufe erreicht; im Mittel %s %s.",
				d.percent(fight.Reached.Rate), d.mean(fight.Length.Mean), summary.Units(report))
			card.Wins, card.Costs, card.Spending = d.fightWins(fight), d.costs(fight), summary.Spending(d.Language, fight)
		}
		cards = append(cards, card)
	}
	return cards
}

func (d layout) fightWins(fight runtime.SimFight) []interval {
	var rows []interval
	for _, side := range fight.Sides {
		row := d.chance(side.Name, estimate{side.Rate, side.Low, side.High}, d.look(side.Name))
		if rating, rated := fight.Ratings.Find(side.Name); rated {
			row.Note = summary.Grades(d.Language, rating)
		}
		rows = append(rows, row)
	}
	if draw := fight.Draw; fight.Draws > 0 {
		rows = append(rows, d.chance(d.Say("Draw", "Unentschieden"), estimate{draw.Rate, draw.Low, draw.High}, look{}))
	}
	return rows
}

func (d layout) costs(fight runtime.SimFight) table {
	costs := table{Heads: []string{
		d.Say("Side", "Seite"), d.Say("Health lost", "Verlust"), d.Say("Drops", "Fallen"), d.Say("Deaths", "Sterben"), d.Say("Uses", "Anwendungen"),
	}}
	for _, side := range fight.Sides {
		name := side.Name
		if side.Runs < fight.Runs {
			name = d.Say("%s (in %s of these runs)", "%s (in %s dieser Läufe)", name, d.percent(float64(side.Runs)/float64(fight.Runs)))
		}
		costs.Rows = append(costs.Rows, []string{
			name, d.fixed(side.HealthLost.Mean, 1), d.fixed(side.Drops.Mean, 2), d.fixed(side.Deaths.Mean, 2), d.fixed(side.Uses.Mean, 2),
		})
	}
	return costs
}
