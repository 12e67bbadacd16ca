package resolve

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sentence"
)

// Action is a phrase whose words are matched to an action's declared arguments.
type Action struct {
	lang.Span
	Declared *schema.Action
	// Args are in the order of their declaration.
	Args []Arg

	// names is the version of the script's names by which it was bound; nil if they made no difference.
	names any
}

// Arg is a value for one of an action's arguments.
type Arg = sentence.Arg

// plainActions binds phrases that each start with an action's name.
func (n *Names) plainActions(phrases []lang.Phrase, trusting bool) ([]*Action, error) {
	bound := make([]*Action, len(phrases))
	for i, phrase := range phrases {
		if bound[i] = n.bound[phrase.Span]; bound[i] != nil && (bound[i].names == nil || bound[i].names == n.State.NamesVersion()) {
			continue
		}
		name, rest, ok := phrase.Name()
		if !ok {
			return nil, lang.Errorf(phrase.Head(), "an action must come here", "hier muss eine Handlung stehen")
		}
		actions := &n.Schema.Actions
		declared, ok := actions.Find(name.Key)
		if !ok {
			return nil, diag.Unknown(name, actions.Spellings(), "there is no action `%s`", "es gibt keine Handlung `%s`", name.Text)
		}
		var err error
		if bound[i], err = n.bind(declared, phrase.Span, rest, trusting); err != nil {
			return nil, err
		}
		if !trusting {
			n.bound[phrase.Span] = bound[i]
		}
	}
	return bound, nil
}

// binder reads one action's arguments from the rest of its phrase.
type binder struct {
	*Action
	rest  lang.Phrase
	known *Names
	// trusting takes any word that would yield for a name of the script's.
	trusting bool
}

// Arguments binds what follows an action's name.
func (n *Names) Arguments(declared *schema.Action, whole lang.Span, rest lang.Phrase) (*Action, error) {
	return n.bind(declared, whole, rest, false)
}

func (n *Names) bind(declared *schema.Action, whole lang.Span, rest lang.Phrase, trusting bool) (*Action, error) {
	b := binder{Action: &Action{Span: whole, Declared: declared}, rest: rest, known: n, trusting: trusting}
	for i := range declared.Args {
		if err := b.positional(declared.Args[i], declared.Args[i+1:]); err != nil {
			return nil, err
		}
	}
	positional := len(b.Args)
	for !b.rest.Empty() {
		if err := b.option(); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(b.Args[positional:], func(x, y Arg) int { return x.Param.Index - y.Param.Index })
	return b.Action, nil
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
	b.Args = append(b.Args, Arg{Span: expr.Place(), Param: param, Expr: expr})
	return nil
}

// leftOut reports whether what comes next is not for a positional argument: nothing, an option, or a later one's word.
func (b *binder) leftOut(param *schema.Param, later []*schema.Param) bool {
	name, _, isName := b.rest.Name()
	if !isName || name.Quoted {
		return b.rest.Empty()
	}
	if ParamSlot(param).TakesWord(name) {
		return false
	}
	_, taken := b.Declared.Options.Find(name.Key)
	yields := !taken || b.Declared.Options.Yields(name.Key)
	for _, other := range later {
		if to := ParamSlot(other); to.TakesWord(name) {
			taken, yields = true, yields && to.yieldsWord(name)
		}
	}
	return taken && (!yields || !b.isOwn(param, name))
}

// isOwn reports whether the script has something of a name that an argument could take, or read a field of.
func (b *binder) isOwn(param *schema.Param, name lang.Name) bool {
	b.names = b.known.State.NamesVersion()
	if expr, _, err := b.rest.Operand(); err == nil && expr.Place() != name.Span {
		return true
	}
	return b.trusting || b.known.isOwnFor(ParamSlot(param), name)
}

// quantifies reports whether `all` comes next as the language's word, with whom it is about.
func (b *binder) quantifies(param *schema.Param) bool {
	name, rest, _ := b.rest.Name()
	if to := ParamSlot(param); !lang.Means(name, "all") || !to.Type.TakesCombatant() || to.TakesWord(name) || param.Type.Takes(schema.Text) {
		return false
	}
	b.names = b.known.State.NamesVersion()
	_, named := b.known.Named(name.Key)
	next, _, _ := rest.Name()
	_, isOption := b.Declared.Options.Find(next.Key)
	return !named && (!isOption || next.Quoted)
}

func (b *binder) option() error {
	name, rest, isName := b.rest.Name()
	param, known := b.Declared.Options.Find(name.Key)
	if !isName || !known {
		head := b.rest.Head()
		return lang.Errorf(head, "`%s` does not take `%s`", "`%s` nimmt kein `%s`", b.Declared.Typed(), head.Excerpt()).
			WithHint(cmp.Or(lang.Suggest(head.Excerpt(), b.Declared.Options.Spellings()), b.usage()))
	}
	if slices.ContainsFunc(b.Args, func(arg Arg) bool { return arg.Param == param }) {
		return lang.Errorf(name.Span, "`%s` is given twice", "`%s` ist doppelt angegeben", name.Text)
	}
	b.rest = rest
	arg := Arg{Span: name.Span, Param: param}
	if !param.Type.IsFlag() {
		if b.rest.Empty() {
			return b.missing(param)
		}
		var err error
		if arg.Expr, err = b.value(param); err != nil {
			return err
		}
		arg.Span = arg.Expr.Place()
	}
	b.Args = append(b.Args, arg)
	return nil
}

func (b *binder) value(param *schema.Param) (expr lang.Expr, err error) {
	switch {
	case b.quantifies(param):
		expr, b.rest, err = b.rest.All()
	case param.Type.IsNumeric():
		expr, b.rest, err = b.rest.Arithmetic()
	default:
		expr, b.rest, err = b.rest.Operand()
	}
	return expr, err
}

func (b *binder) missing(param *schema.Param) error {
	return lang.Errorf(b.rest.Head(), "`%s` needs a value for `%s`: %s", "`%s` braucht einen Wert für `%s`: %s",
		b.Declared.Typed(), param.Typed(), param.Type.Describe()).
		WithHint(b.usage())
}

func (b *binder) usage() message.Text {
	return message.New("Write: %s", "Schreibe: %s", b.Declared.Usage())
}

// AllFree reports whether a line uses no turn.
func AllFree(bound []*Action, fighting bool) bool {
	return !slices.ContainsFunc(bound, func(action *Action) bool { return action.Declared.NeedsTurn(fighting) })
}

// LocateAction points a refusal at the action that it is about.
func LocateAction(err error, bound []*Action) error {
	if refused := diag.AsRefusal(err); refused != nil && refused.Action > 0 {
		return diag.Locate(err, bound[refused.Action-1].Span)
	}
	return err
}
