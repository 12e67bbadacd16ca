package check

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

func (c *checker) tactic(statement *lang.Statement, node *lang.Tactic) {
	if known := c.in.State.Lookup(node.Name.Key); (c.conditional == 0 || known.Tactic == nil || known.TacticShipped) && !c.execute(statement) {
		c.broken[node.Name.Key] = true
	}
	c.usage.declare(node.Name, false)
	c.deferred = append(c.deferred, func() {
		c.conditional++
		for _, line := range node.Lines {
			c.tacticLine(&line)
		}
		c.conditional--
	})
}

func (c *checker) tacticLine(line *lang.TacticLine) {
	if line.Answer != nil {
		if err := c.in.Questions().CheckQuestion(line.Question); err != nil {
			c.report(err)
			return
		}
		c.report(c.in.Questions().CheckAnswer(line.Question, line.Answer))
	}
	c.exprs().TacticCondition(line)
	c.phrases(line.Actions)
}

// rolls checks a clause's purposes now, and its named answers once all is declared.
func (c *checker) rolls(clause []lang.Fix) {
	_, err := fate.NewFixed(clause, c.in.Schema)
	c.report(err)
	for _, fix := range clause {
		for _, face := range fix.Faces {
			if face.Answer != nil {
				c.deferred = append(c.deferred, func() { c.report(c.in.Questions().CheckAnswer(lang.Name{}, face.Answer)) })
			}
		}
	}
}

func (c *checker) checkTacticLater(entity *state.Entity, name lang.Name) {
	if group := c.in.State.Lookup(name.Key).Group; len(group) > 0 {
		entity = c.in.State.Entity(group[0])
	}
	if entity == nil || !entity.IsCombatant() {
		return
	}
	c.deferred = append(c.deferred, func() {
		if named := entity.Values[schema.TacticField]; !c.broken[lang.Fold(named.Text())] {
			_, err := c.in.Names.TacticOf(entity)
			c.report(err)
		}
	})
}
