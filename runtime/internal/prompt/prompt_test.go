package prompt_test

import (
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const fight = `rules d20
combatant Anna { side heroes, hp 9, at (0, 0) }
combatant Orc { side orcs, hp 9, at (3, 0) }
start rolls Anna.initiative 20, Orc.initiative 1
`

func TestExpand(t *testing.T) {
	for script, lines := range map[string]map[string]string{
		"": {"d20": "rules d20", "2d6 + 1": "roll 2d6 + 1", "pass": "pass"},
		fight: {
			"d20": "roll d20", "pass": "Anna pass", "Anna pass": "Anna pass", "odds attack Orc": "odds Anna attack Orc",
			"apply shaken to Orc for two rounds": "apply shaken to Orc for 2 rounds", "status": "status", "nonsense": "nonsense",
		},
		fight + "Anna move to (2, 0)": {"attack Orc": "then attack Orc", "Anna attack Orc": "then attack Orc", "Orc attack Anna": "Orc attack Anna"},
	} {
		session, err := runtime.New(runtime.Options{})
		if err == nil {
			err = session.PlayScript(t.Context(), lang.NewSource("test", script))
		}
		if err != nil {
			t.Fatal(err)
		}
		for typed, want := range lines {
			if got := session.Expand(typed, message.English, true); got != want {
				t.Errorf("%q becomes %q, want %q", typed, got, want)
			}
		}
	}
}
