package check

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// warnOfUnpinned suggests a revision where a script expects what a seed's dice bring in a fight by tactics,
// since any corrected rule or tactic may change that.
func (c *checker) warnOfUnpinned(statements []*lang.Statement) {
	if c.in.Loaded == nil || c.in.Units[0].Revision != 0 || c.in.Units[0].Path != "" {
		return
	}
	var seeded, fought bool
	var first *lang.Statement
	c.in.Includes.WalkPlayed(statements, func(statement *lang.Statement) {
		switch node := statement.Node.(type) {
		case *lang.Seed:
			seeded = true
		case *lang.Fight:
			fought = true
		case *lang.Clock:
			fought = fought || node.Keyword == "auto" && statement.Rolls == nil
		case *lang.Expect:
			if word, bare := node.Condition.(*lang.Word); seeded && fought && first == nil && (!bare || word.Builtin != "over") {
				first = statement
			}
		}
	})
	if first != nil {
		c.warn(first.Bare, message.New("this expects what the seed's dice bring, which a corrected rule may change; `rules %s revision %d` keeps it so for good",
			"das erwartet, was die Würfel des Startwerts bringen, und eine korrigierte Regel kann es ändern; mit `regeln %s fassung %d` bleibt es für immer so",
			c.in.Schema.Name, c.in.Schema.Revision))
	}
}
