package rulesets_test

import (
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

var duels = map[string]string{
	"d20": `weapon Sword { damage 1d8, threat 12 }
		combatant A { side a, bab 4, str 14, hp 60, weapons Sword }
		combatant B { side b, bab 4, hp 60, weapons Sword, sneak 1d6 }
		start rolls A.initiative 20, B.initiative 5
		`,
	"goetterdaemmerung": `weapon Sword { damage 1d8 + 1, ticks 5 }
		combatant A { side a, melee 14, hp 60, weapons Sword }
		combatant B { side b, melee 12, hp 60, weapons Sword }
		start rolls A.initiative 20, B.initiative 5
		`,
}

// narrated plays a duel under a mod, and returns a line for each sentence with its figures, and for each explanation.
func narrated(t *testing.T, game, mod, script string, language message.Language) (lines []string) {
	t.Helper()
	var session *runtime.Session
	session, err := runtime.New(runtime.Options{FS: fstest.MapFS{"mod.lua": {Data: []byte(mod)}}, OnEvent: func(told runtime.Event) {
		words := session.Narrate(told, language)
		lines = append(append(lines, words.Sentence+"\t"+words.Figures), words.Why...)
	}})
	if err == nil {
		err = session.PlayScript(t.Context(), lang.NewSource("t.fight", "rules "+game+"\nmod \"mod.lua\"\nseed 1\n"+duels[game]+script))
	}
	if err != nil {
		t.Fatalf("%s\n%s: %v", mod, script, err)
	}
	return lines
}

func overriding(rule, body string) string {
	return fmt.Sprintf(`rules.override(%q, function(base, a, b, c)
		local function again() return base(a, b, c) end
		%s
	end)
	`, rule, body)
}

func TestWhatIsPrinted(t *testing.T) {
	const (
		hit   = "A attack B rolls attack 10, damage 3"
		twice = "A attack B rolls attack 2 11"
		crit  = "A attack B rolls attack 19, confirm 19, damage 3 5"
	)
	blessed := func(statistic, purpose string) string {
		return fmt.Sprintf(`rules.condition("blessed", { modifies = { %s = function(c) return dice.roll(c, %q, "d4") end } })`, statistic, purpose)
	}
	for _, c := range []struct{ game, mod, script, want string }{
		{"d20", overriding("attack_die", "again() return again()"), twice, "[(2) 11] + 6 = 17"},
		{"d20", overriding("attack_die", "return math.min(again(), again())"), twice, "[2 (11)] + 6 = 8"},
		{"d20", overriding("attack_die", "return math.max(again(), again()) + 1"), twice, "[(2) 11] + 6 + 1 = 18"},
		{"d20", overriding("attack_die", "return again() + again()"), twice, "[2] + [11] + 6 = 19"},
		{"d20", overriding("attack_die", "return 10"), "A attack B", "\t10 + 6 = 16"},
		{"d20", overriding("attack_die", "return dice.reroll(again(), again)"), twice, "[(2) 11] + 6 = 17"},
		{"d20", overriding("attack_die", `local die = again() fight.emit("luck") return dice.reroll(die, again, math.min)`), twice, "[2 (11)] + 6 = 8"},
		{"d20", overriding("attack_die", `local die = dice.reroll(again(), again) fight.emit("luck") return die`), twice, "[(2) 11] + 6 = 17"},
		{"d20", overriding("weapon_damage", "return dice.reroll(again(), again, math.max)"), crit + " 7 1", "[(3) 5] + [7 (1)] + 4 = 16"},
		{"d20", overriding("damage", "return dice.reroll(again(), again)"), crit + " 7 1", "[(3) 7] + [(5) 1] + 4 = 12"},
		{"d20", overriding("weapon_damage", "return again() - 1"), "A attack B rolls attack 19, confirm 19, damage 2 5", "[2] + [5] + 4 - 2 = 9"},
		{"d20", overriding("weapon_damage", "again() return 10"), hit, "[3] + 2 + 5 = 10"},
		{"d20", overriding("damage", `local all = again() fight.emit("soaked") return all - 1`), crit, "[3] + [5] + 4 → 11"},
		{"d20", `rules.on("attack", function(e)
				fight.emit("luck", { total = math.max(dice.roll(e.target, "roll", "d6"), dice.roll(e.target, "roll", "d6")) + 1 })
			end)
			rules.texts({ luck = "Luck\t{roll:dice} + 1 = {total}" })`, hit + ", roll 5 2", "[5 (2)] + 1 = 6"},
		{"goetterdaemmerung", overriding("attack_die", "return dice.reroll(again(), again)"), twice, "[(2) 11] + 14 = 25"},
		{"goetterdaemmerung", overriding("damage", "again() return 9 * a.hits"), "A attack B rolls attack 20, defence 1, damage 3", "[3] + 1 → 9 each"},

		{"d20", blessed("attack", "attack"), "apply blessed to A\nA attack B rolls attack 3 2", "\t[2] + 9 = 11"},
		{"d20", blessed("attack", "roll"), "apply blessed to A\n" + hit + ", roll 3", "+ 3 blessed (mod mod, 1d4)"},
		{"d20", blessed("damage", "damage"), "apply blessed to A\nA attack B rolls attack 19, confirm 19, damage 3 4 2 1", "\t[3] + [2] + 9 = 14"},
		{"d20", blessed("initiative", "roll"), "end\napply blessed to A\nstart rolls A.initiative 9, roll 4", "[9] + 4 = 13"},

		{"d20", `rules.condition("casting", {})`, "apply casting to A", "A is now casting."},
		{"d20", `rules.condition("casting", { label = "aglow", modifies = { attack = 1 } })`, "apply casting to A\n" + hit, "+ 1 aglow"},
		{"d20", `rules.condition("str", { label = "aglow" })`, "apply str to A", "A is now aglow."},
		{"goetterdaemmerung", `rules.condition("melee", { label = "aglow" })`, hit, "+ melee 14"},
	} {
		lines := narrated(t, c.game, c.mod, c.script, message.English)
		if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, c.want) }) {
			t.Errorf("%s\n%s: no %q in\n%s", c.mod, c.script, c.want, strings.Join(lines, "\n"))
		}
	}
}

