package host

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// accessor is the operations on one field of one kind.
type accessor struct{ read, write memo.Op }

// isMember reports whether entities have a name that no field may take.
func (h *Host) isMember(name string) bool {
	return name == "name" || name == "kind" || name == "owner" || h.entityMethods.RawGetString(name) != lua.LNil
}

// entity returns the one userdata of an entity, so that Lua can compare entities and use them as keys.
func (h *Host) entity(ref value.Value) *lua.LUserData {
	id := int(ref.ID())
	if id >= len(h.entities) {
		h.entities = append(h.entities, make([]*lua.LUserData, id+1-len(h.entities))...)
	}
	if known := h.entities[id]; known == nil || known.Value.(value.Value).Tag != ref.Tag {
		h.entities[id] = h.userdata(ref, h.entityType)
	}
	return h.entities[id]
}

func (h *Host) installEntities() {
	methods := h.vm.L.NewTable()
	h.entityMethods = methods
	h.primitive(methods, "declared", h.declared, call.entityArg, call.fieldOfFirst)
	h.primitive(methods, "adjustment", h.adjustment, call.entityArg, call.fieldOfFirst).Invariant = true
	h.installConditionMethods(methods)

	h.nameOp = &memo.Op{Invariant: true, Run: func(args []value.Value) (value.Value, error) {
		if isCombatant(args[0]) {
			h.memo.Varies()
		}
		return value.OfText(h.State.Entity(args[0].ID()).Name), nil
	}}
	owner := accessor{read: memo.Op{Run: h.owner}, write: memo.Op{Run: h.changing(h.give)}}

	h.entityType = h.newType("entity")
	h.define(h.entityType, "__index", func(c call) lua.LValue {
		ref, name := c.value(1), c.text(2)
		kind := h.Schema.Kinds.All[ref.Tag]
		if field, ok := kind.Fields.Named(name); ok {
			return h.lua(h.ask(&h.accessors[kind.Index][field.Index].read, ref))
		}
		switch name {
		case "name":
			return h.lua(h.ask(h.nameOp, ref))
		case "kind":
			return lua.LString(kind.Name)
		case "owner":
			return h.lua(h.ask(&owner.read, ref))
		}
		method := methods.RawGetString(name)
		if method == lua.LNil {
			h.field(kind, name)
		}
		return method
	})
	h.define(h.entityType, "__newindex", func(c call) lua.LValue {
		ref, name := c.value(1), c.text(2)
		if name == "owner" {
			h.ask(&owner.write, ref, optional(call.combatant)(c, 3))
			return lua.LNil
		}
		field := h.field(h.Schema.Kinds.All[ref.Tag], name)
		fitted, err := h.Fit(field, c.value(3))
		h.check(err)
		h.ask(&h.accessors[ref.Tag][field.Index].write, ref, fitted)
		return lua.LNil
	})
}

// field finds a field that Lua names.
func (h *Host) field(kind *schema.Kind, name string) *schema.Field {
	field, err := kind.Fields.Need(name)
	if err != nil {
		h.vm.Raise(message.New("a %s has no such field: %s", "die Art %s hat kein solches Feld: %s", kind.Name, err))
	}
	return field
}

// fieldOfFirst converts the name of a field of the first argument to its index.
func (c call) fieldOfFirst(i int) value.Value {
	return value.OfInt(c.Host.field(c.Schema.Kinds.All[c.value(1).Tag], c.text(i)).Index)
}

func (h *Host) makeAccessors() {
	h.markInvariant()
	h.accessors = make([][]accessor, len(h.Schema.Kinds.All))
	for k, kind := range h.Schema.Kinds.All {
		h.accessors[k] = make([]accessor, len(kind.Fields.All))
		for i, field := range kind.Fields.All {
			h.accessors[k][i] = accessor{
				read:  memo.Op{Run: h.reader(kind, field), Invariant: kind.Invariant[i]},
				write: memo.Op{Run: h.changing(h.writer(kind, field))},
			}
		}
	}
}

func (h *Host) reader(kind *schema.Kind, field *schema.Field) operation {
	if computed(kind, field) {
		return func(args []value.Value) (value.Value, error) { return h.Read(args[0].ID(), field) }
	}
	index := field.Index
	return func(args []value.Value) (value.Value, error) { return h.State.Entity(args[0].ID()).Values[index], nil }
}

func (h *Host) writer(kind *schema.Kind, field *schema.Field) operation {
	return func(args []value.Value) (value.Value, error) {
		if computed(kind, field) {
			return value.Value{}, message.New("`%s` is derived, so Lua cannot write it", "`%s` ist abgeleitet, Lua kann es nicht schreiben", field.Name)
		}
		if kind.Invariant[field.Index] && !value.Equal(h.State.Entity(args[0].ID()).Values[field.Index], args[1]) {
			h.markVarying(kind, field)
		}
		return value.Value{}, h.Write(args[0].ID(), field, args[1])
	}
}

func (h *Host) declared(args []value.Value) (value.Value, error) {
	return h.State.Entity(args[0].ID()).Declared[int(args[1].N)], nil
}

func (h *Host) adjustment(args []value.Value) (value.Value, error) {
	if field := h.Schema.Kinds.All[args[0].Tag].Fields.All[args[1].N]; field.Derive == nil {
		return value.Value{}, message.New("`%s` is not derived, so it has no adjustment", "`%s` ist nicht abgeleitet, hat also keine Anpassung", field.Name)
	}
	if !h.accessors[args[0].Tag][args[1].N].read.Invariant {
		h.memo.Varies()
	}
	return h.State.Entity(args[0].ID()).Values[args[1].N], nil
}

func (h *Host) owner(args []value.Value) (value.Value, error) {
	return h.State.Ref(h.State.Entity(args[0].ID()).Owner), nil
}

func (h *Host) give(args []value.Value) (value.Value, error) {
	if !h.Schema.Kinds.All[args[0].Tag].Gear || h.IsItem(args[0].ID()) {
		return value.Value{}, message.New("only a combatant's own gear can change hands", "nur die eigene Ausrüstung eines Kämpfers kann den Besitzer wechseln")
	}
	h.State.Give(args[0].ID(), args[1].ID())
	return value.Value{}, nil
}
