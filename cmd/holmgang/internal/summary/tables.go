package summary

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/crosstab"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// ShowTables is Show for a simulation over two swept settings.
func ShowTables(out *screen.Screen, script string, swept [2]string, reports []*runtime.SimReport) {
	p := page{out: out, Language: out.Language, script: script}
	p.heading(reports)
	if len(reports) > 1 && reports[1].Difference != nil {
		p.paragraph(screen.Plain, p.Say("A is the baseline; B is %s.", "A ist die Basis; B ist %s.", Variation(reports[0], reports[1])))
	}
	for _, table := range Tables(p.Language, swept, reports) {
		p.crosstab(table)
	}
	p.out.Line("")
	if p.ratedAlike(reports) {
		p.ratings(reports)
	}
	p.lastFights(reports)
	for _, warning := range Warnings(p.Language, reports) {
		p.paragraph(screen.Warn, warning)
	}
	p.notable(reports)
}

// Tables returns a table for each figure of a simulation over two swept settings, and for each rating that differs
// between its cases. In a comparison they are the baseline's, and a figure's is followed by that of the differences.
func Tables(language message.Language, swept [2]string, reports []*runtime.SimReport) (tables []*crosstab.Table) {
	p := page{Language: language}
	var params []map[string]any
	// A variant has the params of its baseline, though it may set one of them anew.
	for _, report := range reports {
		if report.Difference != nil {
			params = append(params, params[len(params)-1])
		} else {
			params = append(params, report.Params)
		}
	}
	down, across := crosstab.NewAxis(swept[0], params), crosstab.NewAxis(swept[1], params)
	compared := reports[len(reports)-1].Difference != nil
	for _, figures := range p.across(reports...) {
		like := anyOf(figures)
		own := crosstab.New(like.label, down, across)
		change := crosstab.New(like.label+", B - A", down, across)
		for i, report := range reports {
			table := own
			cell, known := cellOf(report, figures[i], like)
			if report.Difference != nil {
				table = change
				cell, known = differenceOf(report, like)
			}
			if known {
				table.Set(down.Of(params[i]), across.Of(params[i]), cell)
			}
		}
		tables = append(tables, own)
		if compared {
			own.Title, tables = own.Title+", A", append(tables, change)
		}
	}
	return append(tables, p.ratingTables(reports, down, across)...)
}

// cellOf takes a figure that a case may lack. One without draws has a chance of 0 for them.
func cellOf(report *runtime.SimReport, f, like *figure) (cell crosstab.Figure, known bool) {
	if f == nil && like.group == ofDraws {
		f = &figure{low: report.Draw.Low, high: report.Draw.High, chance: true}
	}
	if f == nil {
		return cell, false
	}
	cell = crosstab.Figure{Value: f.mean, Low: f.low, High: f.high, Estimated: true}
	if f.chance {
		cell.Kind = crosstab.Chance
	}
	return cell, true
}

// differenceOf returns how a variant differs from its baseline in a figure, if both have it.
func differenceOf(variant *runtime.SimReport, of *figure) (cell crosstab.Figure, known bool) {
	difference := variant.Difference
	change, known := difference.Sides.Find(of.name)
	switch of.group {
	case ofMeasure:
		change, known = difference.Measures.Find(of.name)
	case ofDraws:
		change.Estimate, known = difference.Draw, true
	case ofLength:
		change.Estimate, known = difference.Length, true
	}
	cell = crosstab.Figure{Kind: crosstab.Difference, Value: change.Mean, Low: change.Low, High: change.High, Estimated: true}
	if of.chance {
		cell.Kind = crosstab.Points
	}
	return cell, known
}

// ratingTables has the first grade of each side, such as its challenge rating, unless all cases are rated alike.
func (p page) ratingTables(reports []*runtime.SimReport, down, across crosstab.Axis) (tables []*crosstab.Table) {
	if p.ratedAlike(reports) {
		return nil
	}
	for _, report := range reports {
		for _, rating := range report.Ratings {
			if report.Difference != nil || len(rating.Grades) == 0 {
				continue
			}
			grade := rating.Grades[0]
			title := rating.Name + ": " + grade.Label.In(p.Language)
			at := slices.IndexFunc(tables, func(table *crosstab.Table) bool { return table.Title == title })
			if at < 0 {
				at, tables = len(tables), append(tables, crosstab.New(title, down, across))
			}
			tables[at].Set(down.Of(report.Params), across.Of(report.Params), crosstab.Figure{Value: grade.Value, Text: p.grade(grade.Value, grade.Fraction)})
		}
	}
	return tables
}

// crosstab writes a table. Columns for which the screen has no room follow in further blocks.
func (p page) crosstab(table *crosstab.Table) {
	p.out.Line("")
	title, note := screen.OneLine(table.Title), table.Note(p.Language)
	if lead := screen.Columns(indent + title + indent); lead+screen.Columns(note) < p.out.Width {
		p.out.Beside(indent+p.out.Paint(screen.Strong, title)+indent, lead, screen.Faint, note)
	} else {
		p.paragraph(screen.Strong, title)
		if note != "" {
			p.paragraph(screen.Faint, note)
		}
	}
	rows := p.crosstabRows(table)
	width := func(column int) (widest int) {
		for _, each := range rows {
			widest = max(widest, len(indent)+screen.Columns(each.cells[column]))
		}
		return widest
	}
	for from, to := 1, 1; from < len(rows[0].cells); from = to {
		for used := width(0); to < len(rows[0].cells) && (to == from || used+width(to) < p.out.Width); to++ {
			used += width(to)
		}
		block := make([]row, len(rows))
		for i, each := range rows {
			block[i] = row{each.style, slices.Concat(each.cells[:1], each.cells[from:to])}
		}
		if from > 1 {
			p.out.Line("")
		}
		p.table(1, block)
	}
}

func (p page) crosstabRows(table *crosstab.Table) []row {
	short := func(text string) string { return screen.Shorten(screen.OneLine(text), p.out.Width/3, p.out.Width/9) }
	heading := []string{""}
	if table.Across.Name != "" {
		heading[0] = short(indent + table.Across.Name + " →")
	}
	for _, value := range table.Across.Values {
		heading = append(heading, short(value))
	}
	rows := []row{{screen.Faint, heading}}
	for i, cells := range table.Cells(p.Language) {
		texts := []string{short(indent + table.Down.Name + "=" + table.Down.Values[i])}
		for _, cell := range cells {
			texts = append(texts, cmp.Or(cell.Text, "-"))
		}
		rows = append(rows, row{cells: texts})
	}
	return rows
}
