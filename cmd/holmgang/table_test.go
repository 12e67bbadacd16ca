package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/browsertest"
)

func TestTheTablesPages(t *testing.T) {
	browser := browsertest.Start(t)
	for name, check := range map[string]func(*testing.T, browsertest.Browser){
		"pointing shows what a line would do":        checkPointing,
		"a caster's spells form a group":             checkCaster,
		"the players open their own details":         checkDetails,
		"the list brings someone far away into view": checkSeeking,
		"numbers open their why":                     checkWhys,
		"advice can be played":                       checkAdvice,
		"saving asks before it replaces":             checkReplacing,
		"the keyboard plays":                         checkKeyboard,
		"a stat block becomes a scene":               checkPasting,
		"a lesson runs, then an example in German":   checkLesson,
		"a killed server comes back":                 checkReconnecting,
		"a silent connection is replaced":            checkSilence,
		"tabs out of sight leave room, and catch up": checkHiddenTabs,
		"it is closed, and the last session goes on": checkClosing,
		"names stay text":                            checkNames,
	} {
		t.Run(name, func(t *testing.T) { check(t, browser) })
	}
}

const skirmish = `rules d20
seed 1
weapon Axe { damage 1d8 }
combatant Runa { side heroes, level 5, int 16, hp 20, weapons Dagger, spells Fireball, at (1, 1) }
combatant Orc { side orcs, hp 30, armor 3, weapons Axe, at (2, 1) }
combatant Wolf { side orcs, hp 30, at (8, 2) }
start rolls Orc.initiative 20, Runa.initiative 10, Wolf.initiative 1
Orc pass
`

func checkPointing(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, skirmish).master, browsertest.Desktop)
	page.pointAt(0, 2)
	page.Shows("#preview", "Runa move to (0, 2)", "provokes Orc")
	page.Await(`document.querySelector("#map .risky").getAttribute("d")`)

	page.Click("#dock .chip[aria-pressed]", "Fireball")
	page.pointAt(8, 2)
	page.Shows("#preview", "Runa cast Fireball at (8, 2)", "catches Wolf")
	page.Await(`document.querySelector("#map .area").getAttribute("d")`)

	page.Shows("#dock", "+ Runa") // whom a fireball on the orc would catch too
	page.Shows("#dock .offer", "attack", "40%")
	page.Click("#dock .option", "options")
	page.Click("#dock .option", "defensively")
	page.Shows("#dock .options .offer", "attack defensively", "20%")
	page.Click(".options .offer button", "attack")
	page.played("Runa attack Orc defensively")
}

var caster = strings.Replace(skirmish, "spells Fireball", `spells [Fireball, Daze, "Acid Splash", "Magic Missile", "Scorching Ray", Grease, "Mirror Image"]`, 1)

func checkCaster(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, caster).master, browsertest.Desktop)
	const spells = `#dock .group[aria-label="cast"]`
	page.Shows(spells, "Daze", "Magic Missile")
	if text := page.Eval(`document.querySelector(%s).innerText`, spells); strings.Count(text, "cast") != 1 {
		t.Errorf("the group reads %q", text)
	}
	page.typeLine("combatant Rat { side orcs, count 3, hp 1, dex 1, at (3, 2) } rolls initiative 1 2 3")
	page.Shows(spells, "+ Runa, 3 more")
	page.Click(spells+" button", "Magic Missile")
	page.played(`Runa cast "Magic Missile" Orc`)
}

func checkDetails(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, caster+"control heroes\napply shaken to Runa for 3 rounds\n").players, browsertest.Phone)
	page.Shows("#log .kicker", "ROUND 1")
	page.Click(entry("Runa")+" .mark", "shaken")
	page.Shows(entry("Runa"), "shaken, until")
	const cutOff = `((text) => text.scrollHeight > text.clientHeight)(document.querySelector("#roster .summary"))`
	page.Await(cutOff)
	page.Click("#roster .summary", "")
	page.Await("!" + cutOff)
}

