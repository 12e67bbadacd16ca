package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// This file tells what is foreign to a baseline: what it cannot play, because only a mod that it lacks declares it.
// A word that nothing declares is not foreign, so that a typo stays an error.

func onlyIn[D schema.Declaration](modded, own *schema.Table[D], key string) bool {
	return has(modded, key) && !has(own, key)
}

func has[D schema.Declaration](table *schema.Table[D], key string) bool {
	_, found := table.Find(key)
	return found
}

// foreignStatement judges a statement as a whole. A block is judged by its first line.
func (a adapter) foreignStatement(statement lang.Node) bool {
	switch node := statement.(type) {
	case *lang.Option:
		return onlyIn(&a.modded.Options, &a.engine.Schema.Options, node.Name.Key) || a.foreign(node.Value)
	case *lang.Binding:
		return a.foreign(node.Value)
	case *lang.Line:
		return a.foreignLine(node)
	case *lang.Then:
		return a.foreignActions(node.Actions)
	case *lang.Set:
		return a.foreign(node.Target, node.Value)
	case *lang.Apply:
		return a.foreignCondition(node.Condition) || node.For != nil && a.foreign(node.For.Amount)
	case *lang.Remove:
		return a.foreignCondition(node.Condition)
	case *lang.Postpone:
		return a.foreign(node.By.Amount)
	case *lang.Roll:
		return a.foreign(node.Value)
	case *lang.If:
		return a.foreign(node.Condition)
	case *lang.While:
		return a.foreign(node.Condition)
	case *lang.On:
		return a.foreign(node.Condition)
	case *lang.Repeat:
		return a.foreign(node.Count)
	default:
		return false
	}
}

func (a adapter) foreignLine(node *lang.Line) bool {
	own := a.engine.Schema
	if _, declares := a.kindOf(node.Head); declares {
		return len(node.Phrases) > 0 && a.foreignModel(node.Phrases[0])
	}
	if node.Head.Quoted {
		return a.foreignActions(node.Phrases)
	}
	if command, isCommand := a.modded.Commands.Find(node.Head.Key); isCommand {
		bound, err := bindCommand(node, command)
		return err == nil && a.foreignAction(bound, &own.Commands)
	}
	return has(&a.modded.Kinds, node.Head.Key) || a.foreignActions(node.Phrases)
}

// foreignModel judges the Other of `Name like Other`.
func (a adapter) foreignModel(heading lang.Phrase) bool {
	_, rest, _ := heading.Name()
	_, rest, _ = rest.Name()
	model, _, given := rest.Name()
	return given && a.foreignName(model.Key)
}

// bindModded binds actions as the mods would have them, and leaves out those that are wrong even so.
func (a adapter) bindModded(phrases []lang.Phrase) []*boundAction {
	var actions []*boundAction
	for _, phrase := range phrases {
		name, rest, _ := phrase.Name()
		if declared, known := a.modded.Actions.Find(name.Key); known {
			if bound, err := bindArguments(declared, phrase.Span, rest); err == nil {
				actions = append(actions, bound)
			}
		}
	}
	return actions
}

func (a adapter) foreignActions(phrases []lang.Phrase) bool {
	return slices.ContainsFunc(a.bindModded(phrases), func(bound *boundAction) bool {
		return a.foreignAction(bound, &a.engine.Schema.Actions)
	})
}

func (a adapter) foreignAction(bound *boundAction, own *schema.Table[*schema.Action]) bool {
	declared, known := own.Named(bound.declared.Name)
	return !known || slices.ContainsFunc(bound.args, func(arg boundArg) bool {
		_, isOption := declared.Options.Named(arg.param.Name)
		return !isOption && !slices.Contains(bound.declared.Args, arg.param) || a.foreign(arg.expr)
	})
}

// foreign judges expressions, which may be nil.
func (a adapter) foreign(exprs ...lang.Expr) (found bool) {
	for _, expr := range exprs {
		if expr == nil {
			continue
		}
		walk(expr, func(part lang.Expr) {
			switch node := part.(type) {
			case *lang.Field:
				found = found || a.foreignField(node)
			case *lang.Is:
				found = found || a.foreignCondition(node.Condition)
			case *lang.Word:
				found = found || node.Builtin == "" && a.foreignName(node.Key)
			case *lang.Quote:
				found = found || a.foreignName(node.Name.Key)
			}
		})
	}
	return found
}

func (a adapter) foreignName(key string) bool {
	if _, known := a.named(key); known {
		return false
	}
	return a.lacking[key] || has(&a.modded.Items, key) || has(&a.modded.Options, key) || has(&a.modded.Conditions, key) ||
		slices.ContainsFunc(a.modded.Sets.All, func(words *schema.Set) bool { return has(&words.Words, key) })
}

func (a adapter) foreignCondition(name lang.Name) bool {
	_, err := a.condition(name)
	return err != nil && (a.lacking[name.Key] || has(&a.modded.Conditions, name.Key))
}

func (a adapter) foreignField(node *lang.Field) bool {
	modded, own := a.modded.Kinds.All, a.engine.Schema.Kinds.All
	if kind, known := a.kindBefore(node); known {
		modded, own = modded[kind:kind+1], own[kind:kind+1]
	}
	holds := func(kind *schema.Kind) bool { return has(&kind.Fields, node.Name.Key) }
	return slices.ContainsFunc(modded, holds) && !slices.ContainsFunc(own, holds)
}

// kindBefore returns the index of the kind that stands before a field's dot, where that can be told without playing.
func (a adapter) kindBefore(node *lang.Field) (int, bool) {
	if word, isWord := node.Of.(*lang.Word); isWord && word.Builtin == "last" {
		return schema.ResultKind, true
	} else if isWord && word.Builtin != "" {
		return schema.CombatantKind, true
	}
	name, _ := nameOf(node.Of)
	named, _ := a.named(name.Key)
	return int(named.Tag), named.Kind == value.Entity
}
