package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/reference"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Why explains what follows the word `why`, as it stands now: a combatant, anything else declared, or a field.
func (s *Session) Why(about lang.Phrase) (Article, error) {
	if s.engine == nil {
		return Article{}, needRules(about.Span)
	}
	expr, rest, err := about.Operand()
	if err != nil {
		return Article{}, err
	}
	if !rest.Empty() {
		return Article{}, cannotExplain(rest.Head())
	}
	var article Article
	err = s.look(func() (err error) {
		s.scope.exact = true
		article, err = s.account(expr)
		return err
	})
	return article, notRefused(locate(err, expr.Place()))
}

func cannotExplain(at lang.Span) error {
	return fault(at, "`why` takes one name or field, as in `why Orc` or `why Orc.hp`, or in the REPL a line's number",
		"`warum` nimmt einen Namen oder ein Feld, wie in `warum Ork` oder `warum Ork.hp`, oder in der REPL die Nummer einer Zeile")
}

func (s *Session) account(expr lang.Expr) (Article, error) {
	if node, ok := expr.(*lang.Field); ok {
		return s.accountOfField(node)
	}
	subject, err := s.owner(expr)
	switch {
	case err != nil:
		return Article{}, err
	case s.isCombatant(subject):
		return s.accountOfCombatant(subject.ID())
	case subject.Kind == value.Entity:
		return s.accountOfThing(subject.ID())
	default:
		return Article{}, cannotExplain(expr.Place())
	}
}

func (s *Session) accountOfCombatant(id value.ID) (Article, error) {
	figure, err := s.figure(id)
	if err != nil {
		return Article{}, err
	}
	article := Article{Title: message.Verbatim(figure.Name), Sort: message.New("side %s", "Seite %s", figure.Side)}
	described, err := s.engine.Consult(s.engine.Rule("describe"), s.state.Ref(id))
	if err != nil {
		return article, err
	}
	if described.IsNone() {
		return s.accountOfThing(id)
	}
	for _, line := range asList(described) {
		article.Paragraphs = append(article.Paragraphs, s.engine.Word(line))
	}
	article.Entries = s.conditionEntries(id)
	return article, nil
}

// conditionEntries lists all that holds for a combatant, implied or not, with its end and what it means.
func (s *Session) conditionEntries(id value.ID) []reference.Entry {
	combatant := s.state.Entity(id)
	marks := s.marks(combatant)
	help := map[message.Text]message.Text{}
	for index := range combatant.Holds.All() {
		condition := s.engine.Schema.Conditions.All[index]
		help[condition.Shown()] = condition.Help
		if !slices.ContainsFunc(marks, func(mark Mark) bool { return mark.Label == condition.Shown() }) {
			marks = append(marks, Mark{Label: condition.Shown(), Ends: message.New("implied", "als Folge")})
		}
	}
	entries := make([]reference.Entry, len(marks))
	for i, mark := range marks {
		entries[i] = reference.Entry{Term: mark.Label, Text: help[mark.Label]}
		if !mark.Ends.IsZero() {
			entries[i].Text = message.New("(%s) %s", "(%s) %s", mark.Ends, help[mark.Label])
		}
	}
	return entries
}

// accountOfThing lists the fields that have a value worth telling.
func (s *Session) accountOfThing(id value.ID) (Article, error) {
	entity := s.state.Entity(id)
	kind := s.engine.Schema.Kinds.All[entity.Kind]
	article := Article{Title: s.engine.Word(entity.Ref()), Sort: wording.Noun(&kind.Word)}
	for _, field := range kind.Fields.All {
		if field.Internal {
			continue
		}
		v, err := s.engine.Read(id, field)
		if err != nil {
			return article, err
		}
		if !value.Equal(v, field.Type.Zero()) && !v.IsNone() {
			article.Entries = append(article.Entries, reference.Entry{Term: field.Typed(), Text: s.showField(field, v)})
		}
	}
	article.Entries = append(article.Entries, s.conditionEntries(id)...)
	return article, nil
}

func (s *Session) showField(field *schema.Field, v value.Value) message.Text {
	switch {
	case v.Kind == value.Int && field.Type.Takes(schema.Length):
		return message.New("%d %s", "%d %s", v.N, s.engine.Schema.Game.Unit)
	case field.Type.Takes(schema.OfSet) && !v.IsNone():
		return wording.Words(s.engine.Schema, s.engine.Export(v))
	default:
		return s.show(v)
	}
}

func (s *Session) accountOfField(node *lang.Field) (Article, error) {
	v, err := s.field(node)
	if err != nil {
		return Article{}, err
	}
	article := Article{Title: message.New("%s = %s", "%s = %s", node.Excerpt(), s.show(v))}
	of, _ := s.owner(node.Of) // what has no entity before its dot is told by its value alone
	if of.Kind != value.Entity {
		return article, nil
	}
	field, declared := s.engine.Schema.Kinds.All[of.Tag].Fields.Find(node.Name.Key)
	if !declared {
		return article, nil
	}
	article.Title = message.New("%s = %s", "%s = %s", node.Excerpt(), s.showField(field, v))
	article.Sort = s.origin(of.ID(), field)
	if !field.Help.IsZero() {
		article.Paragraphs = []message.Text{field.Help}
	}
	parts, err := s.engine.Parts(of.ID(), field)
	for i, part := range parts {
		article.Entries = append(article.Entries, reference.Entry{
			Term: wording.Label(s.engine.Schema, part.Label), Figure: message.New("%+d", "%+d", part.Amount),
			Text: wording.Notes(s.engine.Schema, parts, i),
		})
	}
	return article, err
}

// origin says how a field came by its value.
func (s *Session) origin(id value.ID, field *schema.Field) message.Text {
	entity := s.state.Entity(id)
	stored := entity.Values[field.Index]
	first, declared := entity.Declared[field.Index]
	switch {
	case field.Derive != nil && !entity.Template && (stored.IsNone() || stored.Kind == value.Int):
		return message.New("by the rule %s", "nach der Regel %s", wording.RuleName(s.engine.Schema, field.Derive))
	case declared && value.Equal(first, stored):
		return message.New("as declared", "wie angegeben")
	case declared:
		return message.New("declared as %s", "angegeben mit %s", s.showField(field, first))
	case value.Equal(stored, field.Default) && !field.ReadOnly:
		return message.New("by default", "laut Vorgabe")
	default:
		return message.New("as the rules have left it", "wie die Regeln es ergeben haben")
	}
}
