package lang

import "math"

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
