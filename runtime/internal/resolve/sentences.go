package resolve

import (
	"cmp"
	"errors"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sentence"
)

// A line is first read as plain actions, each its name and its arguments. Only if that fails, or leaves a name that
// means nothing where it stands, is it read as a sentence. So a phrasing never changes the meaning of a plain line.

// settled is how a line was read, by one version of the script's names.
type settled struct {
	actions []*Action
	names   any
	onGrid  bool
}

// Actions binds the phrases of a line. The caller must not change the result.
func (n *Names) Actions(phrases []lang.Phrase) ([]*Action, error) {
	if len(phrases) == 0 {
		return nil, nil
	}
	line := phrases[0].Span
	line.End = phrases[len(phrases)-1].End
	if known, ok := n.settled[line]; ok && known.names == n.State.NamesVersion() && known.onGrid == n.OnGrid() {
		return known.actions, nil
	}
	actions, err := n.plainActions(phrases, false)
	if err != nil || n.doubt(actions) > 0 {
		actions, err = n.reread(n.Grammar(), phrases, actions, err)
	}
	if err == nil && !slices.ContainsFunc(actions, isCounted) {
		n.settled[line] = settled{actions, n.State.NamesVersion(), n.OnGrid()}
	}
	return actions, err
}

func isCounted(action *Action) bool {
	return slices.ContainsFunc(action.Args, func(arg Arg) bool { return arg.Counted })
}

// CheckActions is Actions for a tactic, whose names may be declared later: a word that would yield to one is taken on trust,
// and so are words that might be the parts of one.
func (n *Names) CheckActions(phrases []lang.Phrase) error {
	for i := range phrases {
		if _, err := n.plainActions(phrases[i:i+1], false); err == nil {
			continue
		}
		if _, err := n.plainActions(phrases[i:i+1], true); err != nil {
			_, err = n.Actions(phrases)
			return diag.NotRefused(err)
		}
	}
	return nil
}

// Grammar returns the ways to say the game's actions.
func (n *Names) Grammar() *sentence.Grammar {
	if n.grammar == nil {
		n.grammar = sentence.New(n.Schema, n.Schema.Actions.All)
	}
	return n.grammar
}

// reread reads phrases as a sentence, given how their plain reading went. That stands unless the sentence is less in doubt.
func (n *Names) reread(grammar *sentence.Grammar, phrases []lang.Phrase, plain []*Action, plainErr error) ([]*Action, error) {
	readings, miss := grammar.Read(phrases, n)
	verb, _, _ := phrases[0].Name()
	_, isPlain := n.Schema.Actions.Find(verb.Key)
	switch {
	case isPlain && miss == nil && readings[0].Has(func(arg Arg) bool { return arg.OnlyFoe }): // a plain line names its target
		return plain, plainErr
	case plainErr == nil && (miss != nil || readings[0].Doubt >= n.doubt(plain)):
		return plain, nil
	case miss != nil && miss.Refusal != nil:
		return nil, miss.Refusal
	case miss != nil:
		if !isPlain && !miss.NoVerb {
			return nil, miss.Error
		}
		return nil, n.betterError(plainErr, miss)
	case len(readings) > 1 && readings[0].Doubt == 0:
		return nil, ambiguous(readings)
	}
	// Each reading that is in doubt has a value which the evaluator will refuse by name.
	actions := make([]*Action, len(readings[0].Actions))
	for i, read := range readings[0].Actions {
		actions[i] = &Action{Span: read.Span, Declared: read.Declared, Args: read.Args}
	}
	return actions, nil
}

