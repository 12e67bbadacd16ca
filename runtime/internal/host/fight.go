package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// fightLib is the library `fight`, and the globals `message` and `refusal`.
type fightLib struct {
	*bridge
	rules    *Rules
	entities *Entities
	// queries has each once, so that the cache can tell that one is asked again.
	queries map[Query]*Query
	// lists are the latest that were found, by a hash of who is in them. The same come up again and again.
	lists [256]value.Value
}

func (f *fightLib) install() {
	f.queries = map[Query]*Query{}
	f.newType("value", &f.plainType, func(v value.Value) string {
		if v.Kind == value.Dice {
			return v.Formula().String()
		}
		return v.Keys()[0]
	})
	for _, name := range []string{"message", "refusal"} {
		library{f.bridge, f.vm.L.G.Global}.define(name, func(c call) lua.LValue { return c.lua(c.message()) })
	}
	module := f.module("fight")
	module.define("emit", f.emitter())
	module.invariant("item", func(args []value.Value) (value.Value, error) { return f.schema.Items.All[args[0].N].Value(), nil }, named(&f.schema.Items))
	module.changes("count_damage", func(args []value.Value) (value.Value, error) {
		if !args[0].IsNone() {
			f.state.Edit(args[0].ID()).Tally.Dealt += args[2].N
		}
		f.state.Edit(args[1].ID()).Tally.Taken += args[2].N
		return value.Value{}, nil
	}, optional(call.combatant), call.combatant, call.integer)
	f.installSearches(module)
	module.invariant("option", func(args []value.Value) (value.Value, error) { return f.state.Options[args[0].N], nil }, named(&f.schema.Options))
	module.invariant("started", func([]value.Value) (value.Value, error) { return value.OfTruth(f.state.Running), nil })
	module.invariantInDuel("over", func([]value.Value) (value.Value, error) {
		f.spend(len(f.state.Combatants))
		decided, _ := f.state.Outcome()
		return value.OfTruth(decided), nil
	})
	step := f.changing(f.step)
	step.Keeps = true
	module.define("step", func(c call) lua.LValue {
		args := []value.Value{named(&c.schema.Rules)(c, 1)}
		for i := 2; i <= c.vm.L.GetTop(); i++ {
			args = append(args, c.value(i))
		}
		return c.lua(c.ask(step, args...))
	})
}

// installSearches adds the functions that take a query. Only an order by health among several is more than a duel's setting tells.
func (f *fightLib) installSearches(module library) {
	module.invariantInDuel("find", f.find, call.combatant, f.query)
	plain, byHealth := &memo.Op{Run: f.combatants, InvariantIfKnown: true}, &memo.Op{Run: f.combatants}
	module.define("combatants", func(c call) lua.LValue {
		given := optional(f.query)(c, 1)
		if query, ok := given.Opaque().(*Query); ok && query.Order > Nearest {
			return c.lua(c.ask(byHealth, given))
		}
		return c.lua(c.ask(plain, given))
	})
}

func (f *fightLib) find(args []value.Value) (value.Value, error) {
	f.spend(len(f.state.Combatants))
	return f.listFound(args[0].ID(), args[1].Opaque().(*Query))
}

func (f *fightLib) combatants(args []value.Value) (value.Value, error) {
	if args[0].IsNone() {
		return f.state.Everyone(), nil
	}
	query := args[0].Opaque().(*Query)
	if query.Side != 0 || query.Order == Nearest || !query.Within.IsNone() {
		return value.Value{}, message.New("`side`, `within` and \"nearest\" need someone to look from; use fight.find",
			"`side`, `within` und \"nearest\" brauchen jemanden, von dem aus gesucht wird; nimm fight.find")
	}
	return f.listFound(0, query)
}

// emitter makes fight.emit, which checks and costs the same whether or not anyone listens.
func (f *fightLib) emitter() func(call) lua.LValue {
	// An operation, so that a cached call fails in a pure rule too.
	mayEmit := &memo.Op{Guard: true, Run: func([]value.Value) (_ value.Value, err error) {
		if f.pure > 0 {
			err = errImpure
		}
		return value.Value{}, err
	}}
	return func(c call) lua.LValue {
		eventType, fields := c.text(1), c.spec(2).table
		c.ask(mayEmit)
		c.charge(costOfEvent)
		if _, record := c.convertMessage(converter{checking: !f.narrator.Listening()}).Message(); f.narrator.Listening() {
			told := event.Event{Type: eventType, Fields: f.narrator.ExportFields(record), Source: c.callingSource()}
			*event.ContextOf(&told) = event.Context{Owners: f.narrator.Owners(record), Models: f.narrator.Models(record)}
			f.narrator.Emit(f.rules.trace.explain(told, f.schema))
		}
		c.check(f.rules.handle(eventType, fields))
		return lua.LNil
	}
}

// message converts the first two arguments: a text's key and, unless left out, the fields for its placeholders.
func (c call) message() value.Value { return c.convertMessage(converter{}) }

func (c call) convertMessage(by converter) value.Value {
	key := c.text(1)
	fields, err := by.convert(c.arg(2), 0)
	c.check(err)
	if fields.IsNone() || fields.Kind == value.List && len(fields.Items()) == 0 {
		fields = value.OfRecord(nil, nil)
	}
	c.want(2, fields.Kind == value.Record, "a table of named fields", "eine Tabelle benannter Felder")
	said := value.OfMessage(key, fields)
	c.check(c.weigh(said))
	return said
}

func (f *fightLib) step(args []value.Value) (value.Value, error) {
	f.spend(costOfStep)
	f.rules.queued = append(f.rules.queued, state.Step{Rule: int(args[0].N), Args: args[1:]})
	return value.Value{}, nil
}

func (f *fightLib) query(c call, i int) value.Value {
	s := c.spec(i)
	query := Query{
		Side: Relation(s.choice("side", "enemy", "friend")), Order: Order(s.choice("order", "nearest", "weakest", "strongest")),
		Within: s.integer("within"), Limit: s.integer("limit"),
	}
	if s.flag("standing") {
		query.Without = schema.CannotFight
	} else if s.denied("standing") {
		query.With = schema.CannotFight
	}
	if name := s.text("has"); name != "" {
		query.Has = value.OfInt(need(c.bridge, &c.schema.Conditions, name).Index)
	}
	s.close()
	return value.OfOpaque(canonical(f.queries, query))
}

// canonical returns one pointer for all keys that are equal, as long as there are few.
func canonical[K comparable](known map[K]*K, key K) *K {
	const mostKept = 1024
	pointer := known[key]
	if pointer == nil {
		pointer = new(key)
		if len(known) < mostKept {
			known[key] = pointer
		}
	}
	return pointer
}

func (f *fightLib) listFound(from value.ID, query *Query) (value.Value, error) {
	var buffer [fewCandidates]candidate
	found, err := f.entities.search(buffer[:0], from, query)
	var hash byte
	for _, c := range found {
		hash = 37*hash + byte(c.id)
	}
	list := &f.lists[hash]
	if list.IsNone() || !slices.EqualFunc(list.Items(), found, func(ref value.Value, c candidate) bool { return ref.ID() == c.id }) {
		*list = value.OfList(refsOf(found))
	}
	return *list, err
}
