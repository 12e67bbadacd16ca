package summary

import (
	"math"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

// row is a line of a table. It may have fewer cells than others.
type row struct {
	style screen.Style
	cells []string
}

// table writes rows whose first columns hold names, and the rest numbers.
func (p page) table(names int, rows []row) {
	var widths []int
	for _, each := range rows {
		for i, cell := range each.cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if i < names {
				width := p.out.Width / (2 + names)
				each.cells[i] = screen.Shorten(screen.OneLine(cell), width, width/3)
			}
			widths[i] = max(widths[i], screen.Columns(each.cells[i]))
		}
	}
	for _, each := range rows {
		var line strings.Builder
		for i, cell := range each.cells {
			if i < names {
				line.WriteString(indent + screen.Pad(cell, widths[i]))
			} else {
				line.WriteString(indent + screen.PadLeft(cell, widths[i]))
			}
		}
		p.out.Line(p.out.Paint(each.style, strings.TrimRight(line.String(), " ")))
	}
}

func (p page) paragraph(style screen.Style, text string) {
	p.out.Paragraph(len(indent), style, screen.OneLine(text))
}

func bar(share float64, width int) string {
	filled := int(math.Round(share * float64(width)))
	return strings.Repeat("█", filled) + strings.Repeat("░", width-filled)
}

func (p page) decimal(number float64, digits int) string {
	return numeral.Fixed(number, digits).In(p.Language)
}

func (p page) signed(number float64, digits int) string {
	text := p.decimal(number, digits)
	if number > 0 {
		return "+" + text
	}
	return text
}

func (p page) percent(share float64) string { return numeral.Percent(share).In(p.Language) }

func (p page) whole(count int64) string { return numeral.Count(count).In(p.Language) }

func (p page) counted(count int64, one, several message.Text) string {
	if count == 1 {
		return "1 " + one.In(p.Language)
	}
	return p.whole(count) + " " + several.In(p.Language)
}
