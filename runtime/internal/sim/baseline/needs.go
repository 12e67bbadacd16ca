package baseline

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// This file tells what a baseline cannot play, because only a mod that it lacks declares it.
// A word that nothing declares needs no mod, so that a typo stays an error.

func onlyIn[D schema.Declaration](modded, own *schema.Table[D], key string) bool {
	return has(modded, key) && !has(own, key)
}

func has[D schema.Declaration](table *schema.Table[D], key string) bool {
	_, found := table.Find(key)
	return found
}

// statementNeedsMod judges a statement as a whole, by its names and its own expressions. A block is judged by its first line.
func (b *Baseline) statementNeedsMod(statement *lang.Statement) (found bool) {
	switch node := statement.Node.(type) {
	case *lang.Tactic, *lang.Fight, *lang.Say, *lang.Expect, *lang.Odds:
		return false // these lose only a part, or change nothing
	case *lang.Line:
		return b.lineNeedsMod(node)
	case *lang.Then:
		return b.actionsNeedMod(node.Actions)
	case *lang.For:
		found = b.lacking[node.Group.Key]
	case *lang.Option:
		found = onlyIn(&b.modded.Options, &b.in.Schema.Options, node.Name.Key)
	case *lang.Apply:
		found = b.conditionNeedsMod(node.Condition)
	case *lang.Remove:
		found = b.conditionNeedsMod(node.Condition)
	}
	return found || b.needsMod(statement)
}

func (b *Baseline) lineNeedsMod(node *lang.Line) bool {
	own := b.in.Schema
	if kind, _ := b.in.Names.Head(node); kind != nil {
		_, model := resolve.Heading(node)
		return model.Key != "" && b.nameNeedsMod(model.Key)
	}
	kind, command := b.moddedNames().Head(node)
	if command != nil {
		bound, err := b.moddedNames().Command(node, command)
		return err == nil && b.actionNeedsMod(bound, &own.Commands)
	}
	return kind != nil || b.actionsNeedMod(b.in.Names.WithSubject(node).Phrases)
}

// moddedNames looks up the encounter's names under the mods, whose options have no values there.
func (b *Baseline) moddedNames() *resolve.Names { return resolve.New(b.modded, b.in.State) }

// bindModded binds actions as the mods would have them, and leaves out those that are wrong even so.
func (b *Baseline) bindModded(phrases []lang.Phrase) []*resolve.Action {
	actions, err := b.moddedNames().Actions(phrases)
	if err == nil {
		return actions
	}
	for _, phrase := range phrases {
		name, rest, _ := phrase.Name()
		if declared, known := b.modded.Actions.Find(name.Key); known {
			if bound, err := b.moddedNames().Arguments(declared, phrase.Span, rest); err == nil {
				actions = append(actions, bound)
			}
		}
	}
	return actions
}

func (b *Baseline) actionsNeedMod(phrases []lang.Phrase) bool {
	return slices.ContainsFunc(b.bindModded(phrases), func(bound *resolve.Action) bool {
		return b.actionNeedsMod(bound, &b.in.Schema.Actions)
	})
}

func (b *Baseline) actionNeedsMod(bound *resolve.Action, own *schema.Table[*schema.Action]) bool {
	declared, known := own.Named(bound.Declared.Name)
	return !known || slices.ContainsFunc(bound.Args, func(arg resolve.Arg) bool {
		_, isOption := declared.Options.Named(arg.Param.Name)
		return !isOption && !slices.Contains(bound.Declared.Args, arg.Param) || b.needsMod(arg.Expr)
	})
}

// needsMod judges an expression, which may be nil, or all those of a statement outside its block.
func (b *Baseline) needsMod(root lang.Syntax) (found bool) {
	lang.Walk(root, func(part lang.Syntax) bool {
		switch node := part.(type) {
		case *lang.Statement:
			return part == root
		case *lang.Field:
			found = found || b.fieldNeedsMod(node)
		case *lang.Is:
			found = found || b.conditionNeedsMod(node.Condition)
		case *lang.Word:
			found = found || node.Builtin == "" && b.nameNeedsMod(node.Key)
		case *lang.Quote:
			found = found || b.nameNeedsMod(node.Name.Key)
		}
		return !found
	})
	return found
}

func (b *Baseline) nameNeedsMod(key string) bool {
	if _, known := b.in.Names.Named(key); known {
		return false
	}
	return b.lacking[key] || has(&b.modded.Items, key) || has(&b.modded.Options, key) || has(&b.modded.Conditions, key) ||
		slices.ContainsFunc(b.modded.Sets.All, func(words *schema.Set) bool { return has(&words.Words, key) })
}

func (b *Baseline) conditionNeedsMod(name lang.Name) bool {
	_, err := b.in.Names.Condition(name)
	return err != nil && (b.lacking[name.Key] || has(&b.modded.Conditions, name.Key))
}

func (b *Baseline) fieldNeedsMod(node *lang.Field) bool {
	modded, own := b.modded.Kinds.All, b.in.Schema.Kinds.All
	if kind, known := b.kindBefore(node); known {
		modded, own = modded[kind:kind+1], own[kind:kind+1]
	}
	holds := func(kind *schema.Kind) bool { return has(&kind.Fields, node.Name.Key) }
	return slices.ContainsFunc(modded, holds) && !slices.ContainsFunc(own, holds)
}

// kindBefore returns the index of the kind that stands before a field's dot, where that can be told without playing.
func (b *Baseline) kindBefore(node *lang.Field) (int, bool) {
	if word, isWord := node.Of.(*lang.Word); isWord && word.Builtin == "last" {
		return schema.ResultKind, true
	} else if isWord && word.Builtin != "" {
		return schema.CombatantKind, true
	}
	name, _ := resolve.NameOf(node.Of)
	if b.in.Names.IsEncounter(name) {
		return schema.FightKind, true
	}
	named, _ := b.in.Names.Named(name.Key)
	return int(named.Tag), named.Kind == value.Entity
}

// answerNeedsMod judges an answer, which may be nil, with its question, which may be empty.
func (b *Baseline) answerNeedsMod(question lang.Name, answer *lang.Answer) bool {
	if answer == nil {
		return false
	}
	own, modded := b.in.Questions(), resolve.NewQuestions(b.moddedNames(), b.moddedLua)
	if question.Key != "" && own.CheckQuestion(question) != nil {
		return modded.CheckQuestion(question) == nil
	}
	return b.lacking[answer.Name.Key] || b.lacking[answer.With.Key] ||
		own.CheckAnswer(question, answer) != nil && modded.CheckAnswer(question, answer) == nil
}

// conditionOfLineNeedsMod judges the condition of a tactic's line, where a field may stand alone.
func (b *Baseline) conditionOfLineNeedsMod(line *lang.TacticLine) (found bool) {
	resolve.Each(line.When, func(part lang.Expr) {
		if word, ok := part.(*lang.Word); ok && onlyIn(&b.modded.Combatant().Fields, &b.in.Schema.Combatant().Fields, word.Key) {
			_, named := b.in.Names.Named(word.Key)
			found = found || !named && (line.Answer == nil || !slices.Contains(b.in.Questions().Fields(line.Question), word.Key))
		}
	})
	return found || b.needsMod(line.When)
}
