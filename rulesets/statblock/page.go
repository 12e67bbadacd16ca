package statblock

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/holmgang/holmgang/lang"
)

// page is a whole text on one line, with plain characters and single spaces.
type page struct {
	source *lang.Source
	text   string
	lines  []line // those that are not blank
	width  int    // of the widest line, in characters
}

// line remembers where the text was broken.
type line struct {
	start, end int // in the page's text
	origin     int // in the source
	afterBlank bool
	isFootnote bool
}

var splitWord = pattern(`[\pL\d][-—]$`)

func newPage(source *lang.Source) *page {
	p := &page{source: source}
	var text strings.Builder
	afterBlank, runsOn := true, true
	for origin, marked := range printedLines(source.Text) {
		raw := unmarked(marked)
		words := plain(raw)
		if words != "" {
			if !runsOn {
				text.WriteByte(' ')
			}
			p.lines = append(p.lines, line{text.Len(), text.Len() + len(words), origin, afterBlank, strings.ContainsAny(raw, "*†‡") && footnote().MatchString(raw)})
			p.width = max(p.width, utf8.RuneCountInString(words))
			text.WriteString(words)
			runsOn = splitWord().MatchString(tail(words, 2*utf8.UTFMax)) || strings.HasSuffix(strings.TrimSpace(raw), "\u00ad")
		}
		afterBlank = words == ""
	}
	p.text = text.String()
	return p
}

var dashBeforeDigit = pattern(`—(\d)`)

// plain undoes what typesetting and markup did to a line.
func plain(raw string) string {
	var text strings.Builder
	for _, r := range raw {
		switch {
		case r == '*', unicode.Is(unicode.Cf, r):
		case unicode.IsControl(r), strings.ContainsRune("_#|", r):
			text.WriteByte(' ')
		case strings.ContainsRune("‐‑‒–−", r):
			text.WriteByte('-')
		case r == '×':
			text.WriteByte('x')
		case r == '’':
			text.WriteByte('\'')
		case 'ﬀ' <= r && r <= 'ﬆ', unicode.Is(unicode.Lm, r): // ligatures and superscripts
			text.WriteString(norm.NFKC.String(string(r)))
		default:
			text.WriteRune(r)
		}
	}
	return dashBeforeDigit().ReplaceAllString(strings.Join(strings.Fields(text.String()), " "), "-$1")
}

// lineAt returns the index of the line that holds an offset.
func (p *page) lineAt(offset int) int {
	return max(0, sort.Search(len(p.lines), func(i int) bool { return p.lines[i].start > offset })-1)
}

// place returns the start of the source's line that holds an offset.
func (p *page) place(offset int) lang.Span {
	at := lang.Span{Source: p.source}
	if len(p.lines) > 0 {
		at.Start = p.lines[p.lineAt(offset)].origin
		at.End = at.Start
	}
	return at
}

func (p *page) lineText(index int) string { return p.text[p.lines[index].start:p.lines[index].end] }

// isWrapped reports whether a line may go on from the one before, because its first word had no room there.
func (p *page) isWrapped(index int) bool {
	if p.lines[index].afterBlank {
		return false
	}
	word, _, _ := strings.Cut(p.lineText(index), " ")
	return utf8.RuneCountInString(p.lineText(index-1))+1+utf8.RuneCountInString(word) > p.width
}

var (
	unfinished  = pattern(`(?:[,;(]|\b(?:or|and|plus|oder|und))$`)
	sentenceEnd = pattern(`\pL{2}[^\PLt][.!?]|[^f]t[.!?](?: |$)`)
)

// paragraphEnd returns where a new paragraph interrupts the text between two offsets, or else the end.
func (p *page) paragraphEnd(start, end int) int {
	for i := p.lineAt(start) + 1; i < len(p.lines) && p.lines[i].start < end; i++ {
		if p.lines[i].isFootnote || p.lines[i].afterBlank && p.lines[i-1].end > start && p.startsAfresh(i) {
			return max(start, p.lines[i-1].end)
		}
	}
	return end
}

// startsAfresh reports whether a line could begin a sentence.
func (p *page) startsAfresh(index int) bool {
	return startsUpper(p.lineText(index)) && !unfinished().MatchString(tail(p.lineText(index-1), 8))
}

// proseStart returns where flavour text begins between two offsets: at a line with a capital before the
// first full stop. Without any it returns the end.
func (p *page) proseStart(start, end int) int {
	masked := mask(p.text[start:end])
	stop := sentenceEnd().FindStringIndex(masked)
	if stop == nil {
		return end
	}
	for i := p.lineAt(start) + 1; i < len(p.lines) && p.lines[i].start < start+stop[1]; i++ {
		if !p.startsAfresh(i) || masked[p.lines[i].start-start] == '_' {
			continue
		}
		end = max(start, p.lines[i-1].end)
		if !p.isWrapped(i) {
			break
		}
	}
	return end
}
