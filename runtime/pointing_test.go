package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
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
	pointer, err := p.session.Pointer(p.Context(), p.language)
	if err != nil {
		p.Fatal(err)
	}
	return pointer
}

func (p pointed) offers(actor, target string) runtime.Menu {
	p.Helper()
	menu, err := p.pointer().Offers(actor, target)
	if err != nil {
		p.Fatal(err)
	}
	return menu
}

func (p pointed) offer(target, line string) runtime.Offer {
	p.Helper()
	offers := p.offers("", target).Offers
	at := slices.IndexFunc(offers, func(offer runtime.Offer) bool { return offer.Line == line })
	if at < 0 {
		p.Fatalf("`%s` is not among %+v", line, offers)
	}
	return offers[at]
}

func (p pointed) reach(line string) []runtime.Step {
	p.Helper()
	steps, err := p.pointer().Reach(line)
	if err != nil {
		p.Fatal(err)
	}
	return steps
}

const orcAtHand = `rules d20
weapon Sword { attack +5, damage 1 }
weapon Sling { attack +3, damage 1, range 50 ft }
combatant Orc { side orcs, hp 9, ac 15, weapons Sword, at (1, 0) }
combatant Anna { side heroes, hp 1, caster_level 5, int 16, weapons [Sling, Sword], spells Fireball, at (0, 0) }
combatant Far { side orcs, hp 9, at (10, 0) }
combatant Bert { side heroes, hp 9, at (11, 1) }
wall (-1, -1) to (-1, 1)
start rolls Orc.initiative 20, Anna.initiative 10, Far.initiative 2, Bert.initiative 1
Orc pass
`

func TestOffersGiveTheChanceAndWhatProvokes(t *testing.T) {
	p := pointAt(t, orcAtHand)
	if sword := p.offer("Orc", "Anna attack Orc with Sword"); sword.Chance != "55%" || sword.Provokes != nil || sword.Cost == "" {
		t.Errorf("+5 against AC 15: %+v", sword)
	}
	if sling := p.offer("Orc", "Anna attack Orc with Sling"); !slices.Equal(sling.Provokes, []string{"Orc"}) {
		t.Errorf("a shot in melee: %+v", sling)
	}
	if far := p.offer("Far", "Anna attack Far with Sword"); !strings.Contains(far.Refusal, "reach") {
		t.Errorf("a blow from afar: %+v", far)
	}
	if p.offers("Bert", "").Due || !p.offers("Anna", "").Due {
		t.Error("only Anna is due")
	}
}

func TestOffersGoOnWithATurn(t *testing.T) {
	p := pointAt(t, orcAtHand+"apply prone to Orc\nAnna draw Sword")
	if sword := p.offer("Orc", "then attack Orc with Sword"); sword.Chance != "75%" {
		t.Errorf("+5 against a prone AC 15: %+v", sword)
	}
	if slices.ContainsFunc(p.offers("", "").Offers, func(offer runtime.Offer) bool { return offer.Action == "full_attack" }) {
		t.Error("a full attack is offered after a move action")
	}
}

func TestReachIsWhatTheRulesAllow(t *testing.T) {
	p := pointAt(t, orcAtHand)
	if p.offer("", "Anna move to").Aim != "move" {
		t.Error("a move is aimed at no cell")
	}
	p.play("set Anna.hp = 99")
	reached, before := map[runtime.EventPoint]runtime.Step{}, p.session.Checkpoint()
	for _, step := range p.reach("Anna move to") {
		reached[step.Point] = step
	}
	for x := -8; x <= 8; x++ {
		for y := -8; y <= 8; y++ {
			err := p.session.PlayScript(t.Context(), lang.NewSource("", fmt.Sprintf("Anna move to (%d, %d)", x, y)))
			if _, offered := reached[runtime.EventPoint{X: x, Y: y}]; offered != (err == nil) && (x != 0 || y != 0) {
				t.Errorf("(%d, %d) is offered: %t, but playing it gives %v", x, y, offered, err)
			}
			p.session.Rewind(before)
		}
	}
	if away := reached[runtime.EventPoint{X: 0, Y: 3}]; !slices.Equal(away.Provokes, []string{"Orc"}) {
		t.Errorf("leaving the orc: %+v", away)
	}
	steps := p.reach("Anna step to")
	if len(steps) == 0 || slices.ContainsFunc(steps, func(step runtime.Step) bool { return step.Provokes != nil }) {
		t.Errorf("a step provokes nothing: %+v", steps)
	}
}

func TestPreviewShowsWhomAnAreaCatches(t *testing.T) {
	p := pointAt(t, orcAtHand)
	line := p.offer("", "Anna cast Fireball at")
	preview, err := p.pointer().Preview(line.Line + " (11, 0)")
	const cellsOfTwentyFeet = 44
	if err != nil || line.Aim != "area" || !slices.Equal(preview.Catches, []string{"Far", "Bert"}) || len(preview.Area) != cellsOfTwentyFeet {
		t.Errorf("got %+v, %v", preview, err)
	}
}

func TestASpellOnSomeoneShowsItsAreaAndTheSave(t *testing.T) {
	p := pointAt(t, orcAtHand+"set Anna.hp = 99")
	// The DC is 10 + 3 + 3, which a Reflex of +0 misses on 15 faces. Next to the orc, Anna has a save of her own.
	for target, caught := range map[string][]string{"Far": {"Far", "Bert"}, "Orc": {"Orc", "Anna"}} {
		if got := p.offer(target, "Anna cast Fireball "+target); got.Chance != "75%" || !slices.Equal(got.Catches, caught) {
			t.Errorf("%s: a chance of %s, and it catches %v", target, got.Chance, got.Catches)
		}
	}
}

func TestATargetThatMeansNothingIsNotOffered(t *testing.T) {
	p := pointAt(t, strings.Replace(orcAtHand, "spells Fireball", "spells [Bless, Fireball]", 1))
	p.offer("", "Anna cast Bless")
	if slices.ContainsFunc(p.offers("", "Far").Offers, func(offer runtime.Offer) bool { return strings.Contains(offer.Line, "Bless") }) {
		t.Error("a blessing of all allies is offered on an enemy")
	}
}

func TestPointingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	pointer, _ := pointAt(t, orcAtHand).session.Pointer(ctx, message.English)
	if _, err := pointer.Reach("Anna run to"); !errors.Is(err, context.Canceled) {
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
			} {
				line, err := p.pointer().Place(wanted)
				if err != nil {
					t.Fatal(err)
				}
				p.play(line)
			}
			scene, _ := p.session.Scene()
			if len(scene.Combatants) != 2 || scene.Combatants[0].At.X != -3 || scene.Walls[0].Width != 3 || len(scene.Difficult) != 1 {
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

func (p pointed) click(random *rand.Rand) string {
	offers := p.offers("", "").Offers
	switch offer := offers[random.IntN(len(offers))]; offer.Aim {
	case "move":
		steps := p.reach(offer.Line)
		return steps[random.IntN(len(steps))].Line
	case "area":
		return p.click(random)
	default:
		return offer.Line
	}
}

func BenchmarkPointing(b *testing.B) {
	p := pointAt(b, orcAtHand)
	for name, point := range map[string]func(){
		"offers": func() { p.offers("", "") }, "target": func() { p.offers("", "Orc") },
		"move": func() { p.reach("Anna move to") }, "run": func() { p.reach("Anna run to") },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				point()
			}
		})
	}
}
