package value

import (
	"bytes"
	"math/big"
	"testing"

	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

func list(items ...Value) Value { return OfList(items) }

// distinct returns new values, no two of which are Identical.
func distinct() []Value {
	one, two := OfInt(1), OfInt(2)
	return []Value{
		{}, OfTruth(false), OfTruth(true), OfInt(0), one, OfRat(big.NewRat(1, 2)), Floored(big.NewRat(5, 4)), OfText(""), OfText("1"),
		OfEntity(1, 0), OfEntity(1, 1), OfPoint(grid.Point{X: 1}), OfPoint(grid.Point{Y: 1}),
		OfSum(modifiers.Sum{{Amount: 1, Label: "a"}}), OfSum(modifiers.Sum{{Amount: 1, Label: "b"}}),
		list(), list(one, two), list(list(one), two), list(list(one, two)), list(OfText("ab"), OfText("")), list(OfText("a"), OfText("b")),
		OfRecord([]string{"a", "b"}, []Value{one, two}), OfRecord([]string{"b", "a"}, []Value{two, one}),
		OfRecord([]string{"a"}, []Value{one}), OfMessage("a", one),
	}
}

func TestOnlyIdenticalValuesShareAKey(t *testing.T) {
	for i, a := range distinct() {
		for k, b := range distinct() {
			if sameKey := bytes.Equal(a.AppendKey(nil), b.AppendKey(nil)); Identical(a, b) != (i == k) || sameKey != (i == k) {
				t.Errorf("values %d and %d: identical %t, the same key %t", i, k, Identical(a, b), sameKey)
			}
		}
	}
}

func TestTheOrderOfKeysDoesNotMatterToEqual(t *testing.T) {
	record := OfRecord([]string{"a", "b"}, []Value{OfInt(1), OfInt(2)})
	swapped := OfRecord([]string{"b", "a"}, record.Items())
	if Equal(record, swapped) || !Equal(record, swapped.WithItems([]Value{OfInt(2), OfInt(1)})) {
		t.Error("records are compared by position")
	}
}

func TestNumbersAndPointsKeepTheirSigns(t *testing.T) {
	if floored := Floored(big.NewRat(-3, 2)); floored.N != -2 || floored.Unfloored().Rat().String() != "-3/2" {
		t.Errorf("got %+v", floored)
	}
	if OfRat(big.NewRat(-MaxInt, 1)).Kind != Int || OfRat(big.NewRat(-MaxInt-1, 1)).Kind != Ratio {
		t.Error("an Int does not end at MaxInt")
	}
	if space := (grid.Space{At: grid.Point{X: -3, Y: -4}, Size: 2}); OfSpace(space).Space() != space {
		t.Errorf("got %+v", OfSpace(space).Space())
	}
}
