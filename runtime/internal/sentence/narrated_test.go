package sentence_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/sentence"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// narrated has, for each game, lines of Old Tom that cover all its actions. What stands before a | is played first.
var narrated = map[string][]string{
	"goetterdaemmerung": {
		"attack Guard1", "attack Guard1 with unarmed", `attack Guard2 with "Old Tom bow"`, "full_attack Guard1", "full_defence",
		`aim Guard2 with "Old Tom bow"`, "wait", "wait ticks 1", "wait ticks 3", "move to (0, 2)", "move toward Guard2", "sprint", "flee", "jump", "jump to (0, 1)",
		"cast Mend", `cast "Fire Bolt" Guard1`, "hide", `other "pick 2 locks, and run"`,
	},
	"d20": {
		"attack Guard1", "attack Guard1 with unarmed", `attack Guard2 with "Old Tom bow"`, "full_attack Guard1", "charge Ogre",
		"trip Guard1", "disarm Guard1", "sunder Guard1", "bull_rush Guard1", "overrun Guard1", "grapple Guard1", "feint Guard1",
		holding + "grapple Guard1", holding + "grapple Guard1 pin", holding + "release", held + "escape",
		"aid Anna against Guard1", "aid Anna against Guard1 defence", "hurt Anna 32|first_aid Anna", "apply paralyzed to Guard1|coup_de_grace Guard1",
		"move to (0, 3)", "move toward Ogre", "step to (0, 1)", "step toward Ogre", "run to (0, 3)", "withdraw to (0, 3)", "withdraw toward Ogre",
		"flee", "drop_prone", `apply prone to "Old Tom"|stand`, `apply prone to "Old Tom"|move to (0, 1)`,
		"draw Dagger", disarmed + `pick_up "Long Sword"`, "total_defence", "pass", "delay", "delay after Anna",
		"ready Guard1 on attack", "ready Guard1 on cast", `ready Ogre on approach with "Fire Bolt"`,
		"cast Mend", `cast "Fire Bolt" Guard1 Guard2`, `other "open the door"`, "use Spit Guard1",
		"channel heal", "channel harm", "smite Guard1", "lay_on_hands", "lay_on_hands Anna", "rage", "inspire", `apply raging to "Old Tom"|cease`,
	},
}

// untold are the actions without a sentence of their own: only their moves and attacks are narrated.
var untold = []string{"cleave", "spring_attack", "flyby_attack", "direct"}

const (
	holding  = "\"Old Tom\" grapple Guard1 rolls maneuver 20\nnext\nnext\nnext\nnext\nnext|"
	held     = "next\nGuard1 grapple \"Old Tom\" rolls maneuver 20\nnext\nnext\nnext\nnext|"
	disarmed = "next\nGuard1 disarm \"Old Tom\" rolls maneuver 20\nnext\nnext\nnext\nnext|"
)

var encounters = map[string]string{
	"goetterdaemmerung": `rules goetterdaemmerung
weapon "Long Sword" { damage 1d8, rate 3 }
weapon Dagger { damage 1d4, rate 3 }
weapon "Old Tom bow" { damage 1d6, skill archery, range 40 m }
spell Mend { heals 1d4 }
spell "Fire Bolt" { damage 1d4, range 20 m }
combatant "Old Tom" { side heroes, melee 24, archery 18, agility 12, hp 40, weapons ["Long Sword", Dagger, "Old Tom bow"], spells [Mend, "Fire Bolt"], at (0, 0) }
combatant Guard { side watch, count 2, melee 14, hp 300, weapons "Long Sword", at (1, 0) }
combatant Anna { side heroes, hp 30, at (1, 1) }
combatant Ogre { side watch, hp 30, at (0, 6) }
set Guard2.at = (8, 0)
start rolls "Old Tom".initiative 20, Guard1.initiative 15, initiative 3 2 1
`,
	"d20": `rules d20
weapon "Long Sword" { damage 1d8 }
weapon Dagger { damage 1d4 }
weapon "Old Tom bow" { damage 1d6, range 100 ft }
spell Mend { heals 1d4 }
spell "Fire Bolt" { damage 1d4, range 100 ft }
ability Spit { damage 1d4, range 30 ft }
combatant "Old Tom" { side heroes, hp 40, abilities Spit, channel 1d6, smite_evil 1, lay_on_hands 1d6, level 2, rage_rounds 4, inspire_courage 1, weapons ["Long Sword", Dagger, "Old Tom bow"], spells [Mend, "Fire Bolt"], at (0, 0) }
combatant Guard { side watch, count 2, hp 300, weapons "Long Sword", at (1, 0) }
combatant Anna { side heroes, hp 30, at (1, 1) }
combatant Ogre { side watch, hp 30, at (0, 6) }
set Guard2.at = (8, 0)
start rolls "Old Tom".initiative 20, Guard1.initiative 15, initiative 3 2 1
`,
}

