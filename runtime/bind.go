package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// boundAction is a phrase whose words are matched to an action's declared arguments. It depends on the
// declarations alone, so it is worked out once.
type boundAction struct {
	lang.Span
	declared *schema.Action
	// args are in the order of their declaration.
	args []boundArg
}

// boundArg has no expr if it is a flag.
type boundArg struct {
	lang.Span
	param *schema.Param
	expr  lang.Expr
}

func (s *Session) bindActions(phrases []lang.Phrase) ([]*boundAction, error) {
	bound := make([]*boundAction, len(phrases))
	for i, phrase := range phrases {
		if bound[i] = s.bound[phrase.Span]; bound[i] != nil {
			continue
		}
		name, rest, ok := phrase.Name()
		if !ok {
			return nil, fault(phrase.Head(), "an action must come here", "hier muss eine Handlung stehen")
		}
		actions := &s.engine.Schema.Actions
		declared, ok := actions.Find(name.Key)
		if !ok {
			return nil, unknown(name, actions.Spellings(), "there is no action `%s`", "es gibt keine Handlung `%s`", name.Text)
		}
		var err error
		if bound[i], err = bindArguments(declared, phrase.Span, rest); err != nil {
			return nil, err
		}
		s.bound[phrase.Span] = bound[i]
	}
	return bound, nil
}

// binder reads one action's arguments from the rest of its phrase.
type binder struct {
	*boundAction
	rest lang.Phrase
}

func bindArguments(declared *schema.Action, whole lang.Span, rest lang.Phrase) (*boundAction, error) {
	b := binder{boundAction: &boundAction{Span: whole, declared: declared}, rest: rest}
	for i := range declared.Args {
		if err := b.positional(declared.Args[i], declared.Args[i+1:]); err != nil {
			return nil, err
		}
	}
	positional := len(b.args)
	for !b.rest.Empty() {
		if err := b.option(); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(b.args[positional:], func(x, y boundArg) int { return x.param.Index - y.param.Index })
	return b.boundAction, nil
}

func (b *binder) positional(param *schema.Param, later []*schema.Param) error {
	if param.Optional && b.leftOut(param, later) {
		return nil
	}
	if b.rest.Empty() {
		return b.missing(param)
	}
	expr, err := b.value(param)
	if err != nil {
		return err
	}
	if _, bracketed := expr.(*lang.List); param.Type.List && !bracketed {
		list := &lang.List{Span: expr.Place(), Items: []lang.Expr{expr}}
		for !b.leftOut(param, later) {
			if expr, err = b.value(param); err != nil {
				return err
			}
			list.Items, list.End = append(list.Items, expr), expr.Place().End
		}
		expr = list
	}
	b.args = append(b.args, boundArg{Span: expr.Place(), param: param, expr: expr})
	return nil
}

// leftOut reports whether what comes next is not for a positional argument: nothing, an option, or a later one's word.
func (b *binder) leftOut(param *schema.Param, later []*schema.Param) bool {
	name, _, isName := b.rest.Name()
	if !isName || name.Quoted {
		return b.rest.Empty()
	}
	if paramSlot(param).takesWord(name) {
		return false
	}
	_, isOption := b.declared.Options.Find(name.Key)
	return isOption || slices.ContainsFunc(later, func(other *schema.Param) bool { return paramSlot(other).takesWord(name) })
}

func paramSlot(param *schema.Param) slot { return slot{word: &param.Word, typ: &param.Type} }

func (b *binder) option() error {
	name, rest, isName := b.rest.Name()
	param, known := b.declared.Options.Find(name.Key)
	if !isName || !known {
		head := b.rest.Head()
		err := fault(head, "`%s` does not take `%s`", "`%s` nimmt kein `%s`", b.declared.Typed(), head.Excerpt())
		if err.Hint = lang.Suggest(head.Excerpt(), b.declared.Options.Spellings()); err.Hint.IsZero() {
			err.Hint = b.usage()
		}
		return err
	}
	if slices.ContainsFunc(b.args, func(arg boundArg) bool { return arg.param == param }) {
		return fault(name.Span, "`%s` is given twice", "`%s` ist doppelt angegeben", name.Text)
	}
	b.rest = rest
	arg := boundArg{Span: name.Span, param: param}
	if !param.Type.IsFlag() {
		if b.rest.Empty() {
			return b.missing(param)
		}
		var err error
		if arg.expr, err = b.value(param); err != nil {
			return err
		}
		arg.Span = arg.expr.Place()
	}
	b.args = append(b.args, arg)
	return nil
}

func (b *binder) value(param *schema.Param) (expr lang.Expr, err error) {
	if param.Type.IsNumeric() {
		expr, b.rest, err = b.rest.Arithmetic()
	} else {
		expr, b.rest, err = b.rest.Operand()
	}
	return expr, err
}

func (b *binder) missing(param *schema.Param) error {
	err := fault(b.rest.Head(), "`%s` needs a value for `%s`: %s", "`%s` braucht einen Wert für `%s`: %s",
		b.declared.Typed(), param.Typed(), param.Type.Describe())
	err.Hint = b.usage()
	return err
}

func (b *binder) usage() message.Text {
	return message.New("Write: %s", "Schreibe: %s", b.declared.Usage())
}
