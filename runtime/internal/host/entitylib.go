package host

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
)

// entityLib gives entities their fields and methods.
type entityLib struct {
	*bridge
	entities   *Entities
	conditions *Conditions
	shapes     *shapes

	methods   *lua.LTable
	accessors [][]accessor // by kind and field
	name      *memo.Op
	owner     accessor
}

// accessor is the operations on one field of one kind.
type accessor struct {
	read, write *memo.Op
	// defers says that write takes what openRolls.deferred returns.
	defers bool
}

func (e *entityLib) install() {
	methods := e.newLibrary()
	e.methods = methods.table
	methods.reads("declared", func(args []value.Value) (value.Value, error) {
		return e.state.Entity(args[0].ID()).Declared[int(args[1].N)], nil
	}, call.anyEntity, call.fieldOfFirst)
	methods.invariant("adjustment", func(args []value.Value) (value.Value, error) {
		if field := e.schema.Kinds.All[args[0].Tag].Fields.All[args[1].N]; field.Derive == nil {
			return value.Value{}, message.New("`%s` is not derived, so it has no adjustment", "`%s` ist nicht abgeleitet, hat also keine Anpassung", field.Name)
		}
		if !e.accessors[args[0].Tag][args[1].N].read.Invariant {
			e.memo.Varies()
		}
		return e.state.Field(args[0].ID(), int(args[1].N)), nil
	}, call.anyEntity, call.fieldOfFirst)
	methods.invariant("has", e.shapes.byConditions(func(args []value.Value) (value.Value, error) {
		return value.OfTruth(Bears(e.state.Entity(args[0].ID()), args[1])), nil
	}), call.combatant, call.condition)
	methods.invariant("standing", e.lacks(schema.CannotFight), call.combatant)
	methods.invariant("can_act", e.lacks(schema.CannotAct), call.combatant)
	methods.changes("remove", func(args []value.Value) (value.Value, error) {
		what, data := args[1], args[2]
		return value.Value{}, e.conditions.Remove(args[0].ID(), func(application *state.Application) bool {
			return application.What == what && (data.IsNone() || value.Equal(application.Data, data))
		})
	}, call.combatant, call.condition, call.value)
	methods.invariant("data", func(args []value.Value) (value.Value, error) {
		e.spend(len(e.state.Entity(args[0].ID()).Applied))
		var data []value.Value
		if args[1].Kind != value.Int || Bears(e.state.Entity(args[0].ID()), args[1]) {
			e.memo.Varies()
		}
		for _, application := range e.state.Entity(args[0].ID()).Applied {
			if application.What == args[1] && !application.Data.IsNone() {
				data = append(data, application.Data)
			}
		}
		return value.OfList(data), nil
	}, call.combatant, call.condition)
	methods.invariant("conditions", e.conditionNames(), call.combatant)
	apply := e.changing(e.apply)
	methods.define("apply", func(c call) lua.LValue {
		s := c.spec(3)
		args := []value.Value{c.combatant(1), c.condition(2), s.value("data"), s.integer("lasts"), s.combatant("until_start"), s.combatant("until_end")}
		s.close()
		return c.lua(c.ask(apply, args...))
	})

	e.name = &memo.Op{Invariant: true, Run: func(args []value.Value) (value.Value, error) {
		if isCombatant(args[0]) {
			e.memo.Varies()
		}
		return value.OfText(e.state.Entity(args[0].ID()).Name), nil
	}}
	e.owner = accessor{write: e.changing(e.give), read: &memo.Op{Run: func(args []value.Value) (value.Value, error) {
		return e.state.Ref(e.state.Entity(args[0].ID()).Owner), nil
	}}}
	metatable := e.newType("entity", &e.entityType, func(ref value.Value) string { return e.ask(e.name, ref).Text() })
	metatable.define("__index", e.index)
	metatable.define("__newindex", e.assign)
}

