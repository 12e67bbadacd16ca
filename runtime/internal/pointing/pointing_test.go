package pointing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/examples"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/pointing"
)

// pointed is an encounter that is pointed at.
type pointed struct {
	testing.TB
	in       *interp.Interpreter
	language message.Language
}

func pointAt(tb testing.TB, script string) pointed {
	tb.Helper()
	return pointed{tb, interptest.Play(tb, interp.Config{Files: loader.On(examples.Files()), Seed: new(uint64(1))}, script), message.English}
}

func (p pointed) pointer() *pointing.Pointer { return pointing.New(p.in, p.language) }

func (p pointed) play(script string) {
	p.Helper()
	if err := interptest.Run(p, p.in, script); err != nil {
		p.Fatalf("%s: %v", script, err)
	}
}

// look asks the pointer something, which must neither fail nor leave a trace.
func look[T any](p pointed, ask func(*pointing.Pointer) (T, error)) T {
	p.Helper()
	before := interptest.Picture(p.in.State)
	answer, err := ask(p.pointer())
	if after := interptest.Picture(p.in.State); err != nil || after != before {
		p.Fatalf("%v, and left:\n%s", err, after)
	}
	return answer
}

func (p pointed) offers(actor, target string) pointing.Menu {
	p.Helper()
	return look(p, func(pointer *pointing.Pointer) (pointing.Menu, error) {
		return pointer.Offers(p.Context(), actor, target)
	})
}

func (p pointed) options(line string) pointing.Offer {
	p.Helper()
	return look(p, func(pointer *pointing.Pointer) (pointing.Offer, error) { return pointer.Options(p.Context(), line) })
}

func (p pointed) reach(line string) []pointing.Destination {
	p.Helper()
	return look(p, func(pointer *pointing.Pointer) ([]pointing.Destination, error) {
		return pointer.Reach(p.Context(), line)
	})
}

func (p pointed) offer(target, line string) pointing.Offer {
	p.Helper()
	return p.among(p.offers("", target).Offers, line)
}

