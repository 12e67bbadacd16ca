package resolve

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Questions tells which names of questions and answers can mean anything. A question needs no declaration,
// so beside the declared ones it takes each string of a user's Lua, if that asks any question.
type Questions struct {
	names *Names
	// spelt are those strings, and keys the keys of that Lua's tables. Both are by their folded form.
	spelt, keys map[string]string
}

// NewQuestions returns the questions of a ruleset, of which some chunks are the user's own.
func NewQuestions(names *Names, own []*sandbox.Chunk) *Questions {
	q := &Questions{names: names, spelt: map[string]string{}, keys: map[string]string{}}
	asks := false
	for _, chunk := range own {
		for _, mention := range chunk.Mentions() {
			asks = asks || mention.Name == "choose"
			_, isText := names.Schema.Texts[mention.Name]
			isKey := mention.Use == sandbox.Key || mention.Use == sandbox.Written
			if isKey || mention.Use == sandbox.Quoted {
				q.keys[lang.Fold(mention.Name)] = mention.Name
			}
			if isKey && isText || mention.Use == sandbox.Quoted {
				q.spelt[lang.Fold(mention.Name)] = mention.Name
			}
		}
	}
	if !asks {
		clear(q.spelt)
	}
	return q
}

// find returns the declaration that a name means, or nil, and whether the user's Lua may ask another of that name.
func (q *Questions) find(name lang.Name) (declared *schema.Question, open bool) {
	questions := &q.names.Schema.Questions
	declared, _ = questions.Find(name.Key)
	_, spelt := q.spelt[name.Key]
	if declared == nil {
		if i := slices.IndexFunc(questions.All, func(other *schema.Question) bool { return lang.Fold(other.Key) == name.Key }); i >= 0 {
			return questions.All[i], false
		}
	}
	return declared, spelt && (declared == nil || questions.Yields(name.Key))
}

// CheckQuestion fails if no rule asks a question of some name.
func (q *Questions) CheckQuestion(name lang.Name) error {
	if declared, open := q.find(name); declared != nil || open {
		return nil
	}
	questions := &q.names.Schema.Questions
	return lang.Errorf(name.Span, "the rules ask no question `%s`", "die Regeln stellen keine Frage `%s`", name.Text).
		WithHint(cmp.Or(lang.Suggest(name.Text, append(questions.Spellings(), sorted(q.spelt)...)), thereAre(questions.Words())))
}

// CheckAnswer fails if a question never has an answer. An empty question stands for any.
// An answer may name a weapon or a combatant, so it can be judged only once all are declared.
func (q *Questions) CheckAnswer(question lang.Name, answer *lang.Answer) error {
	declared, undeclared := q.answers(question)
	if name := answer.Name; !q.isAnswer(name, declared, undeclared) {
		return lang.Errorf(name.Span, "there is no answer `%s`", "es gibt keine Antwort `%s`", name.Text).
			WithHint(cmp.Or(lang.Suggest(name.Text, append(spellings(declared), sorted(undeclared)...)), thereAre(declared)))
	}
	if _, named := q.names.Named(answer.With.Key); answer.With.Key != "" && !named && q.spelt[answer.With.Key] == "" {
		return q.names.UnknownWord(answer.With)
	}
	return nil
}

// CheckSpelling is CheckAnswer while more may be declared: it fails only for a near miss of an answer's name.
func (q *Questions) CheckSpelling(question lang.Name, answer *lang.Answer) error {
	declared, undeclared := q.answers(question)
	if lang.Suggest(answer.Name.Text, append(spellings(declared), sorted(undeclared)...)).IsZero() {
		return nil
	}
	return q.CheckAnswer(question, &lang.Answer{Name: answer.Name})
}

// answers returns those that are declared for a question, and the strings that may be further ones.
func (q *Questions) answers(question lang.Name) (declared []*schema.Word, undeclared map[string]string) {
	if question.Key == "" {
		for _, each := range q.names.Schema.Questions.All {
			declared = append(declared, each.Answers.All...)
		}
		return declared, q.spelt
	}
	found, open := q.find(question)
	if found != nil {
		declared = found.Answers.All
	}
	if open || len(declared) == 0 {
		undeclared = q.spelt
	}
	return declared, undeclared
}

func (q *Questions) isAnswer(name lang.Name, declared []*schema.Word, undeclared map[string]string) bool {
	british := schema.British(name.Key)
	if undeclared[name.Key] != "" || slices.ContainsFunc(spellings(declared), func(other string) bool { return schema.British(lang.Fold(other)) == british }) {
		return true
	}
	named, known := q.names.Named(name.Key)
	_, notNumber := strconv.Atoi(name.Key)
	return named.Kind == value.Entity || len(undeclared) > 0 && (known || notNumber == nil)
}

// Fields returns the folded names that a question's message may have.
func (q *Questions) Fields(question lang.Name) (keys []string) {
	declared, open := q.find(question)
	if declared != nil {
		for _, spelling := range declared.Fields.Spellings() {
			keys = append(keys, lang.Fold(spelling))
		}
	}
	if open || len(keys) == 0 {
		keys = slices.AppendSeq(keys, maps.Keys(q.keys))
	}
	return keys
}

func sorted(byKey map[string]string) []string { return slices.Sorted(maps.Values(byKey)) }

func spellings(words []*schema.Word) (all []string) {
	for _, word := range words {
		all = append(all, word.Spellings()...)
	}
	return all
}

func thereAre(words []*schema.Word) message.Text {
	if len(words) == 0 {
		return message.Text{}
	}
	return message.New("There are: %s.", "Es gibt: %s.", schema.JoinTyped(words, ", "))
}

// notOffered says that no question of a line had an answer of its rolls clause.
func notOffered(answer *lang.Answer, offered []*schema.Word) error {
	hint := message.New("No choice was left for it.", "Dafür war keine Wahl mehr offen.")
	if len(offered) > 0 {
		hint = message.New("On offer were: %s.", "Zur Wahl standen: %s.", schema.JoinTyped(offered, ", "))
	}
	return lang.Errorf(answer.Span, "the answer `%s` was not on offer", "die Antwort `%s` stand nicht zur Wahl", answer.Excerpt()).
		WithHint(cmp.Or(lang.Suggest(answer.Name.Text, spellings(offered)), hint))
}

// Answer returns an answer with the names of the entities that its variables hold.
func (n *Names) Answer(written *lang.Answer) *lang.Answer {
	answer := *written
	for _, name := range []*lang.Name{&answer.Name, &answer.With} {
		if held := n.State.Lookup(name.Key).Variable; held.Kind == value.Entity && !name.Quoted {
			name.Key = n.State.Entity(held.ID()).Key
		}
	}
	return &answer
}
