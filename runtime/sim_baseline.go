package runtime

import (
	"maps"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// baseline lets a script that was written for some mods play without them. The zero value has seen nothing yet.
type baseline struct {
	// modded is what program would declare with those mods.
	program *host.Program
	modded  *schema.Schema
	// lacking are the folded names whose declarations were skipped.
	lacking set[string]
	// adapted holds what is played in place of a statement; nil for nothing.
	adapted map[*lang.Statement]*lang.Statement
}

func (b baseline) clone() baseline {
	b.lacking, b.adapted = maps.Clone(b.lacking), maps.Clone(b.adapted)
	return b
}

// adapter rewrites statements for a session's baseline.
type adapter struct {
	*Session
	*baseline
}

// withoutMods returns a statement less all that only the mods of Options.Without declare; nil if nothing is left.
func (s *Session) withoutMods(statement *lang.Statement) (*lang.Statement, error) {
	if len(s.options.Without) == 0 || s.engine == nil {
		return statement, nil
	}
	a := adapter{Session: s, baseline: &s.trial.baseline}
	if adapted, known := a.adapted[statement]; known {
		return adapted, nil
	}
	switch node := statement.Node.(type) {
	case *lang.Rules, *lang.Include, *lang.Seed:
		return statement, nil
	case *lang.Mod:
		if s.options.leavesOut(beside(node.Path)) {
			a.skip(statement.Bare)
			return nil, nil
		}
		return statement, nil
	}
	if err := a.learn(); err != nil {
		return nil, err
	}
	a.adapted[statement] = a.adapt(statement)
	return a.adapted[statement], nil
}

func (o Options) leavesOut(mod string) bool {
	return slices.ContainsFunc(o.Without, func(path string) bool { return absolute(path) == absolute(mod) })
}

// learn loads the mods beside the session's own rules, to see what they declare, and drops the settings that need them.
func (a adapter) learn() error {
	if a.program == a.engine.Program() {
		return nil
	}
	units := slices.Clone(a.engine.Program().Units)
	for _, path := range a.options.Without {
		if unit := host.FileUnit(path); !slices.ContainsFunc(units, func(other host.Unit) bool { return sameUnit(other, unit) }) {
			units = append(units, unit)
		}
	}
	program, err := host.Compile(units)
	if err != nil {
		return err
	}
	loaded, err := host.Load(program, state.New(), func(string) {})
	if err != nil {
		return err
	}
	*a.baseline = baseline{program: a.engine.Program(), modded: loaded.Schema, adapted: map[*lang.Statement]*lang.Statement{}}
	a.settings.all = slices.DeleteFunc(a.settings.all, a.skipsSetting)
	return nil
}

func (a adapter) skipsSetting(given *setting) bool {
	name, foreign := given.name.Text, onlyIn(&a.modded.Options, &a.engine.Schema.Options, given.name.Key)
	if given.field != nil {
		name, foreign = name+"."+given.field.Name.Text, a.foreignField(given.field)
	}
	if foreign {
		a.trial.coverage.skip(lang.Span{}, message.New("the setting `%s`", "die Einstellung `%s`", name))
	}
	return foreign
}

// skip lists a part of the script as left out.
func (a adapter) skip(part lang.Span) {
	const longest = 60
	excerpt := []rune(part.Excerpt())
	if end := slices.Index(excerpt, '\n'); end >= 0 || len(excerpt) > longest {
		if end < 0 || end > longest {
			end = longest
		}
		excerpt = append(excerpt[:end], '…')
	}
	a.trial.coverage.skip(part, message.Verbatim("`"+string(excerpt)+"`"))
}

func (a adapter) adapt(statement *lang.Statement) *lang.Statement {
	adapted := *statement
	switch node := statement.Node.(type) {
	case *lang.Tactic:
		adapted.Node = a.tactic(node)
	case *lang.Fight:
		if a.foreign(node.Until) {
			a.skip(node.Until.Place())
			adapted.Node = &lang.Fight{}
		}
	case *lang.Line:
		if kind, declares := a.kindOf(node.Head); declares && !a.foreignStatement(node) {
			adapted.Node = a.declaration(node, kind)
		}
	}
	if a.foreignStatement(statement.Node) {
		a.skip(statement.Bare)
		return a.standIn(statement)
	}
	adapted.Rolls = slices.DeleteFunc(slices.Clone(statement.Rolls), func(fix lang.Fix) bool {
		foreign := onlyIn(&a.modded.Purposes, &a.engine.Schema.Purposes, fix.Purpose.Key)
		if foreign {
			a.skip(fix.Span)
		}
		return foreign
	})
	return &adapted
}

// standIn notes what a skipped statement would have declared. A skipped turn is played by tactic, so that the next can follow.
func (a adapter) standIn(statement *lang.Statement) *lang.Statement {
	switch node := statement.Node.(type) {
	case *lang.Binding:
		if node.Keyword != "measure" {
			a.lacking.add(node.Name.Key)
			a.settings.take(func(key string) bool { return key == node.Name.Key })
		}
	case *lang.Line:
		if _, declares := a.modded.Kinds.Find(node.Head.Key); declares && !node.Head.Quoted && len(node.Phrases) > 0 {
			name, _, _ := node.Phrases[0].Name()
			a.lacking.add(name.Key)
			a.settings.takeFields(name.Key)
		} else if _, err := a.resolveCombatant(node.Head); err == nil && !allFree(a.bindModded(node.Phrases)) {
			return &lang.Statement{Span: statement.Span, Bare: statement.Bare, Node: &lang.Clock{Keyword: "auto"}}
		}
	}
	return nil
}

func (a adapter) tactic(node *lang.Tactic) *lang.Tactic {
	kept := &lang.Tactic{Name: node.Name}
	for i, line := range node.Lines {
		if a.foreign(line.When) || a.foreignActions(line.Actions) {
			a.trial.coverage.skip(line.Span, tacticLineName(node, i))
		} else {
			kept.Lines = append(kept.Lines, line)
		}
	}
	return kept
}

func (a adapter) declaration(node *lang.Line, kind *schema.Kind) *lang.Line {
	kept := *node
	kept.Entries = nil
	for _, entry := range node.Entries {
		field, known := kind.Fields.Find(entry.Field.Key)
		_, named := nameOf(entry.Value)
		list, isList := entry.Value.(*lang.List)
		switch {
		case known && named && field.Type.Takes(schema.Text):
		case known && isList && field.Type.List:
			entry.Value = a.listWithout(list)
		case onlyIn(&a.modded.Kinds.All[kind.Index].Fields, &kind.Fields, entry.Field.Key) || a.foreign(entry.Value):
			a.skip(entry.Span)
			continue
		}
		kept.Entries = append(kept.Entries, entry)
	}
	return &kept
}

func (a adapter) listWithout(list *lang.List) *lang.List {
	kept := &lang.List{Span: list.Span}
	for _, item := range list.Items {
		if a.foreign(item) {
			a.skip(item.Place())
		} else {
			kept.Items = append(kept.Items, item)
		}
	}
	return kept
}
