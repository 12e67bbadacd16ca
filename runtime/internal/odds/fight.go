package odds

import (
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/odds/chain"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/odds/search"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// fightLimits returns those of a fight of so many combatants, who with their weapons, spells and the like are so many things.
func fightLimits(combatants, things int) (search.Limits, chain.Limits) {
	const mostSolved, crowdShare, fewThings = 3, 8, 20
	// A tactic weighs each thing against each other, so a step takes longer by their square.
	cost := max(1, things*things/(fewThings*fewThings))
	share := 1
	if combatants > mostSolved { // these are seldom solved, and should not wait long for their estimate
		share = max(crowdShare, cost)
	}
	return search.Limits{Limits: falls.Limits{Paths: 600_000 / share, Breadth: 30_000, States: 50_000}, Samples: 10_000, Steps: 400_000 / cost},
		chain.Limits{Frames: 5000 / share, States: 1_000_000 / share, Links: 15_000_000 / share, Work: 1_000_000_000 / share}
}

// meant returns an odds line as the script means it: `odds fight` asks about a name, if it has one that reads so.
func (s *Solver) meant(node *lang.Odds) *lang.Odds {
	if node.Fight == nil || node.Fight.Until != nil || node.Question != nil {
		return node
	}
	if _, named := s.Names.Named(node.Fight.Word.Key); !named {
		return node
	}
	return &lang.Odds{Question: &lang.Word{Name: node.Fight.Word}}
}

// OfFight reports whether an odds line plays a fight.
func (s *Solver) OfFight(node *lang.Odds) bool { return s.meant(node).Fight != nil }

// playsScript reports whether an odds line may play other parts of the script.
func (s *Solver) playsScript(statement *lang.Statement) bool {
	return s.OfFight(statement.Node.(*lang.Odds)) && (len(s.State.Triggers) > 0 || len(s.State.Tactics()) > 0)
}

// Postpone plays an odds line that stands in a fight whose odds are being found. Those can then only be estimated.
func (s *Solver) Postpone(statement *lang.Statement) error {
	if err := s.finder.Interrupt(); err != nil {
		return err
	}
	return s.Defer(statement, false)
}

// fightTrial is the rest of a fight, and what is asked of it.
type fightTrial struct {
	*Solver
	until, question lang.Expr
	// known is the highest ID before the fight.
	known value.ID
}

// The positions in the answer of a fight without a question.
const (
	fightLength = iota
	// fightWinner is the name of a side, None for a draw, or false if the fight was stopped.
	fightWinner
	fightDropped
)

func (s *Solver) oddsOfFight(node *lang.Odds, fixed *fate.Fixed) (finding, error) {
	trial := fightTrial{Solver: s, until: node.Fight.Until, question: node.Question, known: value.ID(s.State.Count())}
	if s.playsScript(&lang.Statement{Node: node}) {
		_, _ = s.Reading() // one search cannot run inside another; a failure is for whoever reads these odds
	}
	standing := slices.DeleteFunc(s.State.Everyone().Items(), func(combatant value.Value) bool { return !s.canFight(combatant) })
	for _, combatant := range standing {
		s.State.Edit(combatant.ID()).Tally.Dropped = false
	}
	all, err := trial.solve(fixed, len(standing))
	if err != nil || node.Question != nil {
		return finding{Odds: all}, err
	}
	part := func(i int) search.Odds {
		return all.Map(func(answer value.Value) value.Value { return answer.Items()[i] })
	}
	found, dropped := finding{Odds: part(fightLength), fight: s.endsOf(part(fightWinner))}, part(fightDropped)
	for _, combatant := range standing {
		chance := dropped.Chance(func(down value.Value) bool { return slices.Contains(down.Items(), combatant) })
		found.drops = append(found.drops, event.Drop{Combatant: s.State.Entity(combatant.ID()).Name, Chance: chance})
	}
	return found, nil
}

// endsOf lists the sides that have members now, and any other that may win.
func (s *Solver) endsOf(winners search.Odds) *event.FightOdds {
	chanceOf := func(end value.Value) *big.Rat {
		return winners.Rounded(winners.Chance(func(winner value.Value) bool { return value.Equal(winner, end) }))
	}
	ends := &event.FightOdds{Draw: chanceOf(value.Value{}), Undecided: chanceOf(value.OfTruth(false)), Clock: s.Schema.Game.Clock}
	var names []string
	for i, side := range s.State.Sides {
		if len(s.State.Members(i)) > 0 {
			names = append(names, side.Name)
		}
	}
	for _, winner := range winners.Outcomes {
		if winner.Value.Kind == value.Text && !slices.Contains(names, winner.Value.Text()) {
			names = append(names, winner.Value.Text())
		}
	}
	for _, name := range names {
		ends.Sides = append(ends.Sides, event.SideOdds{Side: name, Chance: chanceOf(value.OfText(name))})
	}
	return ends
}

func (t fightTrial) solve(fixed *fate.Fixed, combatants int) (found search.Odds, err error) {
	effort, limits := fightLimits(combatants, t.State.Count()-len(t.Schema.Items.All))
	outer, steps := t.eval.Scope, 0
	t.eval.Scope = eval.Scope{}
	t.Autoplay(func(policy engine.Policy) {
		fight := chain.Fight{Game: t.Game, Policy: policy, Done: t.done, Answer: t.answer}
		found, err = search.SolveOrSample(t.Game, fixed, effort, func() (search.Odds, error) {
			ends, err := chain.Solve(fight, t.finder, falls.Question{Fixed: fixed, Limits: effort.Limits}, limits)
			steps += ends.Steps
			if err != nil {
				return search.Odds{}, err
			}
			return search.OfChances(ends.Answers, ends.Chances)
		}, func() (value.Value, int, error) {
			answer, err := fight.Play()
			steps += int(t.Budget.Steps)
			return answer, int(t.Budget.Steps), err
		})
	})
	t.eval.Scope = outer
	t.Budget.AddOdds(int64(steps))
	return found, err
}

func (t fightTrial) done() (bool, error) {
	if over, _ := t.Engine.Outcome(); over || t.until == nil {
		return over, nil
	}
	return t.eval.Truth(t.until)
}

func (t fightTrial) answer(stopped bool) (value.Value, error) {
	if t.question != nil {
		answer, err := t.eval.Rolled(t.question)
		return t.lasting(answer, t.known), err
	}
	var winner value.Value
	if over, side := t.Engine.Outcome(); side != state.NoSide {
		winner = value.OfText(t.State.Sides[side].Name)
	} else if !over && stopped {
		winner = value.OfTruth(false)
	}
	dropped := slices.DeleteFunc(t.State.Everyone().Items(), func(combatant value.Value) bool {
		return combatant.ID() > t.known || !t.State.Entity(combatant.ID()).Tally.Dropped
	})
	return value.OfList([]value.Value{fightLength: value.OfInt(t.Engine.Length()), fightWinner: winner, fightDropped: value.OfList(dropped)}), nil
}
