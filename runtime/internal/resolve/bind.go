package resolve

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Action is a phrase whose words are matched to an action's declared arguments.
type Action struct {
	lang.Span
	Declared *schema.Action
	// Args are in the order of their declaration.
	Args []Arg
}

// Arg has no Expr if it is a flag.
type Arg struct {
	lang.Span
	Param *schema.Param
	Expr  lang.Expr
}

// Actions binds the phrases of a line.
func (n *Names) Actions(phrases []lang.Phrase) ([]*Action, error) {
	bound := make([]*Action, len(phrases))
	for i, phrase := range phrases {
		if bound[i] = n.bound[phrase.Span]; bound[i] != nil {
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
		if bound[i], err = Arguments(declared, phrase.Span, rest); err != nil {
			return nil, err
		}
		n.bound[phrase.Span] = bound[i]
	}
	return bound, nil
}

// binder reads one action's arguments from the rest of its phrase.
type binder struct {
	*Action
	rest lang.Phrase
}

// Arguments binds what follows an action's name.
func Arguments(declared *schema.Action, whole lang.Span, rest lang.Phrase) (*Action, error) {
	b := binder{Action: &Action{Span: whole, Declared: declared}, rest: rest}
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
	_, isOption := b.Declared.Options.Find(name.Key)
	return isOption || slices.ContainsFunc(later, func(other *schema.Param) bool { return ParamSlot(other).TakesWord(name) })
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
	if param.Type.IsNumeric() {
		expr, b.rest, err = b.rest.Arithmetic()
	} else {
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

// Command binds a line that starts with one of the game master's commands.
func Command(node *lang.Line, declared *schema.Action) (*Action, error) {
	if len(node.Phrases) > 1 || node.Braced {
		return nil, lang.Errorf(node.Head.Span, "a command stands alone on its line: %s", "ein Befehl steht allein in seiner Zeile: %s", declared.Usage())
	}
	var rest lang.Phrase
	if len(node.Phrases) == 1 {
		rest = node.Phrases[0]
	}
	return Arguments(declared, node.Head.Span, rest)
}

// Turn finds whose line it is, and what it holds.
func (n *Names) Turn(node *lang.Line) (value.ID, []*Action, error) {
	actor, err := n.Combatant(node.Head)
	if err != nil {
		return 0, nil, n.unknownHead(node)
	}
	if node.Braced {
		return 0, nil, lang.Errorf(node.Head.Span, "a turn takes no braces", "ein Zug hat keine geschweiften Klammern")
	}
	if len(node.Phrases) == 0 || node.Phrases[0].Empty() {
		return 0, nil, lang.Errorf(node.Head.Span, "what does %s do? An action must follow the name", "was tut %s? Auf den Namen muss eine Handlung folgen", node.Head.Text)
	}
	bound, err := n.Actions(node.Phrases)
	return actor, bound, err
}

// unknownHead says that a line's first word means nothing.
func (n *Names) unknownHead(node *lang.Line) error {
	head, declared := node.Head, n.Schema
	if meanings := n.State.Lookup(head.Key); meanings.IsGroup || n.State.Pick(meanings, IsTemplate) != nil {
		return n.UnknownCombatant(head)
	}
	if _, isAction := declared.Actions.Find(head.Key); isAction {
		return lang.Errorf(head.Span, "who does this? Put the combatant's name before `%s`", "wer tut das? Setze den Namen des Kämpfers vor `%s`", head.Text)
	}
	candidates := slices.Concat(declared.Kinds.Spellings(), []string{"template", "vorlage"})
	if node.Braced {
		return diag.Unknown(head, append(candidates, keywords("statement")...), "there is no kind `%s` to declare", "es gibt keine Art `%s`, die sich deklarieren ließe", head.Text)
	}
	return diag.Unknown(head, slices.Concat(n.Combatants(), declared.Commands.Spellings(), candidates, keywords("statement")),
		"`%s` is no combatant, statement or command", "`%s` ist weder Kämpfer noch Anweisung oder Befehl", head.Text)
}

// keywords returns the words of the language that have a role, in both languages.
func keywords(role string) []string {
	var words []string
	for _, keyword := range lang.Keywords() {
		if keyword.Role == role {
			words = append(append(words, keyword.English), keyword.German...)
		}
	}
	return words
}

// AllFree reports whether a line uses no turn.
func AllFree(bound []*Action) bool {
	return !slices.ContainsFunc(bound, func(action *Action) bool { return !action.Declared.Free })
}

// LocateAction points a refusal at the action that it is about.
func LocateAction(err error, bound []*Action) error {
	if refused := diag.AsRefusal(err); refused != nil && refused.Action > 0 {
		return diag.Locate(err, bound[refused.Action-1].Span)
	}
	return err
}
