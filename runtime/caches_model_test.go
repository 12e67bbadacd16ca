package runtime_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// fieldType is a type of field with values for it, as a script and as Lua write them.
type fieldType struct {
	spec          string
	script, inLua []string
}

var fieldTypes = []fieldType{
	{`type = "integer", default = 0`, []string{"0", "1", "-1", "256", "1000000000", "d3"}, []string{"0", "7"}},
	{`type = "integer", default = 0, reset = "turn"`, []string{"0", "1"}, []string{"0", "7"}},
	{`type = "integer", default = 0, reset = "round"`, []string{"0", "1"}, []string{"0", "7"}},
	{`type = "integer", derive = function(c) return c.space + #c:conditions() end`, []string{"1", "2", "3"}, nil},
	{`type = "length", default = 0`, []string{"4 m", "20 m", "1.5 m", "4.1 m", "4.5", "13"}, []string{"13", "66"}},
	{`type = "length", list = true`, []string{"[4 m]", "[20 m]", "[4 m, 20 m]", "[]"}, []string{"{ 13 }"}},
	{`type = "dice"`, []string{"d6", "d8", "d6 + 1", "d6 [fire]", "d6 [cold]", "3"}, []string{`"d4"`, "2"}},
	{`type = "flag"`, []string{"true", "false"}, []string{"true", "false"}},
	{`type = "text"`, []string{`"a"`, `"A"`, `"ab"`, `"ä"`}, []string{`"a"`, `""`}},
	{`type = "text", list = true`, []string{`["a", "b"]`, `["b", "a"]`, `["ab"]`}, []string{`{ "a" }`}},
	{`type = "colour"`, []string{"red", "green", "blue"}, []string{`"red"`, `"blue"`}},
	{`type = "point"`, []string{"(0, 1)", "(1, 0)", "(-1, 0)"}, []string{"grid.point(1, 0)", "grid.point(2, 2)"}},
	{`type = "condition"`, []string{"inked", "smudged"}, []string{`"inked"`}},
	{`type = "trinket"`, []string{"Ring", "Rope", "Pebble"}, []string{`"Pebble"`, "nil"}},
	{`type = "integer", list = "nested"`, []string{"[1, [2]]", "[[1], 2]", "[1, 2]", "[[1, 2]]"}, []string{"{ {}, 1 }"}},
	{`type = { "integer", "colour" }`, []string{"1", "red"}, []string{"0", `"red"`}},
	{`type = "any"`, []string{"1", "true", `"1"`, "[1]", "(1, 1)"}, []string{
		"b", "{ x = 1, y = 2 }", "{ y = 2, x = 1 }", `message("probed", { what = b })`, `modifiers.sum():add(1, "one")`,
	}},
}

// game has a weapon and the fields of a short fight.
type game struct{ rules, weapon, fields string }

// games are mostly the one that loads fastest.
var games = append(slices.Repeat([]game{{`"brawl.lua"`, "damage d4", "hp 7"}}, 10),
	game{"d20", "damage 2d6", "hp 9, bab 6"}, game{"goetterdaemmerung", "damage 1d8, ticks 5", "hp 9, melee 16"})

// encounter is a generated script with its mod. The combatants A1, A2, B1 and B2 are alike but for a field each.
type encounter struct {
	random *rand.Rand
	fields []fieldType
	// rules counts those written so far, which a later one may call.
	rules       int
	mod, script strings.Builder
}

func (e *encounter) pick(choices ...string) string { return choices[e.random.IntN(len(choices))] }

func (e *encounter) upTo(most int) int { return e.random.IntN(most + 1) }

func newEncounter(seed int) *encounter {
	e := &encounter{random: rand.New(rand.NewPCG(uint64(seed), 0))}
	// The first field goes through all types in turn.
	e.fields = []fieldType{fieldTypes[seed%len(fieldTypes)]}
	for range e.upTo(2) {
		e.fields = append(e.fields, fieldTypes[e.random.IntN(len(fieldTypes))])
	}
	e.writeMod()
	e.writeScript()
	return e
}

func (e *encounter) writeMod() {
	e.mod.WriteString(`local note = require("probe")
local FIXED, OTHER, SAID, scratch = { 1 }, { 2 }, message("probed"), nil
`)
	for i, field := range e.fields {
		fmt.Fprintf(&e.mod, "rules.field(\"combatant\", \"f%d\", { %s })\n", i, field.spec)
	}
	for count := 1 + e.upTo(3); e.rules < count; e.rules++ {
		fmt.Fprintf(&e.mod, "function rule.r%d(a, b, x)\n  local t = %s\n  %s\n  return %s, %s\nend\n",
			e.rules, e.expression(2), e.statement(), e.pick("t", "{ t, t }", "x", e.expression(2)), e.pick("t", "nil", e.expression(1)))
	}
	fmt.Fprintf(&e.mod, `local function probe(a, b)
  local x, t = %s, nil
  %s
  note(a, x, FIXED, SAID, a.f0, %s, %s)
end
rules.on("turn_start", function(e) probe(e.combatant, fight.find(e.combatant, { side = "enemy", limit = 1 })[1] or e.combatant) end)
rules.action("probe", { args = { { "target", type = "combatant" } }, perform = function(a, action) probe(a, action.target) end })
`, e.pick("1", "0.5", "0 / -1", `"x"`, "a.at", "SAID", "b", "a.f0"), e.statement(), e.reading(), e.call())
}

