package host_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/rulesets"
)

func TestFunctionsAnswerAsDocumented(t *testing.T) {
	const preamble = `local c = fight.combatants()[3]
		local function all(list) for i, v in ipairs(list) do list[i] = tostring(v) end return table.concat(list, ",") end `
	for lua, want := range map[string]string{
		`print(rule, modifiers.sum():add(2, "x"), message("hit"))`:                                                                              "table 2 hit",
		`print(a, a.name, a.kind, a.side, a.at, a.x, a.space, a.tool.owner, rules.version)`:                                                     "A A combatant red (0, 0) 0 1 A 1",
		`print(b:declared("hp"), a:declared("hp"), c:adjustment("armour"), a:adjustment("armour"))`:                                             "4 nil 3 nil",
		`a.tool.owner = b print(a.tool.owner, fight.item("Stick").size, fight.option("gritty"))`:                                                "B 2 false",
		`a.note = { 1, { x = b } } a.note[1] = 5 print(a.note[1], a.note[2].x)`:                                                                 "1 B",
		`c:apply("down") print(c:has("marked"), c.armour, c:standing(), c:can_act(), all(c:conditions()))`:                                      "true 11 false false marked,down",
		`for i = 1, 3 do a:apply("marked", { data = i }) end a:remove("marked", 2) print(all(a:data("marked")))`:                                "1,3",
		`print(modifiers.sum():add(2, "x", "luck"):add(3, "y", "luck"):add(-1, "z", "luck"):add(nil, "w"):add(1, "v").total)`:                   "3",
		`local s = modifiers.sum():add(2, "x") print((s + 3).total, (1 + s).total, (s - 5).total, s.total)`:                                     "5 3 -3 2",
		`local s = modifiers.sum():add(2, "x"):merge(modifiers.sum():add(-5, "y")) print(s, s:filter(function(n) return n > 0 end))`:            "-3 2",
		`local parts = dice.parts("1d6 [fire] + 2") print(dice.roll(a, "attack", "3d1+1"), dice.mean("d6"), parts[1].label)`:                    "4 3.5 fire",
		`print(all(fight.find(c, { order = "nearest" })), all(fight.find(a, { side = "friend" })), all(fight.find(a, { within = 1 })))`:         "B,A C B",
		`print(all(fight.find(a, { order = "strongest", limit = 1 })), #fight.find(a, { has = "down" }), #fight.find(a, { standing = false }))`: "C 0 0",
		`print(fight.started(), fight.over()) b:apply("down") print(fight.over())`:                                                              "true false\ntrue",
		`print(fight.choose(a, message("which"), { message("x"), message("y") }, 2))`:                                                           "2",
		`timeline.schedule(b, 7) print(timeline.now(), timeline.current(), timeline.due(b), timeline.precedes(a, b))`:                           "0 A 7 true",
		`timeline.place(c, "before", a) timeline.place(a, "last") print(all(timeline.order()))`:                                                 "C,B,A",
		`local p = grid.point(4, 4) print(grid.active(), grid.distance(a, p), grid.steps(a, p), p == grid.placed(a, p))`:                        "true 6 4 true",
		`print(grid.ground(a), grid.ground(grid.point(5, 0)), grid.free(a, b.at), grid.free(a, a.at))`:                                          "open wall false true",
		`print(grid.opposite(a, c, b), grid.beyond(a, b), grid.cover(a, grid.point(9, 0)).walls, #grid.around(a, b, 1))`:                        "true (2, 0) 4 7",
		`local p = grid.path(a, { to = grid.point(0, 3), limit = 2 }) print(all(p.cells), p.cost, p.arrives)`:                                   "(0, 1),(0, 2) 2 false",
	} {
		at := withMod(t, trying(preamble+lua))
		wantNoError(t, at.play(t, scene+"A try B"))
		wantInOrder(t, strings.ReplaceAll(at.output.String(), "\t", " "), want)
	}
}

func TestAHandlerHearsAComputedEvent(t *testing.T) {
	at := withMod(t, `rules.texts({ slip_1 = "Whoops" }) rules.on("slip_1", function() print("heard") end) `+trying(`fight.emit("slip_" .. 1)`))
	wantNoError(t, at.play(t, scene+"A try B"))
	wantInOrder(t, at.output.String(), "heard\nWhoops")
}

func TestANameInACommentCountsAsMentioned(t *testing.T) {
	for mod, comment := range map[string]string{
		`rules.on("omen", print)`:                            ` -- fight.emit('omen')`,
		`rules.condition("x", { modifies = { armor = 1 } })`: ` -- for a later mod's "armor"`,
	} {
		if withMod(t, mod).play(t, scene) == "" {
			t.Errorf("%s loads without its comment", mod)
		}
		wantNoError(t, withMod(t, mod+comment).play(t, scene))
	}
}

