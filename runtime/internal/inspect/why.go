package inspect

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/reference"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Why explains what follows the word `why`, as it stands now: a combatant, anything else declared, or a field.
func (in *Inspector) Why(about lang.Phrase) (article reference.Article, err error) {
	expr, rest, err := about.Operand()
	if err != nil {
		return article, err
	}
	if !rest.Empty() {
		return article, cannotExplain(rest.Head())
	}
	err = in.Try(func() (err error) {
		in.eval.Scope.Exact = true
		article, err = in.explain(expr)
		return err
	})
	return article, diag.NotRefused(diag.Locate(err, expr.Place()))
}

func cannotExplain(at lang.Span) error {
	return lang.Errorf(at, "`why` takes one name or field, as in `why Orc` or `why Orc.hp`, or in the REPL a line's number",
		"`warum` nimmt einen Namen oder ein Feld, wie in `warum Ork` oder `warum Ork.hp`, oder in der REPL die Nummer einer Zeile")
}

func (in *Inspector) explain(expr lang.Expr) (reference.Article, error) {
	if node, ok := expr.(*lang.Field); ok {
		return in.explainField(node)
	}
	subject, err := in.eval.Owner(expr)
	switch {
	case err != nil:
		return reference.Article{}, err
	case in.State.IsCombatant(subject):
		article, err := in.explainCombatant(subject.ID())
		article.Fields = in.numbers(subject.ID(), in.Schema.Combatant().Fields.All[schema.YField+1:])
		return article, err
	case subject.Kind == value.Entity:
		return in.explainEntity(subject.ID())
	default:
		return reference.Article{}, cannotExplain(expr.Place())
	}
}

func (in *Inspector) explainCombatant(id value.ID) (reference.Article, error) {
	figure, err := in.figure(id)
	if err != nil {
		return reference.Article{}, err
	}
	article := reference.Article{Title: message.Verbatim(figure.Name), Sort: message.New("side %s", "Seite %s", figure.Side)}
	described, err := in.Host.Rules.Consult(in.Schema.Rule("describe"), in.State.Ref(id))
	if err != nil {
		return article, err
	}
	if described.IsNone() {
		return in.explainEntity(id)
	}
	for _, line := range value.AsList(described) {
		article.Paragraphs = append(article.Paragraphs, in.Narrator.Word(line))
	}
	article.Entries = in.conditionEntries(id)
	return article, nil
}

// numbers lists those of some fields in which a combatant has a number that is neither 0 nor the default.
func (in *Inspector) numbers(id value.ID, fields []*schema.Field) (entries []reference.Entry) {
	for _, field := range fields {
		if field.Internal || !field.Type.IsNumeric() {
			continue
		}
		v, err := in.Host.Entities.Read(id, field)
		if err == nil && !value.Equal(v, field.Default) && (v.Kind == value.Int && v.N != 0 || v.Kind == value.Dice) {
			entries = append(entries, reference.Entry{Term: field.Typed(), Figure: in.showField(field, v), Text: wording.About(in.State.Entity(id).Name, field)})
		}
	}
	return entries
}

// conditionEntries lists all that holds for a combatant, implied or not, with its end and what it means.
func (in *Inspector) conditionEntries(id value.ID) []reference.Entry {
	combatant := in.State.Entity(id)
	marks := in.marks(combatant.Applied)
	help := map[message.Text]message.Text{}
	for index := range combatant.Holds.All() {
		condition := in.Schema.Conditions.All[index]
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

// explainEntity lists the fields that have a value worth telling.
func (in *Inspector) explainEntity(id value.ID) (reference.Article, error) {
	entity := in.State.Entity(id)
	kind := in.Schema.Kinds.All[entity.Kind]
	article := reference.Article{Title: in.Narrator.Word(entity.Ref()), Sort: wording.Noun(&kind.Word)}
	for _, field := range kind.Fields.All {
		if field.Internal {
			continue
		}
		v, err := in.Host.Entities.Read(id, field)
		if err != nil {
			return article, err
		}
		if !value.Equal(v, field.Type.Zero()) && !v.IsNone() {
			article.Entries = append(article.Entries, reference.Entry{Term: field.Typed(), Text: in.showField(field, v)})
		}
	}
	article.Entries = append(article.Entries, in.conditionEntries(id)...)
	return article, nil
}

func (in *Inspector) showField(field *schema.Field, v value.Value) message.Text {
	switch {
	case v.Kind == value.Int && field.Type.Takes(schema.Length):
		return message.New("%d %s", "%d %s", v.N, in.Schema.Game.Unit)
	case field.Type.Takes(schema.OfSet) && !v.IsNone():
		return wording.Words(in.Schema, in.Narrator.Export(v))
	default:
		return in.eval.Show(v)
	}
}

func (in *Inspector) explainField(node *lang.Field) (reference.Article, error) {
	v, err := in.eval.Field(node)
	if err != nil {
		return reference.Article{}, err
	}
	article := reference.Article{Title: message.New("%s = %s", "%s = %s", node.Excerpt(), in.eval.Show(v))}
	of, _ := in.eval.Owner(node.Of) // what has no entity before its dot is told by its value alone
	if of.Kind != value.Entity {
		return article, nil
	}
	field, declared := in.Schema.Kinds.All[of.Tag].Fields.Find(node.Name.Key)
	if !declared {
		return article, nil
	}
	article.Title = message.New("%s = %s", "%s = %s", node.Excerpt(), in.showField(field, v))
	article.Sort = in.origin(of.ID(), field)
	if !field.Help.IsZero() {
		article.Paragraphs = []message.Text{field.Help}
	}
	parts, err := in.Host.Entities.Parts(of.ID(), field)
	var sources []*schema.Field
	for i, part := range parts {
		if source, ok := wording.FieldOf(in.Schema, part.Label); ok && in.State.IsCombatant(of) && source != field && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
		article.Entries = append(article.Entries, reference.Entry{
			Term: wording.Label(in.Schema, part.Label), Figure: message.New("%+d", "%+d", part.Amount),
			Text: wording.Notes(in.Schema, parts, i),
		})
	}
	article.Fields = in.numbers(of.ID(), sources)
	return article, err
}

// origin says how a field came by its value.
func (in *Inspector) origin(id value.ID, field *schema.Field) message.Text {
	entity := in.State.Entity(id)
	stored := entity.Values[field.Index]
	first, declared := entity.Declared[field.Index]
	switch {
	case field.Derive != nil && !entity.Template && (stored.IsNone() || stored.Kind == value.Int):
		if named := wording.RuleName(in.Schema, field.Derive); named.En != field.Derive.Name {
			return message.New("by the rule %s", "nach der Regel %s", named)
		}
		return message.New("as the rules work it out", "nach den Regeln berechnet")
	case declared && value.Equal(first, stored):
		return message.New("as declared", "wie angegeben")
	case declared:
		return message.New("declared as %s", "angegeben mit %s", in.showField(field, first))
	case value.Equal(stored, field.Default) && !field.ReadOnly:
		return message.New("by default", "laut Vorgabe")
	default:
		return message.New("as the rules have left it", "wie die Regeln es ergeben haben")
	}
}
