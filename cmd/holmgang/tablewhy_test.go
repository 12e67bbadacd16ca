package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/browsertest"
)

func TestWhatTheTableExplainsAndKeepsBack(t *testing.T) {
	browser := browsertest.Start(t)
	for name, check := range map[string]func(*testing.T, browsertest.Browser){
		"a why leads to its fields":           checkFieldsOfAWhy,
		"the tick bar explains itself by key": checkTickBarsWhy,
		"prose wraps on a phone":              checkProseWraps,
		"the players hear of nothing else":    checkPlayersHearNothing,
		"columns and large numbers fit":       checkColumnsFit,
		"a newcomer is like the last":         checkNewcomersModel,
		"rough health is no number":           checkRoughHealthIsNoNumber,
	} {
		t.Run(name, func(t *testing.T) { check(t, browser) })
	}
}

const swordplay = `rules goetterdaemmerung
seed 1
combatant Ann { side us, melee 24, initiative 7, hp 40, weapons Sword }
combatant Bob { side them, melee 19, initiative 3, hp 40, weapons Sword }
start rolls initiative 20 1
Ann attack Bob rolls attack 10
`

func checkFieldsOfAWhy(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, skirmish+"Runa attack Orc rolls 5\n").master, browsertest.Desktop)
	page.Click("#log summary", "against AC 13")
	page.Click("#log .term", "AC 13")
	page.Shows("dialog", "Orc.ac = 13")
	page.Click("dialog .chip", "armor 3")
	page.Shows("dialog", "Orc.armor = 3", "as declared")
	page.Click("dialog .back", "")
	page.Shows("dialog", "Orc.ac = 13")
	page.Do(chromedp.KeyEvent(kb.Escape))

	page.Click(`#order [data-name="Wolf"]`, "")
	page.Shows("dialog", "Wolf rolls initiative", "1d20 shows 1")
}

func checkTickBarsWhy(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, swordplay).master, browsertest.Desktop)
	page.settle()
	page.Do(chromedp.Focus(`#order [data-name="Ann"]`))
	page.Press("Enter")
	page.Shows("dialog", "Ann acts again on tick 5", "The line takes 5 ticks")
	page.Click("dialog summary", "Bob parries")
	page.Do(chromedp.Focus(`dialog .term[title="why Bob.melee"]`))
	page.Press("Enter")
	page.Shows("dialog", "Bob.melee = 19")
}

func checkProseWraps(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, swordplay).master, browsertest.Phone)
	for _, line := range []string{"help attack", "why", "history", "Bob attack Nobody"} {
		page.typeLine(line)
		page.played(line)
	}
	page.Shows("#log .error", "Nobody")
	if cut := page.Eval(`[...document.querySelectorAll("#log .laid-out")].filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.innerText)`); cut != "" {
		t.Errorf("cut off:\n%s", cut)
	}
}

func checkColumnsFit(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, skirmish+"combatant Giant { side orcs, hp 900, at (9, 9) }\n").master, browsertest.Desktop)
	for _, line := range []string{"hurt Giant 700", "status"} {
		page.typeLine(line)
		page.played(line)
	}
	page.Shows(entry("Giant"), "(−700)")
	if got := page.Eval(`(({scrollWidth, clientWidth}) => scrollWidth - clientWidth)(document.querySelector("#roster .gauges:has(strong)"))`); got != "0" {
		t.Errorf("the hit points stick out by %s pixels", got)
	}
	const starts = `[...document.querySelectorAll("#log pre span")].filter((span) => span.textContent.startsWith("█")).map((bar) => Math.round(bar.getBoundingClientRect().x))`
	if got := page.Eval("new Set(" + starts + ").size"); got != "1" {
		t.Errorf("the bars of `status` start at %s", page.Eval(starts))
	}
}

func checkNewcomersModel(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, skirmish).master, browsertest.Desktop)
	page.Click("#tools button", "Arrange")
	page.Click("#dock button", "Add a combatant")
	if got := page.Await(`document.querySelector("#dock select")?.value`); got != "Wolf" {
		t.Errorf("a new combatant would be like %s", got)
	}
}

func checkRoughHealthIsNoNumber(t *testing.T, browser browsertest.Browser) {
	table := serveTable(t, swordplay)
	page, players := openTable(browser, t, table.master, browsertest.Desktop), openTable(browser, t, table.players, browsertest.Phone)
	players.Shows(entry("Ann"), "unhurt")
	page.typeLine("control us")
	players.Shows(entry("Ann"), "40 / 40")
	if got := players.Eval(`document.querySelector("#roster strong")?.innerText ?? ""`); got != "" {
		t.Errorf("the change of view counts as %s", got)
	}
}

func checkPlayersHearNothing(t *testing.T, browser browsertest.Browser) {
	table := serveTable(t, `rules d20
seed 1
wall (4, -9) to (4, 9)
combatant Runa { side heroes, hp 20, weapons Dagger, at (1, 1) }
combatant Orc { side orcs, count 2, hp 77, at (7, 1) }
set Orc2.at = (2, 1)
control heroes
start rolls Runa.initiative 20, Orc1.initiative 2, Orc2.initiative 1
`)
	page, players := openTable(browser, t, table.master, browsertest.Desktop), openTable(browser, t, table.players, browsertest.Phone)
	page.Shows(entry("Orc1"), "the name Orc2 hints at it")
	players.Heard("The fight begins")
	for _, line := range []string{`say "Orc1 lurks"`, "sim 5", "odds Runa attack Orc2", "hurt Orc1 9", "undo", `note Runa "cursed"`, "hurt Orc2 9"} {
		page.typeLine(line)
		page.played(line)
	}
	if heard := players.Heard("Orc2 takes damage"); strings.Count(heard, "The fight begins") != 2 || strings.Contains(heard, "Orc1") || strings.Contains(heard, "77") {
		t.Errorf("the players were sent:\n%s", heard)
	}
}
