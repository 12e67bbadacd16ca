package interp

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
)

// Exec plays a statement. After an error the caller must roll the state back.
func (in *Interpreter) Exec(statement *lang.Statement) error {
	statement = in.Meant(statement)
	told := in.Events.Len()
	for _, fix := range statement.Rolls {
		in.Budget.Add(len(fix.Faces), budget.PerDie)
	}
	err := in.Budget.Step()
	if err == nil && in.Hooks.Statement != nil {
		err = in.Hooks.Statement(statement)
	} else if err == nil {
		err = in.Dispatch(statement)
	}
	if err != nil {
		in.Events.Discard(told)
		return diag.Locate(err, statement.Bare)
	}
	if in.Loaded != nil {
		in.Engine.TellOutcome()
	}
	in.Events.Flush()
	return nil
}

// Meant is [resolve.Names.Meant], also before any rules are loaded.
func (in *Interpreter) Meant(statement *lang.Statement) *lang.Statement {
	var names *resolve.Names
	if in.Loaded != nil {
		names = in.Names
	}
	return names.Meant(statement)
}

// ExecAll plays statements up to the first error.
func (in *Interpreter) ExecAll(statements []*lang.Statement) error {
	for _, statement := range statements {
		if err := in.Exec(statement); err != nil {
			return err
		}
	}
	return nil
}

// Dispatch plays a statement by its kind, with the dice that its rolls clause fixes.
func (in *Interpreter) Dispatch(statement *lang.Statement) error {
	switch statement.Node.(type) {
	case *lang.Odds, *lang.Refuse: // these fix their dice themselves
	default:
		if len(statement.Rolls) > 0 && in.Loaded == nil {
			return diag.NoRules(statement.Bare)
		} else if len(statement.Rolls) > 0 {
			return withRolls(in.Game, statement.Rolls, func() error { return in.execCompound(statement) })
		}
	}
	return in.execCompound(statement)
}

// execCompound plays the statements that hold others or need no rules, and hands on the rest.
func (in *Interpreter) execCompound(statement *lang.Statement) error {
	switch node := statement.Node.(type) {
	case *lang.Rules:
		return in.loadRules(node)
	case *lang.Include:
		return in.include(node)
	case *lang.Seed:
		return in.SetSeed(node)
	case *lang.Table:
		return in.table(statement, node)
	case *lang.Amend:
		return in.table(statement, &lang.Table{Keyword: "amend"})
	}
	if in.Loaded == nil {
		return diag.NoRules(statement.Bare)
	}
	switch node := statement.Node.(type) {
	case *lang.Mod:
		return in.loadMod(node)
	case *lang.If:
		return in.branch(node)
	case *lang.Repeat:
		return in.loop(node.Body, func() error { return in.repeat(node) })
	case *lang.While:
		return in.loop(node.Body, func() error { return in.while(node) })
	case *lang.For:
		return in.loop(node.Body, func() error { return in.forEach(node) })
	case *lang.Test:
		return in.hypothetically(func() error { return in.test(node) })
	case *lang.Refuse:
		return in.hypothetically(func() error { return in.refuse(node, statement.Rolls) })
	case *lang.Whatif:
		return in.hypothetically(func() error { return in.whatif(node) })
	case *lang.Odds:
		if in.InTrigger() && in.Odds.OfFight(node) {
			return noTurnsHere(statement.Bare)
		}
		return in.Guarded(statement, func() error { return in.Odds.Play(statement, node, in.Recorder.Recording()) })
	case *lang.Fight:
		return in.untold(func() error { return in.Guarded(statement, func() error { return in.fight(statement, node) }) })
	}
	return in.Guarded(statement, func() error { return in.execSimple(statement) })
}

// Guarded plays something that may run Lua, and then makes sure that Lua has kept nothing.
func (in *Interpreter) Guarded(statement *lang.Statement, play func() error) error {
	if in.InTrigger() {
		return play()
	}
	in.Dice.Log.Take()
	err := play()
	if leak := in.Host.CheckStateless(); err == nil {
		err = diag.Locate(leak, statement.Bare)
	}
	return err
}

// execSimple plays a statement that holds no others, and records it.
func (in *Interpreter) execSimple(statement *lang.Statement) error {
	var err error
	switch node := statement.Node.(type) {
	case *lang.Line:
		return in.line(statement, node)
	case *lang.Clock:
		return in.clock(statement, node)
	case *lang.Binding:
		return in.define(statement, node)
	case *lang.Option:
		return in.declarer.option(statement, node)
	case *lang.Tactic:
		return in.declareTactic(statement, node)
	case *lang.On:
		return in.triggers.add(statement, node)
	case *lang.Then:
		err = in.then(node)
	case *lang.Terrain:
		err = in.gm.terrain(node)
	case *lang.Set:
		err = in.gm.set(node.Target, node.Value)
	case *lang.Apply:
		if err = in.DeclareFreeCondition(node.Condition); err == nil {
			err = in.gm.apply(node)
		}
	case *lang.Remove:
		err = in.gm.remove(node)
	case *lang.Postpone:
		err = in.gm.postpone(node)
	case *lang.Roll:
		err = in.gm.roll(node)
	case *lang.Say:
		err = in.gm.say(node)
	case *lang.Expect:
		return expect(in.Eval, node)
	default:
		err = lang.Errorf(statement.Bare, "this statement cannot be played here", "diese Anweisung lässt sich hier nicht spielen")
	}
	return in.Recorder.Statement(statement, err)
}

// table hands a view or a word of the REPL to whoever shows the session.
func (in *Interpreter) table(statement *lang.Statement, node *lang.Table) error {
	if node.Keyword == "dice" || node.Keyword == "control" {
		return in.assignPlayers(statement, node)
	}
	if in.config.OnTable != nil {
		in.Budget.Add(len(in.State.Combatants)+1, budget.PerView)
		in.Events.Flush()
		return in.config.OnTable(statement)
	}
	if Skippable(node) {
		return nil
	}
	return lang.Errorf(statement.Bare, "this word belongs to the REPL, not in a script", "dieses Wort gehört in die REPL, nicht in ein Skript")
}

// Skippable reports whether a word may stand in a script that nobody shows.
func Skippable(node *lang.Table) bool {
	return slices.Contains([]string{"status", "timeline", "map", "why", "actions", "advise", "dice", "control"}, node.Keyword)
}

// withRolls plays something with the dice that a rolls clause fixes, all of which it must use.
func withRolls(g *game.Game, clause []lang.Fix, play func() error) error {
	fixed, err := fate.NewFixed(clause, g.Schema)
	if err != nil {
		return err
	}
	thrown := &fate.Log{Source: fixed}
	pop := g.Dice.Push(func(below fate.Source) fate.Source {
		fixed.Rest = below
		return thrown
	})
	err = play()
	pop()
	if err != nil {
		return err
	}
	return g.Names.CheckUsed(fixed, unusedFace(thrown.Take()))
}

// unusedFace says that a face was not used, and which dice were thrown.
func unusedFace(thrown string) message.Text {
	const longest = 400
	if thrown == "" {
		return message.New("this face was not used; no die was thrown", "diese Augenzahl wurde nicht gebraucht; kein Würfel fiel")
	}
	if utf8.RuneCountInString(thrown) > longest {
		thrown = fmt.Sprintf("%.*s …", longest, thrown)
	}
	return message.New("this face was not used; the dice thrown were: %s", "diese Augenzahl wurde nicht gebraucht; geworfen wurde: %s", thrown)
}
