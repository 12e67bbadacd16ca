package sentence

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

const (
	mostVariants = 200
	mostPieces   = 100
)

// pattern is one variant of a phrasing: a row of elements without brackets.
type pattern struct {
	elements []element
	language message.Language
	// derived marks one that nobody has declared. verbLast marks a German one that ends in its infinitive.
	derived, verbLast bool
	// option is what the pattern says, unless that is an action.
	option *schema.Param
}

// element is a word with its alternatives, or something in braces.
type element struct {
	// written has the alternatives as they were declared, and keys has them folded.
	written, keys []string
	optional      bool
	// verb takes any person of the verb. With a particle it takes the infinitive that the two form.
	verb      bool
	particles []string

	param *schema.Param
	// fixed is the value of {param=VALUE}, and gear the condition of {param has FIELD}. Neither takes a word.
	fixed string
	gear  *Gear
	// offGrid marks {flag off grid}.
	offGrid bool
	// onlyFoe marks {target only foe}, which takes no word either.
	onlyFoe bool
	// signed marks {number signed}, and negative {number negative}.
	signed, negative bool
}

// Gear describes what an actor must carry, for an argument that the sentence implies: "shoots" needs a bow.
type Gear struct {
	Kind *schema.Kind
	// Fields are those of which one must be set.
	Fields []*schema.Field
	// Words are the values that a field may have. Without any, all will do but none, false and 0.
	Words []string
}

// anyone is a combatant whom a sentence names, but the action does not need: the one held, in "lets go of {anyone}".
var anyone = &schema.Param{
	Word: schema.Word{Name: "anyone", German: []string{"jemand"}},
	Type: schema.Type{Forms: []schema.Form{{Base: schema.OfKind, Kind: &schema.Kind{}}}},
}

func (e element) takesWords() bool { return e.fixed == "" && e.gear == nil && !e.onlyFoe }

// Check returns what is wrong with a phrasing of an action, or of one of its options if that is not nil.
func Check(action *schema.Action, option *schema.Param, phrasing schema.Phrasing) error {
	if _, err := compile(action, option, phrasing); err != nil {
		return message.New("the phrasing \"%s\" will not do: %s", "die Wendung \"%s\" taugt nicht: %s", phrasing.Text, err)
	}
	return nil
}

