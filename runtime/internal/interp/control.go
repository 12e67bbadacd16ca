package interp

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
)

func (in *Interpreter) branch(node *lang.If) error {
	holds, err := in.Eval.Truth(node.Condition)
	if err != nil {
		return err
	}
	if holds {
		return in.ExecAll(node.Body)
	}
	return in.ExecAll(node.Else)
}

func (in *Interpreter) repeat(node *lang.Repeat) error {
	count, err := in.Eval.Int(node.Count)
	if err != nil {
		return err
	}
	if count < 0 || count > budget.MaxSteps {
		return lang.Errorf(node.Count.Place(), "a block repeats 0 to %d times, not %d", "ein Block wiederholt sich 0- bis %d-mal, nicht %d-mal", budget.MaxSteps, count)
	}
	for begun := in.Budget.Effort; count > 0; count-- {
		before := in.Budget.Effort
		if err := in.iterate(node.Body); err != nil {
			return err
		}
		if err := in.Budget.AddRules(); err != nil && count > 1 {
			return err
		}
		if err := budget.CheckAhead(in.Budget.Effort-begun, in.Budget.Effort-before, count-1); err != nil {
			return err
		}
	}
	return nil
}

func (in *Interpreter) while(node *lang.While) error {
	// Nothing leaves a loop but its condition or a failure, so one that is always true gets only so many rounds to fail.
	const endlessRounds = 1000
	turns := in.State.Turns
	for round := 0; ; round++ {
		if holds, err := in.Eval.Truth(node.Condition); err != nil || !holds {
			return err
		}
		if round == endlessRounds && resolve.IsConstant(node.Condition) {
			return lang.Errorf(node.Condition.Place(), "this is always true, so the loop would never end and only run into the limit of %d statements",
				"das ist immer wahr; die Schleife würde nie enden und nur an die Grenze von %d Anweisungen stoßen", budget.MaxSteps)
		}
		if in.State.Turns-turns > engine.TurnsEach*int64(len(in.State.Combatants)) {
			return lang.Errorf(node.Condition.Place(), "this loop has played %d turns for each combatant, after which a fight is a draw",
				"diese Schleife hat %d Züge je Kämpfer gespielt; danach gilt ein Kampf als unentschieden", engine.TurnsEach)
		}
		if err := in.iterate(node.Body); err != nil {
			return err
		}
	}
}

// iterate plays a loop's body once. An empty one counts as a statement, so that no loop is free.
func (in *Interpreter) iterate(body []*lang.Statement) error {
	if len(body) == 0 {
		return in.Budget.Step()
	}
	return in.ExecAll(body)
}

func (in *Interpreter) forEach(node *lang.For) error {
	if in.Recorder.Recording() {
		in.Dice.Log.Take()
	}
	items, err := in.Eval.Loop(node)
	if err != nil {
		return err
	}
	record := in.Recorder.Loop(node, items)
	for i, item := range items {
		if err := in.Names.SetVariable(node.Variable, item); err != nil {
			return err
		}
		in.loops.note(node.Variable, true)
		record(i)
		if err := in.iterate(node.Body); err != nil {
			return err
		}
	}
	return nil
}

func (in *Interpreter) loop(body []*lang.Statement, play func() error) error {
	return in.Budget.Loop(func() error { return in.loops.within(body, play) })
}
