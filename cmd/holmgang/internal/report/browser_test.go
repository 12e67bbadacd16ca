package report

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/browsertest"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// awkward has names that are markup, a formula, and too long for a phone.
const awkward = `rules goetterdaemmerung
seed 1
weapon Sword { damage 1d8, ticks 5 }
wall (0, 2) to (30, 2)
combatant "<b>" { side "=1+1", at (0, 0), melee 20, hp 30, weapons Sword }
combatant "</script><!--" { side Donaudampfschifffahrtsgesellschaftskapitaenswitwenverein, at (1, 0), melee 14, hp 30, weapons Sword }
`

// open shows a page at a phone's width, where it may request nothing.
func open(browser browsertest.Browser, t *testing.T, page []byte) browsertest.Tab {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, page, 0o600); err != nil {
		t.Fatal(err)
	}
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
	return browser.Open(t, address, address, browsertest.Phone)
}

func TestInABrowser(t *testing.T) {
	browser := browsertest.Start(t)

	t.Run("a replay is stepped through", func(t *testing.T) {
		script := duel + "start rolls Ada.initiative 10, Bo.initiative 10\nAda attack Bo rolls attack 10, defence 10, damage 7\nsay \"done\"\n"
		page := open(browser, t, replayPage(t, script, message.English))
		page.Do(chromedp.KeyEvent(kb.ArrowRight))
		page.Shows("#story", "Tick 0 · Ada", "Attack 30 = die 10 + melee 20")
		page.Shows("#roster", "(−7) 23 / 30")
		page.Do(chromedp.KeyEvent(kb.End), chromedp.KeyEvent(kb.ArrowRight))
		page.Shows("#count", "3 / 3")
		page.Do(chromedp.Focus("#slider"), chromedp.KeyEvent(kb.ArrowLeft))
		page.Shows("#count", "2 / 3")
		page.Do(chromedp.KeyEvent(kb.Home))
		page.Shows("#roster li.side-1", "Bo", "hp\n30 / 30")
		page.Do(chromedp.Focus("#forward"), chromedp.KeyEvent(kb.Enter))
		page.Shows("#count", "2 / 3")
	})

	t.Run("a review is a curve with marks", func(t *testing.T) {
		script := duel + "start rolls Ada.initiative 10, Bo.initiative 10\nAda wait\nauto\nauto\n"
		page := open(browser, t, replayPage(t, script, message.English, func(replay *Replay) {
			callOf := func(step int) int { return slices.Index(replay.stepOfCall, step) }
			replay.AddReview([]runtime.ReviewedFight{{Turns: []runtime.ReviewedTurn{
				{Step: callOf(1), Before: map[string]float64{"red": 0.8, "blue": 0.2}, Mark: runtime.ReviewBlunder, Line: message.Verbatim("<b>Ada</b> wait")},
				{Step: callOf(3), After: map[string]float64{"red": 0.25, "blue": 0.5}},
			}}})
		}))
		page.IsSound()
		page.Shows("#chances", "red", "80.0%")
		if got, want := page.Eval(`[...document.querySelectorAll("#curve polygon")].map((band) => band.getAttribute("points")).join(" | ")`),
			"0,20 100,75 100,100 0,100 | 0,0 100,25 100,75 0,20"; got != want {
			t.Errorf("the bands are %s, want %s", got, want)
		}
		page.Click("#marked button", "??")
		page.Shows("#count", "2 / 4")
		page.Shows("#story", "<b>Ada</b> wait ??", "points lost")
		page.Do(chromedp.KeyEvent(kb.End))
		page.Click("#curve .mark circle", "")
		page.Shows("#count", "2 / 4")
	})

	t.Run("a replay keeps names as text", func(t *testing.T) {
		page := open(browser, t, replayPage(t, awkward+"fight\n", message.German))
		page.Do(chromedp.KeyEvent(kb.End))
		page.Shows("#roster", "<b>", "</script><!--", "=1+1 · Sieg")
		page.Shows("#board", "Karte", "Wand")
		page.IsSound()
	})

	t.Run("a map's axes give a figure's cell", func(t *testing.T) {
		page := open(browser, t, replayPage(t, "rules d20\nseed 1\ncombatant Ada { hp 9, at (-3, 12) }\ncombatant Bo { hp 9, at (2, 15) }\nstart\n", message.English))
		got := page.Eval(`["x", "y"].map((axis) => {
			const ada = [...document.querySelectorAll("#map title")].find((title) => title.textContent === "Ada").parentNode;
			const middle = (element) => { const box = element.getBoundingClientRect(); return box[axis] + (axis === "x" ? box.width : box.height) / 2; };
			return [...document.querySelectorAll("#axes ." + axis)].find((numeral) => Math.abs(middle(numeral) - middle(ada)) < 3)?.textContent;
		})`)
		if got != "-3,12" {
			t.Errorf("Ada stands at %s", got)
		}
	})

	t.Run("a replay shows the order of a round", func(t *testing.T) {
		script := "rules d20\nseed 1\ncombatant Ada { hp 9 }\ncombatant Bo { hp 9 }\nstart rolls Ada.initiative 3, Bo.initiative 17\n"
		open(browser, t, replayPage(t, script, message.English)).Shows("#order li", "Bo", "now")
	})

	t.Run("a simulation shows each fight", func(t *testing.T) {
		script := `rules d20
seed 1
combatant Ada { side party, hp 9 }
combatant Rat { side Donaudampfschifffahrtsgesellschaftskapitaenswitwenverein, hp 4, cr 1/4, unmodelled "<b>bite" }
fight until true
set Ada.hp = 6
hurt Rat 30
end
combatant Ogre { side ogres, hp 30, cr 3 }
fight
`
		page := open(browser, t, simulationPage(t, script, runtime.SimCases{}, message.German))
		page.IsSound()
		page.Shows(".warning", "Nicht abgebildet bei Rat: <b>bite.")
		page.Shows(".fight", "Kampf 1", "HG 1/4, EP 100", "3,0", "30,0")
		page.Shows("main", "Kampf 2", "HG 3, EP 800")
	})

	t.Run("two sweeps are a heat map", func(t *testing.T) {
		cases := runtime.SimCases{Sweep: `"<b>".melee=1,60`, Across: "Sword.damage=1d4,2d8"}
		page := open(browser, t, simulationPage(t, awkward, cases, message.English))
		page.IsSound()
		page.Shows(".maps", "=1+1 win", `"<b>".melee`, "2d8", "100.0%")
		shades := page.Eval(`new Set([...document.querySelector(".heat").querySelectorAll("tbody td")].map((cell) => getComputedStyle(cell).backgroundColor)).size`)
		if shades != "2" {
			t.Errorf("a sure win and a sure loss have %s shades", shades)
		}
	})

	t.Run("a simulation keeps names as text", func(t *testing.T) {
		cases := runtime.SimCases{Sweep: "Sword.ticks=4..5", Settings: []string{"Sword.damage=1d4"}}
		page := open(browser, t, simulationPage(t, awkward, cases, message.German))
		page.IsSound()
		page.Shows("main", "<b>", "</script><!--", "Sieg für =1+1", "Was sich mit Sword.damage = 1d4 ändert")
	})
}
