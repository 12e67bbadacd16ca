package complete_test

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
)

func TestTheLibrarysNamesAreCompleted(t *testing.T) {
	s := session(t, `rules d20
combatant Wiz { hp 9, spells ["Magic Missile", Fireball, "Cure Light Wounds"], weapons Dagger }
combatant "Hill Giant" { hp 9 }`)
	for text, want := range map[string]string{
		"Wiz casts Mag":                `Wiz casts "Magic Missile"`,
		"Wiz casts Magic M":            `Wiz casts "Magic Missile"`,
		"Wiz wirkt Feu":                "Wiz wirkt Feuerball",
		"Wiz wirkt Leichte Wunden h":   `Wiz wirkt "Leichte Wunden heilen"`,
		"Wiz attacks the Hill G":       `Wiz attacks the "Hill Giant"`,
		"combatant X { weapons Longsw": "combatant X { weapons Longsword",
		"kämpfer X { waffen Langschw":  "kämpfer X { waffen Langschwert",
		"Wiz casts Slee":               "Wiz casts ",
	} {
		if head, words := s.Complete(text, message.English); head+strings.Join(words, " ") != want {
			t.Errorf("%q gives %q and %q, want %q", text, head, words, want)
		}
	}
}
