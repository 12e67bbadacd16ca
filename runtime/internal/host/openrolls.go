package host

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/symbolic"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

var errInvalid = errors.New("a cached call may have told an open roll from a number")

// openRolls is the sandbox.Solver of cached play. A roll's total goes into the Notes of its call, and Lua gets a symbol.
// Each question about that is an operation, so a tree forks into miss and hit, and not into twenty faces.
type openRolls struct {
	rules *Rules
	// settle answers a question, which is its argument. It is by memo.Op.About.
	settle [1 + len(memo.Notes{})]memo.Op
	// runs are the calls of the step that have rolled, the latest last. rolled counts their rolls.
	runs   []rollingRun
	rolled int
	// rollers are the rules that were seen to return a symbol in this step.
	rollers []*rule
	// invalid holds once Lua may have told a symbol from a number. From then on it sees its rolls.
	invalid bool
}

// rollingRun is one run of a function. Its notes hold the rolls from the first on, of which it has made so many.
type rollingRun struct {
	id           uint64
	first, count int
	facts        symbolic.Facts
}

// deferredNumber is a number that the notes of a call decide, and maybe a question about it.
type deferredNumber struct {
	number   symbolic.Number
	first    int
	question symbolic.Question
}

func (r *deferredNumber) in(notes *memo.Notes) int64 { return r.number.At(notes[:], r.first) }

func newOpenRolls(rules *Rules) *openRolls {
	o := &openRolls{rules: rules}
	for about := range o.settle {
		o.settle[about] = memo.Op{About: uint8(about), Run: func(args []value.Value) (value.Value, error) {
			asked := args[0].Opaque().(*deferredNumber)
			return value.OfInt(asked.question.Answer(asked.in(rules.memo.Notes()))), nil
		}}
	}
	return o
}

// hiding turns the operation that rolls into one that takes the place of a note as its fourth argument.
// It answers None, unless the total is too large for a symbol.
func (o *openRolls) hiding(roll operation) operation {
	return func(args []value.Value) (value.Value, error) {
		total, err := roll(args)
		if err != nil || max(total.N, -total.N) > symbolic.MaxTotal {
			return total, err
		}
		o.rules.memo.Notes()[args[3].N] = total.N
		return value.Value{}, nil
	}
}

// roll asks for an operation of hiding, and returns nil if this roll is to be seen.
func (o *openRolls) roll(hide *memo.Op, args []value.Value) lua.LValue {
	rs := o.rules
	if !rs.memo.Recording() || o.invalid || rs.exploration.explorer != nil {
		return nil
	}
	run := o.running()
	if run == nil {
		o.runs = append(o.runs, rollingRun{id: rs.memo.RunID(), first: o.rolled})
		o.rolled, run = o.rolled+len(memo.Notes{}), &o.runs[len(o.runs)-1]
	}
	if run.count == len(memo.Notes{}) {
		return nil
	}
	run.count++
	roll := symbolic.OfRoll(run.first + run.count - 1)
	if total := rs.ask(hide, args[0], args[1], args[2], value.OfInt(run.count-1)); !total.IsNone() {
		return rs.lua(total)
	}
	return rs.vm.NewSymbol(roll, o, rs.passesSymbols)
}

// running returns nil unless the function that runs has rolled. It lets go of those that have returned to it.
func (o *openRolls) running() *rollingRun {
	id := o.rules.memo.RunID()
	for len(o.runs) > 0 && o.runs[len(o.runs)-1].id > id {
		o.runs = o.runs[:len(o.runs)-1]
	}
	if last := len(o.runs) - 1; last >= 0 && o.runs[last].id == id {
		return &o.runs[last]
	}
	return nil
}

// own returns nil for a number that another call has rolled, which invalidates the step.
func (o *openRolls) own(n symbolic.Number) (*deferredNumber, *rollingRun) {
	run := o.running()
	if run == nil || !n.Within(run.first, run.count) {
		o.Invalidate()
		return nil, nil
	}
	return &deferredNumber{number: n, first: run.first}, run
}

// Settle implements sandbox.Solver.
func (o *openRolls) Settle(n symbolic.Number, q symbolic.Question) (_ int64, err error) {
	asked, run := o.own(n)
	if asked == nil {
		return 0, errInvalid
	}
	total := asked.in(o.rules.memo.Notes())
	asked.question = q
	if o.rules.memo.Recording() && run.facts.Learn(n, q, total) {
		op := &o.settle[0]
		if roll, only := n.OnlyRoll(); only {
			op = &o.settle[1+roll-run.first]
		}
		_, err = o.rules.memo.Ask(op, value.OfOpaque(asked))
	}
	return total, err
}

// Sample implements sandbox.Solver.
func (o *openRolls) Sample(n symbolic.Number) int64 {
	if asked, _ := o.own(n); asked != nil {
		return asked.in(o.rules.memo.Notes())
	}
	return 0
}

// Invalidate implements sandbox.Solver.
func (o *openRolls) Invalidate() {
	o.invalid = true
	o.rules.memo.Forget()
}

// deferred returns a value that stands for a symbol in an operation's arguments, or None if this is none of its own.
func (o *openRolls) deferred(v lua.LValue) value.Value {
	if symbol, ok := v.(*sandbox.Symbol); ok && o.rolled > 0 {
		if asked, _ := o.own(symbol.Number()); asked != nil {
			return value.OfOpaque(asked)
		}
	}
	return value.Value{}
}

// completeResult completes a result with the numbers that were deferred.
func completeResult(draft *state.Draft) value.Value {
	if !slices.ContainsFunc(draft.Record.Items(), func(item value.Value) bool { return item.Kind == value.Opaque }) {
		return draft.Record
	}
	result, items := draft.Record.Blank()
	for i, item := range draft.Record.Items() {
		if item.Kind == value.Opaque {
			item = value.OfInt(item.Opaque().(*deferredNumber).in((*memo.Notes)(&draft.Numbers)))
		}
		items[i] = item
	}
	return result
}

// inlineFormulas picks the rules that only compute with their arguments, and would gain nothing by a tree.
func (o *openRolls) inlineFormulas() {
	for _, r := range o.rules.all {
		r.inline = r.function != nil && sandbox.OnlyComputes(r.function)
	}
}

// noteResults looks at what a rule returns from a call with a tree of its own, which has to decide any symbol.
func (o *openRolls) noteResults(r *rule, results []lua.LValue) {
	if o.rolled > 0 && slices.ContainsFunc(results, isOpen) {
		o.rollers = append(o.rollers, r)
	}
}

// end follows a step.
func (o *openRolls) end() {
	for _, r := range o.rollers {
		r.inline = true
		o.rules.memo.Forget()
	}
	o.rollers = o.rollers[:0]
	o.runs, o.rolled = o.runs[:0], 0
	o.rules.vm.EndSymbols()
}
