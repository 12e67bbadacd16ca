package statblock

import (
	"html"
	"iter"
	"strings"
)

var (
	// tag is BBCode or HTML, and link one of Markdown or of a wiki.
	tag = pattern(`(?i)\[/?(?:[biuh]|h\d|hr|size|colou?r|font|url|spoiler|quote|code|center|indent|list|sup|sub|smaller|bigger|ooc|\*)(?:=[^\]]{0,200})?\]|` +
		`</?(?:[abiup]|br|hr|h\d|em|strong|span|div|sup|sub|font)(?: [^>]{0,200})?/?>|^\s*(?:>\s*)+`)
	link     = pattern(`\[\[(?:[^\]|]{0,200}\|)?([^\]]{1,200})\]\]|\[([^\]]{1,200})\]\((?:https?:|[/#.])[^ )]{0,300}\)`)
	ruler    = pattern(`^[-=~_—–─━*\s]*$`)
	footnote = pattern(`^\s*[*†‡]{1,2}\pL[^*]*$|^\s*[*†‡] (?i:includes?|see|these|this|already)\b`)
)

// unmarked removes the markup of forums, wikis and web pages from a line. One that only rules off a heading becomes blank.
func unmarked(raw string) string {
	if strings.ContainsAny(raw, "[<>&") {
		raw = html.UnescapeString(tag().ReplaceAllString(link().ReplaceAllString(raw, "$1$2"), ""))
	}
	if !strings.ContainsFunc(raw, isAlphanumeric) && len(strings.TrimSpace(raw)) > len("—") && ruler().MatchString(raw) {
		return ""
	}
	return raw
}

var fenced = pattern("(?ms)^(?:```|~~~) ?statblock\\s*$(.*?)^(?:```|~~~)|\\A---\\s*$(.*?)^---\\s*$")

// printedLines yields the lines of a text, each with its offset. A block of Obsidian's is laid out as the books print it.
func printedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		offset := 0
		upTo := func(end int) bool {
			for raw := range strings.Lines(text[offset:end]) {
				if !yield(offset, raw) {
					return false
				}
				offset += len(raw)
			}
			return true
		}
		for _, at := range fenced().FindAllStringSubmatchIndex(text, maxBlocks+2) {
			printed, ok := fromYAML(text[max(at[2], at[4]):max(at[3], at[5])])
			if !ok {
				continue
			}
			if !upTo(at[0]) {
				return
			}
			for raw := range strings.Lines(printed) {
				if !yield(at[0], raw) {
					return
				}
			}
			offset = at[1]
		}
		upTo(len(text))
	}
}
