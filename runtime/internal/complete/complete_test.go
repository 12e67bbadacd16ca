package complete_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const encounter = `rules goetterdaemmerung
weapon Sword { damage 1d8, ticks 5 }
weapon Spear { damage 1d8, ticks 6 }
combatant Claudius { side heroes, melee 24, hp 40, weapons Sword }
combatant "Hill Giant" { side giants, melee 14, hp 30, weapons Spear }
combatant Jörg { side heroes, hp 20 }
tactic careful { otherwise: wait }
`

func session(t testing.TB, script string) *runtime.Session {
	t.Helper()
	s, err := runtime.New(runtime.Options{})
	if err == nil {
		err = s.PlayScript(t.Context(), lang.NewSource("test", script))
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestWords(t *testing.T) {
	s := session(t, encounter)
	for text, want := range map[string]string{
		"stat":                                 "status",
		"cla":                                  "Claudius",
		"joe":                                  "Jörg",
		"Hi":                                   `"Hill Giant" history`,
		`why "Hill G`:                          `"Hill Giant"`,
		"weap":                                 "weapon",
		"Claudius gr":                          "greift",
		"Claudius greift den J":                "Jörg",
		"Claudius greift Jörg mit dem S":       "Sword",
		"Claudius greift Jörg an mi":           "mit mittels",
		"Claudius swings a":                    "at as",
		"Der Claudius zielt auf ":              `Claudius "Hill Giant" Jörg`,
		"attack J":                             "Jörg",
		"greif":                                "greift",
		"Claudius at":                          "attack",
		"Claudius angr":                        "angreifen",
		"Claudius full_defense":                "full_defence",
		"Claudius attack ":                     `Claudius "Hill Giant" Jörg`,
		"Claudius attack Jörg with S":          "Sword",
		`Claudius attack "Hill Giant" using S`: "Spear",
		"Claudius attack Jörg bonus -2 + 1 bo": "",
		"Claudius attack Jörg bonus -2 + 1 ti": "times",
		"Claudius attack Jörg defence d":       "dodge",
		"Claudius move to (1, 2) and\n att":    "attack",
		"Claudius attack Jörg rolls attack 3, da":       "damage",
		"start rolls Claudius.ini":                      "initiative",
		"refuse odds Claudius attack Jörg stu":          "stunt",
		"amend 3 Claudius spr":                          "sprint",
		"expect Claudius.mel":                           "melee",
		"expect last.succ":                              "success",
		"expect odds.me":                                "mean",
		"expect Jörg is not incap":                      "incapacitated",
		"expect standing(her":                           "heroes",
		"apply incap":                                   "incapacitated",
		"apply exposed to Jörg for 3 ":                  "ticks",
		"option hit_count pro":                          "prose",
		"combatant Mira { melee 3, mel":                 "",
		"combatant Mira {\n hp 3\n mel":                 "melee",
		"combatant Mira { weapons [Sword, Sp":           "Spear",
		"combatant Mira { side ":                        "giants heroes",
		"combatant Mira { tactic ":                      "careful",
		"combatant Mira like Cl":                        "Claudius",
		"tactic t {\n when self.hp < 3: attack we":      "weakest",
		"tactic t {\n oth":                              "otherwise",
		"if over {\n stat":                              "status",
		"help hit_c":                                    "hit_count",
		"why „Hill ":                                    `"Hill Giant"`,
		"Claudius attack Jörg bonus 1d6 [fire] // 2 ti": "times",
		"tactic t {\n when over:\n attack we":           "weakest",
		"status # stat":                                 "",
	} {
		if _, words := s.Complete(text, message.English); strings.Join(words, " ") != want {
			t.Errorf("%q gives %q, want %q", text, words, want)
		}
	}
}

func TestTheSessionsLanguageComesFirst(t *testing.T) {
	s := session(t, encounter)
	head, words := s.Complete("Claudius a", message.German)
	if head != "Claudius " || !slices.Contains(words, "angreifen") || slices.Contains(words, "attack") {
		t.Errorf("got %q and %q", head, words)
	}
	if _, words = s.Complete("Claudius att", message.German); !slices.Equal(words, []string{"attack"}) {
		t.Errorf("got %q", words)
	}
}

func TestBeforeRules(t *testing.T) {
	if _, words := session(t, "").Complete("rules g", message.English); !slices.Equal(words, []string{"goetterdaemmerung"}) {
		t.Errorf("got %q", words)
	}
}

// FuzzWords holds every beginning of a text to the contract, with and without rules.
func FuzzWords(f *testing.F) {
	f.Add(encounter)
	f.Add("amend 1 refuse \"x\" attack [a, (1, 2)].b. where it is } { ] rolls .\nthen cast . ,\ntemplate T { . } apply a to b until end \xff")
	sessions := []*runtime.Session{session(f, ""), session(f, encounter)}
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range sessions {
			for end := range min(len(text), 500) + 1 {
				head, words := s.Complete(text[:end], message.German)
				if !strings.HasPrefix(text[:end], head) || slices.Contains(words, "") {
					t.Fatalf("%q gives %q and %q", text[:end], head, words)
				}
			}
		}
	})
}