func checkSeeking(t *testing.T, browser browsertest.Browser) {
	const far = "rules d20\ncombatant Anna { side us, hp 9, at (0, 0) }\ncombatant Bert { side them, hp 9, at (300, 200) }\n"
	page := openTable(browser, t, serveTable(t, far).master, browsertest.Desktop)
	inView := func(name string) {
		page.Await(`((piece, map) => piece && piece.left >= map.left && piece.right <= map.right && piece.top >= map.top && piece.bottom <= map.bottom)(
			document.querySelector("#map [data-name=" + %s + "]")?.getBoundingClientRect(), map.getBoundingClientRect())`, name)
	}
	inView("Anna")
	page.Click(entry("Bert")+" .name", "")
	inView("Bert")
	page.clickCell(298, 201)
	page.played("set Bert.at = (298, 201)")
	page.typeLine("start rolls initiative 20 1")
	inView("Anna")
	page.Click(entry("Bert")+" .name", "")
	inView("Bert")
}

func checkWhys(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, skirmish).master, browsertest.Desktop)
	page.Click(".offer .chance", "")
	page.played("odds Runa attack Orc")
	page.Shows("#log .chart", "Success: 40.00%")

	page.Click(".offer button", "attack")
	page.Click("#log summary", "against AC 13")
	page.Shows("#log [open] .why", "3 armour")

	page.Click(entry("Orc")+" .summary", "AC 13")
	page.Shows("dialog", "why Orc", "touch 10")
	page.Do(chromedp.KeyEvent(kb.Escape))
	page.Click(entry("Orc")+" .gauge", "")
	page.Shows("dialog", "Orc.hp = ")
}

func checkAdvice(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, `rules goetterdaemmerung
seed 1
combatant Ann { side us, melee 20, dodge 10, hp 4, weapons Sword }
combatant Bob { side them, melee 20, hp 4, weapons Sword }
start rolls initiative 20 1
control them
`).master, browsertest.Desktop)
	page.typeLine("Ann attack Bob rolls attack 10")
	page.Shows("#dock", "How does Bob defend?")
	page.Click("#tool-advise", "")
	page.Click(".advice button", "parry")
	page.Shows("#log", "Ann acts again")
	page.Await(`!document.querySelector(".advice button:enabled")`)

	page.Click("#tool-undo", "")
	page.Click("#tool-advise", "")
	line := page.Await(`document.querySelector(".advice button:enabled")?.dataset.line`)
	page.Click(".advice button:enabled", "%")
	page.played(line)
}

func checkReplacing(t *testing.T, browser browsertest.Browser) {
	table := serveTable(t, skirmish)
	table.write("evening.fight", "# Notes\n")
	page := openTable(browser, t, table.master, browsertest.Desktop)
	page.Click("#tool-save", "")
	page.Click("dialog .primary", "")
	page.Click("#dock button", "Yes")
	page.Shows("#dock", "End turn")
	if saved := table.read("evening.fight"); !strings.Contains(saved, "combatant Runa") {
		t.Errorf("the file holds:\n%s", saved)
	}
}

func checkKeyboard(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, skirmish).master, browsertest.Desktop)
	page.settle()
	page.Press("/")
	page.Do(chromedp.KeyEvent("hurt Wo"))
	page.Press("Tab")
	page.Await(`document.querySelector("#line").value === "hurt Wolf "`)
	page.typeLine("7")
	page.Shows(entry("Wolf"), "23 / 30")
	page.Press("ArrowUp")
	page.Press("Enter")
	page.Shows(entry("Wolf"), "16 / 30")

	page.settle()
	page.Do(chromedp.Focus("#log"))
	page.Press("a")
	page.Shows("#preview", "Runa attack Orc")
	page.Await(`document.activeElement.dataset.line === "Runa attack Orc"`)
	page.Press("m")
	page.Press("z", chromedp.ModifierCtrl)
	page.Shows(entry("Wolf"), "23 / 30")
	page.settle()
	page.Press("ArrowDown")
	page.Press("Enter")
	page.played("Runa move to (1, 2)")
}

const pastedNewt = `Newt CR 1
N Medium animal
Init +1; Perception +4
AC 14, touch 11, flat-footed 13 (+1 Dex, +3 natural)
hp 13 (2d8+4)
Fort +5, Ref +4, Will +0
Speed 20 ft.
Melee bite +3 (1d6+3)
Str 15, Dex 12, Con 14, Int 1, Wis 11, Cha 4
Base Atk +1; CMB +3; CMD 14`

