package live

import (
	"context"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// point is query for the session's pointer. In the middle of a line there is nothing to point at.
func point[T any](ctx context.Context, t *Table, work func(runtime.Pointer) (T, error)) (T, error) {
	return query(ctx, t, func(wait relay.Wait) (none T, _ error) {
		if wait.Question != nil {
			return none, message.New("the question has to be answered first", "zuerst muss die Frage beantwortet werden")
		}
		pointer, err := t.current.Session().Pointer(t.language())
		if err != nil {
			return none, err
		}
		return work(pointer)
	})
}

// Offers is runtime.Pointer.Offers.
func (t *Table) Offers(ctx context.Context, actor, target string) (runtime.Menu, error) {
	return point(ctx, t, func(p runtime.Pointer) (runtime.Menu, error) { return p.Offers(ctx, actor, target) })
}

// Chances is runtime.Pointer.Chances.
func (t *Table) Chances(ctx context.Context, actor string) (map[string]string, error) {
	return point(ctx, t, func(p runtime.Pointer) (map[string]string, error) { return p.Chances(ctx, actor) })
}

// Options is runtime.Pointer.Options.
func (t *Table) Options(ctx context.Context, line string) (runtime.Offer, error) {
	return point(ctx, t, func(p runtime.Pointer) (runtime.Offer, error) { return p.Options(ctx, line) })
}

// Preview is runtime.Pointer.Preview.
func (t *Table) Preview(ctx context.Context, line string) (runtime.Preview, error) {
	return point(ctx, t, func(p runtime.Pointer) (runtime.Preview, error) { return p.Preview(ctx, line) })
}

// Reachable is where a combatant can go.
type Reachable struct {
	Cells []runtime.Destination `json:"cells"`
}

// Reach is runtime.Pointer.Reach.
func (t *Table) Reach(ctx context.Context, line string) (Reachable, error) {
	return point(ctx, t, func(p runtime.Pointer) (Reachable, error) {
		steps, err := p.Reach(ctx, line)
		return Reachable{Cells: append([]runtime.Destination{}, steps...)}, err
	})
}

// Placed is the line of a placement.
type Placed struct {
	Line string `json:"line"`
}

// Place is runtime.Pointer.Place.
func (t *Table) Place(ctx context.Context, wanted runtime.Placement) (Placed, error) {
	return point(ctx, t, func(p runtime.Pointer) (Placed, error) {
		line, err := p.Place(wanted)
		return Placed{Line: line}, err
	})
}

// Placeable is what a new combatant can be like, and the sides that it can join.
type Placeable struct {
	Templates []string `json:"templates"`
	Sides     []string `json:"sides"`
}

// Placeable returns the present one.
func (t *Table) Placeable(ctx context.Context) (Placeable, error) {
	return point(ctx, t, func(p runtime.Pointer) (Placeable, error) {
		placeable := Placeable{Templates: append([]string{}, p.Templates()...), Sides: []string{}}
		session := t.current.Session()
		scene, err := session.Scene()
		for _, side := range sidesOf(scene, session.Sights()) {
			placeable.Sides = append(placeable.Sides, side.Name)
		}
		return placeable, err
	})
}
