package complete_test

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/complete"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

func TestWordsOfQuestionsListsAndTheEncounter(t *testing.T) {
	const mod = `rules.field("fight", "deck", { type = "integer", list = true })
		rules.question("reroll", { answers = { yes = { de = "ja" }, no = {} }, fields = { die = {} } })
		rules.action("summon", { args = { { "what", type = "template" } } })
		rules.action("rally", { args = { { "whom", type = "combatant", list = true } } })`
	in := interptest.Play(t, interptest.Config(mod), interptest.Duel+"template Wolf {}")
	for text, want := range map[string]string{
		"tactic t { o":                  "otherwise on",
		"tactic t { on ":                "reroll",
		"tactic t { on reroll ":         "when",
		"tactic t { on reroll when die": "die",
		"tactic t { on reroll: ":        "yes no",
		"Anna pass rolls Anna.choice j": "ja",
		"Anna summon ":                  "Wolf",
		"Anna rally r":                  "red",
		"Anna rally all ":               "foe ally blue red where",
		"say fig":                       "fight",
		"why fig":                       "fight",
		"set fight.":                    "deck",
	} {
		if _, words := complete.Words(in.Schema, in.State, text, message.English); strings.Join(words, " ") != want {
			t.Errorf("%q completes to %q, want %q", text, words, want)
		}
	}
}