func checkPasting(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, "", "--seed", "1").master, browsertest.Phone)
	page.Click("#start button", "Paste a stat block")
	page.Eval(`document.querySelector("dialog textarea").value = "Newt CR 1"`)
	page.Click("dialog .primary", "")
	page.sees("#log .error")
	page.Click("#start button", "Paste a stat block")
	page.Await(`document.querySelector("dialog textarea").value === "Newt CR 1"`)
	page.IsSound()
	page.Eval(`document.querySelector("dialog textarea").value = %s`, pastedNewt)
	page.Click("dialog .primary", "")
	page.Await(`document.querySelector("#dock select")?.value === "Newt"`)
	page.clickCell(2, 2)
	page.played("combatant Newt1 like Newt { side heroes, at (2, 2) }")
	page.clickCell(2, 2)
	page.Shows("#latest", "would stand where Newt1 is")
	page.sees("#latest")
	page.Click("#dock .chip", "foes")
	page.clickCell(9, 4)
	page.Shows(entry("Newt2"), "(9, 4)", "13 / 13")
	page.Click("#dock .chip", "Move")
	page.drag(9, 4, 7, 5)
	page.played("set Newt2.at = (7, 5)")
	page.IsSound()
	page.Click("#dock button", "Start the fight")
	page.Click("#dock button", "Play to the end")
	page.Shows(".ending", "Victory")
}

func checkLesson(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, "").master, browsertest.Desktop)
	page.Click("#start .lesson", "Attack and defence")
	page.Shows("#log", "step 1 of")
	page.typeLine("18")
	page.Shows("#log", "step 2 of")
	page.Click("#tools button", "Leave the lesson")
	page.Click("#start .tile", "guarded bridge")
	page.Shows("#moment", "Claudius")
	page.Click("#tool-language", "")
	page.Shows("#dock", "Zug beenden", "angreifen")
}

func checkReconnecting(t *testing.T, browser browsertest.Browser) {
	table := serveTable(t, skirmish)
	master, players := openTable(browser, t, table.master, browsertest.Desktop), openTable(browser, t, table.players, browsertest.Phone)
	master.typeLine("hurt Wolf 25")
	master.Shows(entry("Wolf"), "5 / 30")
	master.settle()
	table.kill()
	master.Shows("#connection", "The connection is lost")
	players.Shows("#connection", "The connection is lost")

	table.start()
	master.Await(`document.querySelector("#connection").hidden`)
	master.Click("#tool-undo", "")
	master.Shows(entry("Wolf"), "30 / 30")
	players.Shows(entry("Wolf"), "unhurt")
	master.Click("#tool-redo", "")
	players.Shows(entry("Wolf"), "badly wounded")
	master.Do(chromedp.Reload())
	master.Shows(entry("Wolf"), "5 / 30")
}

// countConnections has the page keep those that it opens from now on, as `opened`.
const countConnections = `(window.opened = [], window.EventSource = class extends EventSource { constructor(to) { super(to); opened.push(this); } })`

func checkSilence(t *testing.T, browser browsertest.Browser) {
	table := serveTable(t, skirmish)
	master, players := openTable(browser, t, table.master, browsertest.Desktop), openTable(browser, t, table.players, browsertest.Phone)
	players.Shows(entry("Wolf"), "unhurt")
	players.Eval(countConnections)
	// The clock goes on jumping until the page reconnects, since a heartbeat would make up for a single jump.
	players.Eval(`((now, ahead) => Date.now = () => now() + (opened.length ? ahead : ahead += 3600e3))(Date.now, 0)`)
	players.Await(`opened.length > 0`)
	master.typeLine("hurt Wolf 25")
	players.Shows(entry("Wolf"), "badly wounded")
	players.Await(`document.querySelector("#connection").hidden`)
}

func (p tablePage) setHidden(hidden bool) {
	p.Helper()
	p.Eval(fmt.Sprintf(`Object.defineProperty(document, "hidden", { value: %t, configurable: true }).dispatchEvent(new Event("visibilitychange"))`, hidden))
}

