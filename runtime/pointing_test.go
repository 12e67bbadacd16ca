package runtime_test

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/holmgang/holmgang/examples"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// pointed is a session that is played by pointing.
type pointed struct {
	testing.TB
	session  *runtime.Session
	language message.Language
}

func pointAt(tb testing.TB, script string) pointed {
	tb.Helper()
	session, err := runtime.New(runtime.Options{Seed: new(uint64(1)), FS: examples.Files(), Record: true})
	if err != nil {
		tb.Fatal(err)
	}
	p := pointed{TB: tb, session: session, language: message.English}
	p.play(script)
	return p
}

func (p pointed) play(script string) {
	p.Helper()
	if err := p.session.PlayScript(p.Context(), lang.NewSource("test.fight", script)); err != nil {
		p.Fatal(runtime.Explain(err, message.English))
	}
}

func (p pointed) pointer() runtime.Pointer {
	pointer, err := p.session.Pointer(p.language)
	if err != nil {
		p.Fatal(err)
	}
	return pointer
}

func (p pointed) offers(actor, target string) runtime.Menu {
	p.Helper()
	menu, err := p.pointer().Offers(p.Context(), actor, target)
	if err != nil {
		p.Fatal(err)
	}
	return menu
}

func (p pointed) options(line string) runtime.Offer {
	p.Helper()
	offer, err := p.pointer().Options(p.Context(), line)
	if err != nil {
		p.Fatalf("%s: %v", line, err)
	}
	return offer
}

func (p pointed) reach(line string) []runtime.Destination {
	p.Helper()
	steps, err := p.pointer().Reach(p.Context(), line)
	if err != nil {
		p.Fatal(err)
	}
	return steps
}

func TestPointingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	pointer, _ := pointAt(t, "rules d20\ncombatant Anna { hp 9, at (0, 0) }").session.Pointer(message.English)
	if _, err := pointer.Reach(ctx, "Anna run to"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPlacementsPlay(t *testing.T) {
	for _, game := range []string{"d20", "goetterdaemmerung"} {
		for _, language := range []message.Language{message.English, message.German} {
			p := pointAt(t, "rules "+game)
			p.language = language
			for _, wanted := range []runtime.Placement{
				{What: "new", Name: `Ann "the" Bold`, Side: "our side", From: &runtime.EventPoint{X: 1, Y: 1}},
				{What: "new", Like: `Ann "the" Bold`, From: &runtime.EventPoint{X: 2, Y: 1}},
				{What: "figure", Name: `Ann "the" Bold`, From: &runtime.EventPoint{X: -3, Y: 1}},
				{What: "wall", From: &runtime.EventPoint{X: 0, Y: 3}, To: &runtime.EventPoint{X: 2, Y: 3}},
				{What: "difficult", From: &runtime.EventPoint{X: 0, Y: 0}},
				{What: "open", From: &runtime.EventPoint{X: 2, Y: 3}},
			} {
				line, err := p.pointer().Place(wanted)
				if err != nil {
					t.Fatal(err)
				}
				p.play(line)
			}
			scene, _ := p.session.Scene()
			if len(scene.Combatants) != 2 || scene.Combatants[0].At.X != -3 || scene.Walls[0].Width != 2 || len(scene.Difficult) != 1 {
				t.Errorf("%s, %s: %+v", game, language, scene)
			}
		}
	}
}

// TestOffersPlay clicks at random through fights of several games and mods. Looking must leave no trace, and what is offered must play.
func TestOffersPlay(t *testing.T) {
	for i, name := range []string{"d20/crypt", "d20/catacomb", "goetterdaemmerung/bridge", "cutlass/boarding", "shieldwall/ford", "mods/shield_bash"} {
		t.Run(name, func(t *testing.T) {
			p := pointAt(t, "")
			p.language = []message.Language{message.English, message.German}[i%2]
			p.playUntilTheFight(name + ".fight")
			random := rand.New(rand.NewPCG(1, 2))
			for clicks := range 6 {
				if scene, _ := p.session.Scene(); scene.Over && clicks > 0 {
					return
				}
				before := p.session.Record(".")
				line := p.click(random)
				if p.session.Record(".") != before {
					t.Fatal("pointing has changed the session")
				}
				p.play(line)
			}
		})
	}
}

// playUntilTheFight plays a script's declarations, and starts its fight.
func (p pointed) playUntilTheFight(name string) {
	text, _ := fs.ReadFile(examples.Files(), name)
	statements, err := lang.Parse(lang.NewSource(name, string(text)))
	for i := 0; err == nil && i < len(statements); i++ {
		switch statements[i].Node.(type) {
		case *lang.Clock, *lang.Fight, *lang.Test:
			p.play("start")
			return
		}
		err = p.session.Play(p.Context(), statements[i])
	}
	p.Fatalf("%s has no fight: %v", name, err)
}

// click returns a line on a target or on none, with one of its options changed if it has any.
func (p pointed) click(random *rand.Rand) string {
	target := ""
	if scene, _ := p.session.Scene(); random.IntN(3) > 0 {
		target = scene.Combatants[random.IntN(len(scene.Combatants))].Name
	}
	offers := p.offers("", target).Offers
	if offers = slices.DeleteFunc(offers, func(offer runtime.Offer) bool { return offer.Refusal != "" }); len(offers) == 0 {
		return p.click(random)
	}
	offer := p.options(offers[random.IntN(len(offers))].Line)
	if len(offer.Options) > 0 {
		choices := offer.Options[random.IntN(len(offer.Options))].Choices
		offer = p.options(choices[random.IntN(len(choices))].Line)
	}
	switch offer.Aim {
	case "move":
		steps := p.reach(offer.Line)
		return steps[random.IntN(len(steps))].Line
	case "area":
		return p.click(random)
	default:
		return offer.Line
	}
}