// openEncounter lets Lua read and write the fields of the kind `fight` as those of its library: fight.deck.
func (e *entityLib) openEncounter() {
	encounter, kind := e.schema.Encounter(), e.schema.Kinds.All[schema.FightKind]
	if encounter.IsNone() {
		return
	}
	metatable := e.newLibrary()
	metatable.table.RawSetString("__metatable", lua.LString(kind.Name))
	metatable.define("__index", func(c call) lua.LValue {
		return e.lua(e.ask(e.accessors[kind.Index][needField(e.bridge, kind, c.text(2)).Index].read, encounter))
	})
	metatable.define("__newindex", func(c call) lua.LValue { return e.store(c, encounter) })
	e.module(kind.Name).table.Metatable = metatable.table
}

// isMember reports whether entities have a name that no field may take.
func (e *entityLib) isMember(name string) bool {
	return name == "name" || name == "kind" || name == "owner" || e.methods.RawGetString(name) != lua.LNil
}

func (e *entityLib) index(c call) lua.LValue {
	ref, name := c.value(1), c.text(2)
	kind := e.schema.Kinds.All[ref.Tag]
	if field, ok := meant(e.bridge, &kind.Fields, name); ok {
		return e.lua(e.ask(e.accessors[kind.Index][field.Index].read, ref))
	}
	switch name {
	case "name":
		return e.lua(e.ask(e.name, ref))
	case "kind":
		return lua.LString(kind.Name)
	case "owner":
		return e.lua(e.ask(e.owner.read, ref))
	}
	method := e.methods.RawGetString(name)
	if method == lua.LNil {
		needField(e.bridge, kind, name)
	}
	return method
}

func (e *entityLib) assign(c call) lua.LValue {
	ref, name := c.value(1), c.text(2)
	if name == "owner" {
		return e.lua(e.ask(e.owner.write, ref, optional(call.combatant)(c, 3)))
	}
	return e.store(c, ref)
}

// store is __newindex for a declared field.
func (e *entityLib) store(c call, ref value.Value) lua.LValue {
	field := needField(e.bridge, e.schema.Kinds.All[ref.Tag], c.text(2))
	access := &e.accessors[ref.Tag][field.Index]
	if access.defers {
		if later := e.entities.rules.openRolls.deferred(c.arg(3)); !later.IsNone() {
			return e.lua(e.ask(access.write, ref, later))
		}
	}
	fitted, err := fit(e.schema, field, c.value(3))
	e.check(err)
	return e.lua(e.ask(access.write, ref, fitted))
}

// needField finds a field that Lua names.
func needField(b *bridge, kind *schema.Kind, name string) *schema.Field {
	field, ok := meant(b, &kind.Fields, name)
	if !ok {
		_, err := kind.Fields.Need(name)
		b.vm.Raise(message.New("a %s has no such field: %s", "bei `%s` gibt es kein solches Feld: %s", kind.Name, err))
	}
	return field
}

// fieldOfFirst converts the name of a field of the first argument to its index.
func (c call) fieldOfFirst(i int) value.Value {
	return value.OfInt(needField(c.bridge, c.schema.Kinds.All[c.value(1).Tag], c.text(i)).Index)
}

func (e *entityLib) makeAccessors() {
	e.accessors = make([][]accessor, len(e.schema.Kinds.All))
	for k, kind := range e.schema.Kinds.All {
		for i, field := range kind.Fields.All {
			read := &memo.Op{Reads: true, Field: uint16(i), InvariantIfKnown: kind.Roles[i] == schema.Link}
			if computed(kind, field) {
				read = &memo.Op{Run: func(args []value.Value) (value.Value, error) { return e.entities.Read(args[0].ID(), field) }}
			}
			e.shapes.watch(kind, field, read)
			e.accessors[k] = append(e.accessors[k], e.accessorOf(kind, field, read))
		}
	}
}

