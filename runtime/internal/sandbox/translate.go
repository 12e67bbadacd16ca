package sandbox

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
)

// The messages of gopher-lua that have variable parts.
var (
	badIndexText      = lazy.Regexp(`(?s)^attempt to index a non-table object\((\w+)\) with key '(.*?)(?:: 0x[0-9a-f]+)?'?$`)
	badArithmeticText = lazy.Regexp(`^cannot perform \w+ operation between (\w+) and (\w+)$`)
	badComparisonText = lazy.Regexp(`^attempt to compare (\w+) with (\w+)$`)
	badArgumentText   = lazy.Regexp(`^bad argument #(\d+) to .* \((\w+) expected, got \w+\)$`)
)

// interpreterError words an error that gopher-lua raises, for itself or through the Check methods of L.
func (in *interpreter) interpreterError(raw string) *Error {
	chunk, line := in.caller()
	raw = strings.TrimPrefix(strings.TrimPrefix(raw, fmt.Sprintf("%s:%d:", chunk, line)), " ")
	text := in.translate(excerpt(raw, messageLength))
	if name := in.culprit(); name != "" && !strings.HasSuffix(raw, " overflow") {
		text = message.New("%s (look at `%s`)", "%s (sieh dir `%s` an)", text, excerpt(name, nameLength))
	}
	return in.errorHere(text)
}

func (in *interpreter) translate(raw string) message.Text {
	if m := badIndexText().FindStringSubmatch(raw); m != nil {
		return message.New("%s has no field `%s`", "%s hat kein Feld `%s`", kindNamed(m[1]), excerpt(m[2], nameLength))
	}
	if m := badArithmeticText().FindStringSubmatch(raw); m != nil {
		return badArithmetic(kindNamed(m[1]), kindNamed(m[2]))
	}
	if m := badComparisonText().FindStringSubmatch(raw); m != nil {
		return message.New("cannot compare %s with %s", "%s und %s lassen sich nicht vergleichen", kindNamed(m[1]), kindNamed(m[2]))
	}
	if m := badArgumentText().FindStringSubmatch(raw); m != nil && in.currentFrame != nil {
		n, _ := strconv.Atoi(m[1])
		return in.wrongArgument(n, kindNamed(m[2]))
	}
	switch raw {
	case "attempt to call a non-function object":
		return message.New("only a function can be called", "nur eine Funktion lässt sich aufrufen")
	case "__unm undefined":
		return message.New("only a number can be negated", "nur eine Zahl lässt sich negieren")
	case "__len undefined":
		return message.New("only a string or a table has a length", "nur eine Zeichenkette oder eine Tabelle hat eine Länge")
	case "for statement init must be a number", "for statement limit must be a number", "for statement step must be a number":
		return message.New("the start, end and step of a `for` loop must be numbers",
			"Anfang, Ende und Schrittweite einer `for`-Schleife müssen Zahlen sein")
	case "table index is nil", "table index is NaN":
		return message.New("%s cannot be the key of a table", "%s kann kein Schlüssel einer Tabelle sein",
			strings.TrimPrefix(raw, "table index is "))
	case "too many recursions in gettable", "too many recursions in settable":
		return message.New("`__index` or `__newindex` leads through 100 tables; is there a cycle?",
			"`__index` oder `__newindex` führt durch 100 Tabellen; gibt es einen Kreis?")
	case "stack overflow":
		return message.New("Lua is more than 200 calls deep; does a function call itself without end?",
			"Lua ist mehr als 200 Aufrufe tief; ruft sich eine Funktion ohne Ende selbst auf?")
	case "registry overflow":
		return message.New("the running Lua calls hold too many arguments and results",
			"die laufenden Lua-Aufrufe halten zu viele Argumente und Ergebnisse")
	}
	return message.Verbatim(raw)
}

func badArithmetic(a, b message.Text) message.Text {
	return message.New("arithmetic needs numbers, not %s and %s", "Rechnen braucht Zahlen, nicht %s und %s", a, b)
}

// culprit names the value that the running instruction has failed on, if the byte code tells.
func (in *interpreter) culprit() string {
	f := in.currentFrame
	if f == nil || f.Fn.IsG {
		return ""
	}
	i := f.instruction()
	switch i.op() {
	case lua.OP_CALL, lua.OP_TAILCALL:
		return f.origin(i.a(), f.pc())
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS, lua.OP_SELF, lua.OP_LEN, lua.OP_UNM:
		return f.origin(i.b(), f.pc())
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		if asTable(in.operand(i.a())) == nil {
			return f.origin(i.a(), f.pc())
		}
		return f.origin(i.b(), f.pc())
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_MOD, lua.OP_LT, lua.OP_LE:
		if in.operand(i.b()).Type() == lua.LTNumber || in.operand(i.c()) == lua.LNil {
			return f.origin(i.c(), f.pc())
		}
		return f.origin(i.b(), f.pc())
	}
	return ""
}

// origin names what a register holds before the instruction at pc: a parameter, or a variable or field
// that was loaded on the same line with no jump since. gopher-lua's scopes of other locals are unreliable.
func (f *callFrame) origin(register, pc int) string {
	proto := f.Fn.Proto
	if register < int(proto.NumParameters) {
		return proto.DbgLocals[register].Name
	}
	for p := pc - 1; p >= 0 && proto.DbgSourcePositions[p] == proto.DbgSourcePositions[pc]; p-- {
		switch i := instruction(proto.Code[p]); {
		case i.op() == lua.OP_JMP || i.op() == lua.OP_FORPREP:
			return ""
		case i.a() == register:
			return f.loadedBy(i, p)
		}
	}
	return ""
}

func (f *callFrame) loadedBy(i instruction, pc int) string {
	proto := f.Fn.Proto
	switch i.op() {
	case lua.OP_GETGLOBAL:
		return proto.Constants[i.bx()].String()
	case lua.OP_GETUPVAL:
		return proto.DbgUpvalues[i.b()]
	case lua.OP_MOVE, lua.OP_MOVEN:
		return f.origin(i.b(), pc)
	case lua.OP_GETTABLEKS, lua.OP_SELF:
		if i.c()&constantBit != 0 {
			return strings.TrimPrefix(f.origin(i.b(), pc)+"."+proto.Constants[i.c()&^constantBit].String(), ".")
		}
	}
	return ""
}