func (e *encounter) call() string {
	return fmt.Sprintf("rule.r%d(%s, %s)", e.upTo(e.rules-1), e.pick("a, b", "b, a", "a, a"), e.pick("x", "nil", "2", "{ p = a, q = 1 }"))
}

func (e *encounter) reading() string {
	return fmt.Sprintf("%s.f%d", e.pick("a", "b"), e.upTo(len(e.fields)-1))
}

func (e *encounter) expression(depth int) string {
	switch choice := e.upTo(6); {
	case choice == 0 && e.rules > 0:
		return e.call()
	case choice == 1 && depth > 0:
		return fmt.Sprintf(e.pick("{ %s, %s }", "{ p = %s, q = %s }", "{ q = %s, p = %s }", "(%s == %s)", "(%s or %s)"),
			e.expression(depth-1), e.expression(depth-1))
	case choice == 2:
		return e.pick("x", "a", "b", "FIXED", "OTHER", "SAID", "scratch", "-0.25", "print", "setmetatable({}, FIXED)", `modifiers.sum():add(2, "two")`)
	case choice == 3:
		return e.pick("a.name", "b.at", `a:has("inked")`, `b:data("inked")`, "b:conditions()", `fight.option("mood")`, `fight.item("Pebble").worth`,
			`modifiers.sum():include(a, "attack")`, `a:declared("f0")`, `dice.roll(a, "whim", "d2")`)
	case choice == 4:
		return e.pick("a.rival", "b.weapons", "b.side", "fight.over()", `fight.find(a, { has = "inked" })`, `fight.combatants({ order = "weakest" })`,
			"fight.omen", "fight.marked", "#fight.combatants()", `grid.ground(grid.point(1, 1))`,
			`(grid.active() and grid.caught({ shape = "cone", from = a, toward = b, size = 3 }))`)
	default:
		return e.reading()
	}
}

func (e *encounter) statement() string {
	var statement string
	switch field := e.upTo(len(e.fields) - 1); e.upTo(6) {
	case 0:
		if values := e.fields[field].inLua; values != nil {
			statement = fmt.Sprintf("%s.f%d = %s", e.pick("a", "b"), field, e.pick(values...))
		}
	case 1:
		statement = e.pick(`a:apply("inked", { data = 1 })`, `b:apply("inked", { data = 2, lasts = 2 })`, `a:apply("smudged")`, `a:remove("inked")`,
			`fight.item("Pebble").worth = 3 - fight.item("Pebble").worth`)
	case 2:
		statement = e.pick(`fight.emit("probed", { what = a })`, `fight.emit("probed", { what = t })`, `if type(t) == "table" then t.p = nil end`)
	case 4:
		statement = e.pick("a.rival = b", "b.rival = not b.rival and a or nil", "b.hp = b.hp - 1", "if b.hp < 3 then b.side = a.side end",
			"fight.omen = fight.omen + 1", "fight.marked = b", `grid.set_ground(grid.point(1, 1), "difficult")`, "fight.annotate({ bonus = 1 })",
			`if #fight.combatants() < 6 then note(a, fight.spawn(b, { at = b.at, trail = 5 }).f0) end`)
	case 3:
		if e.rules > 0 {
			statement = fmt.Sprintf("scratch = b note(a, %s) scratch = nil", e.call())
		}
	}
	return fmt.Sprintf(e.pick("%s", `if dice.roll(a, "whim", "d3") == 1 then %s end`), statement)
}

func (e *encounter) writeScript() {
	game := games[e.random.IntN(len(games))]
	fmt.Fprintf(&e.script, "rules %s\nmod \"mod.lua\"\nseed %d\noption mood %d\nweapon Axe { %s }\n", game.rules, e.upTo(99), e.upTo(1), game.weapon)
	fmt.Fprintf(&e.script, "trinket Ring { span 4 m }\ntrinket Rope { span 20 m }\ntemplate Alike { weapons Axe, %s", game.fields)
	for i, field := range e.fields {
		fmt.Fprintf(&e.script, ", f%d %s", i, e.pick(field.script...))
	}
	e.script.WriteString(" }\n")
	placed := e.upTo(2) == 0
	for i, name := range []string{"A1", "A2", "B1", "B2"} {
		field := e.upTo(len(e.fields) - 1)
		fmt.Fprintf(&e.script, "combatant %s like Alike { side %c, f%d %s", name, name[0], field, e.pick(e.fields[field].script...))
		if placed {
			fmt.Fprintf(&e.script, ", at (%d, %d)", i/2*3, i%2)
		}
		e.script.WriteString(" }\n")
	}
}
