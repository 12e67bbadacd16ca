package runtime

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// recordDeferred records an `on` block, a tactic or a measure, which a replay plays from its text.
// It returns the line, or nil if nothing is being recorded.
func (s *Session) recordDeferred(statement *lang.Statement, kept state.Kept) *record.Line {
	if !s.recording() {
		return nil
	}
	before, after := s.keeping(kept)
	w := blockWriter{session: s, parts: []record.Part{{Text: before}}, rest: statement.Bare}
	w.statement(statement)
	w.copyUpTo(statement.Bare.End)
	return s.state.Record.Add(append(w.parts, record.Part{Text: after})...)
}

// blockWriter copies a block's text so that it means the same in a record, which lies in another folder and is
// played without the session's settings.
type blockWriter struct {
	session *Session
	parts   []record.Part
	// rest is the text yet to be copied.
	rest lang.Span
	// settled says that a setting was written in.
	settled bool
}

func (w *blockWriter) copyUpTo(offset int) {
	w.parts = append(w.parts, record.Part{Text: w.rest.Source.Text[w.rest.Start:offset]})
	w.rest.Start = offset
}

func (w *blockWriter) replace(span lang.Span, parts ...record.Part) {
	w.copyUpTo(span.Start)
	w.parts, w.rest.Start = append(w.parts, parts...), span.End
}

func (w *blockWriter) path(name lang.Name) {
	w.replace(name.Span, record.Part{Path: record.Absolute(beside(name))})
}

func (w *blockWriter) statement(statement *lang.Statement) {
	switch node := statement.Node.(type) {
	case *lang.Rules:
		if rulesetUnit(node).Path != "" {
			w.path(node.Name)
		}
	case *lang.Mod:
		w.path(node.Path)
	case *lang.Include:
		w.include(statement, node)
	case *lang.Binding:
		w.param(statement, node)
	case *lang.Line:
		if kind, declares := w.session.kindOf(node.Head); declares && len(node.Phrases) > 0 {
			w.declaration(statement, node, kind)
		}
	}
	for _, inner := range innerStatements(statement.Node) {
		w.statement(inner)
	}
}

// include names the file, unless a setting bears on it: then its text takes the line's place.
func (w *blockWriter) include(statement *lang.Statement, node *lang.Include) {
	inline := blockWriter{session: w.session, parts: []record.Part{{Text: "if true {\n"}}}
	if len(w.session.settings.all) > 0 {
		// A file that cannot be read fails the block when it runs.
		_ = w.session.within(node, func(statements []*lang.Statement) error {
			for _, inner := range statements {
				inline.rest = inner.Span
				inline.statement(inner)
				inline.copyUpTo(inner.End)
				inline.parts = append(inline.parts, record.Part{Text: "\n"})
			}
			return nil
		})
	}
	if !inline.settled {
		w.path(node.Path)
		return
	}
	w.settled = true
	w.replace(statement.Bare, append(inline.parts, record.Part{Text: "}"})...)
}

func (w *blockWriter) param(statement *lang.Statement, node *lang.Binding) {
	for _, given := range slices.Backward(w.session.settings.all) {
		if node.Keyword == "param" && given.field == nil && given.name.Key == node.Name.Key {
			w.settled = true
			w.replace(statement.Bare, record.Part{Text: "param " + node.Name.Excerpt() + " = " + given.value.Place().Source.Text})
			return
		}
	}
}

// declaration writes the settings for a name into its entries, and those for members of its group after it.
func (w *blockWriter) declaration(statement *lang.Statement, node *lang.Line, kind *schema.Kind) {
	name, _, _ := node.Phrases[0].Name()
	fields, entries := make([]*schema.Field, len(node.Entries)), make([]string, len(node.Entries))
	for i, entry := range node.Entries {
		fields[i], _ = kind.Fields.Find(entry.Field.Key)
		entries[i] = entry.Excerpt()
	}
	isGroup := w.declaresGroup(node, fields)
	overridden, members := false, ""
	for _, given := range w.session.settings.all {
		number, alike := strings.CutPrefix(given.name.Key, name.Key)
		text := given.value.Place().Source.Text
		switch {
		case given.field == nil || !alike:
		case number == "":
			field, _ := kind.Fields.Find(given.field.Name.Key)
			if !slices.Contains(fields, field) {
				fields, entries = append(fields, field), append(entries, "")
			}
			entries[slices.Index(fields, field)], overridden = given.field.Name.Excerpt()+" "+text, true
		case isGroup && strings.Trim(number, "0123456789") == "":
			members += "\nset " + given.field.Excerpt() + " = " + text
		}
	}
	if overridden {
		w.replace(statement.Bare, record.Part{Text: node.Head.Excerpt() + " " + node.Phrases[0].Excerpt() + " { " + strings.Join(entries, ", ") + " }"})
	}
	if members != "" {
		w.replace(lang.Span{Start: statement.End, End: statement.End}, record.Part{Text: members})
	}
	w.settled = w.settled || overridden || members != ""
}

// declaresGroup reports whether a line has a count: its own, a setting's, or that of its model as far as that is known yet.
func (w *blockWriter) declaresGroup(node *lang.Line, fields []*schema.Field) bool {
	s, combatant := w.session, w.session.engine.Schema.Combatant()
	name, rest, _ := node.Phrases[0].Name()
	for _, given := range s.settings.all {
		if given.field != nil && given.name.Key == name.Key {
			field, _ := combatant.Fields.Find(given.field.Name.Key)
			fields = append(slices.Clip(fields), field)
		}
	}
	if slices.Contains(fields, combatant.Fields.All[schema.CountField]) {
		return true
	}
	_, rest, _ = rest.Name()
	model, _, isLike := rest.Name()
	meanings := s.state.Lookup(model.Key)
	if template := s.state.Pick(meanings, isTemplate); template != nil {
		_, counted := template.Declared[schema.CountField]
		return counted
	}
	return isLike && meanings.Name == ""
}
