package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/browsertest"
)

// In these fights the players may know no number of three digits or more but their own, which are from 9000 to 9999,
// and nothing of the Lurker.
const (
	secretCrypt = `rules d20
seed 1
weapon Sword { attack +9000, damage 1d8+9100 }
weapon Axe { attack +300, damage 1d2 }
combatant Leif { side heroes, hp 60, ac 16, weapons Sword, at (1, 1) }
combatant Ogre { side orcs, hp 21357, ac 417, weapons Axe, at (7, 2) }
tactic shy { otherwise: flee }
combatant Lurker { side orcs, hp 555, at (3, 7), tactic shy }
apply invisible to Lurker
`
	secretBridge = `rules goetterdaemmerung
seed 1
weapon Sword { damage 1d2+3, ticks 5, rate 1 }
weapon Club { damage 1d2, ticks 5, rate 1 }
combatant Claudius { side Helden, melee 9500, initiative 12, hp 60, weapons Sword }
combatant Weibel { side Wache, melee 417, dodge 333, initiative 9, hp 21357, weapons Club }
`
)

func TestAFightOfPathfinderIsPlayedByClicks(t *testing.T) {
	browser, table := browsertest.Start(t), serveTable(t, secretCrypt)
	master, players := openTable(browser, t, table.master, browsertest.Desktop), openTable(browser, t, table.players, browsertest.Phone)

	master.Click("#dock button", "Wall")
	master.drag(4, 4, 4, 5)
	master.played("wall (4, 4) to (4, 5)")
	master.Click("#tool-players", "")
	master.Click(`dialog [name="controlled"]`, "")
	master.played("control heroes")
	master.Click(`dialog [name="throws"]`, "")
	master.played("dice ask heroes")
	master.Click(`dialog [aria-label="Close"]`, "")
	master.Click("#dock button", "Start the fight")
	master.Shows("#dock", "Leif, initiative")
	players.Shows("#waiting", "Leif, initiative")
	master.Click(".face", "20")
	master.Shows(entry("Lurker"), "hidden from the players")

	master.pointAt(6, 2)
	master.Shows("#preview", "Leif move to (6, 2)")
	master.clickCell(6, 2)
	master.played("Leif move to (6, 2)")
	master.clickCell(7, 2)
	master.Shows("#dock .offer", "attack", "95%")
	master.Await(`document.querySelector("#map [data-name=Ogre] .tag")?.textContent === "95%"`)
	master.Click(".offer button", "attack")
	master.played("then attack Ogre")

	master.playOut()
	master.Shows(".ending", "Victory for heroes")
	players.Shows("#moment", "Victory for heroes")
	players.Shows(entry("Leif")+" .amount", "/ 60")
	players.Shows(entry("Ogre")+" .amount", "spent")
	checkSavedEnd(table, master, "evening.fight", "heroes")
	checkSecrets(master, players, "21357", "417", "300")
}

func TestAFightOfGoetterdaemmerungIsPlayedByClicksOnAPhone(t *testing.T) {
	browser, table := browsertest.Start(t), serveTable(t, secretBridge, "--lang", "de")
	master, players := openTable(browser, t, table.master, browsertest.Phone), openTable(browser, t, table.players, browsertest.Desktop)

	master.Click("#tool-players", "")
	master.Click(`dialog [name="controlled"]`, "")
	master.Click(`dialog [aria-label="Schließen"]`, "")
	master.Click("#dock button", "Kampf beginnen")
	players.Shows("#order", "Claudius", "Weibel")

	if master.playOut() == 0 {
		t.Error("the page asked for no defence")
	}
	master.Shows("#log", "Claudius angreifen Weibel")
	players.Shows("#moment", "Sieg für Helden")
	checkSavedEnd(table, master, "abend.fight", "Helden")
	checkSecrets(master, players, "21357", "417")
}

// playOut clicks until the fight is over, and returns how many questions it has answered.
func (p tablePage) playOut() (answers int) {
	p.Helper()
	const ending, answer, die = ".ending", ".answers .primary", ".face:nth-child(2)"
	// The first of these that the dock has is clicked.
	wanted := strings.Join([]string{ending, die, answer, ".heading .primary", ".offer button", ".heading [data-line]"}, ";")
	for range 100 {
		found := p.Await(`document.body.ariaBusy === "false" && %s.split(";").find((selector) => document.querySelector("#dock " + selector))`, wanted)
		switch found {
		case ending:
			return answers
		case answer, die:
			answers++
		}
		p.Click("#dock "+found, "")
	}
	p.Fatalf("the fight does not end:\n%s", p.Eval("document.body.innerText"))
	return 0
}

// checkSavedEnd saves the fight, and has the script expect each one's health and cell as the page shows them.
func checkSavedEnd(table *liveTable, master tablePage, file, winner string) {
	master.Helper()
	master.Click(".ending .primary", "")
	master.Click("dialog .primary", "")
	master.Shows("#log > :last-child", file)
	master.settle()
	expectations := master.Eval(`[...document.querySelectorAll("#roster li")].map((entry) => {
		const [name, cell] = [entry.dataset.name, entry.querySelector(".cell")?.textContent];
		return "expect " + name + ".hp == " + parseInt(entry.querySelector(".amount").lastChild.textContent) + (cell ? "\nexpect " + name + ".at == " + cell : "");
	}).join("\n")`)
	if strings.Count(expectations, ".hp == ") < 2 {
		master.Fatalf("the roster gives only:\n%s", expectations)
	}
	script := table.read(file) + "\nexpect winner == " + winner + "\n" + expectations + "\n"
	table.write("end.fight", script)
	if output, err := holmgang(master.T, table.folder, "", "test", "end.fight"); err != nil {
		master.Errorf("%v\n%s\n%s", err, output, script)
	}
}

var longNumber = regexp.MustCompile(`\d{3,}`)

// checkSecrets looks through all that the players' page was sent, for what the game master's was.
func checkSecrets(master, players tablePage, secrets ...string) {
	master.Helper()
	const end = `"winner"`
	known, heard := longNumber.FindAllString(master.Heard(end), -1), players.Heard(end)
	for _, secret := range secrets {
		if !slices.Contains(known, secret) {
			master.Errorf("the game master was not told %s, so that it proves nothing", secret)
		}
	}
	for _, number := range longNumber.FindAllString(heard, -1) {
		if len(number) != 4 || number[0] != '9' {
			master.Fatalf("the players were sent %s:\n%s", number, heard)
		}
	}
	if strings.Contains(heard, "Lurker") {
		master.Errorf("the players were told of the Lurker:\n%s", heard)
	}
	// Their events are all that they get, beside the program's own files.
	if others := players.Eval(`performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => !/(\.(js|json|css|svg)|\/events)$/.test(name))`); others != "" {
		master.Errorf("the players' page has asked for %s", others)
	}
	master.IsSound()
	players.IsSound()
}
