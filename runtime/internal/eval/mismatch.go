package eval

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mismatchError is a value that a slot does not take.
type mismatchError struct {
	message.Text
	value value.Value
}

func (m mismatchError) Unwrap() error { return m.Text }

func takesNot(to resolve.Slot, shown message.Text) message.Text {
	return message.New("`%s` takes %s, not %s", "zu `%s` gehört %s, nicht %s", to.Word.Typed(), to.Type.Describe(), shown)
}

// explainMismatch quotes a length as it was typed, and suggests a field of a like name that would take the value.
func (e *Evaluator) explainMismatch(to resolve.Slot, expr lang.Expr, wrong mismatchError) error {
	err := &lang.Error{Span: expr.Place(), Message: wrong.Text}
	if number, ok := expr.(*lang.Number); ok && number.Unit != "" {
		err.Message = takesNot(to, message.Verbatim(number.Excerpt()))
	}
	for _, kind := range e.Schema.Kinds.All {
		if !slices.ContainsFunc(kind.Fields.All, func(field *schema.Field) bool { return &field.Word == to.Word }) {
			continue
		}
		for _, other := range kind.Fields.All {
			if _, fits := e.Schema.Fit(&other.Type, wrong.value); fits && !other.Internal && !other.ReadOnly && isNamedLike(&other.Word, to.Word) {
				return err.WithHint(message.New("did you mean `%s`?", "meintest du `%s`?", message.Text{En: other.Name, De: strings.ToLower(other.Typed().De)}))
			}
		}
	}
	return err
}

// isNamedLike reports whether one of a word's names holds one of another's, as "Grundreichweite" holds "Reichweite".
func isNamedLike(word, other *schema.Word) bool {
	const telling = 4
	return slices.ContainsFunc(other.Spellings(), func(part string) bool {
		return len(part) >= telling && slices.ContainsFunc(word.Spellings(), func(name string) bool { return strings.Contains(lang.Fold(name), lang.Fold(part)) })
	})
}
