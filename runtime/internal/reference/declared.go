package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sentence"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// topicList collects the topics of a schema.
type topicList struct {
	*schema.Schema
	topics []Topic
}

func declaredTopics(declared *schema.Schema) []Topic {
	c := &topicList{Schema: declared}
	for _, category := range categories(declared) {
		c.topics = append(c.topics, category.topic())
	}
	for _, action := range c.Actions.All {
		c.action(action, message.New("action", "Handlung"))
	}
	for _, command := range c.Commands.All {
		c.action(command, message.New("game master's command", "Befehl der Spielleitung"))
	}
	for _, condition := range c.Conditions.All {
		c.condition(condition)
	}
	for _, kind := range c.Kinds.All {
		c.kind(kind)
	}
	for _, option := range c.Options.All {
		c.field(option, message.New("option of the game", "Option des Spiels"))
	}
	for _, question := range c.Questions.All {
		c.question(question)
	}
	c.library()
	c.parameters()
	c.vocabulary()
	for _, rule := range c.Rules.All {
		c.rule(rule)
	}
	return c.topics
}

// word adds a declaration's topic. Its article has what every declaration does, and then what more adds.
func (c *topicList) word(word *schema.Word, sort message.Text, more func(*Article)) {
	if word.Internal {
		return
	}
	if c.IsMod(word.Source) {
		sort = message.New("%s, from the mod %s", "%s, aus dem Mod %s", sort, word.Source)
	}
	topic := Topic{English: append([]string{word.Name}, word.Aliases...), German: word.German}
	topic.article = func() Article {
		article := Article{Title: word.Typed(), Sort: sort}
		article.add(word.Help)
		if more != nil {
			more(&article)
		}
		article.Sort = withAliases(article.Sort, article.Title, word.Spellings())
		return article
	}
	c.topics = append(c.topics, topic)
}

// withAliases adds to an article's sort the names that its title does not show.
func withAliases(sort, title message.Text, spellings []string) message.Text {
	but := func(shown, also string) string {
		others := slices.DeleteFunc(slices.Clone(spellings), func(other string) bool { return other == shown })
		if len(others) == 0 {
			return ""
		}
		return also + strings.Join(others, ", ")
	}
	return message.Text{En: sort.En + but(title.En, "; also "), De: sort.De + but(title.De, "; auch ")}
}

func (c *topicList) action(action *schema.Action, sort message.Text) {
	c.word(&action.Word, sort, func(article *Article) {
		article.Usage = action.Usage()
		if said := sentence.Examples(action); !said.IsZero() {
			article.add(message.New("As a sentence: %s", "Als Satz: %s", said))
		}
		if action.Free {
			article.add(message.New("Anyone may do this at any time; it uses no turn.", "Das darf jeder jederzeit; es verbraucht keinen Zug."))
		}
		for _, param := range action.Params() {
			article.Entries = append(article.Entries, Entry{Term: param.Typed(), Text: helpOr(&param.Word, &param.Type)})
		}
		article.Listings = slices.Concat(listings(action.Allowed), listings(action.Perform))
	})
}

// helpOr falls back on the type of something that has no help.
func helpOr(word *schema.Word, takes *schema.Type) message.Text {
	if word.Help.IsZero() {
		return takes.Describe()
	}
	return word.Help
}

// parameters adds each option once, however many actions share it.
func (c *topicList) parameters() {
	type meaning struct {
		name string
		help message.Text
	}
	var params []*schema.Param
	uses := map[meaning][]*schema.Word{}
	for _, action := range slices.Concat(c.Actions.All, c.Commands.All) {
		for _, param := range action.Options.All {
			key := meaning{param.Name, param.Help}
			if uses[key] == nil {
				params = append(params, param)
			}
			uses[key] = append(uses[key], &action.Word)
		}
	}
	for _, param := range params {
		c.word(&param.Word, message.New("option of an action", "Zusatz einer Handlung"), func(article *Article) {
			article.Entries = append(takes(&param.Type), Entry{Term: message.New("After", "Nach"), Text: schema.JoinTyped(uses[meaning{param.Name, param.Help}], ", ")})
		})
	}
}

func (c *topicList) condition(condition *schema.Condition) {
	c.word(&condition.Word, message.New("condition", "Zustand"), func(article *Article) {
		var implied []*schema.Word
		for index := range condition.Closure.All() {
			if index != condition.Index {
				implied = append(implied, &c.Conditions.All[index].Word)
			}
		}
		if implied != nil {
			article.Entries = []Entry{{Term: message.New("Implies", "Schließt ein"), Text: schema.JoinTyped(implied, ", ")}}
		}
		for _, hook := range condition.Hooks {
			article.Listings = append(article.Listings, listings(hook)...)
		}
	})
}

func (c *topicList) question(question *schema.Question) {
	c.word(&question.Word, message.New("question that a tactic can answer", "Frage, die eine Taktik beantworten kann"), func(article *Article) {
		answers := message.New("ANSWER", "ANTWORT")
		if len(question.Answers.All) > 0 {
			answers = schema.JoinTyped(question.Answers.All, "|")
		}
		article.Usage = message.New("on %s [when EXPR]: %s", "bei %s [wenn AUSDRUCK]: %s", question.Typed(), answers)
		if len(question.Fields.All) > 0 {
			article.add(message.New("The condition can read: %s.", "Die Bedingung kann lesen: %s.", schema.JoinTyped(question.Fields.All, ", ")))
		}
		article.Entries = slices.DeleteFunc(entries(slices.Concat(question.Answers.All, question.Fields.All)), func(entry Entry) bool { return entry.Text.IsZero() })
	})
}

