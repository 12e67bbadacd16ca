// Package baseline lets a script that was written for some mods play without them, for a comparison. It rewrites
// statements, and drops the settings that need those mods. Start at Baseline.Adapt.
package baseline

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/settings"
)

// Baseline rewrites the statements of one interpreter.
type Baseline struct {
	// Omitted is what it has left out.
	Omitted map[Omission]bool

	in *interp.Interpreter
	// without are the paths of the mods, and modded is what program would declare with them.
	without []string
	program *loader.Program
	modded  *schema.Schema
	// moddedLua is the user's Lua with them.
	moddedLua []*sandbox.Chunk
	// lacking are the folded names whose declarations were skipped.
	lacking map[string]bool
	// adapted holds what is played in place of a statement; nil for nothing.
	adapted map[*lang.Statement]*lang.Statement
}

// Omission is a part of the script, or a setting, that was left out.
type Omission struct {
	At   lang.Span
	What message.Text
}

// New returns the baseline that lacks some mods, which may be none.
func New(in *interp.Interpreter, without []string) *Baseline {
	return &Baseline{in: in, without: without, Omitted: map[Omission]bool{}}
}

// For returns a copy for another interpreter, which goes on from the same state.
func (b *Baseline) For(in *interp.Interpreter) *Baseline {
	copied := *b
	copied.in, copied.Omitted, copied.lacking, copied.adapted = in, maps.Clone(b.Omitted), maps.Clone(b.lacking), maps.Clone(b.adapted)
	return &copied
}

// Adapt returns a statement less all that only the mods declare; nil if nothing is left.
func (b *Baseline) Adapt(statement *lang.Statement) (*lang.Statement, error) {
	if len(b.without) == 0 || b.in.Loaded == nil {
		return statement, nil
	}
	if adapted, known := b.adapted[statement]; known {
		return adapted, nil
	}
	switch node := statement.Node.(type) {
	case *lang.Rules, *lang.Include, *lang.Seed:
		return statement, nil
	case *lang.Mod:
		if files := b.in.Config().Files; Lacks(files, b.without, files.Find(node.Path)) {
			b.skip(statement.Bare)
			return nil, nil
		}
		return statement, nil
	}
	if err := b.loadMods(); err != nil {
		return nil, err
	}
	b.adapted[statement] = b.adapt(statement)
	return b.adapted[statement], nil
}

// Lacks reports whether a mod is among those that a baseline does without.
func Lacks(files loader.Files, without []string, mod string) bool {
	return slices.ContainsFunc(without, func(path string) bool { return files.Canonical(path) == files.Canonical(mod) })
}

// loadMods loads the mods beside the interpreter's own rules, to see what they declare, and drops the settings that need them.
func (b *Baseline) loadMods() error {
	own, files := b.in.Host.Program, b.in.Config().Files
	if b.program == own {
		return nil
	}
	program, err := files.Compile(files.WithMods(own.Units, b.without...))
	if err != nil {
		return err
	}
	if b.modded, err = host.Declarations(program); err != nil {
		return err
	}
	b.moddedLua = program.UserLua()
	b.program, b.lacking, b.adapted = own, map[string]bool{}, map[*lang.Statement]*lang.Statement{}
	b.in.Settings.All = slices.DeleteFunc(b.in.Settings.All, b.skipsSetting)
	return nil
}

func (b *Baseline) omit(at lang.Span, what message.Text) { b.Omitted[Omission{at, what}] = true }

func (b *Baseline) skipsSetting(given *settings.Setting) bool {
	name, needsMod := given.Name.Text, onlyIn(&b.modded.Options, &b.in.Schema.Options, given.Name.Key)
	if given.Field != nil {
		name, needsMod = name+"."+given.Field.Name.Text, b.fieldNeedsMod(given.Field)
	}
	if needsMod {
		b.omit(lang.Span{}, message.New("the setting `%s`", "die Einstellung `%s`", name))
	}
	return needsMod
}

// skip lists a part of the script as left out.
func (b *Baseline) skip(part lang.Span) {
	const longest = 60
	first, _, more := strings.Cut(part.Excerpt(), "\n")
	if more || utf8.RuneCountInString(first) > longest {
		first = fmt.Sprintf("%.*s…", longest, first)
	}
	b.omit(part, message.Verbatim("`"+first+"`"))
}

