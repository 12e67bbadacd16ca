package lang

import "strings"

// Gatherer collects lines that arrive one by one until they make whole statements. Unlike parsing them
// anew after each, that takes time linear in their length. The zero value is empty.
type Gatherer struct {
	text             strings.Builder
	braces, brackets int
	last             token
	shapes           *shapeCache
}

// Add takes a line without its line break, and reports whether the text is now whole.
func (g *Gatherer) Add(line string) bool {
	first := g.text.Len() == 0
	g.text.WriteString(line + "\n")
	s := &scanner{src: NewSource("", line), brackets: g.brackets}
	t := s.scan()
	// As in parser.phraseContinues, a new statement shows that a bracket was left open by mistake.
	leftOpen := g.brackets > 0 && g.last.endsValue() && t.isName()
	for ; t.kind != endToken; t = s.scan() {
		g.last = t
		switch {
		case t.is("{"):
			g.braces++
		case t.is("}"):
			g.braces--
		}
	}
	g.brackets = s.brackets
	if leftOpen {
		g.brackets = 0
	}
	seemsWhole := g.braces <= 0 && g.brackets == 0 && !g.last.continuesLine()
	return g.text.Len() > MaxSource || (first || seemsWhole || s.fatal != nil) && !incomplete(g.Source(""))
}

// Takes reports whether a line belongs to the whole statement gathered so far: it starts with a brace or an else.
func (g *Gatherer) Takes(line string) bool {
	t := (&scanner{src: NewSource("", line)}).scan()
	return t.is("{") || t.means("else") && g.last.is("}")
}

// Blank reports whether the lines hold nothing but spaces and comments.
func (g *Gatherer) Blank() bool { return g.last.Source == nil }

// Text returns the lines.
func (g *Gatherer) Text() string { return g.text.String() }

// Source returns the lines under a name. All of a gatherer's sources share what parsing has learnt,
// which makes a stream of short statements as quick to read as one script.
func (g *Gatherer) Source(name string) *Source {
	if g.shapes == nil {
		g.shapes = &shapeCache{}
	}
	return &Source{Name: name, Text: g.Text(), shapes: g.shapes}
}

// Reset empties the gatherer for the next statement.
func (g *Gatherer) Reset() { *g = Gatherer{shapes: g.shapes} }