// betterError returns the error of the reading that got further.
func (n *Names) betterError(plain error, miss *sentence.Miss) error {
	if placed, ok := errors.AsType[*lang.Error](plain); ok && !miss.NoVerb && placed.Start >= miss.Error.Start {
		return plain
	} else if ok && miss.NoVerb && (placed.Start > miss.Error.Start || !lang.IsWord(miss.Error.Excerpt())) {
		return plain
	}
	if miss.NoVerb {
		typed := miss.Error.Excerpt()
		if command, isCommand := n.Schema.Commands.Find(lang.Fold(typed)); isCommand {
			miss.Error.Hint = message.New("`%s` is a command, which comes first in its line: %s", "`%s` ist ein Befehl und steht am Anfang der Zeile: %s", typed, command.Usage())
			return miss.Error
		}
		miss.Error.Hint = cmp.Or(lang.Suggest(typed, n.Schema.Actions.Spellings()), lang.Suggest(typed, n.Grammar().Verbs()), sentence.ListHint)
		if other := slices.IndexFunc(n.Schema.Actions.All, takesOnlyText); other >= 0 {
			miss.Error.Hint = message.New("%s\nWhat the rules do not list is written `%s \"...\"`.", "%s\nWas die Regeln nicht kennen, schreibst du als `%s \"...\"`.",
				miss.Error.Hint, n.Schema.Actions.All[other].Typed())
		}
	}
	return miss.Error
}

func takesOnlyText(action *schema.Action) bool {
	return len(action.Args) == 1 && len(action.Args[0].Type.Forms) == 1 && action.Args[0].Type.Takes(schema.Text)
}

func ambiguous(readings []sentence.Reading) error {
	lines := []message.Text{message.New("Write one of these:", "Schreibe eines davon:")}
	for _, reading := range readings {
		lines = append(lines, message.New("  %s", "  %s", reading.Plain()))
	}
	actions := readings[0].Actions
	at := actions[0].Span
	at.End = actions[len(actions)-1].End
	return diag.Mark(lang.Errorf(at, "this sentence can mean more than one thing", "dieser Satz ist mehrdeutig").
		WithHint(message.Join(lines, message.Verbatim("\n"))), diag.ErrRefused)
}

// InDoubt reports whether any value of some actions does not suit its argument.
func (n *Names) InDoubt(actions []*Action) bool { return n.doubt(actions) > 0 }

// doubt counts the values of plain actions that do not suit their arguments.
func (n *Names) doubt(actions []*Action) (count int) {
	for _, action := range actions {
		for _, arg := range action.Args {
			items := []lang.Expr{arg.Expr}
			if list, ok := arg.Expr.(*lang.List); ok {
				items = list.Items
			}
			for _, item := range items {
				if item != nil && n.Fit(arg.Param, item) != sentence.Fits {
					count++
				}
			}
		}
	}
	return count
}

// WithSubject returns a turn whose Head is the actor's whole name, where that follows an article, has several words
// or, in German, follows the verb. In that last case the Head lies within the first phrase's span.
func (n *Names) WithSubject(line *lang.Line) *lang.Line {
	if line.Braced || line.Head.Quoted || len(line.Phrases) == 0 || IsInverted(line) {
		return line
	}
	verb, _, _ := line.Phrases[0].Name()
	if _, plain := n.Schema.Actions.Find(verb.Key); plain && n.takesTurns(line.Head) {
		return line
	}
	acts := func(key string) bool { return n.takesTurns(lang.Name{Key: key}) || n.State.Lookup(key).IsGroup }
	if head, rest, found := sentence.Subject(line.Head, line.Phrases[0], n, acts); found {
		return &lang.Line{Head: head, Phrases: append([]lang.Phrase{rest}, line.Phrases[1:]...)}
	}
	if inverted, found := n.Grammar().Inverted(line, n, acts); found {
		return inverted
	}
	return line
}

// IsInverted reports whether WithSubject has found a line's actor after its verb.
func IsInverted(line *lang.Line) bool {
	return !line.Phrases[0].Empty() && line.Head.Start > line.Phrases[0].Start
}

// saidCommand reads a command as a sentence, given how its plain reading went.
func (n *Names) saidCommand(line *lang.Line, declared *schema.Action, plain *Action, plainErr error) (*Action, error) {
	grammar := sentence.New(n.Schema, []*schema.Action{declared})
	actions, err := n.reread(grammar, []lang.Phrase{line.Phrases[0].After(line.Head)}, []*Action{plain}, plainErr)
	switch {
	case err != nil && !errors.Is(err, diag.ErrRefused), len(actions) > 1:
		return plain, plainErr
	case err != nil:
		return nil, err
	default:
		return actions[0], nil
	}
}

// StartsWithNoAction reports whether an error of Actions is that no action begins with the first word.
func StartsWithNoAction(phrases []lang.Phrase, err *lang.Error) bool {
	return err.Span == phrases[0].Head()
}
