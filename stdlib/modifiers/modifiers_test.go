package modifiers

import "testing"

func TestTotal(t *testing.T) {
	for name, c := range map[string]struct {
		sum  Sum
		want int64
	}{
		"untyped all count":        {Sum{{Amount: 2}, {Amount: 2}, {Amount: -1}}, 3},
		"best bonus of a type":     {Sum{{Amount: 1, Type: "morale"}, {Amount: 2, Type: "morale"}, {Amount: 1, Type: "luck"}}, 3},
		"equals count once":        {Sum{{Amount: 2, Type: "morale"}, {Amount: 2, Type: "morale"}}, 2},
		"worst penalty of a type":  {Sum{{Amount: -1, Type: "size"}, {Amount: -4, Type: "size"}}, -4},
		"a bonus beside a penalty": {Sum{{Amount: 3, Type: "morale"}, {Amount: -2, Type: "morale"}}, 1},
		"a type that stacks":       {Sum{{Amount: 1, Type: "dodge", Stacks: true}, {Amount: 4, Type: "dodge", Stacks: true}}, 5},
	} {
		if got := c.sum.Total(); got != c.want {
			t.Errorf("%s: %d, want %d", name, got, c.want)
		}
	}
}