func (b *Baseline) adapt(statement *lang.Statement) *lang.Statement {
	adapted := *statement
	switch node := statement.Node.(type) {
	case *lang.Tactic:
		adapted.Node = b.tactic(node)
	case *lang.Fight:
		if b.needsMod(node.Until) {
			b.skip(node.Until.Place())
			adapted.Node = &lang.Fight{}
		}
	case *lang.Line:
		if kind, _ := b.in.Names.Head(node); kind != nil && !b.lineNeedsMod(node) {
			adapted.Node = b.declaration(node, kind)
		}
	}
	if b.statementNeedsMod(statement) {
		b.skip(statement.Bare)
		return b.replacement(statement)
	}
	adapted.Rolls = slices.DeleteFunc(slices.Clone(statement.Rolls), func(fix lang.Fix) bool {
		needsMod := onlyIn(&b.modded.Purposes, &b.in.Schema.Purposes, fix.Purpose.Key) ||
			slices.ContainsFunc(fix.Faces, func(face lang.Face) bool { return b.answerNeedsMod(lang.Name{}, face.Answer) })
		if needsMod {
			b.skip(fix.Span)
		}
		return needsMod
	})
	return &adapted
}

// replacement notes what a skipped statement would have declared. A skipped turn is played by tactic, so that the next can follow.
func (b *Baseline) replacement(statement *lang.Statement) *lang.Statement {
	switch node := statement.Node.(type) {
	case *lang.Binding:
		if node.Keyword != "measure" {
			b.lacking[node.Name.Key] = true
			b.in.Settings.ForParam(node.Name)
		}
	case *lang.Line:
		if kind, _ := b.moddedNames().Head(node); kind != nil && len(node.Phrases) > 0 {
			name, _, _ := node.Phrases[0].Name()
			b.lacking[name.Key] = true
			b.in.Settings.TakeFields(name.Key)
			break
		}
		node = b.in.Names.WithSubject(node)
		if _, err := b.in.Names.Combatant(node.Head); err == nil && !resolve.AllFree(b.bindModded(node.Phrases), b.in.State.Running) {
			return &lang.Statement{Span: statement.Span, Bare: statement.Bare, Node: &lang.Clock{Keyword: "auto"}}
		}
	}
	return nil
}

func (b *Baseline) tactic(node *lang.Tactic) *lang.Tactic {
	kept := &lang.Tactic{Name: node.Name}
	for i, line := range node.Lines {
		if b.answerNeedsMod(line.Question, line.Answer) || b.conditionOfLineNeedsMod(&line) || b.actionsNeedMod(line.Actions) {
			b.omit(line.Span, TacticLineName(node, i))
		} else {
			kept.Lines = append(kept.Lines, line)
		}
	}
	return kept
}

func (b *Baseline) declaration(node *lang.Line, kind *schema.Kind) *lang.Line {
	kept := *node
	kept.Entries = nil
	for _, entry := range node.Entries {
		field, known := kind.Fields.Find(entry.Field.Key)
		_, named := resolve.NameOf(entry.Value)
		list, isList := entry.Value.(*lang.List)
		switch {
		case known && named && field.Type.Takes(schema.Text):
		case known && isList && field.Type.List:
			entry.Value = b.listWithout(list)
		case onlyIn(&b.modded.Kinds.All[kind.Index].Fields, &kind.Fields, entry.Field.Key) || b.needsMod(entry.Value):
			b.skip(entry.Span)
			continue
		}
		kept.Entries = append(kept.Entries, entry)
	}
	return &kept
}

func (b *Baseline) listWithout(list *lang.List) *lang.List {
	kept := &lang.List{Span: list.Span}
	for _, item := range list.Items {
		if b.needsMod(item) {
			b.skip(item.Place())
		} else {
			kept.Items = append(kept.Items, item)
		}
	}
	return kept
}

// TacticLineName names one of a tactic's lines for a report.
func TacticLineName(tactic *lang.Tactic, index int) message.Text {
	return message.New("line %d of tactic `%s`", "Zeile %d der Taktik `%s`", index+1, tactic.Name.Text)
}
