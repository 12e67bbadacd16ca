package lang

import (
	"cmp"
	"math"
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/holmgang/holmgang/lang/message"
)

// builder turns the grammar's productions for a phrase into the tree. It keeps the first error that it meets.
type builder struct {
	phrase  Phrase
	err     *Error
	filters int // the `where` clauses around the current rule
}

func (b *builder) fail(err *Error) { b.err = cmp.Or(b.err, err) }

func captured(t lexer.Token) bool { return t.Type != 0 }

func (b *builder) token(t lexer.Token) token { return b.phrase.tokens[t.Pos.Offset] }

func (b *builder) span(tokens []lexer.Token) Span {
	return b.token(tokens[0]).through(b.token(tokens[len(tokens)-1]).Span)
}

func (b *builder) name(t lexer.Token) Name {
	name := b.token(t).name()
	if name.Key == "" {
		b.fail(notAName(name))
	}
	return name
}

func notAName(name Name) *Error {
	return Errorf(name.Span, "a name cannot be empty or hold an {expression}",
		"ein Name darf weder leer sein noch einen {Ausdruck} enthalten")
}

// chainLink is an operand with the operator before it. Its span includes the brackets that leave no node.
type chainLink struct {
	Span
	op   string
	expr Expr
}

// joinChain joins a chain from the left, the operators that bind tightly before the others.
func joinChain(chain []chainLink, tight ...string) Expr {
	join := func(left, right chainLink) chainLink {
		span := left.through(right.Span)
		return chainLink{span, left.op, &Binary{Span: span, Op: right.op, Left: left.expr, Right: right.expr}}
	}
	loose := chain[:1]
	for _, next := range chain[1:] {
		if last := &loose[len(loose)-1]; slices.Contains(tight, next.op) {
			*last = join(*last, next)
		} else {
			loose = append(loose, next)
		}
	}
	whole := loose[0]
	for _, next := range loose[1:] {
		whole = join(whole, next)
	}
	return whole.expr
}

// logic returns nil for an optional expression that is absent.
func (b *builder) logic(rule *logicRule) Expr {
	if rule == nil {
		return nil
	}
	chain := []chainLink{{b.span(rule.First.Tokens), "", b.comparison(rule.First)}}
	for _, step := range rule.Rest {
		chain = append(chain, chainLink{b.span(step.Operand.Tokens), step.Op, b.comparison(step.Operand)})
	}
	return joinChain(chain, "and")
}

func (b *builder) comparison(rule *comparisonRule) Expr {
	expr, span := b.arithmetic(rule.Left), b.span(rule.Tokens[len(rule.Nots):])
	switch {
	case rule.Right != nil:
		expr = &Binary{Span: span, Op: rule.Op, Left: expr, Right: b.arithmetic(rule.Right)}
	case captured(rule.Condition):
		expr = &Is{Span: span, Subject: expr, Condition: b.name(rule.Condition), Negated: rule.Negated}
	}
	return b.prefixed(expr, rule.Nots, rule.Tokens)
}

// prefixed applies the operators with which the tokens start.
func (b *builder) prefixed(expr Expr, ops []string, tokens []lexer.Token) Expr {
	for i, op := range slices.Backward(ops) {
		expr = &Unary{Span: b.span(tokens[i:]), Op: op, Operand: expr}
	}
	return expr
}

func (b *builder) arithmetic(rule *arithmeticRule) Expr {
	chain := []chainLink{{b.span(rule.First.Tokens), "", b.operand(rule.First)}}
	for _, step := range rule.Rest {
		op := step.Op
		if op == "x" {
			op = "*"
		}
		chain = append(chain, chainLink{b.span(step.Operand.Tokens), op, b.operand(step.Operand)})
	}
	return joinChain(chain, "*", "/", "//")
}

// operand returns nil for an optional operand that is absent.
func (b *builder) operand(rule *operandRule) Expr {
	if rule == nil {
		return nil
	}
	expr, span := b.primary(rule), b.span(rule.Tokens[len(rule.Signs):])
	if rule.All {
		span = b.span(rule.Tokens[len(rule.Signs)+1:])
	}
	for _, field := range rule.Fields {
		if dice, ok := expr.(*Dice); ok {
			b.fail(diceForName(dice.Span))
		}
		name := b.name(field.Name)
		expr = &Field{Span: span.through(name.Span), Of: expr, Name: name}
	}
	if rule.All || rule.Where != nil {
		expr = b.narrow(expr, rule)
	}
	return b.prefixed(expr, rule.Signs, rule.Tokens)
}

func (b *builder) selector(expr Expr) *Word {
	selectors := []string{"nearest", "foe", "weakest", "strongest", "random", "ally"}
	word, ok := expr.(*Word)
	if !ok || !slices.Contains(selectors, word.Builtin) {
		at := expr.Place()
		b.fail(Errorf(at, "only nearest, foe, weakest, strongest, random and ally can be narrowed with `where`",
			"nur nächster, schwächster, stärkster, zufälliger und verbündeter lassen sich mit `wobei` einschränken").
			WithHint(cmp.Or(Suggest(at.Excerpt(), spellingsOf(selectors...)),
				message.New("For a side or a group, write: all %s where ...", "Für eine Seite oder Gruppe schreibe: alle %s wobei ...", at.shortExcerpt()))))
	}
	return word
}

