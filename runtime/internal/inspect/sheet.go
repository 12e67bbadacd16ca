package inspect

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/reference"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Sheets returns an article on each thing that a script has declared under a name: a character sheet, or the values of
// a weapon. A group is shown by its first member. Failing those, the name may be one of the game's library.
func (in *Inspector) Sheets(name string) (articles []reference.Article, err error) {
	err = in.Try(func() error {
		name = strings.Trim(name, `"„“” `)
		ids, err := in.bearers(lang.Name{Text: name, Key: lang.Fold(name), Quoted: true})
		for i := 0; err == nil && i < len(ids); i++ {
			var article reference.Article
			article, err = in.sheet(ids[i])
			articles = append(articles, article)
		}
		return err
	})
	return articles, err
}

// bearers returns what has a name. It may fetch that from the library, so it is for a dry run.
func (in *Inspector) bearers(name lang.Name) (ids []value.ID, err error) {
	meanings := in.State.Lookup(name.Key)
	if len(meanings.Group) > 0 && in.State.Pick(meanings, (*state.Entity).IsCombatant) == nil {
		return meanings.Group[:1], nil
	}
	if len(meanings.Entities) > 0 {
		return meanings.Entities, nil
	}
	for _, kind := range in.Schema.Kinds.All {
		if entry, ok := kind.Library.Find(name.Key); ok {
			fetched, err := in.Names.Fetch(entry, name)
			if err != nil {
				return nil, err
			}
			ids = append(ids, fetched.ID())
		}
	}
	return ids, nil
}

func (in *Inspector) sheet(id value.ID) (reference.Article, error) {
	entity := in.State.Entity(id)
	article, err := in.values(id)
	if err != nil || !entity.IsCombatant() {
		return article, err
	}
	described, err := in.Host.Rules.Consult(in.Schema.Rule("describe"), entity.Ref())
	if err != nil {
		return article, err
	}
	if !described.IsNone() {
		for _, line := range value.AsList(described) {
			article.Paragraphs = append(article.Paragraphs, in.Narrator.Word(line))
		}
	}
	for _, carried := range entity.Gear {
		gear, err := in.values(carried)
		if err != nil {
			return article, err
		}
		pairs := make([]message.Text, len(gear.Entries))
		for i, entry := range gear.Entries {
			pairs[i] = message.New("%s %s", "%s %s", entry.Term, entry.Text)
		}
		if row := (reference.Entry{Term: gear.Title, Text: message.Join(pairs, message.Verbatim(", "))}); !slices.Contains(article.Entries, row) {
			article.Entries = append(article.Entries, row)
		}
	}
	article.Entries = append(article.Entries, in.conditionEntries(id)...)
	return article, nil
}

// values lists the fields that were declared or have changed, and of a weapon or a spell also the numbers that it has by default.
// What the rules derive is left to the game's own description.
func (in *Inspector) values(id value.ID) (reference.Article, error) {
	entity := in.State.Entity(id)
	kind := in.Schema.Kinds.All[entity.Kind]
	article := reference.Article{Title: in.Narrator.Word(entity.Ref()), Sort: wording.Noun(&kind.Word)}
	if entry, ok := kind.Library.Find(entity.Key); ok && entity.Stock && !entry.Help.IsZero() {
		article.Paragraphs = []message.Text{entry.Help}
	}
	for _, field := range kind.Fields.All {
		v, declared := entity.Declared[field.Index]
		if field.Internal || !declared && (entity.Template || field.Derive != nil || field.ReadOnly) {
			continue
		}
		if !entity.Template {
			var err error
			if v, err = in.Host.Entities.Read(id, field); err != nil {
				return article, err
			}
		}
		usual := !kind.Gear && value.Equal(v, field.Default) || value.Equal(v, field.Type.Zero()) || v.Kind == value.Int && v.N == 0
		if v.IsNone() || usual && !declared || entity.IsCombatant() && in.isGear(v) {
			continue
		}
		text := in.showField(field, v)
		if v.Kind == value.Truth && v.IsTrue() {
			text = message.New("yes", "ja")
		}
		article.Entries = append(article.Entries, reference.Entry{Term: heading(field), Text: text})
	}
	return article, nil
}

// isGear reports whether a value is gear or a list of it, which a sheet shows piece by piece.
func (in *Inspector) isGear(v value.Value) bool {
	return slices.ContainsFunc(value.AsList(v), func(item value.Value) bool {
		return item.Kind == value.Entity && in.State.Entity(item.ID()).Owner != 0
	})
}

// heading is a field's name on a sheet. A number's name of up to three letters is an abbreviation.
func heading(field *schema.Field) message.Text {
	const longestAbbreviation = 3
	capitalise := func(name string) string {
		letters := []rune(name)
		if len(letters) <= longestAbbreviation && field.Type.IsNumeric() {
			return strings.ToUpper(name)
		}
		return strings.ToUpper(string(letters[:min(1, len(letters))])) + string(letters[min(1, len(letters)):])
	}
	shown := field.Shown()
	return message.Text{En: capitalise(shown.En), De: capitalise(shown.De)}
}
