package report

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	cdruntime "github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const phoneWidth = 360

// awkward has names that are markup, a formula, and too long for a phone.
const awkward = `rules goetterdaemmerung
seed 1
weapon Sword { damage 1d8, ticks 5 }
wall (0, 2) to (30, 2)
combatant "<b>" { side "=1+1", at (0, 0), melee 20, hp 30, weapons Sword }
combatant "</script><!--" { side Donaudampfschifffahrtsgesellschaftskapitaenswitwenverein, at (1, 0), melee 14, hp 30, weapons Sword }
`

// tab is a page open at a phone's width.
type tab struct {
	*testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) context.Context {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
		if os.Geteuid() == 0 {
			options = append(options, chromedp.NoSandbox)
		}
		allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
		t.Cleanup(stop)
		browser, closeTab := chromedp.NewContext(allocator)
		t.Cleanup(closeTab)
		tab{t, browser}.do(chromedp.EmulateViewport(phoneWidth, 700))
		return browser
	}
	t.Skip("no Chromium on the PATH: the pages are not checked in a browser")
	return nil
}

// open shows a page, and fails the test if it requests anything, throws, or goes against its own policy.
func open(browser context.Context, t *testing.T, page []byte) tab {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, page, 0o600); err != nil {
		t.Fatal(err)
	}
	var complaints sync.Map
	listening, stop := context.WithCancel(browser)
	err := chromedp.Listen(listening, func(event any) {
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			if !strings.HasSuffix(event.Request.URL, "/page.html") {
				complaints.Store(event.Request.URL, "request")
			}
		case *cdruntime.EventExceptionThrown:
			complaints.Store(event.ExceptionDetails.Exception.Description, "exception")
		case *log.EventEntryAdded:
			complaints.Store(event.Entry.Text, "log")
		}
	})
	t.Cleanup(func() {
		stop()
		for text, kind := range complaints.Range {
			t.Errorf("%s: %s", kind, text)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	opened := tab{t, browser}
	opened.do(chromedp.Navigate("file://" + filepath.ToSlash(path)))
	return opened
}

func (t tab) do(actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, actions...); err != nil {
		t.Fatal(err)
	}
}

func (t tab) eval(expression string) string {
	t.Helper()
	result, err := chromedp.Run(t.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func (t tab) shows(selector string, texts ...string) {
	t.Helper()
	got := t.eval("document.querySelector('" + selector + "').innerText")
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("%s lacks %q:\n%s", selector, text, got)
		}
	}
}

// isSound unfolds the page, and checks that it fits the phone and that no name has become an element.
func (t tab) isSound() {
	t.Helper()
	t.eval("document.querySelectorAll('details').forEach((each) => each.open = true)")
	if got := t.eval("[document.documentElement.scrollWidth <= innerWidth, document.querySelector('b') === null]"); got != "true,true" {
		t.Errorf("fits, and has no <b>: %s", got)
	}
	if got := t.eval("[...document.querySelectorAll('.scroll')].filter((box) => box.scrollWidth > box.clientWidth).length"); got != "0" {
		t.Errorf("%s tables are cut off", got)
	}
}

func TestInABrowser(t *testing.T) {
	browser := startBrowser(t)

	t.Run("a replay is stepped through", func(t *testing.T) {
		script := duel + "start rolls Ada.initiative 10, Bo.initiative 10\nAda attack Bo rolls attack 10, defence 10, damage 7\nsay \"done\"\n"
		page := open(browser, t, replayPage(t, script, message.English))
		page.do(chromedp.KeyEvent(kb.ArrowRight))
		page.shows("#story", "Tick 0 · Ada", "Attack 30 = die 10 + melee 20")
		page.shows("#roster", "(−7) 23 / 30")
		page.do(chromedp.KeyEvent(kb.End), chromedp.KeyEvent(kb.ArrowRight))
		page.shows("#count", "3 / 3")
		page.do(chromedp.Focus("#slider"), chromedp.KeyEvent(kb.ArrowLeft))
		page.shows("#count", "2 / 3")
		page.do(chromedp.KeyEvent(kb.Home))
		page.shows("#roster li.side-1", "Bo", "hp\n30 / 30")
		page.do(chromedp.Focus("#forward"), chromedp.KeyEvent(kb.Enter))
		page.shows("#count", "2 / 3")
	})

	t.Run("a replay keeps names as text", func(t *testing.T) {
		page := open(browser, t, replayPage(t, awkward+"fight\n", message.German))
		page.do(chromedp.KeyEvent(kb.End))
		page.shows("#roster", "<b>", "</script><!--", "=1+1 · Sieg")
		page.shows("#board", "Karte", "Wand")
		page.isSound()
	})

	t.Run("a map's axes give a figure's cell", func(t *testing.T) {
		page := open(browser, t, replayPage(t, "rules d20\nseed 1\ncombatant Ada { hp 9, at (-3, 12) }\ncombatant Bo { hp 9, at (2, 15) }\nstart\n", message.English))
		got := page.eval(`["x", "y"].map((axis) => {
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
		open(browser, t, replayPage(t, script, message.English)).shows("#order li", "Bo", "now")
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
		page.isSound()
		page.shows(".warning", "Nicht abgebildet bei Rat: <b>bite.")
		page.shows(".fight", "Kampf 1", "HG 1/4, EP 100", "3,0", "30,0")
		page.shows("main", "Kampf 2", "HG 3, EP 800")
	})

	t.Run("a simulation keeps names as text", func(t *testing.T) {
		cases := runtime.SimCases{Sweep: "Sword.ticks=4..5", Settings: []string{"Sword.damage=1d4"}}
		page := open(browser, t, simulationPage(t, awkward, cases, message.German))
		page.isSound()
		page.shows("main", "<b>", "</script><!--", "Sieg für =1+1", "Was sich mit Sword.damage = 1d4 ändert")
	})
}