func checkHiddenTabs(t *testing.T, browser browsertest.Browser) {
	table := serveTable(t, skirmish)
	first := openTable(browser, t, table.master, browsertest.Desktop)
	first.Click("#log summary", "Orc rolls initiative")
	first.setHidden(true)
	var players tablePage
	for range 5 {
		players = openTable(browser, t, table.players, browsertest.Phone)
		players.Shows(entry("Wolf"), "unhurt")
		players.setHidden(true)
	}
	last := openTable(browser, t, table.master, browsertest.Desktop)
	last.typeLine("hurt Wolf 25")
	last.played("hurt Wolf 25")
	players.Shows(entry("Wolf"), "badly wounded") // the latest tabs follow even out of sight

	first.setHidden(false)
	first.played("hurt Wolf 25")
	first.Shows(entry("Wolf"), "5 / 30")
	first.Shows("#log [open]", "Orc rolls initiative")
	if got, want := first.Eval(`log.childElementCount`), last.Eval(`log.childElementCount`); got != want {
		t.Errorf("the narration has %s entries, and not %s", got, want)
	}
}

func checkClosing(t *testing.T, browser browsertest.Browser) {
	table := serveTable(t, "")
	page := openTable(browser, t, table.master, browsertest.Phone)
	page.Click("#start .tile", "crypt")
	page.typeLine("hurt Leif 7")
	page.Shows(entry("Leif"), "13 / 20")
	page.Click("#tool-home", "")
	page.Shows("#start", "What shall we play?")
	page.IsSound()
	page.Await(`document.querySelector(".brand span").offsetHeight < 40`) // in one line
	page.Click("#tools button", "Close holmgang")
	page.Shows("#connection", "holmgang has ended")
	if err := table.process.Wait(); err != nil {
		t.Fatal(err)
	}

	table.start()
	page = openTable(browser, t, table.master, browsertest.Phone)
	page.Click("#start button", "Go on with the last session")
	page.Shows(entry("Leif"), "13 / 20")
}

func checkNames(t *testing.T, browser browsertest.Browser) {
	const name = "<b>Ann</b> & 'a-name-that-is-much-too-long-for-any-phone-to-show'"
	table := serveTable(t, `rules d20
combatant "`+name+`" { side "<b>us</b>", hp 9, at (1, 1) }
combatant "<b>Bob" { side "<b>them", hp 9, at (2, 1) }
start rolls initiative 20 1
`)
	for _, address := range []string{table.master, table.players} {
		page := openTable(browser, t, address, browsertest.Phone)
		page.Shows("#roster", name, "<b>Bob")
		page.Await(`document.body.ariaBusy !== "true"`)
		page.IsSound()
	}
}

var writePicture = flag.Bool("picture", false, "write docs/table.png")

// TestTheManualsPicture plays up to the moment that the README shows.
func TestTheManualsPicture(t *testing.T) {
	page := openTable(browsertest.Start(t), t, serveTable(t, "", "crypt", "--seed", "4").master, browsertest.Desktop)
	page.Click(".offer button", "charge")
	page.Click("#log summary", "against AC")
	page.Click("#tool-odds", "")
	page.Shows("#log .outlook", "heroes", "orcs", "%")
	page.pointAt(2, 5)
	page.Shows("#preview", "Runa move to (2, 5)")
	page.Await(`document.querySelector("#map .tag")`)
	if *writePicture {
		if err := os.WriteFile(filepath.Join(repository(t), "docs", "table.png"), withPalette(t, page.Picture()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// withPalette makes a PNG smaller, by keeping only its commonest colours.
func withPalette(t *testing.T, picture []byte) []byte {
	full, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	bounds, counts := full.Bounds(), map[color.Color]int{}
	for i := range bounds.Dx() * bounds.Dy() {
		counts[full.At(i%bounds.Dx(), i/bounds.Dx())]++
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.Color) int { return counts[b] - counts[a] })
	reduced := image.NewPaletted(bounds, colours[:min(len(colours), 256)])
	draw.Draw(reduced, bounds, full, image.Point{}, draw.Src)
	var small bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&small, reduced); err != nil {
		t.Fatal(err)
	}
	return small.Bytes()
}
