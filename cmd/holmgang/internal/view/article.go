package view

import (
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

const articleIndent = len(gap)

// Articles writes articles in full, with their Lua.
func (v *View) Articles(articles []runtime.Article) {
	for i, article := range articles {
		if i > 0 {
			v.line()
		}
		v.article(article)
	}
}

func (v *View) article(article runtime.Article) {
	if title := v.text(article.Title); screen.Columns(title+gap) < v.out.Width {
		v.beside(v.out.Paint(screen.Strong, title)+gap, screen.Columns(title+gap), screen.Faint, v.text(article.Sort))
	} else {
		v.paragraph(0, screen.Strong, listed(title, v.text(article.Sort)))
	}
	if !article.Usage.IsZero() {
		v.paragraph(articleIndent, screen.Accent, v.text(article.Usage))
	}
	for _, paragraph := range article.Paragraphs {
		v.paragraph(articleIndent, screen.Plain, paragraph.In(v.out.Language))
	}
	v.entries(article)
	for _, listing := range article.Listings {
		v.line()
		v.line(gap, v.out.Paint(screen.Faint, "-- "+v.text(listing.Origin)))
		for _, line := range listing.Lines {
			v.line(gap, screen.Sanitize(line))
		}
	}
}

// entries writes an article's table. A term that is too wide for its column gets lines of its own.
func (v *View) entries(article runtime.Article) {
	termWidth, figureWidth, secondWidth := 0, 0, 0
	for _, entry := range article.Entries {
		if width := screen.Columns(v.text(entry.Term)); width <= v.out.Width*2/5 {
			termWidth = max(termWidth, width)
		}
		if !entry.Figure.IsZero() {
			figureWidth = max(figureWidth, screen.Columns(v.text(entry.Figure)+gap))
		}
		if !entry.Second.IsZero() {
			secondWidth = max(secondWidth, screen.Columns(v.text(entry.Second)+gap))
		}
	}
	termWidth = max(termWidth, articleIndent)
	for _, entry := range article.Entries {
		term := v.text(entry.Term)
		if screen.Columns(term) > termWidth {
			v.paragraph(articleIndent, screen.Accent, term)
			term = ""
			if entry.Figure.IsZero() && entry.Second.IsZero() && entry.Text.IsZero() {
				continue
			}
		}
		lead := gap + v.out.Paint(screen.Accent, term) + screen.Spaces(termWidth-screen.Columns(term)) +
			v.out.Paint(screen.Strong, screen.PadLeft(v.text(entry.Figure), figureWidth)+screen.PadLeft(v.text(entry.Second), secondWidth)) + gap
		v.beside(lead, articleIndent+termWidth+figureWidth+secondWidth+len(gap), screen.Plain, v.text(entry.Text))
	}
}