func (p pointed) among(offers []pointing.Offer, line string) pointing.Offer {
	p.Helper()
	at := slices.IndexFunc(offers, func(offer pointing.Offer) bool { return offer.Line == line })
	if at < 0 {
		p.Fatalf("`%s` is not among %+v", line, offers)
	}
	return offers[at]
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

func TestAnAreaThatFallsShortOfItsTargetIsUnusual(t *testing.T) {
	p := pointAt(t, `rules d20
		ability Flame like breath_weapon { cone 15 ft, damage 2d6, type fire }
		combatant Drake { side red, hp 9, abilities Flame, at (0, 0) }
		combatant Near { side blue, hp 9, at (2, 0) }
		combatant Far { side blue, hp 9, at (9, 0) }
		start rolls initiative 20 2 1`)
	if near, far := p.offer("Near", "Drake use Flame Near"), p.offer("Far", "Drake use Flame Far"); near.Unlikely || !far.Unlikely {
		t.Errorf("%+v\n%+v", near, far)
	}
}

func TestOffersGoOnWithATurn(t *testing.T) {
	p := pointAt(t, orcAtHand+"apply prone to Orc\nAnna draw Sword")
	if sword := p.offer("Orc", "then attack Orc with Sword"); sword.Chance != "75%" {
		t.Errorf("+5 against a prone AC 15: %+v", sword)
	}
	if slices.ContainsFunc(p.offers("", "").Offers, func(offer pointing.Offer) bool { return offer.Action == "full_attack" }) {
		t.Error("a full attack is offered after a move action")
	}
}

func TestTheLastOneStandingIsAlsoOfferedItsNextTurn(t *testing.T) {
	p := pointAt(t, `rules d20
combatant Anna { side heroes, hp 9, weapons Longsword, at (0, 0) }
combatant Bert { side heroes, hp 9, con 30, at (0, 1) }
combatant Orc { side orcs, hp 1, at (1, 0) }
start rolls initiative 20 10 1
hurt Bert 35
Anna attack Orc rolls attack 15, damage 8
`)
	p.offer("Bert", "Anna first_aid Bert")
	p.offer("", "then move to")
	if slices.ContainsFunc(p.offers("", "").Offers, func(offer pointing.Offer) bool { return offer.Line == "Anna move to" }) {
		t.Error("a move is offered twice")
	}
}

func TestALineThatNeedsNoTurnIsTriedBeforeTheClockRunsOn(t *testing.T) {
	p := pointAt(t, `rules goetterdaemmerung
		combatant Anna { side red, hp 9, at (0, 0) }
		combatant Bert { side blue, hp 9, at (40, 0) }
		start rolls Anna.initiative 20, Bert.initiative 1
		postpone Bert 20 ticks
		Anna sprint to (3, 0)`)
	if steps := p.reach("Anna move to"); len(steps) > 0 {
		t.Errorf("a walk after a sprint: %+v", steps[0])
	}
	p.play("next")
	p.play(p.reach("Anna move to")[0].Line)
}

func TestReachIsWhatTheRulesAllow(t *testing.T) {
	p := pointAt(t, orcAtHand)
	if p.offer("", "Anna move to").Aim != "move" {
		t.Error("a move is aimed at no cell")
	}
	p.play("set Anna.hp = 99")
	reached, before := map[event.Point]pointing.Destination{}, p.in.State.Save()
	for _, step := range p.reach("Anna move to") {
		reached[step.Point] = step
	}
	for x := -8; x <= 8; x++ {
		for y := -8; y <= 8; y++ {
			err := interptest.Run(t, p.in, fmt.Sprintf("Anna move to (%d, %d)", x, y))
			if _, offered := reached[event.Point{X: x, Y: y}]; offered != (err == nil) && (x != 0 || y != 0) {
				t.Errorf("(%d, %d) is offered: %t, but playing it gives %v", x, y, offered, err)
			}
			p.in.State.Restore(before)
		}
	}
	if away := reached[event.Point{X: 0, Y: 3}]; !slices.Equal(away.Provokes, []string{"Orc"}) {
		t.Errorf("leaving the orc: %+v", away)
	}
	steps := p.reach("Anna step to")
	if len(steps) == 0 || slices.ContainsFunc(steps, func(step pointing.Destination) bool { return step.Provokes != nil }) {
		t.Errorf("a step provokes nothing: %+v", steps)
	}
}

func TestPreviewShowsWhomAnAreaCatches(t *testing.T) {
	p := pointAt(t, orcAtHand)
	line := p.offer("", "Anna cast Fireball at")
	preview, err := p.pointer().Preview(t.Context(), line.Line+" (11, 0)")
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

func TestChancesAreThoseOfThePlainestOffer(t *testing.T) {
	p := pointAt(t, orcAtHand)
	chances := look(p, func(pointer *pointing.Pointer) (map[string]string, error) { return pointer.Chances(t.Context(), "") })
	if len(chances) != 2 || chances["Orc"] != p.offer("Orc", "Anna attack Orc with Sling").Chance || chances["Far"] != p.offer("Far", "Anna attack Far with Sling").Chance {
		t.Errorf("got %v", chances)
	}
}

func TestWhatIsAimedAtTheWrongSideIsUnlikely(t *testing.T) {
	p := pointAt(t, strings.Replace(orcAtHand, "spells Fireball", `spells [Bless, "Mage Armor", "Acid Splash", "Hold Person"], items "Potion of Cure Light Wounds"`, 1)+
		"set Bert.at = (0, 1)\nset Anna.hp = 99\nhurt Bert 3")
	offers := slices.Concat(p.offers("", "Orc").Offers, p.offers("", "Bert").Offers)
	for format, helps := range map[string]bool{
		`Anna use "Potion of Cure Light Wounds" %s`: true, `Anna cast "Mage Armor" %s`: true,
		`Anna cast "Acid Splash" %s`: false, `Anna cast "Hold Person" %s`: false, `Anna attack %s with Sword`: false,
	} {
		for target, isFriend := range map[string]bool{"Orc": false, "Bert": true} {
			if offer := p.among(offers, fmt.Sprintf(format, target)); offer.Unlikely != (helps != isFriend) || offer.Unlikely && offer.Cost != "" {
				t.Errorf("%+v", offer)
			}
		}
	}
	if p.offer("", "Anna cast Bless").Unlikely || !p.among(offers, "Anna cast Bless Bert").Unlikely {
		t.Error("a blessing of all allies needs no target")
	}
}

// choice returns the line that a choice of an option gives, or nothing if it is not on offer.
func choice(offer pointing.Offer, word, label string) string {
	for _, option := range offer.Options {
		for _, each := range option.Choices {
			if option.Word == word && each.Label == label {
				return each.Line
			}
		}
	}
	return ""
}

func TestOptionsAreThoseThatMakeADifference(t *testing.T) {
	p := pointAt(t, strings.Replace(orcAtHand, "spells Fireball", `spells [Fireball, "Magic Missile", Command], feats spring_attack, bab 4`, 1))
	for _, c := range []struct{ line, word, label, want string }{
		{"Anna attack Orc with Sword", "bonus", "-2", "Anna attack Orc with Sword bonus -2"},
		{"Anna attack Orc with Sword", "with", "Sling", "Anna attack Orc with Sling"},
		{"Anna attack Orc with Sword", "nonlethal", "", "Anna attack Orc with Sword nonlethal"},
		{"Anna attack Orc nonlethal", "nonlethal", "", "Anna attack Orc"},
		{"Anna attack Orc with Sword", "lethal", "", ""},
		{"Anna attack Orc with Sword", "power", "", ""},
		{"Anna attack Far with Sling", "thrown", "", ""},
		{"Anna cast Fireball at", "defensively", "", "Anna cast Fireball defensively at"},
		{"Anna cast Command Orc", "order", "flee", "Anna cast Command Orc order flee"},
		{`Anna cast "Magic Missile" Far`, "bonus", "2", ""},
		{"Anna ready Orc on attack", "on", "cast", "Anna ready Orc on cast"},
	} {
		if got := choice(p.options(c.line), c.word, c.label); got != c.want {
			t.Errorf("%s, %s %s: got `%s`, want `%s`", c.line, c.word, c.label, got, c.want)
		}
	}
	if got := p.options("Anna attack Orc with Sword bonus -2"); got.Chance != "45%" || got.Label != "attack with Sword bonus -2" {
		t.Errorf("+3 against AC 15: %+v", got)
	}
}

const tricks = `
	rules.words("tune", { march = { de = "Marsch" }, dirge = { de = "Klage" } })
	local function hurt(target, amount) target.hp = target.hp - amount end
	rules.action("smash", {
	  de = "schmettern", args = { { "target", type = "combatant" }, { "force", de = "kraft", type = "integer", min = 1, max = 3 } },
	  options = { { "loudly", de = "laut", type = "flag" } },
	  perform = function(_, action) hurt(action.target, action.force) end,
	})
	rules.action("tend", { de = "pflegen", args = { { "target", type = "combatant" } }, perform = function(_, action) hurt(action.target, -1) end })
	rules.action("sweep", {
	  de = "fegen", args = { { "targets", de = "ziele", type = "combatant", list = true } },
	  perform = function(_, action) for _, target in ipairs(action.targets) do hurt(target, 1) end end,
	})
	rules.action("pipe", {
	  de = "pfeifen", options = { { "tune", de = "weise", type = "tune" } },
	  allowed = function(_, action) if not action.tune then return refusal("silent") end end,
	  perform = function(actor, action) hurt(actor, action.tune == "dirge" and 1 or 0) end,
	})
	rules.action("lunge", {
	  de = "ausfallen", args = { { "target", type = "combatant" } }, options = { { "to", de = "nach", type = "point" } },
	  perform = function(actor, action) actor.at = action.to or actor.at end,
	})`

func TestAModsActionsAreOfferedWithTheirOptions(t *testing.T) {
	p := pointed{t, interptest.Play(t, interptest.Config(tricks), `rules "brawl.lua"
		combatant Anna { side red, at (0, 0) }
		combatant Bert { side blue, at (1, 0) }
		combatant Carl { side blue, at (2, 0) }
		combatant Dora { side red, at (0, 1) }
		start`), message.German}
	smash, pipe := p.options(p.offer("Bert", "Anna schmettern Bert 1").Line), p.options(p.offer("", "Anna pfeifen weise Marsch").Line)
	both := choice(p.options(p.offer("Bert", "Anna fegen Bert").Line), "ziele", "Carl")
	lunge := choice(p.options(p.offer("Bert", "Anna ausfallen Bert").Line), "nach", "…")
	for _, c := range [][2]string{
		{choice(smash, "kraft", "3"), "Anna schmettern Bert 3"},
		{choice(smash, "laut", ""), ""},
		{choice(pipe, "weise", "Klage"), "Anna pfeifen weise Klage"},
		{both, "Anna fegen [Bert, Carl]"},
		{choice(p.options(both), "ziele", "Carl"), "Anna fegen Bert"},
		{lunge + ": " + p.options(lunge).Aim, "Anna ausfallen Bert nach: move"},
	} {
		if got, want := c[0], c[1]; got != want {
			t.Errorf("got `%s`, want `%s`", got, want)
		}
	}
	if p.offer("Dora", "Anna pflegen Dora").Unlikely || !p.offer("Dora", "Anna schmettern Dora 1").Unlikely {
		t.Error("a friend is rather tended than smashed")
	}
	p.play(both)
}

func BenchmarkPointing(b *testing.B) {
	p := pointAt(b, `include "d20/party9.fight"
		combatant Ysolde like Wizard { at (0, 0) }
		combatant Osric like Cleric { at (0, 1) }
		combatant Ogre { side ogres, level 4, bab 3, hp 30, str 21, armor 4, weapons Greatclub, count 6, at (6, 4) }
		start`)
	for name, point := range map[string]func(){
		"offers": func() { p.offers("Ysolde", "") }, "target": func() { p.offers("Ysolde", "Ogre1") },
		"options": func() { p.options("Ysolde attack Ogre1") },
		"move":    func() { p.reach("Ysolde move to") }, "run": func() { p.reach("Ysolde run to") },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				point()
			}
		})
	}
}

func TestGermanNounsHaveTheirCapital(t *testing.T) {
	p := pointAt(t, `rules goetterdaemmerung
combatant Anna { side heroes, melee 14, hp 30, weapons Sword }
combatant Bert { side gang, melee 10, dodge 8, hp 30, weapons Sword }
start rolls initiative 20 1
`)
	p.language = message.German
	words := []string{p.offer("Bert", "Anna vollangriff Bert").Label, p.offer("", "Anna vollverteidigung").Label}
	for _, option := range p.options("Anna angreifen Bert").Options {
		words = append(words, option.Word)
	}
	for _, noun := range []string{"Vollangriff", "Vollverteidigung", "Bonus", "Verteidigung", "Verteidigungsbonus"} {
		if !slices.Contains(words, noun) {
			t.Errorf("%s is not among %q", noun, words)
		}
	}
}