func (b *builder) primary(rule *operandRule) Expr {
	switch {
	case rule.Group != nil:
		return b.group(rule.Group)
	case rule.Call != nil:
		return b.call(b.token(rule.Atom), rule.Call)
	}
	atom := b.token(rule.Atom).atom()
	if word, ok := atom.(*Word); ok && b.filters > 0 && spells(word.Key, "it") {
		word.Builtin = "it"
	}
	return atom
}

func (b *builder) items(rule *bracketRule) []Expr {
	items := make([]Expr, len(rule.Items))
	for i, item := range rule.Items {
		items[i] = b.logic(item)
	}
	return items
}

func (b *builder) group(rule *bracketRule) Expr {
	items, span := b.items(rule), b.span(rule.Tokens)
	switch {
	case b.token(rule.Tokens[0]).is("["):
	case len(items) == 1:
		return items[0]
	case len(items) == 2:
		return &Point{Span: span, X: items[0], Y: items[1]}
	default:
		b.fail(Errorf(span, "round brackets hold one value, or the two of a point",
			"runde Klammern enthalten einen Wert oder die zwei eines Punkts").
			WithHint(message.New("A list goes in [square brackets].", "Eine Liste steht in [eckigen Klammern].")))
	}
	return &List{Span: span, Items: items}
}

func (b *builder) call(name token, rule *bracketRule) Expr {
	call := &Call{Span: name.through(b.span(rule.Tokens)), Function: keywordAs(roleFunction, name.text), Args: b.items(rule)}
	wanted, fits := message.New("one value", "einen Wert"), len(call.Args) == 1
	switch call.Function {
	case "min", "max":
		wanted, fits = message.New("at least one value", "mindestens einen Wert"), len(call.Args) >= 1
	case "count":
		wanted, fits = message.New("one or two values", "einen oder zwei Werte"), len(call.Args) == 1 || len(call.Args) == 2
	case "if":
		wanted, fits = message.New("a condition and two values", "eine Bedingung und zwei Werte"), len(call.Args) == 3
	case "distance", "uses":
		wanted, fits = message.New("two values", "zwei Werte"), len(call.Args) == 2
	}
	if !fits {
		b.fail(Errorf(call.Span, "`%s` takes %s, not %d", "`%s` braucht %s, nicht %d", name.shortExcerpt(), wanted, len(call.Args)))
	}
	return call
}

// fixes joins entries in a row that name no purpose: "rolls 14, 6" is "rolls 14 6".
func (b *builder) fixes(rule *rollsRule) []Fix {
	var fixes []Fix
	for _, entry := range rule.Fixes {
		fix := b.fix(entry)
		if last := len(fixes) - 1; last >= 0 && fix.Purpose.Key == "" && fixes[last].Purpose.Key == "" {
			fixes[last].End, fixes[last].Faces = fix.End, append(fixes[last].Faces, fix.Faces...)
		} else {
			fixes = append(fixes, fix)
		}
	}
	return fixes
}

func (b *builder) fix(rule *fixRule) Fix {
	fix := Fix{Span: b.span(rule.Tokens)}
	switch {
	case captured(rule.Second):
		fix.Roller, fix.Purpose = b.name(rule.First), b.name(rule.Second)
	case captured(rule.First):
		fix.Purpose = b.name(rule.First)
	}
	for _, face := range rule.Faces {
		fix.Faces = append(fix.Faces, b.face(face))
	}
	return fix
}

func (b *builder) face(rule *faceRule) Face {
	literal := b.token(rule.Value)
	if answer, named := literal.value.(*Answer); named && rule.Sign == "" {
		return Face{Span: literal.Span, Answer: answer}
	}
	value, ok := wholeNumber(literal)
	face := Face{Span: b.span(rule.Tokens), Value: value, Sum: rule.Sum}
	switch before := b.phrase.at(rule.Tokens[0].Pos.Offset - 1); {
	case !ok:
		b.fail(Errorf(literal.Span, "no die shows `%s`", "kein Würfel zeigt `%s`", literal.shortExcerpt()).WithHint(forms["rolls"].hint))
	case rule.Sign != "" && before.kind == literalToken && (rule.Sign == "+" || before.End == face.Start || !b.signTouches(rule)):
		b.fail(Errorf(face.Span, "faces are whole numbers, not sums; leave out the bonus",
			"Augenzahlen sind ganze Zahlen, keine Summen; lass den Bonus weg"))
	case rule.Sign == "-":
		face.Value = -value
	}
	return face
}

// signTouches tells the two faces "5 -1" from the difference "5 - 1".
func (b *builder) signTouches(rule *faceRule) bool {
	digits := rule.Value.Pos.Offset
	return b.phrase.at(digits-1).End == b.phrase.at(digits).Start
}

// wholeNumber returns the value of a token that is a plain whole number of a sensible size.
func wholeNumber(t token) (int, bool) {
	number, ok := t.value.(*Number)
	if !ok || number.Unit != "" || !number.Value.IsInt() || !number.Value.Num().IsInt64() {
		return 0, false
	}
	value := number.Value.Num().Int64()
	return int(value), value <= math.MaxInt
}
