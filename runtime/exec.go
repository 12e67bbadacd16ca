package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

const (
	maxWork = 10_000_000
	// workBetweenPolls is how often the context is asked whether to stop.
	workBetweenPolls = 256
)

// exec plays a statement. After an error the caller must roll the state back.
func (s *Session) exec(statement *lang.Statement) error {
	kept, depth := len(s.pending), s.beginEffort(statement)
	err := s.spend()
	if err == nil && s.trial != nil {
		err = s.dispatchInRun(statement)
	} else if err == nil {
		err = s.withRolls(statement, s.dispatch)
	}
	if s.effort.depth = depth; err != nil {
		s.discard(kept)
		return locate(err, statement.Bare)
	}
	if s.engine != nil {
		s.tellOutcome()
	}
	s.flush()
	return nil
}

func (s *Session) execAll(statements []*lang.Statement) error {
	for _, statement := range statements {
		if err := s.exec(statement); err != nil {
			return err
		}
	}
	return nil
}

// spend counts a statement, a turn or a step against the limit of a run.
func (s *Session) spend() error {
	s.work++
	if s.work > maxWork {
		return message.New("this run has played %d statements and turns, which is the limit; does a loop never end?",
			"dieser Lauf hat %d Anweisungen und Züge gespielt, mehr sind nicht erlaubt; endet eine Schleife nie?", maxWork)
	}
	if s.work%workBetweenPolls == 0 && s.ctx.Err() != nil {
		return s.ctx.Err()
	}
	return s.weighRules()
}

// dispatch plays the statements that hold others or need no rules, and hands on the rest.
func (s *Session) dispatch(statement *lang.Statement) error {
	switch node := statement.Node.(type) {
	case *lang.Rules:
		return s.loadRules(node)
	case *lang.Include:
		return s.include(node)
	case *lang.Seed:
		return s.setSeed(node)
	case *lang.Table:
		return s.table(statement, node)
	case *lang.Amend:
		return s.table(statement, &lang.Table{Keyword: "amend"})
	}
	if s.engine == nil {
		return needRules(statement.Bare)
	}
	switch node := statement.Node.(type) {
	case *lang.Mod:
		return s.loadMod(node)
	case *lang.If:
		return s.branch(node)
	case *lang.Repeat:
		return s.looping(node.Body, func() error { return s.repeat(node) })
	case *lang.While:
		return s.looping(node.Body, func() error { return s.while(node) })
	case *lang.For:
		return s.looping(node.Body, func() error { return s.forEach(node) })
	case *lang.Test:
		return s.supposed(func() error { return s.test(node) })
	case *lang.Refuse:
		return s.supposed(func() error { return s.refuse(node, statement.Rolls) })
	case *lang.Whatif:
		return s.supposed(func() error { return s.whatif(node) })
	case *lang.Odds:
		return s.guarded(statement, func() error { return s.odds(statement, node) })
	case *lang.Fight:
		return s.guarded(statement, func() error { return s.fight(statement, node) })
	}
	return s.guarded(statement, func() error { return s.execSimple(statement) })
}

// guarded plays something that may run Lua, and then makes sure that Lua has kept nothing.
func (s *Session) guarded(statement *lang.Statement, play func() error) error {
	if s.staging {
		return play()
	}
	s.log.Take()
	err := play()
	if leak := s.engine.CheckStateless(); err == nil {
		err = locate(leak, statement.Bare)
	}
	return err
}

// execSimple plays a statement that holds no others, and records it.
func (s *Session) execSimple(statement *lang.Statement) error {
	var err error
	switch node := statement.Node.(type) {
	case *lang.Line:
		return s.line(statement, node)
	case *lang.Clock:
		return s.clock(statement, node)
	case *lang.Binding:
		return s.define(statement, node)
	case *lang.Option:
		return s.setOption(statement, node)
	case *lang.Tactic:
		return s.declareTactic(statement, node)
	case *lang.On:
		return s.addTrigger(statement, node)
	case *lang.Then:
		err = s.then(node)
	case *lang.Terrain:
		err = s.markTerrain(node)
	case *lang.Set:
		err = s.set(node.Target, node.Value)
	case *lang.Apply:
		err = s.apply(node)
	case *lang.Remove:
		err = s.remove(node)
	case *lang.Postpone:
		err = s.postpone(node)
	case *lang.Roll:
		err = s.roll(node)
	case *lang.Say:
		err = s.say(node)
	case *lang.Expect:
		return s.expect(node)
	default:
		err = fault(statement.Bare, "this statement cannot be played here", "diese Anweisung lässt sich hier nicht spielen")
	}
	if err == nil {
		s.recordLine(statement.Bare.Excerpt())
	}
	return err
}

// table hands a view or a word of the REPL to whoever shows the session.
func (s *Session) table(statement *lang.Statement, node *lang.Table) error {
	if node.Keyword == "dice" || node.Keyword == "control" {
		return s.seat(statement, node)
	}
	if s.options.OnTable != nil {
		s.flush()
		return s.options.OnTable(statement)
	}
	if passedOver(node) {
		return nil
	}
	return fault(statement.Bare, "this word belongs to the REPL, not in a script", "dieses Wort gehört in die REPL, nicht in ein Skript")
}

// passedOver reports whether a word may stand in a script that nobody shows.
func passedOver(node *lang.Table) bool {
	switch node.Keyword {
	case "status", "timeline", "map", "why", "actions", "dice", "control":
		return true
	}
	return false
}
