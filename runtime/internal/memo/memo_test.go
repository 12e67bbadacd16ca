package memo

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

type meter struct{ spent int }

func (m *meter) Spent() int { return m.spent }

func (m *meter) Charge(work int) error {
	m.spent += work
	return nil
}

var errOverkill = errors.New("overkill")

// world is a toy game: strike hurts a target's friend instead if that is healthier.
type world struct {
	Memo
	meter
	health  [4]int64
	armour  [4]int64 // the shape; being hurt wears it down
	die     int64
	runs    int
	version uint64
	strike  Func
}

func (w *world) Setting() int64 { return 0 }

func (w *world) Shape(id value.ID) int64 { return w.armour[id] }

func entity(n int64) value.Value { return value.OfEntity(value.ID(n%4), 0) }

func newWorld(enabled bool) *world {
	w := &world{}
	w.MaxItemID = -1
	w.Enabled, w.Meter, w.World, w.Version, w.version = enabled, &w.meter, w, &w.version, 1
	op := func(run func(args []value.Value) value.Value) *Op {
		return &Op{Run: func(args []value.Value) (value.Value, error) { return run(args), nil }}
	}
	health := op(func(args []value.Value) value.Value { return value.OfInt(w.health[args[0].N]) })
	friends := op(func(args []value.Value) value.Value { return value.OfList([]value.Value{entity(args[0].N * 2)}) })
	armour := op(func(args []value.Value) value.Value { return value.OfInt(w.armour[args[0].N]) })
	armour.Invariant = true
	roll := op(func([]value.Value) value.Value { return value.OfInt(w.die) })
	hurt := &Op{Run: func(args []value.Value) (value.Value, error) {
		w.Changed()
		if w.armour[args[0].N] > 0 && w.health[args[0].N] == 0 {
			w.armour[args[0].N]--
			w.version++
		}
		if w.health[args[0].N] -= args[1].N; w.health[args[0].N] < -1 {
			return value.Value{}, errOverkill
		}
		return value.Value{}, nil
	}}
	healthier := &Func{Run: func(args []value.Value) (value.Value, error) {
		w.spent += 3
		first, _ := w.Ask(health, args[0])
		second, _ := w.Ask(health, args[1])
		if second.N > first.N {
			return args[1], nil
		}
		return args[0], nil
	}}
	choose := &Op{Calls: healthier}
	w.strike.Run = func(args []value.Value) (value.Value, error) {
		w.runs++
		w.spent += 10
		others, _ := w.Ask(friends, args[0])
		victim, _ := w.Ask(choose, args[0], others.Items()[0])
		damage, _ := w.Ask(roll)
		before, _ := w.Ask(armour, victim)
		_, _ = w.Ask(health, victim)
		again, _ := w.Ask(choose, args[0], others.Items()[0])
		if _, err := w.Ask(hurt, victim, value.OfInt(damage.N-before.N)); err != nil {
			return value.Value{}, err
		}
		after, _ := w.Ask(armour, victim)
		left, _ := w.Ask(health, victim)
		return value.OfList([]value.Value{victim, value.OfTruth(victim == args[0]), before, after, again, left}), nil
	}
	return w
}

func TestReplaysDoWhatRunsDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plain, memoised := newWorld(false), newWorld(true)
		for range 60 {
			health := [4]int64(rapid.SliceOfN(rapid.Int64Range(0, 1), 4, 4).Draw(t, "health"))
			die, target := rapid.Int64Range(1, 2).Draw(t, "die"), entity(rapid.Int64Range(0, 3).Draw(t, "target"))
			plain.health, plain.die, memoised.health, memoised.die = health, die, health, die
			plain.armour = [4]int64(rapid.SliceOfN(rapid.Int64Range(0, 1), 4, 4).Draw(t, "armour"))
			memoised.armour = plain.armour
			memoised.version++
			want, wantErr := plain.Call(&plain.strike, target)
			got, err := memoised.Call(&memoised.strike, target)
			if !errors.Is(err, wantErr) || !slices.Equal(got.Items(), want.Items()) || plain.health != memoised.health || plain.spent != memoised.spent {
				t.Fatalf("replayed: %v %v %v %d; run: %v %v %v %d",
					got.Items(), err, memoised.health, memoised.spent, want.Items(), wantErr, plain.health, plain.spent)
			}
		}
	})
}

