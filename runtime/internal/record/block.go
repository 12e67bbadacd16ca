package record

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Deferred records an `on` block, a tactic or a measure, which the record holds as text.
// It returns the line, or nil if nothing is being recorded.
func (r *Recorder) Deferred(statement *lang.Statement, kept state.Kept) *transcript.Line {
	if !r.Recording() {
		return nil
	}
	before, after := r.keeping(kept)
	w := blockWriter{r: r, parts: []transcript.Part{{Text: before}}, rest: statement.Bare}
	lang.WalkStatements([]*lang.Statement{statement}, w.adjust)
	w.copyUpTo(statement.Bare.End)
	return r.state.Record.Add(append(w.parts, transcript.Part{Text: after})...)
}

// keeping returns the text to put around a statement in a record, so that it keeps the same values again:
// loops of one round, which set each variable to what it is.
func (r *Recorder) keeping(kept state.Kept) (before, after string) {
	var lets string
	for _, variable := range kept {
		name := variable.Name.Excerpt()
		if variable.ByFor {
			before, after = before+"for "+name+" in "+r.nameAlone(variable.Value)+" { ", after+" }"
		} else {
			lets += "let " + name + " = " + variable.Name.Text + "\n"
		}
	}
	if lets != "" {
		before, after = before+"repeat 1 {\n"+lets, "\n}"+after
	}
	return before, after
}

// nameAlone returns a name by which a `for` in the record finds one combatant alone. That is its own, unless a side
// or a group has the same; then it is a spare variable, which this records.
func (r *Recorder) nameAlone(combatant value.Value) string {
	name := r.state.Entity(combatant.ID()).Name
	if members, _ := r.eval.Names.Members(lang.Name{Key: lang.Fold(name)}); slices.Equal(members, []value.ID{combatant.ID()}) {
		return lang.QuoteName(name)
	}
	spare := name + " alone"
	for {
		if taken := r.state.Lookup(lang.Fold(spare)); taken.Name == "" || taken.Variable == combatant {
			break
		}
		spare += "_"
	}
	r.Line("let " + lang.QuoteText(spare) + " = " + lang.QuoteName(name))
	return lang.QuoteText(spare)
}

// blockWriter copies a block's text so that it means the same in a record, which lies in another folder and is
// played without the session's settings.
type blockWriter struct {
	r     *Recorder
	parts []transcript.Part
	// rest is the text yet to be copied.
	rest lang.Span
	// hasSetting says that the value of a setting was written into the text.
	hasSetting bool
}

func (w *blockWriter) copyUpTo(offset int) {
	w.parts = append(w.parts, transcript.Part{Text: w.rest.Source.Text[w.rest.Start:offset]})
	w.rest.Start = offset
}

func (w *blockWriter) replace(span lang.Span, parts ...transcript.Part) {
	w.copyUpTo(span.Start)
	w.parts, w.rest.Start = append(w.parts, parts...), span.End
}

func (w *blockWriter) path(name lang.Name) {
	w.replace(name.Span, transcript.Part{Path: w.r.files.Absolute(w.r.files.Find(name))})
}

// adjust writes in what must change in a statement. It is a visitor of lang.WalkStatements.
func (w *blockWriter) adjust(statement *lang.Statement) bool {
	switch node := statement.Node.(type) {
	case *lang.Rules:
		if w.r.files.Ruleset(node).Path != "" {
			w.path(node.Name)
		}
	case *lang.Mod:
		w.path(node.Path)
	case *lang.Include:
		w.include(statement, node)
	case *lang.Binding:
		w.param(statement, node)
	case *lang.Line:
		if kind, declares := w.r.eval.Names.KindOf(node.Head); declares && len(node.Phrases) > 0 {
			w.declaration(statement, node, kind)
		}
	}
	return true
}

// include names the file, unless a setting bears on it: then its text takes the line's place.
func (w *blockWriter) include(statement *lang.Statement, node *lang.Include) {
	inline := blockWriter{r: w.r, parts: []transcript.Part{{Text: "if true {\n"}}}
	if len(w.r.settings.All) > 0 {
		// A file that cannot be read fails the block when it runs.
		_ = w.r.includes.Within(node, func(script *loader.Script) error {
			for _, inner := range script.Statements {
				inline.rest = inner.Span
				lang.WalkStatements([]*lang.Statement{inner}, inline.adjust)
				inline.copyUpTo(inner.End)
				inline.parts = append(inline.parts, transcript.Part{Text: "\n"})
			}
			return nil
		})
	}
	if !inline.hasSetting {
		w.path(node.Path)
		return
	}
	w.hasSetting = true
	w.replace(statement.Bare, append(inline.parts, transcript.Part{Text: "}"})...)
}

func (w *blockWriter) param(statement *lang.Statement, node *lang.Binding) {
	for _, given := range slices.Backward(w.r.settings.All) {
		if node.Keyword == "param" && given.Field == nil && given.Name.Key == node.Name.Key {
			w.hasSetting = true
			w.replace(statement.Bare, transcript.Part{Text: "param " + node.Name.Excerpt() + " = " + given.Text()})
			return
		}
	}
}

// declaration writes the settings for a name into its entries, and those for members of its group after it.
func (w *blockWriter) declaration(statement *lang.Statement, node *lang.Line, kind *schema.Kind) {
	name, _ := resolve.Heading(node)
	fields, entries := make([]*schema.Field, len(node.Entries)), make([]string, len(node.Entries))
	for i, entry := range node.Entries {
		fields[i], _ = kind.Fields.Find(entry.Field.Key)
		entries[i] = entry.Excerpt()
	}
	isGroup := w.declaresGroup(node, fields)
	overridden, members := false, ""
	for _, given := range w.r.settings.All {
		text := given.Text()
		switch {
		case !given.IsForMember(name.Key):
		case given.Name.Key == name.Key:
			field, _ := kind.Fields.Find(given.Field.Name.Key)
			if !slices.Contains(fields, field) {
				fields, entries = append(fields, field), append(entries, "")
			}
			entries[slices.Index(fields, field)], overridden = given.Field.Name.Excerpt()+" "+text, true
		case isGroup:
			members += "\nset " + given.Field.Excerpt() + " = " + text
		}
	}
	if overridden {
		w.replace(statement.Bare, transcript.Part{Text: node.Head.Excerpt() + " " + node.Phrases[0].Excerpt() + " { " + strings.Join(entries, ", ") + " }"})
	}
	if members != "" {
		w.replace(lang.Span{Start: statement.End, End: statement.End}, transcript.Part{Text: members})
	}
	w.hasSetting = w.hasSetting || overridden || members != ""
}

// declaresGroup reports whether a line has a count: its own, a setting's, or that of its model as far as that is known yet.
func (w *blockWriter) declaresGroup(node *lang.Line, fields []*schema.Field) bool {
	combatant := w.r.eval.Schema.Combatant()
	name, model := resolve.Heading(node)
	for _, given := range w.r.settings.All {
		if given.Field != nil && given.Name.Key == name.Key {
			field, _ := combatant.Fields.Find(given.Field.Name.Key)
			fields = append(slices.Clip(fields), field)
		}
	}
	if slices.Contains(fields, combatant.Fields.All[schema.CountField]) {
		return true
	}
	meanings := w.r.state.Lookup(model.Key)
	if template := w.r.state.Pick(meanings, resolve.IsTemplate); template != nil {
		_, counted := template.Declared[schema.CountField]
		return counted
	}
	return model.Key != "" && meanings.Name == ""
}
