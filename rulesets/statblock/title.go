package statblock

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

var (
	// afterSentence matches up to where a name can begin in a line that holds flavour text as well.
	afterSentence = pattern(`^.*(?:\pL{3}[.!?]["”“]?|[;:]) `)
	capitalWords  = pattern(`(?:\(?\p{Lu}\S* ?){1,5}$`)
	notInName     = pattern(`[.!?;:\d]`)
)

// title returns the name that ends at an offset, and where it starts.
func (p *page) title(floor, end int) (name string, start int) {
	end = max(floor, len(strings.TrimRight(p.text[:end], " ,:-—")))
	if end == floor {
		return "", floor
	}
	start = max(floor, p.lines[p.titleLine(p.lineAt(end-1))].start)
	name = tail(p.text[start:end], headerSize)
	name = name[len(afterSentence().FindString(name)):]
	if len([]rune(name)) > maxName {
		name = tail(capitalWords().FindString(name), maxName)
	}
	start = end - len(name)
	if name == strings.ToUpper(name) {
		name = cases.Title(language.Und).String(name)
	}
	return strings.TrimSpace(name), start
}

// titleLine returns the line at which a title begins, given the one at which it ends.
func (p *page) titleLine(last int) int {
	const mostLines = 4
	if last > 0 && strings.HasPrefix(p.lineText(last), "(") {
		last--
	}
	for i := last; i > max(0, last-mostLines) && p.isWrapped(i); i-- {
		above := p.lineText(i - 1)
		if notInName().MatchString(above) {
			break
		}
		if startsUpper(above) && (p.lines[i-1].afterBlank || strings.HasSuffix(p.lineText(i-2), ".")) {
			return i - 1
		}
	}
	return last
}

var (
	belowTitle    = pattern(`(?i)\b(?:XP|EP) ?\d|\d (?:XP|EP)\b|^(?:Source|Quelle) |\pL \d\d?$`)
	bracketedRank = pattern(`(?i) ?\((?:CR|HG) [^)]*\)$`)
)

// untitled finds the name of a block that has no challenge rating, such as a lycanthrope's second form:
// it is the last line before an offset that is none of those that follow a title.
func (p *page) untitled(floor, end int) (name string, start int) {
	floor = max(floor, end-headerSize)
	start = end
	for i := p.lineAt(end) - 1; i >= 0 && p.lines[i].start >= floor; i-- {
		start = p.lines[i].start
		if text := p.lineText(i); !belowTitle().MatchString(text) && !sizeAndType().MatchString(text) {
			if !startsUpper(text) || strings.HasSuffix(text, ".") {
				return "", min(end, p.lines[i+1].start)
			}
			name, start = p.title(floor, p.lines[i].end)
			return bracketedRank().ReplaceAllString(name, ""), start
		}
	}
	return "", start
}
