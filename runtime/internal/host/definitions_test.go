package host_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// captures returns the first group of each match in the text, where ^ and $ match at each line.
func captures(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile("(?m)"+pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// definedKeys returns the named fields of a class of the definition file, with those it inherits.
func definedKeys(class string) []string {
	match := regexp.MustCompile(`---@class ` + class + `(?:: (\w+))?\n((?:---@.*\n)*)`).FindStringSubmatch(rulesets.Definitions())
	keys := captures(`^---@field (\w+)`, match[2])
	if match[1] != "" {
		keys = append(keys, definedKeys(match[1])...)
	}
	return keys
}

func definedFunctions() []string { return captures(`^function ([\w.:]+)\(`, rulesets.Definitions()) }

func wantSameNames(t *testing.T, defined, actual []string) {
	t.Helper()
	if diff := cmp.Diff(slices.Sorted(slices.Values(defined)), slices.Sorted(slices.Values(actual))); diff != "" {
		t.Errorf("-rulesets/types/holmgang.lua +Go:\n%s", diff)
	}
}

func TestDefinitionsNameTheWholeInterface(t *testing.T) {
	program, err := loader.Files{}.Compile([]loader.Unit{loader.FileUnit(filepath.Join("testdata", "game.lua"))})
	must(t, err)
	h, err := host.Load(program, state.New(), func(string) {})
	must(t, err)

	defined := captures(`^(\w+) = \{\}$`, rulesets.Definitions())
	for _, function := range definedFunctions() {
		defined = append(defined, strings.Replace(function, "Combatant:", "Entity:", 1))
	}
	for _, key := range definedKeys("rules") {
		defined = append(defined, "rules."+key)
	}
	wantSameNames(t, defined, h.Interface())
	wantSameNames(t, captures(`^---    (\w+)\(`, rulesets.Definitions()), host.EngineRules)
}

// strayKeys gives each class of settings a key that it lacks, so that the error lists those it has.
func strayKeys() map[string]string {
	return map[string]string{
		"Prose":         `rules.help("rule", { damage = { stray = 1 } })`,
		"Wording":       `rules.texts({ x = { stray = 1 } })`,
		"Word":          `rules.purposes({ x = { stray = 1 } })`,
		"OptionSpec":    `rules.option("x", { type = "flag", stray = 1 })`,
		"FieldSpec":     `rules.field("tool", "x", { type = "flag", stray = 1 })`,
		"ParamSpec":     `rules.action_option("try", { "x", type = "flag", stray = 1 })`,
		"ActionSpec":    `rules.action("x", { on_perform = 1 })`,
		"CommandSpec":   `rules.command("x", { stray = 1 })`,
		"ConditionSpec": `rules.condition("x", { on_tick = 1 })`,
		"KindSpec":      `rules.kind("x", { stray = 1 })`,
		"GameSpec":      `rules.game({ stray = 1 })`,
		"Duration":      trying(`a:apply("marked", { stray = 1 })`),
		"Query":         trying(`fight.find(a, { stray = 1 })`),
		"Result":        trying(`fight.result({ actor = a, stray = 1 })`),
		"Route":         trying(`grid.path(a, { toward = b, stray = 1 })`),
	}
}

func TestDefinitionsNameEveryKey(t *testing.T) {
	for class, lua := range strayKeys() {
		t.Run(class, func(t *testing.T) {
			listed := captures(`where the keys are ([\w, ]+)`, withMod(t, lua).play(t, scene+"A try B"))
			wantSameNames(t, definedKeys(class), strings.Split(strings.Join(listed, ""), ", "))
		})
	}
}

func TestTheReferenceMentionsEverything(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "..", "..", "docs", "lua.md"))
	must(t, err)
	names := slices.Concat(host.EngineRules, host.EngineEvents)
	for _, function := range definedFunctions() {
		names = append(names, function[max(0, strings.Index(function, ":")):]+"(")
	}
	for _, key := range definedKeys("rules") {
		names = append(names, "rules."+key)
	}
	for class := range maps.Keys(strayKeys()) {
		names = append(names, definedKeys(class)...)
	}
	code := strings.Join(captures("(`[^`\n]+`)", string(page)), " ")
	for _, name := range names {
		if !regexp.MustCompile(`(\b|:)` + regexp.QuoteMeta(strings.TrimPrefix(name, ":")) + `(\b|\W)`).MatchString(code) {
			t.Errorf("docs/lua.md does not mention `%s`", name)
		}
	}
}
