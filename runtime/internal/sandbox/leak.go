package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
)

// path says how Lua reaches a sealed value, so that a change can be named: as a root, or from a parent.
type path struct {
	root   root
	parent *path
	key    lua.LValue // nil for the parent's metatable
}

// root words a change that lies so many keys behind the start of a path, and says where that is.
type root func(keys string) *Error

const (
	nameLength = 60 // bytes quoted of a name or key
	pathLength = 8  // keys quoted of a path
)

var identifier = lazy.Regexp(`^[A-Za-z_]\w*$`)

func (p *path) to(key lua.LValue) *path { return &path{parent: p, key: key} }

// leak explains that the value at the path has changed.
func (p *path) leak() *Error {
	keys := ""
	for n := 0; p.parent != nil; p, n = p.parent, n+1 {
		switch {
		case n < pathLength || p.parent.parent == nil:
			keys = p.step() + keys
		case n == pathLength:
			keys = "[...]" + keys
		}
	}
	return p.root(keys)
}

// step is the last key as Lua would write it.
func (p *path) step() string {
	switch key := p.key.(type) {
	case nil:
		return ".(metatable)"
	case lua.LString:
		name := excerpt(string(key), nameLength)
		if identifier().MatchString(name) {
			return "." + name
		}
		return `["` + name + `"]`
	case lua.LNumber:
		return "[" + formatNumber(key) + "]"
	}
	return "[(" + p.key.Type().String() + ")]"
}

func globalsRoot(keys string) *Error { return &Error{Message: keptGlobal(keys[1:])} }

func declarationRoot(keys string) *Error {
	return &Error{Message: keptState(message.New("`(...)%s` in a declaration", "`(...)%s` in einer Deklaration", keys))}
}

func moduleRoot(name string) root {
	return func(keys string) *Error {
		return &Error{Chunk: name, Message: keptState(message.New("`module%s` of %s", "`Modul%s` von %s", keys, name))}
	}
}

func localRoot(user *lua.FunctionProto, upvalue int) root {
	return func(keys string) *Error {
		return &Error{Chunk: user.SourceName, Line: user.LineDefined, Message: keptState(message.New(
			"the local `%s%s` of the function at %s:%d", "die lokale Variable `%s%s` der Funktion bei %s:%d",
			user.DbgUpvalues[upvalue], keys, user.SourceName, user.LineDefined))}
	}
}

func keptGlobal(name string) message.Text {
	return keptState(message.New("the global `%s`", "die globale Variable `%s`", name))
}

func keptState(what message.Text) message.Text {
	return message.New(
		"%s was changed during play. Lua keeps no state between calls, since undo, odds and simulations could not "+
			"follow it: keep it in a field (`rules.field`) or a condition",
		"%s wurde während des Spiels verändert. Lua behält zwischen Aufrufen keine Daten, weil Rückgängigmachen, "+
			"Chancen und Simulationen ihnen nicht folgen könnten: Sie gehören in ein Feld (`rules.field`) oder einen Zustand",
		what)
}
