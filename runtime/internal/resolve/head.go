package resolve

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// KindOf returns the kind that a line's first word declares.
func (n *Names) KindOf(head lang.Name) (*schema.Kind, bool) {
	if lang.Means(head, "template") || lang.Means(head, "combatant") {
		return n.Schema.Combatant(), true
	}
	kind, ok := n.Schema.Kinds.Find(head.Key)
	return kind, ok && !head.Quoted
}

// Head returns the kind that a line declares, or the command that it gives. With neither it is a turn.
// A word that the game has gained since its first release gives way to a combatant of that name.
func (n *Names) Head(line *lang.Line) (*schema.Kind, *schema.Action) {
	head := line.Head
	if kind, ok := n.KindOf(head); ok && (line.Braced || !n.Schema.Kinds.Yields(head.Key) || lang.StartsStatement(head.Key) || !n.takesTurns(head)) {
		return kind, nil
	}
	if command, ok := n.Schema.Commands.Find(head.Key); ok && !head.Quoted && (!n.Schema.Commands.Yields(head.Key) || !n.takesTurns(head)) {
		return nil, command
	}
	return nil, nil
}

// Meant returns a statement as it is meant here. A line that starts with `advise` or `review` is that word of the table,
// unless the script or the rules have given the name to something that can start a line. The receiver may be nil.
func (n *Names) Meant(statement *lang.Statement) *lang.Statement {
	line, ok := statement.Node.(*lang.Line)
	if !ok || line.Braced || len(line.Phrases) > 1 {
		return statement
	}
	for _, keyword := range [...]string{"advise", "review"} {
		if lang.Means(line.Head, keyword) && (n == nil || !n.startsLines(line)) {
			word, meant := &lang.Table{Keyword: keyword}, *statement
			word.Args.Span = line.Head.Span
			if len(line.Phrases) == 1 {
				word.Args, word.Rest = line.Phrases[0], line.Phrases[0].Excerpt()
			}
			meant.Node = word
			return &meant
		}
	}
	return statement
}

func (n *Names) startsLines(line *lang.Line) bool {
	kind, command := n.Head(line)
	return kind != nil || command != nil || n.takesTurns(line.Head)
}

// Hidden reports whether a line that starts with a name could never be the turn of a combatant so called.
func (n *Names) Hidden(name lang.Name) bool {
	_, isKind := n.KindOf(name)
	_, isCommand := n.Schema.Commands.Find(name.Key)
	return isKind && !n.Schema.Kinds.Yields(name.Key) || isCommand && !name.Quoted && !n.Schema.Commands.Yields(name.Key)
}

// takesTurns reports whether a name is a combatant's, or that of one whom a waiting `on` block will bring in.
func (n *Names) takesTurns(name lang.Name) bool {
	if meanings := n.State.Lookup(name.Key); n.State.Combatant(name.Key) != nil || n.State.IsCombatant(meanings.Variable) {
		return true
	}
	return slices.ContainsFunc(n.awaited(), func(other string) bool { return lang.Fold(other) == name.Key })
}

// awaited returns the names of the combatants whom waiting `on` blocks declare.
func (n *Names) awaited() (names []string) {
	for _, trigger := range n.State.Triggers {
		lang.WalkStatements(trigger.Body, func(statement *lang.Statement) bool {
			if line, ok := statement.Node.(*lang.Line); ok && lang.Means(line.Head, "combatant") {
				declared, _ := Heading(line)
				names = append(names, declared.Text)
			}
			return true
		})
	}
	return names
}

// Command binds a line that starts with one of the game master's commands.
func (n *Names) Command(node *lang.Line, declared *schema.Action) (*Action, error) {
	if len(node.Phrases) > 1 || node.Braced {
		return nil, lang.Errorf(node.Head.Span, "a command stands alone on its line: %s", "ein Befehl steht allein in seiner Zeile: %s", declared.Usage())
	}
	var rest lang.Phrase
	if len(node.Phrases) == 1 {
		rest = node.Phrases[0]
	}
	bound, err := n.Arguments(declared, node.Head.Span, rest)
	if !rest.Empty() && (err != nil || n.doubt([]*Action{bound}) > 0) {
		return n.saidCommand(node, declared, bound, err)
	}
	return bound, err
}

// Turn finds whose line it is, and what it holds.
func (n *Names) Turn(node *lang.Line) (value.ID, []*Action, error) {
	node = n.WithSubject(node)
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

// Continues reports whether the line of an `odds` starts with `then`, and no combatant has that name.
func (n *Names) Continues(node *lang.Line) bool {
	return lang.Means(node.Head, "then") && n.State.Combatant(node.Head.Key) == nil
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
	return diag.Unknown(head, slices.Concat(n.Combatants(), declared.Commands.Spellings(), candidates, keywords("statement"), keywords("view")),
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
