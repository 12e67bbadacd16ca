package host_test

import (
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"testing"
)

const (
	tooLong  = "more than 10,000,000 instructions"
	tooDeep  = "more than 200 calls deep"
	tooMuch  = "more than 400 MB"
	tooLarge = "too large to leave Lua"
	circle   = "go round in a circle"
	bigList  = `local list = {} for i = 1, 90000 do list[i] = i end `
	fullSum  = `local sum = modifiers.sum() for i = 1, 1000 do sum:add(i, "x", "luck") end `
)

func forever(lua string) string { return " for i = 1, math.huge do " + lua + " end" }

func stepping(lua string) string {
	return `function rule.again(a) ` + lua + ` fight.step("again", a) end ` + trying(`fight.step("again", a)`)
}

// runaways would each hang or exhaust a host that did not charge for its own work.
func runaways() map[string]struct{ lua, want string } {
	return map[string]struct{ lua, want string }{
		"steps":            {stepping(``), circle},
		"forking steps":    {stepping(`fight.step("again", a)`), circle},
		"busy steps":       {stepping(`for _ = 1, 3e6 do end`), circle},
		"talking steps":    {stepping(`fight.emit("said", { a = a })`), circle},
		"queueing":         {trying(forever(`fight.step("damage")`)), tooLong},
		"handlers":         {`rules.on("echo", function() fight.emit("echo") end) ` + trying(`fight.emit("echo")`), tooDeep},
		"hooks":            {`rules.condition("x", { applied = function(c) c:remove("x") end, removed = function(c) c:apply("x") end }) ` + trying(`a:apply("x")`), tooDeep},
		"derived field":    {`rules.override("combatant.armour", function(_, c) return c.armour + 1 end)`, tooDeep},
		"modifier":         {`rules.condition("x", { modifies = { armour = function(c) return c.armour end } }) ` + trying(`a:apply("x") print(a.armour)`), tooDeep},
		"long sum":         {trying(`local sum = modifiers.sum():add(1, "x")` + forever(`sum:merge(sum)`)), "at most 1000 modifiers"},
		"totalling":        {trying(fullSum + forever(`local _ = sum.total`)), tooLong},
		"storing sums":     {trying(fullSum + forever(`a.note = sum`)), tooLong},
		"hoarded sums":     {trying(fullSum + `local t` + forever(`t = { t, sum:filter(rawequal), sum:filter(type) }`)), tooLong},
		"hoarded copies":   {trying(`local sum, t = modifiers.sum() for i = 1, 900 do sum:add(i, "x") end a.note = sum` + forever(`t = { t, a.note:add(1, "x") }`)), tooMuch},
		"hoarded rules":    {forever(`local s = ("x"):rep(16e6) rules.on("attack", function() return s end)`), tooMuch},
		"hoarded messages": {trying(`local t` + forever(`t = { t, message("m", { a = ("x"):rep(9e5) }) }`)), tooLong},
		"events":           {trying(forever(`fight.emit("said", { a = a })`)), tooLong},
		"large events":     {trying(bigList + forever(`fight.emit("said", { list = list })`)), tooLong},
		"results":          {trying(forever(`fight.result({ actor = a })`)), tooLong},
		"rolls":            {trying(forever(`dice.roll(a, "attack", "d6")`)), tooLong},
		"large rolls":      {trying(forever(`dice.roll(a, "attack", "10000d6")`)), tooLong},
		"new formulas":     {trying(forever(`dice.mean("d6+" .. i)`)), tooLong},
		"hard formulas":    {trying(forever(`dice.mean("1000d1000kh500+" .. i)`)), tooLong},
		"known formulas":   {trying(forever(`local d = "1000d1000kh500+" .. i dice.parts(d) dice.mean(d)`)), tooLong},
		"renewed formula":  {trying(forever(`dice.mean(dice.parts("1000d1000kh500 [a] + d6 [b]")[1].dice)`)), tooLong},
		"echoing dice":     {`rules.texts({ m = ("{attack:dice}"):rep(20) }) ` + trying(`dice.roll(a, "attack", "10000d6")`+forever(`fight.emit("m")`)), tooLong},
		"long formula":     {`rules.field("combatant", "d", { type = "dice" }) ` + trying(`a.d = ("d6+"):rep(66) .. "1" local d = a.d`+forever(`dice.parts(d) dice.mean(d) a.d = d`)), tooLong},
		"endless formula":  {trying(`dice.mean(("1+"):rep(5000) .. "d6")`), "at most 200 bytes"},
		"conditions":       {trying(forever(`a:apply("marked") a:remove("marked")`)), tooLong},
		"applications":     {trying(forever(`a:apply("marked", { data = i })`)), "already bears"},
		"long string":      {trying(`a.note = ("x"):rep(16e6)`), tooLarge},
		"long strings":     {trying(`local s = ("x"):rep(9e5)` + forever(`fight.emit("said", { s = s })`)), tooLong},
		"writing a list":   {trying(bigList + forever(`a.note = list`)), tooLong},
		"reading a list":   {trying(bigList + `a.note = list` + forever(`local _ = a.note`)), tooLong},
		"cyclic table":     {trying(`local t = {} t[1], t[2] = t, t a.note = t`), tooLarge},
		"printing":         {trying(forever(`print(a, i)`)), tooLong},
		"around":           {trying(forever(`grid.around(a, b, 1e9)`)), tooLong},
		"paths":            {trying(forever(`grid.path(a, { to = grid.point(9000, i) })`)), tooLong},
		"flight":           {trying(forever(`grid.path(a, { away = true, limit = 150 })`)), tooLong},
		"approach":         {trying(`b.at = grid.point(9000, 9000)` + forever(`grid.path(a, { toward = b, within = 3000, beyond = 2000 })`)), tooLong},
		"cover":            {trying(`a.space, b.space, b.at = 100, 100, grid.point(9000, 10) a.at = grid.point(-9000, -50)` + forever(`grid.cover(a, b)`)), tooLong},
		"reordering":       {trying(forever(`timeline.place(a, "before", b) timeline.place(b, "before", a) timeline.schedule(a, i % 9)`)), tooLong},
		"fields":           {forever(`rules.field("combatant", "f" .. i, { type = "flag" })`), tooLong},
		"kinds":            {forever(`rules.kind("k" .. i, {}) rules.command("c" .. i, {})`), tooLong},
		"overrides":        {forever(`rules.override("damage", print)`), tooLong},
		"many conditions":  {forever(`rules.condition("c" .. i, {})`), "at most"},
		"texts":            {`local texts = {} for i = 1, 1e4 do texts["t" .. i] = "x" end` + forever(`rules.texts(texts)`), tooLong},
		"nested text":      {`rules.texts({ x = ("{a?"):rep(3000) })`, "placeholders"},
		"nested messages":  {trying(`local m = message("m")` + forever(`m = message("m", { a = m, b = m })`)), tooLarge},
		"echoing text":     {`rules.texts({ m = ("{a}"):rep(100) }) ` + trying(`local m = 1 for _ = 1, 9 do m = message("m", { a = m }) end fight.emit("m", { a = m })`), tooLarge},
	}
}

// TestRunaways plays each in a process of its own, where its memory can be measured.
func TestRunaways(t *testing.T) {
	const variable = "HOLMGANG_RUNAWAY"
	if runaway, isChild := runaways()[os.Getenv(variable)]; isChild {
		const limit = 400_000_000
		debug.SetMemoryLimit(limit) // or the peak would be mostly garbage
		wantInOrder(t, withMod(t, runaway.lua).play(t, scene+"A try B"), ".lua:\n"+runaway.want)
		if peak := peakMemory(); peak > 2*limit && !isInstrumented() {
			t.Errorf("took %d bytes of memory", peak)
		}
		return
	}
	for name := range runaways() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestRunaways$", "-test.timeout=10m")
			child.Env = append(os.Environ(), variable+"="+name)
			if output, err := child.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, output)
			}
		})
	}
}

// peakMemory is in bytes, and 0 where there is no /proc.
func peakMemory() int {
	status, _ := os.ReadFile("/proc/self/status")
	kB, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)|$`).FindSubmatch(status)[1]))
	return kB * 1024
}

// isInstrumented reports whether the race detector multiplies memory.
func isInstrumented() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