func TestMistakesAreExplained(t *testing.T) {
	for lua, want := range map[string]string{
		`rules.override("damge", print)`:                                  "no such rule\ndid you mean `damage`?",
		`function rule.damage() end`:                                      "change it with rules.override",
		`rule.speed = 5`:                                                  "this takes a function, not number",
		`rules.on("turn_strat", print)`:                                   "nothing emits\ndid you mean `turn_start`?",
		`rules.on("fight_over", print)`:                                   "nothing emits\nfight_end",
		`rules.texts({ luck = "luck" }) rules.on("luck", print)`:          "nothing emits",
		`rules.texts({ no = "{a}" }) refusal("no") rules.on("no", print)`: "nothing emits",
		`rules.game({ title = "Tag" })`:                                   "needs `health`",
		`rules.field("combatant", "hp", { type = "integer" })`:            "already declared",
		`rules.field("combatant", "has", { type = "flag" })`:              "every entity has `has`",
		`rules.field("creature", "x", { type = "flag" })`:                 "no such kind",
		`rules.field("tool", "x", { type = "number" })`:                   "not a type\ninteger",
		`rules.field("tool", "x", { type = "flag", defualt = true })`:     "did you mean `default`?",
		`rules.field("tool", "x", { type = "flag", default = 3 })`:        "`x` takes true or false",
		`rules.action("x", { peform = print })`:                           "did you mean `perform`?",
		`rules.action("x", { args = { target = "combatant" } })`:          "a list of tables",
		`rules.action("big swing", {})`:                                   "a script could not write",
		`rules.alias("action", "try", "d6")`:                              "a script could not write",
		`rules.command("fight", {})`:                                      "already starts another sort of line",
		`rules.condition("x", { modifiers = {} })`:                        "did you mean `modifies`?",
		`rules.condition("x", { implies = { "markd" } })`:                 "did you mean `marked`?",
		`rules.help("rule", { damge = "" })`:                              "did you mean `damage`?",
		`fight.emit("hello")`:                                             "no encounter yet",
		`rules.override("try.allowed", function() return false end)`:      "return nothing to allow",
		`rules.override("try.allowed", function(_, a) a.hp = 1 end)`:      "only answers a question",
		trying(`rules.option("x", { type = "flag" })`):                    "while a file loads",
		trying(`dice.roll("d20")`):                                        `argument 1 of ` + "`roll`" + ` must be a combatant, not "d20"`,
		trying(`dice.roll(a, "fumble", "d6")`):                            "rules.purposes",
		trying(`a.has("marked")`):                                         "must be a combatant",
		trying(`a:apply("burning")`):                                      "rules.condition",
		trying(`a:apply("marked", { rounds = 3 })`):                       "lasts",
		trying(`a.hp = a.hp / 3`):                                         "math.floor",
		trying(`a.hp = "many"`):                                           "`hp` takes a whole number",
		trying(`a.armour = 1`):                                            "is derived",
		trying(`a.note = print`):                                          "cannot leave Lua",
		trying(`print(modifiers.sum().totl)`):                             "a Sum has total, thrown, add",
	} {
		failure := withMod(t, lua).play(t, scene+"A try B")
		wantInOrder(t, failure, "mod.lua:1:\n"+want)
	}
}

// TestNoArgumentBreaksTheHost gives each function the right arguments but for one, which takes each sort of value in turn.
func TestNoArgumentBreaksTheHost(t *testing.T) {
	odd := []string{
		"nil", "true", "-1", "2^53", "0.5", `""`, `"marked"`, "print", "{}", "{ 1, x = 2 }", "{ {} }", "a", "a.tool",
		"grid.point(20000, -20000)", "modifiers.sum()", `message("m")`,
	}
	for _, function := range definedFunctions() {
		callee := strings.NewReplacer("Entity:", "a.", "Combatant:", "a.", "Sum:", "modifiers.sum().").Replace(function)
		declares, right := strings.HasPrefix(function, "rules.") || function == "modifiers.stacking", rightArguments(function)
		t.Run(function, func(t *testing.T) {
			var calls []string
			for i := range right {
				for _, value := range odd {
					args := append(append(right[:i:i], value), right[i+1:]...)
					calls = append(calls, callee+"("+strings.Join(args, ", ")+")")
				}
			}
			for _, failure := range playEach(t, calls, declares) {
				if strings.Contains(failure, "itself failed") || failure != "" && !strings.Contains(failure, "mod.lua:") {
					t.Error(failure)
				}
			}
		})
	}
}

// playEach returns the error of each call, made while loading or else during play.
func playEach(t *testing.T, calls []string, loading bool) []string {
	t.Helper()
	var failures []string
	if loading {
		for _, call := range calls {
			failures = append(failures, withMod(t, "local a = {} "+call).play(t, scene))
		}
		return failures
	}
	lua := "\n"
	for i, call := range calls {
		lua += fmt.Sprintf("if a.note == %d then %s end\n", i, call)
	}
	at := withMod(t, trying(lua))
	wantNoError(t, at.play(t, scene))
	for i := range calls {
		before := at.Checkpoint()
		failures = append(failures, at.play(t, fmt.Sprintf("set A.note = %d\nA try B\nnext", i)))
		at.Rewind(before)
	}
	return failures
}

// rightArguments makes up arguments from a function's annotations.
func rightArguments(function string) []string {
	byName := map[string]string{
		"kind": `"tool"`, "action": `"try"`, "category": `"action"`, "purpose": `"attack"`, "field": `"armour"`, "condition": `"marked"`,
		"where": `"after"`, "route": "{ toward = b }", "result": "{ actor = a }", "answers": "{ 1, 2 }", "formula": `"d6"`,
	}
	byType := map[string]string{
		"Combatant": "b", "Place": "b", "Point": "a.at", "integer": "1", "string": `"damage"`, "Sum": "modifiers.sum()", "fun": "type",
		"FieldSpec": `{ type = "flag" }`, "OptionSpec": `{ type = "flag" }`, "ParamSpec": `{ "x", type = "flag" }`,
	}
	var args []string
	if class, _, isMethod := strings.Cut(function, ":"); isMethod {
		args = append(args, map[bool]string{true: "modifiers.sum()", false: "a"}[class == "Sum"])
	}
	annotations := captures(`((?:^---.*\n)*)function `+function+`\(`, rulesets.Definitions())[0]
	for _, param := range captures(`^---@param (\S+ \w+)`, annotations) {
		name, typeName, _ := strings.Cut(strings.ReplaceAll(param, "?", ""), " ")
		args = append(args, cmp.Or(byName[name], byType[typeName], "{}"))
	}
	return args
}
