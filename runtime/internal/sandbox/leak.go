package sandbox

import (
	"regexp"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// path says how Lua reaches a sealed value, so that a change can be named.
type path struct {
	kind     pathKind
	parent   *path
	key      lua.LValue         // or the name of a local or module
	function *lua.FunctionProto // that uses the local
}

type pathKind int

const (
	rootPath pathKind = iota
	globalsPath
	modulePath
	localPath
	keyPath
	metatablePath
)

const (
	nameLength = 60 // bytes quoted of a name or key
	pathLength = 8  // keys quoted of a path
)

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func (p *path) to(key lua.LValue) *path { return &path{kind: keyPath, parent: p, key: key} }

// leak explains that the value at the path has changed.
func (p *path) leak() *Error {
	root, keys := p.split()
	err := &Error{Message: keptState(root.describe(keys))}
	switch root.kind {
	case localPath:
		err.Chunk, err.Line = root.function.SourceName, root.function.LineDefined
	case modulePath:
		err.Chunk = root.key.String()
	}
	return err
}

func keptState(what message.Text) message.Text {
	return message.New(
		"%s was changed during play. Lua keeps no state between calls, since undo, odds and simulations could not "+
			"follow it: keep it in a field (`rules.field`) or a condition",
		"%s wurde während des Spiels verändert. Lua behält zwischen Aufrufen keine Daten, weil Rückgängigmachen, "+
			"Chancen und Simulationen ihnen nicht folgen könnten: Sie gehören in ein Feld (`rules.field`) oder einen Zustand",
		what)
}

// split returns where a path begins, and the rest as Lua would write it.
func (p *path) split() (root *path, keys string) {
	for n := 0; p.parent != nil; p, n = p.parent, n+1 {
		switch {
		case n < pathLength || p.parent.parent == nil:
			keys = p.step() + keys
		case n == pathLength:
			keys = "[...]" + keys
		}
	}
	return p, keys
}

func (p *path) step() string {
	if p.kind == metatablePath {
		return ".(metatable)"
	}
	switch key := p.key.(type) {
	case lua.LString:
		name := excerpt(string(key), nameLength)
		if identifier.MatchString(name) {
			return "." + name
		}
		return `["` + name + `"]`
	case lua.LNumber:
		return "[" + formatNumber(key) + "]"
	}
	return "[(" + p.key.Type().String() + ")]"
}

func (p *path) describe(keys string) message.Text {
	switch p.kind {
	case globalsPath:
		return globalNamed(keys[1:])
	case localPath:
		return message.New("the local `%s%s` of the function at %s:%d", "die lokale Variable `%s%s` der Funktion bei %s:%d",
			p.key.String(), keys, p.function.SourceName, p.function.LineDefined)
	case modulePath:
		return message.New("`module%s` of %s", "`Modul%s` von %s", keys, p.key.String())
	default:
		return message.New("`(...)%s` in a declaration", "`(...)%s` in einer Deklaration", keys)
	}
}
