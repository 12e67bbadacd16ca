package main

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/browsertest"
)

func TestNothingOfATurnNeedsTyping(t *testing.T) {
	browser := browsertest.Start(t)
	for name, check := range map[string]func(*testing.T, browsertest.Browser){
		"options take values":          checkValues,
		"an area takes options":        checkAimedOptions,
		"a mod's action is on offer":   checkModded,
		"the dying are tended at last": checkAftermath,
		"anything placed is erased":    checkErasing,
	} {
		t.Run(name, func(t *testing.T) { check(t, browser) })
	}
}

// pick chooses an entry of one of the dock's lists.
func (p tablePage) pick(list, entry string) {
	p.Helper()
	p.settle()
	p.Await(`(() => {
		const list = [...document.querySelectorAll("#dock select")].find((each) => each.ariaLabel === %s);
		const entry = [...list?.options ?? []].find((each) => each.text === %s);
		return entry && (entry.selected = true) && list.dispatchEvent(new Event("change"));
	})()`, list, entry)
	p.settle()
}

const shieldAndSword = `rules goetterdaemmerung
seed 1
weapon Sword { damage 1d8, ticks 5, rate 3 }
weapon Buckler { damage 1, ticks 5, shield }
combatant Anna { side heroes, melee 14, hp 30, weapons [Sword, Buckler] }
combatant Bert { side gang, melee 10, dodge 8, hp 60, weapons Sword }
start rolls Anna.initiative 20, Bert.initiative 1
`

func checkValues(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, shieldAndSword).master, browsertest.Phone)
	page.Await(`/^\d+/.test(document.querySelector("#lineup .tag")?.textContent)`)
	page.Click("#dock .option", "options")
	page.pick("times", "2")
	page.pick("bonus", "-3")
	page.pick("defence", "dodge")
	page.pick("bonus", "–")
	page.IsSound()
	page.Click(".options .offer button", "attack")
	page.played("Anna attack Bert with Sword times 2 defence dodge")
}

func checkAimedOptions(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, skirmish).master, browsertest.Desktop)
	page.Click("#dock .option", "options")
	page.pick("Action", "cast Fireball …")
	page.Click("#dock .option", "defensively")
	page.clickCell(8, 2)
	page.played("Runa cast Fireball defensively at (8, 2)")
}

func checkModded(t *testing.T, browser browsertest.Browser) {
	table := serveTable(t, "")
	table.write("jeer.lua", `rules.action("jeer", {
	  args = { { "target", type = "combatant" } }, options = { { "barbs", type = "integer", min = 1, max = 3 } }, ticks = 2,
	  perform = function(_, action) action.target.hp = action.target.hp - (action.barbs or 1) end,
	})`)
	table.write("jeer.fight", strings.Replace(shieldAndSword, "\n", "\nmod \"jeer.lua\"\n", 1))
	page := openTable(browser, t, table.master, browsertest.Desktop)
	page.Click("button", "jeer")
	page.Shows("#dock .row", "attack", "jeer")
	page.Click("#dock .option", "options")
	page.pick("Action", "jeer")
	page.pick("barbs", "3")
	page.Click(".options button", "jeer barbs 3")
	page.played("Anna jeer Bert barbs 3")
	page.Shows(entry("Bert"), "57")
}

func checkErasing(t *testing.T, browser browsertest.Browser) {
	const walled = "rules d20\ncombatant Anna { hp 9, at (1, 1) }\ncombatant \"Sir Bert\" { hp 9, at (1, 2) }\nwall (3, 0) to (3, 2)\ndifficult (4, 1)\n"
	page := openTable(browser, t, serveTable(t, walled).master, browsertest.Desktop)
	page.Shows("#legend", "wall", "difficult")
	page.Click("#dock button", "Erase")
	page.drag(3, 0, 4, 2)
	page.played("remove terrain (3, 0) to (4, 2)")
	page.Await(`!/wall|difficult/i.test(document.querySelector("#legend").textContent)`)

	page.pointAt(1, 1)
	page.Shows("#preview", "remove Anna")
	page.clickCell(1, 1)
	page.played("remove Anna")
	page.Click(entry("Sir Bert")+" .name", "")
	page.played(`remove "Sir Bert"`)
	page.Await(`!document.querySelector("#map .piece")`)
}

func checkAftermath(t *testing.T, browser browsertest.Browser) {
	page := openTable(browser, t, serveTable(t, `rules d20
seed 1
combatant Anna { side heroes, hp 9, heal 30, weapons Longsword }
combatant Bert { side heroes, hp 9, con 30 }
combatant Orc { side orcs, hp 1 }
start rolls initiative 20 10 1
hurt Bert 35
Anna attack Orc rolls attack 15, damage 8
`).master, browsertest.Desktop)
	page.Click(".ending button", "Tend the wounded")
	page.Click(entry("Bert")+" .name", "")
	page.Click(".offer button", "first aid")
	page.played("Anna first_aid Bert")
	page.Shows(entry("Bert"), "stable")
	page.Click("#dock button", "Set up the next fight")
	page.Shows("#dock", "Set the scene")
}