// table plays lines from one position, and returns their narration.
type table struct {
	*interp.Interpreter
	events []event.Event
}

func newTable(t *testing.T, mod, script string) *table {
	at, config := &table{}, interptest.Config(mod)
	config.Seed, config.OnEvent = nil, func(told event.Event) { at.events = append(at.events, told) }
	at.Interpreter = interptest.Play(t, config, script)
	return at
}

func (at *table) narrate(t *testing.T, before, line string, language message.Language) (said []string, err error) {
	defer at.Rewind(at.Checkpoint())
	if err := interptest.Run(t, at.Interpreter, before); err != nil {
		t.Fatalf("%s: %v", before, err)
	}
	at.events = nil
	err = interptest.Run(t, at.Interpreter, line)
	for _, told := range at.events {
		narration := wording.Narrate(at.Schema, told, language)
		said = append(said, narration.Sentence+"\t"+narration.Figures)
	}
	return said, err
}

func TestEachActionCanBeTypedAsItIsNarrated(t *testing.T) {
	for _, game := range rulesets.Names() {
		at, covered := newTable(t, "", encounters[game]), map[string]bool{}
		for _, each := range narrated[game] {
			before, line := "", each
			if i := strings.IndexByte(each, '|'); i >= 0 {
				before, line = each[:i], each[i+1:]
			}
			covered[strings.Fields(line)[0]] = true
			for seed := range 4 { // so that attempts both succeed and fail
				for _, language := range []message.Language{message.English, message.German} {
					typeBack(t, at, fmt.Sprintf("seed %d\n%s", seed, before), line, language)
				}
			}
		}
		for _, action := range at.Schema.Actions.Words() {
			if !covered[action.Name] && !slices.Contains(untold, action.Name) {
				t.Errorf("%s: add a line with `%s` to those that are narrated", game, action.Name)
			}
		}
	}
}

// typeBack wants one of the sentences that a line's narration has about its actor to play just as the line does.
func typeBack(t *testing.T, at *table, before, line string, language message.Language) {
	want, err := at.narrate(t, before, `"Old Tom" `+line, language)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	var failures []string
	for _, told := range want {
		if said, _, _ := strings.Cut(told, "\t"); strings.HasPrefix(said, "Old Tom ") {
			got, err := at.narrate(t, before, said, language)
			if err == nil && slices.Equal(got, want) {
				return
			}
			failures = append(failures, fmt.Sprintf("%s: %v %q", said, err, got))
		}
	}
	t.Errorf("`%s` cannot be typed as it is narrated, %q:\n%s", line, want, strings.Join(failures, "\n"))
}

func TestTheShippedPhrasingsAreSound(t *testing.T) {
	for _, game := range rulesets.Names() {
		declared := newTable(t, "", "rules "+game).Schema
		used := map[string]bool{}
		for _, action := range slices.Concat(declared.Actions.All, declared.Commands.All) {
			for _, phrasing := range action.Phrasings {
				if err := sentence.Check(action, nil, phrasing); err != nil {
					t.Errorf("%s: %v", game, err)
				}
			}
			for _, option := range action.Options.All {
				for _, phrasing := range slices.Concat(option.Phrasings, declared.OptionPhrasings[option.Name]) {
					used[option.Name] = true
					if err := sentence.Check(action, option, phrasing); err != nil {
						t.Errorf("%s: %v", game, err)
					}
				}
			}
		}
		for name := range declared.OptionPhrasings {
			if !used[name] {
				t.Errorf("%s: no action has the option `%s`", game, name)
			}
		}
	}
}
