package host

import (
	"slices"
	"strconv"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Offer is one call of fight.choose. It tells which question and which answers a script's names mean.
type Offer struct {
	Chooser value.ID

	bridge    *bridge
	question  value.Value
	answers   []value.Value
	preferred int
}

// nameOf returns what a question or an answer is called without a declaration; "" if it has no name.
func (o *Offer) nameOf(v value.Value) string {
	switch v.Kind {
	case value.Message:
		key, _ := v.Message()
		return key
	case value.Entity:
		return o.bridge.state.Entity(v.ID()).Name
	case value.Int:
		return strconv.FormatInt(v.N, 10)
	default:
		return v.Text()
	}
}

func fieldsOf(v value.Value) value.Value {
	if v.Kind != value.Message {
		return value.Value{}
	}
	_, fields := v.Message()
	return fields
}

func (o *Offer) declared() *schema.Question {
	return o.bridge.schema.QuestionAsked(o.nameOf(o.question))
}

// Asks reports whether a folded name is the question's.
func (o *Offer) Asks(key string) bool {
	asked := o.nameOf(o.question)
	declared, ok := o.bridge.schema.Questions.Find(key)
	return ok && declared.Key == asked || lang.Fold(asked) == key
}

// Field returns a field of the question's message by its folded name. A declared one that the message lacks is None.
func (o *Offer) Field(key string) (value.Value, bool) {
	fields := fieldsOf(o.question)
	if declared := o.declared(); declared != nil {
		if field, ok := declared.Fields.Find(key); ok {
			return fields.Get(field.Name), true
		}
	}
	if i := slices.IndexFunc(fields.Keys(), func(name string) bool { return lang.Fold(name) == key }); i >= 0 {
		return fields.Items()[i], true
	}
	return value.Value{}, false
}

// Find implements fate.Offer. A name means the answers that are called so or, failing that, those that are about it.
func (o *Offer) Find(wanted *lang.Answer) int {
	key := wanted.Name.Key
	if declared := o.declared(); declared != nil {
		if word, ok := declared.Answers.Find(key); ok {
			key = lang.Fold(declared.AnswerKeys[word.Index])
		}
	}
	fits := func(answer value.Value) bool { return wanted.With.Key == "" || o.isAbout(answer, wanted.With.Key) }
	if found := o.best(func(answer value.Value) bool { return o.isCalled(answer, key) && fits(answer) }); found != 0 {
		return found
	}
	return o.best(func(answer value.Value) bool { return o.isAbout(answer, key) && fits(answer) })
}

func (o *Offer) isCalled(v value.Value, key string) bool {
	if v.Kind == value.Entity {
		if item, ok := o.bridge.schema.Items.Find(key); ok && item.Value() == v {
			return true
		}
	}
	return lang.Fold(o.nameOf(v)) == key
}

// isAbout reports whether an answer's message holds a word or an entity of some name.
func (o *Offer) isAbout(answer value.Value, key string) bool {
	return slices.ContainsFunc(fieldsOf(answer).Items(), func(field value.Value) bool { return isNamed(field) && o.isCalled(field, key) })
}

func isNamed(field value.Value) bool { return field.Kind == value.Text || field.Kind == value.Entity }

// best picks among the answers that pass a test: the rules' default, else the first of those with the highest `rank`.
func (o *Offer) best(test func(value.Value) bool) (position int) {
	if test(o.answers[o.preferred-1]) {
		return o.preferred
	}
	var highest value.Value
	for i, answer := range o.answers {
		rank := fieldsOf(answer).Get("rank")
		if higher := rank.Kind == value.Int && (highest.Kind != value.Int || rank.N > highest.N); (position == 0 || higher) && test(answer) {
			position, highest = i+1, rank
		}
	}
	return position
}

// Names implements fate.Offer.
func (o *Offer) Names() (names []*schema.Word) {
	declared := o.declared()
	for _, answer := range o.answers {
		word := &schema.Word{Name: o.nameOf(answer)}
		if declared != nil {
			if i := slices.IndexFunc(declared.AnswerKeys, func(key string) bool { return key == word.Name || o.isAbout(answer, lang.Fold(key)) }); i >= 0 {
				word = declared.Answers.All[i]
			}
		}
		if word.Name != "" && !slices.ContainsFunc(names, func(other *schema.Word) bool { return other.Name == word.Name }) {
			names = append(names, word)
		}
	}
	return names
}

// Keys implements fate.Offer. An answer's key is its name and the names in its message.
func (o *Offer) Keys() (question string, answers []string) {
	for _, answer := range o.answers {
		key := o.nameOf(answer)
		for _, field := range fieldsOf(answer).Items() {
			if isNamed(field) {
				key += "\x00" + o.nameOf(field)
			}
		}
		answers = append(answers, key)
	}
	return o.nameOf(o.question), answers
}

// Words implements fate.Offer.
func (o *Offer) Words() (question message.Text, answers []message.Text) {
	for _, answer := range o.answers {
		answers = append(answers, o.word(answer))
	}
	return o.bridge.narrator.Word(o.question), answers
}

// word is an answer's text or, if it has none, its declared name.
func (o *Offer) word(answer value.Value) message.Text {
	key := o.nameOf(answer)
	_, worded := o.bridge.schema.Texts[key]
	if declared := o.declared(); declared != nil && !worded && slices.Contains(declared.AnswerKeys, key) {
		return declared.Answers.All[slices.Index(declared.AnswerKeys, key)].Shown()
	}
	return o.bridge.narrator.Word(answer)
}