func TestEntitiesWhoAreAlikeShareATree(t *testing.T) {
	w := newWorld(true)
	for _, target := range []int64{1, 3, 1} {
		w.health, w.die = [4]int64{5, 5, 5, 5}, 2
		if _, err := w.Call(&w.strike, entity(target)); err != nil || w.health[target] != 3 {
			t.Fatalf("health %v, error %v", w.health, err)
		}
	}
	if w.runs != 1 {
		t.Errorf("ran %d times, want once", w.runs)
	}
}

func TestAllValuesAreToldApart(t *testing.T) {
	w := newWorld(true)
	one, list := value.OfInt(1), func(items ...value.Value) value.Value { return value.OfList(items) }
	record := func(keys ...string) value.Value { return value.OfRecord(keys, []value.Value{one, one}) }
	values := []value.Value{
		{}, entity(1), value.OfPoint(grid.Point{}), value.OfInt(0), one, value.OfTruth(true), value.OfInt(int64(1 + 1<<56)), value.OfFloat(0.5),
		value.Floored(big.NewRat(40, 3)), value.Floored(big.NewRat(200, 3)), value.OfText(""), value.OfText("a"), value.OfText("b"),
		list(), list(one, list(one)), list(list(one), one), list(list(one, one)), record("a", "b"), record("b", "a"),
		value.OfSum(modifiers.Sum{{Amount: 1, Label: "a"}}), value.OfSum(modifiers.Sum{{Amount: 1, Label: "b"}}),
		value.OfDice(one.Formula()), value.OfDice(value.OfInt(2).Formula()), value.OfOpaque(new(int)), value.OfOpaque(new(int)),
	}
	var current value.Value
	read := &Op{Run: func([]value.Value) (value.Value, error) { return current, nil }}
	echoArgument := &Func{Run: func(args []value.Value) (value.Value, error) { return list(args[0]), nil }}
	echoAnswer := &Func{Run: func([]value.Value) (value.Value, error) {
		answer, err := w.Ask(read)
		return list(answer), err
	}}
	for _, current = range slices.Concat(values, values) {
		fromArgument, _ := w.Call(echoArgument, current)
		fromAnswer, _ := w.Call(echoAnswer)
		if !value.Identical(fromArgument, list(current)) || !value.Identical(fromAnswer, list(current)) {
			t.Errorf("%v came back as %v and %v", current, fromArgument.Items(), fromAnswer.Items())
		}
	}
	if echoArgument.runs != len(values) || echoAnswer.runs != len(values) {
		t.Errorf("%d and %d runs for %d values", echoArgument.runs, echoAnswer.runs, len(values))
	}
}

func TestAFunctionWithStateIsCaught(t *testing.T) {
	m := newWorld(true)
	calls := 0
	answer := func([]value.Value) (value.Value, error) { return value.OfInt(calls), nil }
	ops := []*Op{{Run: answer}, {Run: answer}}
	fickle := &Func{Run: func([]value.Value) (value.Value, error) { return m.Ask(ops[calls]) }}
	if _, err := m.Call(fickle); err != nil {
		t.Fatal(err)
	}
	calls++
	if _, err := m.Call(fickle); err == nil {
		t.Error("no error")
	}
}

func TestAFullMemoBeginsAnew(t *testing.T) {
	w := newWorld(true)
	echo := &Func{Run: func(args []value.Value) (value.Value, error) { return args[0], nil }}
	for _, n := range []int64{1, 2, 2} {
		if got, _ := w.Call(echo, value.OfInt(n)); got.N != n {
			t.Fatalf("%d came back as %d", n, got.N)
		}
		if n == 1 {
			w.forest.bytes = maxBytes
		}
	}
	if echo.runs != 1 || echo.calls != 2 {
		t.Errorf("since it was full, %d of %d calls have run, want 1 of 2", echo.runs, echo.calls)
	}
}
