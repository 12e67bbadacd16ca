package summary

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Grades says how a side is rated, as in "CR 3, XP 800".
func Grades(language message.Language, rating runtime.SimRating) string {
	p := page{Language: language}
	parts := make([]string, len(rating.Grades))
	for i, grade := range rating.Grades {
		parts[i] = grade.Label.In(language) + " " + p.grade(grade.Value, grade.Fraction)
	}
	text := strings.Join(parts, ", ")
	if rating.Varies {
		return p.Say("%s (differs between runs)", "%s (je nach Lauf verschieden)", text)
	}
	return text
}

func (p page) grade(value float64, fraction string) string {
	return cmp.Or(fraction, p.whole(int64(value)))
}

// Spending says for each side that spent uses in a fight what it spent them on.
func Spending(language message.Language, fight runtime.SimFight) []string {
	p := page{Language: language}
	var sentences []string
	for _, side := range fight.Sides {
		var parts []string
		for _, spent := range side.Spent {
			parts = append(parts, spent.Name+" "+p.decimal(spent.Uses, 2))
		}
		if parts != nil {
			sentences = append(sentences, screen.OneLine(p.Say("Spent by %s: %s.", "Verbraucht von %s: %s.", side.Name, strings.Join(parts, ", "))))
		}
	}
	return sentences
}

// rated says how all sides are rated; it is empty if none is.
func (p page) rated(ratings []runtime.SimRating) string {
	parts := make([]string, len(ratings))
	for i, rating := range ratings {
		parts[i] = rating.Name + ": " + Grades(p.Language, rating)
	}
	return strings.Join(parts, "; ")
}

func (p page) ratedAlike(reports []*runtime.SimReport) bool {
	first := p.rated(reports[0].Ratings)
	return !slices.ContainsFunc(reports, func(other *runtime.SimReport) bool { return p.rated(other.Ratings) != first })
}

// ratings names those of a script with one fight: once if all cases agree, else for each.
func (p page) ratings(reports []*runtime.SimReport) {
	if p.ratedAlike(reports) {
		if first := p.rated(reports[0].Ratings); first != "" {
			p.paragraph(screen.Plain, first+".")
		}
		return
	}
	p.out.Line("")
	for _, report := range reports {
		if text := p.rated(report.Ratings); text != "" {
			p.paragraph(screen.Plain, p.Say("With %s, %s.", "Bei %s, %s.", p.caseName(report), text))
		}
	}
}

// lastFights says which fight the figures are of, if a case has several.
func (p page) lastFights(reports []*runtime.SimReport) {
	if slices.ContainsFunc(reports, func(report *runtime.SimReport) bool { return report.Fights != nil }) {
		p.paragraph(screen.Faint, p.Say("These are the chances and the length of each run's last fight.",
			"Dies sind die Chancen und die Dauer des letzten Kampfes jedes Laufs."))
	}
}

// fights shows each fight of the cases that have several.
func (p page) fights(reports []*runtime.SimReport) {
	p.lastFights(reports)
	for _, report := range reports {
		for i, fight := range report.Fights {
			title := p.Say("Fight %d", "Kampf %d", i+1)
			if len(reports) > 1 {
				title = p.Say("%s with %s", "%s bei %s", title, p.caseName(report))
			}
			p.out.Line("")
			p.fight(p.placed(message.Verbatim(title), fight.File, fight.Line), fight, Units(report))
		}
	}
}

func (p page) fight(title string, fight runtime.SimFight, unit message.Text) {
	if fight.Runs == 0 {
		p.paragraph(screen.Strong, p.Say("%s: never reached.", "%s: nie erreicht.", title))
		return
	}
	p.paragraph(screen.Strong, p.Say("%s: reached in %s of runs, %s %s on average.", "%s: in %s der Läufe erreicht, im Mittel %s %s.",
		title, p.percent(fight.Reached.Rate), p.decimal(fight.Length.Mean, 2), unit))
	rows := []row{{style: screen.Faint, cells: []string{
		"", p.Say("wins", "siegt"), p.intervalHeading(), p.Say("health lost", "Verlust"), p.Say("drops", "fallen"), p.Say("deaths", "sterben"), p.Say("uses", "Anwendungen"),
	}}}
	var absences []string
	for _, side := range fight.Sides {
		rows = append(rows, row{cells: []string{
			side.Name, p.percent(side.Rate), p.interval(&figure{low: side.Low, high: side.High, chance: true}),
			p.decimal(side.HealthLost.Mean, 1), p.decimal(side.Drops.Mean, 2), p.decimal(side.Deaths.Mean, 2), p.decimal(side.Uses.Mean, 2),
		}})
		if side.Runs < fight.Runs {
			absences = append(absences, p.Say("%s: only in %s of these runs.", "%s: nur in %s dieser Läufe.", side.Name, p.percent(float64(side.Runs)/float64(fight.Runs))))
		}
	}
	if draw := fight.Draw; fight.Draws > 0 {
		rows = append(rows, row{cells: []string{p.Say("draw", "Unentschieden"), p.percent(draw.Rate), p.interval(&figure{low: draw.Low, high: draw.High, chance: true})}})
	}
	p.table(1, rows)
	if text := p.rated(fight.Ratings); text != "" {
		p.paragraph(screen.Plain, text+".")
	}
	for _, sentence := range append(absences, Spending(p.Language, fight)...) {
		p.paragraph(screen.Plain, sentence)
	}
}