func TestALookAheadTakesTheMeanOfAModifier(t *testing.T) {
	const mod = `function rule.blessing(c) return dice.throw(c, "roll", "d4").faces[1] end
		local function d4(c) return dice.roll(c, "roll", "d4") end
		rules.condition("blessed", { modifies = { attack = d4, ac = d4, saves = function(c) return rule.blessing(c) end } })
		require("d20.feats").declare("lucky", { modifies = { attack = d4, will = d4 } })`
	narrated(t, "d20", mod, `apply blessed to A
		set A.feats = [lucky]
		expect A.ac == 12 and A.will == 4
		odds A attack B for last.bonus
		expect odds.mean == 11
		fight`, message.English)
}

var (
	printedSum = regexp.MustCompile(`\t([-+×\d()\[\] ]+) = (-?\d+)`)
	droppedDie = regexp.MustCompile(`\(\d+\)`)
	someDice   = regexp.MustCompile(`\[[\d ]*\]`)
)

// addsUp works out a printed sum as Go would.
func addsUp(sum, total string) bool {
	sum = someDice.ReplaceAllStringFunc(droppedDie.ReplaceAllString(sum, ""), func(dice string) string {
		return "(" + strings.Join(append(strings.Fields(strings.Trim(dice, "[]")), "0"), "+") + ")"
	})
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, strings.ReplaceAll(sum, "×", "*")+" == "+total)
	return err == nil && constant.BoolVal(result.Value)
}

func TestEveryPrintedSumAddsUp(t *testing.T) {
	bodies := []string{
		"return math.max(again(), again())", "return again() + 1", "return 2 * again() - again()", "return 7",
		`local n = again() fight.emit("aside") return math.floor(n / 2) + dice.roll(fight.combatants()[1], "damage", "d4")`,
		"return dice.reroll(dice.reroll(again(), again, math.min), again, math.max)",
	}
	for game, rules := range map[string][]string{
		"d20":               {"attack_die", "check_die", "weapon_damage", "critical_damage", "damage"},
		"goetterdaemmerung": {"attack_die", "attack_total", "defence_die", "damage"},
	} {
		var mods []string
		for shift := range bodies {
			var mod string
			for i, rule := range rules {
				mod += overriding(rule, bodies[(i+shift)%len(bodies)])
			}
			mods = append(mods, mod)
		}
		for _, name := range map[string][]string{"d20": {"advantage", "soak"}, "goetterdaemmerung": {"soak"}}[game] {
			example, err := os.ReadFile("../examples/mods/" + name + ".lua")
			if err != nil {
				t.Fatal(err)
			}
			mods = append(mods, string(example)+mods[0])
		}
		for i, mod := range mods {
			script := "fight"
			if strings.Contains(mod, `"soak"`) {
				script = "set B.soak = 2\nfight"
			} else if strings.Contains(mod, `"advantaged"`) {
				script = "apply advantaged to A\nfight"
			}
			checkSums(t, narrated(t, game, mod, script, []message.Language{message.English, message.German}[i%2]), game+" under\n"+mod)
		}
	}
}

func checkSums(t *testing.T, lines []string, rules string) {
	t.Helper()
	checked := 0
	for _, line := range lines {
		if found := printedSum.FindStringSubmatch(line); found != nil {
			checked++
			if !addsUp(found[1], found[2]) {
				t.Errorf("%q does not add up in %s", line, rules)
			}
		}
	}
	if checked < 5 {
		t.Errorf("only %d sums in %s", checked, rules)
	}
}
