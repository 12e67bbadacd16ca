package runtime

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/diag"
)

// Advice is what an Actor of a Side had best do at a Time: its Lines, the best first, and a Reason for that one, which may be zero.
// ByCost says that the fight is all but won or lost, so that the order is by lives and health. Compared counts the lines
// that were played out, in so many Rollouts. If it was Interrupted, it is the best so far.
type Advice = advice.Advice

// AdvisedLine is one line of an [Advice], whose Text can be typed, or the Answer at a position of a [Choice], from 1.
// Chance is that of the side's victory if all play by their tactics afterwards, and Error its 95% margin. Dead, Down and
// HealthLost are the side's means at the end. Tactic marks what would be played by itself, and Tied what cannot be told from the best.
type AdvisedLine = advice.Line

// AdviceOptions have the number of Workers, or 0 for the usual, and OnProgress as [SimOptions] has it. Neither has a bearing on the result.
type AdviceOptions = advice.Options

// Meant returns a statement as the session would play it now. The parser takes `advise` and `review` for names; they
// become a [lang.Table] here, unless something else is so called.
func (s *Session) Meant(statement *lang.Statement) *lang.Statement { return s.interp.Meant(statement) }

// Advise answers what follows the word `advise`: nothing, or the name of the one whose turn is at hand.
// It takes a few seconds, changes nothing, and does not depend on the seed.
// If the context ends, its error comes with the best so far, or with nil.
func (s *Session) Advise(ctx context.Context, about lang.Phrase, options AdviceOptions) (*Advice, error) {
	if s.schema() == nil {
		return nil, diag.NoRules(about.Span)
	}
	who, err := s.inspector().Combatant(about)
	if err != nil {
		return nil, diag.NotRefused(diag.Locate(err, about.Span))
	}
	s.interp.Budget.Add(1, budget.PerAdvice)
	found, err := s.adviser.Turn(ctx, who, options)
	return found, diag.Locate(err, about.Span)
}

// AdviseAnswer is Advise for the choice at which [Session.Interrupt] has broken a statement off. Its lines are all answers.
func (s *Session) AdviseAnswer(ctx context.Context, at Progress, options AdviceOptions) (*Advice, error) {
	if at.question == nil {
		return nil, message.New("there is nothing to choose here", "hier gibt es nichts zu wählen")
	}
	return s.adviser.Question(ctx, at.question, options)
}
