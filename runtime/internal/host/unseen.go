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

var errSpoilt = errors.New("a cached call may have told an unseen roll from a number")

// unseenRolls is the sandbox.Solver of cached play. A roll's total goes into the Notes of its call, and Lua gets a symbol.
// Each question about that is an operation, so a tree forks into miss and hit, and not into twenty faces.
type unseenRolls struct {
	rules *Rules
	// settle answers a question, which is its argument. It is by memo.Op.About.
	settle [1 + len(memo.Notes{})]memo.Op
	// runs are the calls of the step that have rolled, the latest last. rolled counts their rolls.
	runs   []unseenRun
	rolled int
	// rollers are the rules that were seen to return a symbol in this step.
	rollers []*rule
	// spoilt holds once Lua may have told a symbol from a number. From then on it sees its rolls.
	spoilt bool
}

// unseenRun is one run of a function. Its notes hold the rolls from the first on, of which it has made so many.
type unseenRun struct {
	id           uint64
	first, count int
	facts        symbolic.Facts
}

// reckoning is a number that the notes of a call decide, and maybe a question about it.
type reckoning struct {
	number   symbolic.Number
	first    int
	question symbolic.Question
}

func (r *reckoning) in(notes *memo.Notes) int64 { return r.number.At(notes[:], r.first) }

func newUnseenRolls(rules *Rules) *unseenRolls {
	u := &unseenRolls{rules: rules}
	for about := range u.settle {
		u.settle[about] = memo.Op{About: uint8(about), Run: func(args []value.Value) (value.Value, error) {
			asked := args[0].Opaque().(*reckoning)
			return value.OfInt(asked.question.Answer(asked.in(rules.memo.Notes()))), nil
		}}
	}
	return u
}

// hiding turns the operation that rolls into one that takes the place of a note as its fourth argument.
// It answers None, unless the total is too large for a symbol.
func (u *unseenRolls) hiding(roll operation) operation {
	return func(args []value.Value) (value.Value, error) {
		total, err := roll(args)
		if err != nil || max(total.N, -total.N) > symbolic.MaxTotal {
			return total, err
		}
		u.rules.memo.Notes()[args[3].N] = total.N
		return value.Value{}, nil
	}
}

// roll asks for an operation of hiding, and returns nil if this roll is to be seen.
func (u *unseenRolls) roll(hide *memo.Op, args []value.Value) lua.LValue {
	rs := u.rules
	if !rs.memo.Recording() || u.spoilt || rs.exploration.explorer != nil {
		return nil
	}
	run := u.running()
	if run == nil {
		u.runs = append(u.runs, unseenRun{id: rs.memo.RunID(), first: u.rolled})
		u.rolled, run = u.rolled+len(memo.Notes{}), &u.runs[len(u.runs)-1]
	}
	if run.count == len(memo.Notes{}) {
		return nil
	}
	run.count++
	roll := symbolic.OfRoll(run.first + run.count - 1)
	if total := rs.ask(hide, args[0], args[1], args[2], value.OfInt(run.count-1)); !total.IsNone() {
		return rs.lua(total)
	}
	return rs.vm.NewSymbol(roll, u, rs.passesSymbols)
}

// running returns nil unless the function that runs has rolled. It lets go of those that have returned to it.
func (u *unseenRolls) running() *unseenRun {
	id := u.rules.memo.RunID()
	for len(u.runs) > 0 && u.runs[len(u.runs)-1].id > id {
		u.runs = u.runs[:len(u.runs)-1]
	}
	if last := len(u.runs) - 1; last >= 0 && u.runs[last].id == id {
		return &u.runs[last]
	}
	return nil
}

// reckon returns nil for a number that another call has rolled, which spoils the step.
func (u *unseenRolls) reckon(n symbolic.Number) (*reckoning, *unseenRun) {
	run := u.running()
	if run == nil || !n.Within(run.first, run.count) {
		u.Spoil()
		return nil, nil
	}
	return &reckoning{number: n, first: run.first}, run
}

// Settle implements sandbox.Solver.
func (u *unseenRolls) Settle(n symbolic.Number, q symbolic.Question) (_ int64, err error) {
	asked, run := u.reckon(n)
	if asked == nil {
		return 0, errSpoilt
	}
	total := asked.in(u.rules.memo.Notes())
	if asked.question = q; u.rules.memo.Recording() && run.facts.Learn(n, q, total) {
		op := &u.settle[0]
		if roll, only := n.OnlyRoll(); only {
			op = &u.settle[1+roll-run.first]
		}
		_, err = u.rules.memo.Ask(op, value.OfOpaque(asked))
	}
	return total, err
}

// Sample implements sandbox.Solver.
func (u *unseenRolls) Sample(n symbolic.Number) int64 {
	if asked, _ := u.reckon(n); asked != nil {
		return asked.in(u.rules.memo.Notes())
	}
	return 0
}

// Spoil implements sandbox.Solver.
func (u *unseenRolls) Spoil() {
	u.spoilt = true
	u.rules.memo.Forget()
}

// deferred returns a value that stands for a symbol in an operation's arguments, or None if this is none of its own.
func (u *unseenRolls) deferred(v lua.LValue) value.Value {
	if symbol, ok := v.(*sandbox.Symbol); ok && u.rolled > 0 {
		if asked, _ := u.reckon(symbol.Number()); asked != nil {
			return value.OfOpaque(asked)
		}
	}
	return value.Value{}
}

// reckoned completes a result with the numbers that were deferred.
func reckoned(draft *state.Draft) value.Value {
	if !slices.ContainsFunc(draft.Record.Items(), func(item value.Value) bool { return item.Kind == value.Opaque }) {
		return draft.Record
	}
	result, items := draft.Record.Blank()
	for i, item := range draft.Record.Items() {
		if item.Kind == value.Opaque {
			item = value.OfInt(item.Opaque().(*reckoning).in((*memo.Notes)(&draft.Numbers)))
		}
		items[i] = item
	}
	return result
}

// inlineFormulas picks the rules that only reckon with their arguments, and would gain nothing by a tree.
func (u *unseenRolls) inlineFormulas() {
	for _, r := range u.rules.all {
		r.inline = r.function != nil && sandbox.OnlyReckons(r.function)
	}
}

// noteResults looks at what a rule returns from a call with a tree of its own, which has to decide any symbol.
func (u *unseenRolls) noteResults(r *rule, results []lua.LValue) {
	if u.rolled > 0 && slices.ContainsFunc(results, isOpen) {
		u.rollers = append(u.rollers, r)
	}
}

// end follows a step.
func (u *unseenRolls) end() {
	for _, r := range u.rollers {
		r.inline = true
		u.rules.memo.Forget()
	}
	u.rollers = u.rollers[:0]
	u.runs, u.rolled = u.runs[:0], 0
	u.rules.vm.EndSymbols()
}
