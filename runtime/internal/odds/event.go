package odds

import (
	"math/big"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// describe returns a finding as the event "odds" holds it.
func (s *Solver) describe(node *lang.Odds, found finding) *event.Odds {
	told := &event.Odds{
		Success: found.Rounded(found.success), Unmade: found.Rounded(found.unmade), Fight: found.fight,
		Near: found.Near, Samples: found.Samples, Endless: found.Obstacle == falls.Endless,
	}
	for _, drop := range found.drops {
		told.Drops = append(told.Drops, event.Drop{Combatant: drop.Combatant, Chance: found.Rounded(drop.Chance)})
	}
	if node.Fight != nil {
		told.Line, told.OfFight = node.Fight.Excerpt(), true
	}
	if node.Line != nil {
		line := node.Line.Head.Span
		line.End = node.Line.Phrases[len(node.Line.Phrases)-1].End
		told.Line = line.Excerpt()
	}
	if node.Question != nil {
		told.Question = node.Question.Place().Excerpt()
	}
	for _, outcome := range found.Outcomes {
		if v := outcome.Value; v.IsNumber() || v.Kind == value.Truth {
			told.Outcomes = append(told.Outcomes, event.Outcome{Number: v.Rat(), IsTruth: v.Kind == value.Truth, Chance: found.Rounded(outcome.Chance)})
		} else {
			told.Outcomes = append(told.Outcomes, event.Outcome{Text: s.eval.Show(v), Chance: found.Rounded(outcome.Chance)})
		}
	}
	if found.Numeric() {
		told.Mean = found.mean()
	}
	if found.Samples > 0 {
		told.ChanceError = asShown(found.ChanceMargin())
		if found.Numeric() {
			told.MeanError = asShown(found.Margin())
		}
	}
	return told
}

const marginDigits = 2

func asShown(margin *big.Float) *big.Rat {
	shown, _ := new(big.Rat).SetString(margin.Text('g', marginDigits))
	return shown
}

// fieldsOf returns the plain fields of the event "odds", which docs/odds.md lists.
func fieldsOf(told *event.Odds) map[string]any {
	var outcomes, drops []any
	for _, outcome := range told.Outcomes {
		outcomes = append(outcomes, map[string]any{"value": plainValue(outcome), "chance": outcome.Chance.RatString()})
	}
	fields := map[string]any{"outcomes": outcomes, "estimate": told.Samples > 0}
	for _, each := range told.Drops {
		drops = append(drops, map[string]any{"combatant": each.Combatant, "chance": each.Chance.RatString()})
		fields["drops"] = drops
	}
	for name, text := range map[string]string{"line": told.Line, "question": told.Question} {
		if text != "" {
			fields[name] = text
		}
	}
	for name, number := range map[string]*big.Rat{"success": told.Success, "unmade": told.Unmade, "mean": told.Mean} {
		if number != nil {
			fields[name] = number.RatString()
		}
	}
	for name, margin := range map[string]*big.Rat{"chance_error": told.ChanceError, "error": told.MeanError} {
		if margin != nil {
			fields[name] = new(big.Float).SetRat(margin).Text('g', marginDigits)
		}
	}
	if told.Near {
		fields["tolerance"] = "1e-9"
	}
	if told.Fight != nil {
		addFightFields(fields, told.Fight)
	}
	if told.Samples > 0 {
		fields["samples"], fields["cause"] = int64(told.Samples), string(falls.TooMany)
		if told.Endless {
			fields["cause"] = string(falls.Endless)
		}
	}
	return fields
}

func addFightFields(fields map[string]any, told *event.FightOdds) {
	var sides []any
	for _, each := range told.Sides {
		sides = append(sides, map[string]any{"side": each.Side, "chance": each.Chance.RatString()})
	}
	fields["sides"], fields["draw"], fields["undecided"], fields["clock"] = sides, told.Draw.RatString(), told.Undecided.RatString(), told.Clock
}

func plainValue(outcome event.Outcome) any {
	switch {
	case outcome.Number == nil:
		return outcome.Text
	case outcome.IsTruth:
		return outcome.Number.Sign() != 0
	case value.OfRat(outcome.Number).Kind == value.Int:
		return outcome.Number.Num().Int64()
	default:
		return outcome.Number.RatString()
	}
}
