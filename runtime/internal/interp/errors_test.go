package interp_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

func TestErrors(t *testing.T) {
	in := interptest.Play(t, interp.Config{Seed: new(uint64(1))}, `rules goetterdaemmerung
		weapon Sword { damage 1d8, rate 3 }
		weapon Axe { damage 1d8 }
		template Man { melee 30, hp 30, weapons Sword }
		combatant Anna like Man
		combatant Guard like Man { count 2 }
		start rolls Anna.initiative 9, Guard1.initiative 5, Guard2.initiative 1`)
	for _, c := range []struct {
		line, want string
		sort       error
	}{
		{"Ana attack Guard1", "1:1: `Ana` is no combatant, statement or command|did you mean `Anna`", nil},
		{"attack Guard1", "1:1: who does this?", nil},
		{"Anna atack Guard1", "1:6: there is no action `atack`|did you mean `attack`", nil},
		{"Anna attack", "`attack` needs a value for `target`|Write: attack TARGET", nil},
		{"Anna attack Guard", "1:13: `Guard` is a group; name one of it, such as Guard1", nil},
		{"Anna attack Man", "`Man` is a template", nil},
		{"Anna attack Guard1 wiht Sword", "1:20: `attack` does not take `wiht`|did you mean `with`", nil},
		{"Anna attack Guard1 times 2 times 2", "1:28: `times` is given twice", nil},
		{"Anna attack Guard1 times 1.5", "`times` takes a whole number, not 3/2", nil},
		{"Guard1 attack Ana", "1:15: there is no combatant `Ana`", nil},
		{"Anna attack Guard1 rolls attack 21", "1:33: a d20 has no 21", nil},
		{"Anna attack Guard1 rolls attack 1 2, defence 20, damage 1", "1:35: this face was not used; the dice thrown were: Anna.attack 1, Guard1.defence 20", nil},
		{"Anna attack Guard1 rolls Ana.attack 1", "there is no combatant `Ana`", nil},
		{"roll 2d6 rolls sum 13", "2d6 cannot add up to 13", nil},
		{"roll 2d6kh rolls sum 7", "`sum` stands for one whole throw of plain dice", nil},
		{"roll 1 / 0", "1:6:|zero", nil},
		{"expect Anna.hp == red", "1:19: nothing is called `red`", nil},
		{"expect Anna.hp == Sword", "30 and Sword cannot be compared", nil},
		{"expect true or Ana.hp > 0", "1:16: nothing is called `Ana`", nil},
		{"refuse Anna wait rolls attack 3", "1:31: this face was not used", nil},
		{"refuse Guard1 wait rolls Ana.attack 3", "there is no combatant `Ana`", nil},
		{"while 1 < 2 { let n = 1 }", "1:7: this is always true, so the loop would never end", nil},
		{"expect d6 > 0", "1:8: no dice are thrown", nil},
		{"expect round == 1", "counts ticks, not rounds", nil},
		{"expect last.total == 1", "there is no result", nil},
		{"set Anna.kwm = 1", "`kwm` can only be read", nil},
		{"combatant Bert { melee 3 }", "1:11: Bert needs the field `hp`", nil},
		{"combatant Bert { hp none }", "1:21: `hp` takes a whole number, and cannot be `none`", nil},
		{"combatant Bert { hp 3, hp 4 }", "1:24: `hp` is given twice", nil},
		{"combatant Bert { hp 3, at (0, 0) }", "either every combatant has a position", nil},
		{"combatant Hill Giant { hp 3 }", "1:16:|goes in quotes", nil},
		{"combatant winner { hp 3 }", "`winner` is a word of the language", nil},
		{"combatant Heal { hp 3 }", "would not be this combatant's turn", nil},
		{"combatant anna { hp 3 }", "`anna` is declared already|test.fight:5", nil},
		{"rules d20", "already played by the rules `goetterdaemmerung`", nil},
		{`mod "late.lua"`, "before all declarations", nil},

		{"Guard1 attack Anna", "1:1: it is the turn of Anna, not of Guard1", diag.ErrRefused},
		{"Anna attack Guard1 times 4", "Sword has rate 3|4 attacks", diag.ErrRefused},
		{"Anna attack Guard1 with Axe", "1:25: Anna does not have Axe|At hand: Sword", diag.ErrRefused},
		{"then move to (1, 1)", "goes on with the turn just played", diag.ErrRefused},
		{"start", "a fight is running already", diag.ErrRefused},

		{"expect true and Anna.hp < 3", "1:17: expected Anna.hp < 3, but the left side is 30 and the right side is 3", diag.ErrFailed},
		{"expect Anna is hidden", "Anna has no condition", diag.ErrFailed},
		{"refuse Anna wait", "they allow it", diag.ErrFailed},
	} {
		err := interptest.Run(t, in, c.line)
		placed, ok := errors.AsType[*lang.Error](err)
		if !ok {
			t.Fatalf("%s: got %v", c.line, err)
		}
		shown := placed.Render(message.English)
		for want := range strings.SplitSeq(c.want, "|") {
			if !strings.Contains(shown, want) {
				t.Errorf("%s\nlacks: %s", shown, want)
			}
		}
		for _, sort := range []error{diag.ErrRefused, diag.ErrFailed} {
			if errors.Is(err, sort) != errors.Is(c.sort, sort) {
				t.Errorf("%s: %q should be %v", c.line, sort, c.sort)
			}
		}
	}
}
