package lang

import (
	"strings"
	"unicode/utf8"
)

// Format returns a script in canonical layout. It changes spacing, indentation, quotes and minus signs,
// and keeps the writer's words, line breaks and comments. The error is that of [Parse].
func Format(src *Source) (string, error) {
	f := formatter{previous: token{Span: src.span(0, 0)}}
	p := newParser(src)
	p.onTake = f.write
	if _, err := p.script(); err != nil {
		return "", err
	}
	f.breakLine(token{Span: src.span(len(src.Text), len(src.Text))})
	return f.out.String(), nil
}

// formatter writes the tokens of a script as the parser takes them.
type formatter struct {
	out      strings.Builder
	previous token
	braces   int
	brackets int
	inRolls  bool // among faces, every sign is a prefix
	glued    bool // the previous token was an operator with no space after it
	opening  bool // the previous token began a statement, an else-if or a tactic's line
}

func (f *formatter) write(t token) {
	switch {
	case t.is("}"):
		f.braces--
	case t.closes():
		f.brackets--
	}
	f.inRolls = t.is("rolls") || f.inRolls && !t.is("}") && (t.continues || !t.startsLine)
	before, after := f.spaces(t)
	if t.startsLine || f.previous.kind == endToken {
		f.breakLine(t)
		f.indent(f.level(t))
	} else if before && !f.glued {
		f.out.WriteByte(' ')
	}
	f.out.WriteString(spelling(t))
	switch {
	case t.is("{"):
		f.braces++
	case t.opens():
		f.brackets++
	}
	f.opening = t.startsLine && !t.continues || f.previous.kind == endToken || f.previous.is("{") || f.previous.means("else")
	f.previous, f.glued = t, !after
}

func (f *formatter) level(t token) int {
	if t.continues && f.brackets == 0 && !t.closes() {
		return f.braces + 1
	}
	return f.braces + f.brackets
}

func (f *formatter) indent(level int) { f.out.WriteString(strings.Repeat("  ", max(level, 0))) }

// breakLine ends the current line, and writes the comments and blank lines that stand before the next token.
func (f *formatter) breakLine(next token) {
	gap := next.Source.Text[f.previous.End:next.Start]
	if f.previous.kind != endToken {
		var remark string
		remark, gap, _ = strings.Cut(gap, "\n")
		if remark = strings.TrimFunc(remark, isSpace); remark != "" {
			f.out.WriteString(" " + remark)
		}
		f.out.WriteByte('\n')
	}
	closing, level := next.is("}") || next.closes(), f.level(next)
	if closing {
		level++
	}
	blank, atTop := false, f.previous.kind == endToken || f.previous.is("{")
	for line := range strings.Lines(gap) {
		line, ended := strings.CutSuffix(line, "\n")
		comment := strings.TrimFunc(line, isSpace)
		if comment == "" {
			blank = blank || ended && !atTop
			continue
		}
		if blank {
			f.out.WriteByte('\n')
		}
		f.indent(level)
		f.out.WriteString(comment + "\n")
		blank, atTop = false, false
	}
	if blank && !closing && next.kind != endToken {
		f.out.WriteByte('\n')
	}
}

// spaces reports whether a token wants a space before and after it.
func (f *formatter) spaces(t token) (before, after bool) {
	previous, following := f.previous, t.Source.Text[t.End:]
	spacedBefore, spacedAfter := previous.End < t.Start, spaceLength(following) > 0
	following = following[spaceLength(following):]
	switch {
	case t.is(","), t.is(":"), t.closes(), t.isStop(), t.is(possessive):
		return false, true
	case t.hyphen:
		return false, false
	case t.is("}"):
		return !previous.is("{"), true
	case t.is("(") && previous.means("if") && !f.opening:
		return spacedBefore, false
	case t.opens():
		return !t.calls || spacedBefore, false
	case t.is("."):
		return !previous.isName() && !previous.closes(), false
	case t.is("*") && startsWord(t.Excerpt()):
		return spacedBefore, spacedAfter
	case t.isSign() && (f.inRolls || !previous.endsValue()):
		return true, false
	case t.isSign() && previous.kind == wordToken && spacedBefore && !spacedAfter:
		return true, false // Only a ruleset can tell "bonus -2" from "level -2".
	case t.isSign() && takesModifier(previous) && startsNumber(following),
		t.is("/") && isPlainNumber(previous) && startsNumber(following):
		return false, false
	}
	return true, true
}

// takesModifier reports whether a token is dice to which a sign can be glued, as in 2d6+3.
func takesModifier(t token) bool {
	text := t.Excerpt()
	return t.isDice() && (startsDigit(text[len(text)-1:]) || strings.HasSuffix(text, "%"))
}

func isPlainNumber(t token) bool {
	number, ok := t.value.(*Number)
	return ok && number.Unit == ""
}

func startsNumber(text string) bool {
	return startsDigit(text) && wordLength(text) == digitsLength(text)
}

// spelling returns the canonical way to write a token.
func spelling(t token) string {
	text := t.Excerpt()
	switch value := t.value.(type) {
	case *Quote:
		return straightQuotes(text)
	case *Dice:
		if term, _, labelled := strings.Cut(text, "["); labelled {
			return strings.TrimRightFunc(term, isSpace) + " [" + value.Label + "]"
		}
	case *Number:
		if unit := strings.TrimLeft(text, "0123456789.,"); unit != "" {
			return strings.TrimSuffix(text, unit) + " " + unit[spaceLength(unit):]
		}
	}
	if t.kind == symbolToken && !startsWord(text) {
		return t.text
	}
	return text
}

// straightQuotes replaces typographic quotes, unless the text between them would then read differently.
func straightQuotes(quote string) string {
	_, opener := utf8.DecodeRuneInString(quote)
	_, closer := utf8.DecodeLastRuneInString(quote)
	inner := quote[opener : len(quote)-closer]
	if strings.Contains(inner, `"`) || strings.HasSuffix(inner, `\`) {
		return quote
	}
	return `"` + inner + `"`
}