var spaced = strings.NewReplacer("(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "|", " | ", "-", " ", "_", " ", ",", " ", "'", " '")

// pieces cuts a phrasing into words, brackets, bars and what stands in braces.
func pieces(text string) []string {
	var all []string
	for text != "" {
		before, rest, braced := strings.Cut(text, "{")
		all = append(all, strings.Fields(spaced.Replace(before))...)
		inside, after, closed := strings.Cut(rest, "}")
		if braced && !closed {
			return append(all, "(")
		}
		text = after
		if braced {
			all = append(all, "{"+inside)
		}
	}
	return all
}

// compiler reads one phrasing. It keeps the first error that it meets.
type compiler struct {
	action *schema.Action
	pieces []string
	err    error
}

func (c *compiler) fail(english, german string, args ...any) {
	c.pieces = nil
	if c.err == nil {
		c.err = message.New(english, german, args...)
	}
}

func compile(action *schema.Action, option *schema.Param, phrasing schema.Phrasing) ([]*pattern, error) {
	c := compiler{action: action, pieces: pieces(phrasing.Text)}
	if len(c.pieces) > mostPieces {
		c.fail("it has more than %d words and signs", "sie hat mehr als %d Wörter und Zeichen", mostPieces)
	}
	needed := action.Args
	if option != nil {
		needed = []*schema.Param{option}
	}
	var patterns []*pattern
	for _, row := range c.choice("") {
		if option != nil && option.Type.IsFlag() && !mentions(row, option) {
			row = append(row, element{param: option, fixed: "true"})
		}
		c.checkRow(row, needed)
		patterns = append(patterns, &pattern{elements: row, language: phrasing.Language, option: option})
	}
	return patterns, c.err
}

func mentions(row []element, param *schema.Param) bool {
	return slices.ContainsFunc(row, func(e element) bool { return e.param == param })
}

func (c *compiler) checkRow(row []element, needed []*schema.Param) {
	if !slices.ContainsFunc(row, func(e element) bool { return e.param == nil && !e.optional }) {
		c.fail("it needs a word that is always said", "sie braucht ein Wort, das immer gesagt wird")
	}
	for _, param := range needed {
		if !param.Optional && !mentions(row, param) {
			c.fail("it lacks {%s}", "ihr fehlt {%s}", param.Name)
		}
	}
	for i, e := range row {
		if e.param != nil && mentions(row[:i], e.param) {
			c.fail("it has {%s} twice", "sie hat {%s} doppelt", e.param.Name)
		}
	}
}

// choice reads alternatives up to a closing bracket, or to the end for "", and returns all their rows.
func (c *compiler) choice(closer string) [][]element {
	rows, current := [][]element{}, [][]element{nil}
	for len(c.pieces) > 0 {
		piece := c.pieces[0]
		c.pieces = c.pieces[1:]
		switch piece {
		case closer:
			return append(rows, current...)
		case ")", "]":
			c.fail("its brackets do not match", "ihre Klammern passen nicht zusammen")
		case "|":
			if closer == "" {
				c.fail("alternatives stand in brackets, as in (at|on)", "Alternativen stehen in Klammern, wie in (auf|gegen)")
			}
			rows, current = append(rows, current...), [][]element{nil}
		default:
			current = c.product(current, c.part(piece))
		}
	}
	if closer != "" {
		c.fail("its brackets do not match", "ihre Klammern passen nicht zusammen")
	}
	return current
}

// part returns the rows of a word, of braces, or of the brackets that a piece opens.
func (c *compiler) part(piece string) [][]element {
	switch {
	case piece == "(":
		return merged(c.choice(")"), false)
	case piece == "[":
		return merged(c.choice("]"), true)
	case piece[0] == '{':
		return [][]element{{c.argument(piece[1:])}}
	default:
		return [][]element{{{written: []string{piece}, keys: []string{lang.Fold(piece)}}}}
	}
}

// merged makes one element of the alternatives that are single words, which keeps the variants few.
func merged(rows [][]element, optional bool) [][]element {
	words := element{optional: optional}
	rows = slices.DeleteFunc(rows, func(row []element) bool {
		single := len(row) == 1 && row[0].param == nil && !row[0].optional
		if single {
			words.written, words.keys = append(words.written, row[0].written...), append(words.keys, row[0].keys...)
		}
		return single
	})
	switch {
	case words.keys != nil:
		return append([][]element{{words}}, rows...)
	case optional:
		return append(rows, nil)
	default:
		return rows
	}
}

func (c *compiler) product(heads, tails [][]element) [][]element {
	if len(heads)*len(tails) > mostVariants {
		c.fail("it has more than %d variants", "sie hat mehr als %d Varianten", mostVariants)
		return nil
	}
	var rows [][]element
	for _, head := range heads {
		for _, tail := range tails {
			rows = append(rows, slices.Concat(head, tail))
		}
	}
	return rows
}

// argument reads NAME, NAME=VALUE, NAME has FIELD [or FIELD] [WORD ...], or NAME and one of: off grid, only foe, signed, negative.
func (c *compiler) argument(text string) element {
	text, offGrid := strings.CutSuffix(text, " off grid")
	text, onlyFoe := strings.CutSuffix(text, " only foe")
	text, signed := strings.CutSuffix(text, " signed")
	text, negative := strings.CutSuffix(text, " negative")
	text, fixed, _ := strings.Cut(text, "=")
	name, condition, implied := strings.Cut(strings.TrimSpace(text), " has ")
	params := c.action.Params()
	at := slices.IndexFunc(params, func(param *schema.Param) bool { return param.Name == name })
	if at < 0 && text == anyone.Name {
		return element{param: anyone}
	} else if at < 0 {
		c.fail("`%s` has no argument `%s`", "`%s` hat kein Argument `%s`", c.action.Name, name)
		return element{}
	}
	e := element{param: params[at], fixed: strings.TrimSpace(fixed), offGrid: offGrid, onlyFoe: onlyFoe, signed: signed, negative: negative}
	switch {
	case offGrid && !e.param.Type.IsFlag():
		c.fail("`off grid` follows only a flag", "`off grid` folgt nur auf ein Merkmal")
	case onlyFoe && (!e.param.TakesCombatant() || e.param.Type.List):
		c.fail("`only foe` follows only one combatant", "`only foe` folgt nur auf einen einzelnen Kämpfer")
	case (signed || negative) && !e.param.Type.IsNumeric():
		c.fail("`signed` and `negative` follow only a number", "`signed` und `negative` folgen nur auf eine Zahl")
	case implied:
		e.gear = c.gear(e.param, condition)
	case e.fixed == "" && e.param.Type.IsFlag():
		e.fixed = "true"
	case e.fixed != "" && fixedValue(e.fixed, lang.Span{}) == nil:
		c.fail("`%s` is neither a word nor a whole number", "`%s` ist weder ein Wort noch eine ganze Zahl", e.fixed)
	}
	return e
}

func (c *compiler) gear(param *schema.Param, condition string) *Gear {
	fields, words, _ := strings.Cut(strings.ReplaceAll(condition, " or ", "|"), " ")
	names := strings.Split(fields, "|")
	for _, form := range param.Type.Forms {
		if form.Base != schema.OfKind || !form.Kind.Gear {
			continue
		}
		gear := &Gear{Kind: form.Kind, Words: strings.Fields(words)}
		for _, name := range names {
			if field, ok := form.Kind.Fields.Named(name); ok {
				gear.Fields = append(gear.Fields, field)
			}
		}
		if len(gear.Fields) == len(names) {
			return gear
		}
	}
	c.fail("`%s` takes no gear with a field `%s`", "`%s` nimmt keine Ausrüstung mit einem Feld `%s`", param.Name, strings.Join(names, "`, `"))
	return nil
}

// withVerb returns the pattern with the one of its verbs that a word is a form of, if any.
func (p *pattern) withVerb(typed string) *pattern {
	at := slices.IndexFunc(p.elements[0].keys, func(key string) bool { return conjugates(typed, key, p.language) })
	if at <= 0 {
		return p
	}
	chosen := *p
	chosen.elements = slices.Clone(p.elements)
	chosen.elements[0].written = p.elements[0].written[at:]
	return &chosen
}

// String shows how the pattern is said, with placeholders.
func (p *pattern) String() string {
	var words []string
	for _, e := range p.elements {
		switch {
		case e.param == nil && !e.optional:
			words = append(words, e.written[0])
		case e.param != nil && e.takesWords():
			words = append(words, e.param.Placeholder().In(p.language))
		}
	}
	return strings.ReplaceAll(strings.Join(words, " "), " '", "'")
}