// accessorOf adds the operations that write a field. Most writes are to one that needs no more than to be stored.
func (e *entityLib) accessorOf(kind *schema.Kind, field *schema.Field, read *memo.Op) accessor {
	index, b := field.Index, e.bridge
	if !read.Reads || kind.Roles[index] == schema.Invariant || kind.Index == schema.CombatantKind && index <= schema.SpaceField {
		return accessor{read: read, write: e.changing(e.writer(kind, field, read))}
	}
	store := &memo.Op{Run: func(args []value.Value) (_ value.Value, err error) {
		stored := args[1]
		if stored.Kind == value.Opaque {
			stored = value.OfInt(stored.Opaque().(*deferredNumber).in(b.memo.Notes()))
		}
		if err = b.change(); err == nil {
			b.state.Store(args[0].ID(), index, stored)
		}
		return value.Value{}, err
	}}
	return accessor{read: read, write: store, defers: field.Type.IsPlainInteger()}
}

func (e *entityLib) writer(kind *schema.Kind, field *schema.Field, read *memo.Op) operation {
	return func(args []value.Value) (value.Value, error) {
		if computed(kind, field) {
			return value.Value{}, message.New("`%s` is derived, so Lua cannot write it", "`%s` ist abgeleitet, Lua kann es nicht schreiben", field.Name)
		}
		if read.Invariant && kind.Roles[field.Index] == schema.Invariant && !value.Equal(e.state.Entity(args[0].ID()).Values[field.Index], args[1]) {
			e.shapes.exclude(field, read)
		}
		return value.Value{}, e.entities.Write(args[0].ID(), field, args[1])
	}
}

func (e *entityLib) give(args []value.Value) (value.Value, error) {
	if !e.schema.Kinds.All[args[0].Tag].Gear || e.entities.IsItem(args[0].ID()) {
		return value.Value{}, message.New("only a combatant's own gear can change hands", "nur die eigene Ausrüstung eines Kämpfers kann den Besitzer wechseln")
	}
	e.state.Give(args[0].ID(), args[1].ID())
	return value.Value{}, nil
}

// condition converts a condition's name to its index, and lets an effect pass.
func (c call) condition(i int) value.Value {
	if name, ok := c.arg(i).(lua.LString); ok {
		return value.OfInt(need(c.bridge, &c.schema.Conditions, string(name)).Index)
	}
	effect := c.value(i)
	c.want(i, effect.Kind == value.Entity && c.schema.Kinds.All[effect.Tag].Effect, "a condition's name or an effect", "der Name eines Zustands oder ein Effekt")
	return effect
}

func (e *entityLib) lacks(status schema.Status) operation {
	return func(args []value.Value) (value.Value, error) {
		return value.OfTruth(!e.state.Entity(args[0].ID()).Is(status)), nil
	}
}

func (e *entityLib) apply(args []value.Value) (_ value.Value, err error) {
	added := state.Application{What: args[1], Data: args[2]}
	lasts, untilStart, untilEnd := args[3], args[4], args[5]
	if !lasts.IsNone() {
		if added.End, err = e.conditions.Lasting(lasts.N); err != nil {
			return value.Value{}, err
		}
	}
	if !untilStart.IsNone() {
		added.End.Edge, added.End.Of = effects.TurnStart, e.state.Entity(untilStart.ID()).Actor
	} else if !untilEnd.IsNone() {
		added.End.Edge, added.End.Of = effects.TurnEnd, e.state.Entity(untilEnd.ID()).Actor
	}
	return value.Value{}, e.conditions.Apply(args[0].ID(), added)
}

// conditionNames hands out one list for each set of conditions, so that a cache lookup need not build it.
func (e *entityLib) conditionNames() operation {
	const mostKept = 4096
	lists := map[schema.Conditions]value.Value{}
	return func(args []value.Value) (value.Value, error) {
		held := &e.state.Entity(args[0].ID()).Holds
		if *held == (schema.Conditions{}) {
			return value.OfList(nil), nil
		}
		list, known := lists[*held]
		if !known {
			var names []value.Value
			for index := range held.All() {
				names = append(names, value.OfText(e.schema.Conditions.All[index].Name))
			}
			list = value.OfList(names)
			if len(lists) < mostKept {
				lists[*held] = list
			}
		}
		return list, nil
	}
}
