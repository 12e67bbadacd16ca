package game_test

import (
	"errors"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

func TestBindFindsWhoseTurnALineIs(t *testing.T) {
	in := interptest.Play(t, interptest.Config(""), interptest.Duel+"start\nAnna pass")
	bind := func(text string) (game.Line, error) {
		statements, err := lang.Parse(lang.NewSource("", text))
		if err != nil {
			t.Fatal(err)
		}
		return in.Bind(statements[0].Node)
	}
	for _, c := range []struct {
		text, actor string
		actions     int
		continued   bool
	}{
		{"Bert attack Anna and pass", "Bert", 2, false},
		{"then attack Bert", "Anna", 1, true},
	} {
		line, err := bind(c.text)
		if err != nil || in.State.Entity(line.Actor).Name != c.actor || len(line.Actions) != c.actions || line.Continued != c.continued {
			t.Errorf("%s: got %+v, %v", c.text, line, err)
		}
	}
	if _, err := bind("next"); !errors.Is(err, game.ErrNoTurn) {
		t.Errorf("next: got %v", err)
	}
}

func TestNothingRemainsOfADryRun(t *testing.T) {
	config, heard := interptest.Config(""), 0
	config.OnEvent = func(event.Event) { heard++ }
	in := interptest.Play(t, config, interptest.Duel+"start")
	bert := in.State.Combatant("bert").ID
	before, steps := interptest.Picture(in.State), in.Budget.Steps
	heard = 0
	in.DryRun(func() {
		if err := interptest.Run(t, in, "set Bert.hp = 3\nAnna pass"); err != nil || in.Health(bert) != 3 {
			t.Errorf("within it, Bert has %d hit points (%v)", in.Health(bert), err)
		}
	})
	if after := interptest.Picture(in.State); after != before || in.Budget.Steps != steps || heard != 0 {
		t.Errorf("%d events and %d steps remain, and the state went from\n%sto\n%s", heard, in.Budget.Steps-steps, before, after)
	}
}
