// Package host runs a ruleset's Lua against the state. Start at Load; rulesets/types/holmgang.lua
// describes the interface from the other side.
//
// Whatever Lua reads from or does to the state goes through a memo.Op, so that calls can be cached.
package host

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// Version numbers the Lua interface.
const Version = 1

// Host is one Lua VM with a ruleset and its mods loaded. It is not safe for concurrent use.
type Host struct {
	Schema *schema.Schema
	State  *state.State
	// Dice answers every throw and choice.
	Dice     fate.Source
	Narrator *narrator.Narrator
	// Print receives what Lua prints.
	Print func(line string)

	program *loader.Program
	vm      *sandbox.VM
	memo    memo.Memo
	// stateful holds once Lua has stored into its own variables, from which on no call is cached.
	stateful bool
	// intercept, if not nil, may make a call of one rule by another itself; see FoldCalls.
	intercept func(*rule, *lua.LState) (results int, done bool)

	// What the Lua declared, beyond the schema.
	rules    []*rule
	handlers map[string]*handlers
	// worded are the keys of its texts, and emittable the events that a handler may wait for.
	worded, emittable map[string]bool
	modifies          []conditionModifiers
	stacking          map[string]bool
	spellings         spellings
	finishes          []func() error
	loading           bool

	bindings

	// The call in progress.
	depth, pure    int
	running        []*rule
	consulted      []consultation
	latestOverride overrideResult
	queued         []state.Step
	rolls          []event.Roll
	told           int
	thrower        thrower

	// Caches and scratch memory.
	shapes   shapes
	alone    []value.Value
	formulas map[string]*dice.Formula
	means    map[string]float64
	faces    []int
	health   *schema.Field
	finder   grid.Finder
	bodies   []grid.Body
}

// bindings are the Lua objects that stand for Go's.
type bindings struct {
	entityType, pointType, sumType, plainType *lua.LTable
	ruleTable, actionSpecs, conditionSpecs    *lua.LTable
	entityMethods, sumMethods                 *lua.LTable
	entities                                  []*lua.LUserData
	accessors                                 [][]accessor
	nameOp, itemOp, mayEmitOp                 *memo.Op
	coordinateOps                             map[string]*memo.Op
}

// Load runs a program's Lua and checks what it declared. The host plays on the given state.
func Load(program *loader.Program, encounter *state.State, printLine func(string)) (*Host, error) {
	h := &Host{
		Schema: &schema.Schema{Texts: map[string]schema.Wording{}},
		State:  encounter, Dice: fate.Seeded{State: encounter}, Print: printLine,
		program: program, loading: true,
		handlers: map[string]*handlers{}, stacking: map[string]bool{}, worded: map[string]bool{},
		formulas: map[string]*dice.Formula{}, means: map[string]float64{}, shapes: newShapes(),
	}
	for _, mod := range program.Units[1:] {
		h.Schema.Mods = append(h.Schema.Mods, mod.Name)
	}
	h.thrower.host, h.Narrator = h, narrator.New(h.Schema, encounter)
	h.vm = sandbox.New(sandbox.Options{
		Require: program.Require, Print: h.printer(), Roots: h.roots, Gate: program.Gate, BeforeWrite: h.beforeWrite,
	})
	h.memo.Meter, h.memo.Shape = h.vm, h.shapeOf
	h.install()
	first, err := compilePrelude()
	if err != nil {
		return nil, err
	}
	for _, chunk := range append([]*sandbox.Chunk{first}, program.Chunks...) {
		h.vm.ResetBudget()
		if err := h.vm.Run(chunk); err != nil {
			return nil, err
		}
	}
	if err := h.finish(); err != nil {
		return nil, err
	}
	h.loading, h.memo.MaxItemID = false, int64(len(h.Schema.Items.All))
	h.shapes.items = make([]int64, len(h.Schema.Items.All))
	h.vm.Seal(h.roots()...)
	return h, nil
}

func (h *Host) install() {
	h.plainType = h.newType("value")
	h.installDeclarations()
	h.installRules()
	h.installEntities()
	h.installSums()
	h.installDice()
	h.installFight()
	h.installTimeline()
	h.installGrid()
}

// roots are the Lua values that only Go refers to.
func (h *Host) roots() []lua.LValue {
	roots := []lua.LValue{h.ruleTable}
	for _, rule := range h.rules {
		roots = append(roots, rule.written...)
	}
	for _, group := range h.handlers {
		roots = append(roots, group.functions...)
	}
	return roots
}

// Program returns what the host has loaded.
func (h *Host) Program() *loader.Program { return h.program }

// SetInterrupt gives a function that is polled while Lua runs; its error ends the call.
func (h *Host) SetInterrupt(poll func() error) { h.vm.SetInterrupt(poll) }

// Declarations loads a program only to see what it declares.
func Declarations(program *loader.Program) (*schema.Schema, error) {
	h, err := Load(program, state.New(), func(string) {})
	if err != nil {
		return nil, err
	}
	return h.Schema, nil
}
