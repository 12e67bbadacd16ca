package runtime_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/runtime"
	"github.com/holmgang/holmgang/runtime/internal/event"
)

// gameTitles gives the name by which the tables of docs/lua.md know each ruleset.
func gameTitles() map[string]string {
	return map[string]string{"goetterdaemmerung": "Götterdämmerung", "d20": "d20"}
}

// tableRows returns the two cells of each row of the table in docs/lua.md that has this first heading.
func tableRows(t *testing.T, heading string) [][]string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join("..", "docs", "lua.md"))
	if err != nil {
		t.Fatal(err)
	}
	table := regexp.MustCompile(`\| ` + heading + ` \|.*\n.*\n((?:\|.*\n)+)`).FindSubmatch(page)
	if table == nil {
		t.Fatalf("docs/lua.md has no table headed %q", heading)
	}
	var rows [][]string
	for row := range strings.Lines(string(table[1])) {
		rows = append(rows, strings.Split(row, "|")[1:3])
	}
	return rows
}

// heardFields plays a ruleset's cases. For each type of event it returns the fields, which are true for a sum.
func heardFields(t *testing.T, game string) map[string]map[string]bool {
	t.Helper()
	heard := map[string]map[string]bool{}
	listen := func(told runtime.Event) {
		if heard[told.Type] == nil {
			heard[told.Type] = map[string]bool{}
		}
		for name, field := range told.Fields {
			_, heard[told.Type][name] = field.(event.Sum)
		}
	}
	paths, _ := filepath.Glob(filepath.Join("..", "rulesets", "testdata", game, "*.fight"))
	for _, path := range paths {
		session, err := runtime.New(runtime.Options{OnEvent: listen, OnTest: func(string, error) {}})
		if err == nil {
			err = session.PlayFile(t.Context(), path)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return heard
}

var (
	quotedName = regexp.MustCompile("`(\\w+)`")
	remark     = regexp.MustCompile(`\([^)]*\)`)
	fieldName  = regexp.MustCompile(`(\*\*)?(\w+)`)
)

func TestEventsHaveTheirDocumentedFields(t *testing.T) {
	for game, title := range gameTitles() {
		heard := heardFields(t, game)
		for _, row := range tableRows(t, title+"'s") {
			for _, eventType := range quotedName.FindAllStringSubmatch(row[0], -1) {
				for _, field := range fieldName.FindAllStringSubmatch(remark.ReplaceAllString(row[1], ""), -1) {
					isSum, present := heard[eventType[1]][field[2]]
					if !present || isSum != (field[1] != "") {
						t.Errorf("%s: no case gives the event `%s` its field `%s` as documented; it has %v", game, eventType[1], field[2], heard[eventType[1]])
					}
				}
			}
		}
	}
}

func TestAttacksHaveTheirDocumentedFields(t *testing.T) {
	for game, title := range gameTitles() {
		var annotated string
		paths, _ := filepath.Glob(filepath.Join("..", "rulesets", game, "*.lua"))
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			annotated += strings.Join(regexp.MustCompile(`---@class (?:Attack|Manner)\b.*\n(?:---@field.*\n)+`).FindAllString(string(source), -1), "")
		}
		for _, row := range tableRows(t, "In "+title) {
			for _, field := range quotedName.FindAllStringSubmatch(row[0], -1) {
				if !regexp.MustCompile(`@field ` + field[1] + `\b`).MatchString(annotated) {
					t.Errorf("%s: an attack has no field `%s`", game, field[1])
				}
			}
		}
	}
}
