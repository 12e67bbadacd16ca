package grid

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

// listed is a Crowd that hands out no more than it must.
type listed []Body

func (l listed) Bounds() (least, most Point, ok bool) {
	if len(l) == 0 {
		return least, most, false
	}
	all := l[0].box()
	for _, body := range l {
		all = all.union(body.box())
	}
	return all.min, all.max, true
}

func (l listed) Within(least, most Point) []Body {
	return Board{Bodies: l}.near(box{least, most}).Bodies
}

func TestACrowdIsAsItsBodies(t *testing.T) {
	squares := rapid.Custom(func(t *rapid.T) Space {
		coordinate := rapid.IntRange(-10, 10)
		return Space{Point{coordinate.Draw(t, "x"), coordinate.Draw(t, "y")}, rapid.IntRange(1, 3).Draw(t, "size")}
	})
	rapid.Check(t, func(t *rapid.T) {
		var bodies listed
		for _, space := range rapid.SliceOfN(squares, 0, 60).Draw(t, "bodies") {
			bodies = append(bodies, Body{Space: space, Passable: rapid.Bool().Draw(t, "passable")})
		}
		var finder Finder
		mover, route := squares.Draw(t, "mover"), Route{Goal: squares.Draw(t, "goal"), Approach: true, Within: 1, Limit: -1}
		want, _, _ := finder.Find(Board{Bodies: bodies}, mover, route)
		if got, _, _ := finder.FindAmong(Board{}, bodies, mover, route); !reflect.DeepEqual(got, want) {
			t.Fatalf("among the crowd the path is %v, want %v", got, want)
		}
		route.Strict = true
		if got, found, _ := finder.FindAmong(Board{}, bodies, mover, route); found != want.Arrives || found && !reflect.DeepEqual(got, want) {
			t.Fatalf("the strict path is %v, %t, but the other %v", got, found, want)
		}
	})
}