func (c *topicList) kind(kind *schema.Kind) {
	if fields := kind.Fields.Words(); kind.Index == schema.FightKind && len(fields) > 0 {
		c.word(&schema.Word{Name: kind.Name, German: kind.German}, message.New("the whole encounter", "die ganze Begegnung"), func(article *Article) {
			article.Usage = message.New("fight.FIELD | set fight.FIELD = EXPR | why fight", "kampf.FELD | setze kampf.FELD = AUSDRUCK | warum kampf")
			article.Entries = entries(fields)
		})
	}
	c.word(&kind.Word, message.New("kind", "Art"), func(article *Article) {
		article.Usage = message.New("%s NAME [like OTHER] { FIELD VALUE, ... }", "%s NAME [wie ANDERER] { FELD WERT, ... }", kind.Typed())
		article.Entries = entries(kind.Fields.Words())
		article.add(stocked(kind))
	})
	for _, field := range kind.Fields.All {
		if kind.Index == schema.ResultKind {
			c.word(&field.Word, message.New("field of `last` and `result(n)`", "Feld von `letzter` und `ergebnis(n)`"), nil)
		} else {
			c.field(field, message.New("field of `%s`", "Feld von `%s`", kind.Typed()))
		}
	}
}

func (c *topicList) field(field *schema.Field, sort message.Text) {
	c.word(&field.Word, sort, func(article *Article) {
		if !field.ReadOnly {
			article.Entries = takes(&field.Type)
		}
		if fallback := c.defaultOf(field); !fallback.IsZero() {
			article.Entries = append(article.Entries, Entry{Term: message.New("Default", "Vorgabe"), Text: fallback})
		}
		article.Listings = listings(field.Derive)
	})
}

func (c *topicList) defaultOf(field *schema.Field) message.Text {
	switch given := field.Default; {
	case field.Derive != nil:
		return message.New("worked out by the rule %s", "berechnet von der Regel %s", field.Derive.Name)
	case field.Required:
		return message.New("none; it must be given", "keine; der Wert muss angegeben werden")
	case field.ReadOnly:
		return message.Text{}
	case given.Kind == value.Int:
		return message.New("%d", "%d", given.N)
	case given.Kind == value.Text:
		return wording.Label(c.Schema, given.Text())
	default:
		return message.Text{}
	}
}

func takes(t *schema.Type) []Entry {
	if t.IsFlag() {
		return nil
	}
	text := t.Describe()
	if !t.Min.IsNone() {
		text = message.New("%s, at least %d", "%s, mindestens %d", text, t.Min.N)
	}
	if !t.Max.IsNone() {
		text = message.New("%s, at most %d", "%s, höchstens %d", text, t.Max.N)
	}
	return []Entry{{Term: message.New("Takes", "Erwartet"), Text: text}}
}

// vocabulary adds the declarations that are little more than words.
func (c *topicList) vocabulary() {
	for _, item := range c.Items.All {
		c.word(&item.Word, message.New("%s that everyone has", "%s, für alle verfügbar", item.Kind.Shown()), nil)
	}
	for _, set := range c.Sets.All {
		c.word(&set.Word, message.New("set of words", "Wortliste"), func(article *Article) { article.Entries = entries(set.Words.Words()) })
		for _, word := range set.Words.All {
			c.word(word, message.New("a word for `%s`", "ein Wort für `%s`", setName(c.Schema, set)), func(article *Article) {
				article.Entries = c.usesOf(set)
			})
		}
	}
	for _, purpose := range c.Purposes.All {
		c.word(&purpose.Word, message.New("purpose of dice, after `rolls`", "Wurfart, nach `würfe`"), nil)
	}
}

// setName says what the words of a set stand for: the text `set_NAME`, or else the label of its name.
func setName(declared *schema.Schema, set *schema.Set) message.Text {
	if texts, ok := declared.Texts["set_"+set.Name]; ok {
		return texts.Text
	}
	return wording.Label(declared, set.Name)
}

// usesOf lists the fields, options and arguments that take a word of a set, whose help says what it means there.
func (c *topicList) usesOf(set *schema.Set) []Entry {
	var uses []Entry
	consider := func(word *schema.Word, takes *schema.Type) {
		entry := Entry{Term: word.Typed(), Text: word.Help}
		if !word.Internal && slices.Contains(takes.Forms, schema.Form{Base: schema.OfSet, Set: set}) && !slices.Contains(uses, entry) {
			uses = append(uses, entry)
		}
	}
	fields := slices.Clone(c.Options.All)
	for _, kind := range c.Kinds.All {
		fields = append(fields, kind.Fields.All...)
	}
	for _, field := range fields {
		consider(&field.Word, &field.Type)
	}
	for _, action := range slices.Concat(c.Actions.All, c.Commands.All) {
		for _, param := range action.Params() {
			consider(&param.Word, &param.Type)
		}
	}
	return uses
}

func (c *topicList) rule(rule *schema.Rule) {
	c.word(&rule.Word, message.New("named rule", "benannte Regel"), func(article *Article) {
		if rule.Help.IsZero() {
			article.add(cmp.Or(ruleHelp(rule), c.helpOfOwner(rule)))
		}
		if len(rule.Versions) > 0 {
			params := rule.Versions[0].Params
			article.Usage = message.Verbatim(rule.Name + "(" + strings.Join(params, ", ") + ")")
		}
		article.Listings = listings(rule)
	})
}

// helpOfOwner returns the help of the field that a rule derives, or of the action that it performs.
func (c *topicList) helpOfOwner(rule *schema.Rule) message.Text {
	for _, kind := range c.Kinds.All {
		for _, field := range kind.Fields.All {
			if field.Derive == rule {
				return field.Help
			}
		}
	}
	for _, action := range slices.Concat(c.Actions.All, c.Commands.All) {
		if action.Perform == rule {
			return action.Help
		}
	}
	return message.Text{}
}
