// Package host runs a ruleset's Lua against the state of an encounter. It changes that state, throws dice and
// narrates, and knows nothing of scripts or turns. rulesets/types/holmgang.lua describes it from Lua's side.
//
// Start at Load, which puts the parts together. Go plays with the exported ones, such as Rules and Entities.
// Lua sees the libraries: declarations while it loads, then entityLib, sumLib, diceLib, fightLib, timelineLib and gridLib.
// To give Lua a new function, add an entry to the install method of one of them; the type library has the sorts of entry.
//
// Whatever Lua reads from or does to the state goes through a memo.Op, so that calls can be cached.
package host

import (
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// Version numbers the Lua interface.
const Version = 1

// Host is one Lua VM with a ruleset and its mods loaded, as the parts that the runtime plays with.
// It is not safe for concurrent use.
type Host struct {
	Program  *loader.Program
	Schema   *schema.Schema
	Narrator *narrator.Narrator

	Rules      *Rules
	Entities   *Entities
	Conditions *Conditions
	Dice       *Dice
	Choices    *Choices
	Spawner    *Spawner
	Cache      *Cache
	// Print receives what Lua prints.
	Print func(line string)
	// OnArea, if not nil, hears of each area that a rule works out.
	OnArea func(from, toward value.Value, cells []grid.Point)
	// OnResult, if not nil, hears of each result, whoever's it is.
	OnResult func(actor value.ID, attack, success bool)

	vm *sandbox.VM
}

// Load runs a program's Lua and checks what it declared. The host plays on the given state.
func Load(program *loader.Program, encounter *state.State, printLine func(string)) (*Host, error) {
	game := &schema.Schema{Name: program.Units[0].Name, Texts: map[string]schema.Wording{}, Revision: program.Revision}
	for _, mod := range program.Units[1:] {
		game.Mods = append(game.Mods, &schema.Mod{ModCredit: schema.ModCredit{Source: mod.Name, Name: mod.Name}})
	}
	h := &Host{Program: program, Schema: game, Narrator: narrator.New(game, encounter), Print: printLine}
	b := &bridge{values: values{schema: game}, state: encounter, narrator: h.Narrator, program: program, loading: true}
	shapes := newShapes(game, encounter, &b.memo)
	h.Cache = &Cache{memo: &b.memo, narrator: h.Narrator}
	h.Rules = &Rules{bridge: b, exploration: exploration{shapes: shapes}, handlers: map[string][]*Handler{}}
	h.Rules.openRolls = newOpenRolls(h.Rules)
	h.Cache.openRolls = h.Rules.openRolls
	h.vm = sandbox.New(sandbox.Options{
		Require: program.Require, Print: b.printer(&h.Print), Roots: h.Rules.roots, Gate: program.Gate, BeforeWrite: h.Cache.beforeWrite,
	})
	if program.Shipped() {
		h.vm.Memory.Exempt()
	}
	b.memo.Fields = encounter
	b.vm, b.memo.Meter, b.memo.World, b.memo.Version = h.vm, &h.vm.Budget, shapes, &encounter.Version
	h.Entities = &Entities{schema: game, state: encounter, rules: h.Rules}
	h.Conditions = &Conditions{schema: game, state: encounter, narrator: h.Narrator, rules: h.Rules, budget: &h.vm.Budget}
	h.Dice = &Dice{Source: fate.Seeded{State: encounter}, schema: game, state: encounter, rules: h.Rules, budget: &h.vm.Budget}

	h.Choices = &Choices{bridge: b, dice: h.Dice}
	h.Spawner = &Spawner{bridge: b}
	entities := &entityLib{bridge: b, entities: h.Entities, conditions: h.Conditions, shapes: shapes}
	sums := &sumLib{bridge: b, shapes: shapes}
	declared := &declarations{bridge: b, rules: h.Rules, entities: entities, sums: sums, spelling: newSpellCheck(game, b.texts)}
	for _, library := range []interface{ install() }{
		declared, entities, sums,
		&diceLib{bridge: b, dice: h.Dice, log: &h.Rules.trace.rolls},
		&fightLib{bridge: b, rules: h.Rules, entities: h.Entities},
		h.Choices, h.Spawner, &resultLib{bridge: b, rules: h.Rules, host: h},
		&timelineLib{bridge: b},
		&gridLib{bridge: b, entities: h.Entities, host: h},
	} {
		library.install()
	}
	if err := declared.load(); err != nil {
		return nil, err
	}
	shapes.assignRoles()
	h.Rules.openRolls.inlineFormulas()
	entities.makeAccessors()
	entities.openEncounter()
	b.loading = false
	h.vm.Seal(h.Rules.roots()...)
	return h, nil
}

// Declarations loads a program only to see what it declares.
func Declarations(program *loader.Program) (*schema.Schema, error) {
	h, err := Load(program, state.New(), func(string) {})
	if err != nil {
		return nil, err
	}
	return h.Schema, nil
}

// SetInterrupt gives a function that is polled while Lua runs; its error ends the call.
func (h *Host) SetInterrupt(poll func() error) { h.vm.Budget.Interrupt = poll }

// TakeWork returns the Lua instructions that were spent, and the dice thrown, since it was last called.
func (h *Host) TakeWork() (instructions, dice int64) {
	dice, h.Dice.untaken = h.Dice.untaken, 0
	return h.vm.Budget.TakeSpent(), dice
}

// HoldsState reports whether Lua's own variables differ from what they were after loading.
// They may in the middle of a line, where the encounter then cannot be saved and restored.
func (h *Host) HoldsState() bool { return h.Cache.stateful && h.vm.Barrier.HoldsState() }

// CheckStateless fails if Lua has kept something from a call since it was loaded, and undoes that.
func (h *Host) CheckStateless() error { return h.vm.CheckSealed() }
