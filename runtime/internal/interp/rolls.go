package interp

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
)

// withRolls plays something with the dice that a rolls clause fixes, all of which it must use.
func withRolls(g *game.Game, clause []lang.Fix, play func() error) error {
	fixed, err := fate.NewFixed(clause, g.Schema)
	if err != nil {
		return err
	}
	thrown := &fate.Log{Source: fixed}
	pop := g.Dice.Push(func(below fate.Source) fate.Source {
		fixed.Rest = below
		return thrown
	})
	err = play()
	if pop(); err != nil {
		return err
	}
	return checkAllUsed(g.Names, fixed, thrown.Take())
}

func checkAllUsed(names *resolve.Names, fixed *fate.Fixed, thrown string) error {
	fix, face, unused := fixed.Unused()
	if !unused {
		return nil
	}
	if err := names.CheckRollers(fix); err != nil {
		return err
	}
	err := lang.Errorf(face.Span, "this face was not used; no die was thrown", "diese Augenzahl wurde nicht gebraucht; kein Würfel fiel")
	if thrown != "" {
		const longest = 400
		if runes := []rune(thrown); len(runes) > longest {
			thrown = string(runes[:longest]) + " …"
		}
		err.Message = message.New("this face was not used; the dice thrown were: %s",
			"diese Augenzahl wurde nicht gebraucht; geworfen wurde: %s", thrown)
	}
	return err
}
