// Package browsertest drives the pages in a headless Chromium, for tests. Start at Start.
//
// Whatever looks at a page waits until the page gets there, and fails the test only after a long time.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long a page may take to get somewhere, on the busiest of machines.
const patience = 2 * time.Minute

const pollingInterval = 20 * time.Millisecond

// Size is that of a window, in pixels.
type Size struct{ Width, Height int64 }

// The windows that the pages are made for.
var (
	Phone   = Size{360, 700}
	Desktop = Size{1366, 768}
)

// Browser is a running Chromium.
type Browser struct{ ctx context.Context }

// Start starts a browser that ends with the test. It skips the test if there is none on the PATH.
func Start(t *testing.T) Browser {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(patience),
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("force-prefers-reduced-motion", true))
		if os.Geteuid() == 0 {
			options = append(options, chromedp.NoSandbox)
		}
		allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
		t.Cleanup(stop)
		browser, closeTab := chromedp.NewContext(allocator)
		t.Cleanup(closeTab)
		Tab{T: t, ctx: browser}.Do()
		return Browser{browser}
	}
	t.Skip("no Chromium on the PATH: the pages are not checked in a browser")
	return Browser{}
}

// Tab is an open page.
type Tab struct {
	*testing.T
	ctx   context.Context
	heard *transcript
}

// transcript is the data of a page's server-sent events.
type transcript struct {
	sync.Mutex
	text strings.Builder
}

// Open shows a page in a window of its own until the test ends. The test fails if the page throws, goes against its own
// policy, or requests an address that does not begin with home.
func (b Browser) Open(t *testing.T, address, home string, size Size) Tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(true))
	t.Cleanup(closeTab)
	tab := Tab{t, ctx, &transcript{}}
	tab.Do(chromedp.EmulateViewport(size.Width, size.Height))
	var complaints sync.Map
	err := chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(event.Request.URL, home) {
				complaints.Store(event.Request.URL, "request")
			}
		case *network.EventEventSourceMessageReceived:
			tab.heard.Lock()
			defer tab.heard.Unlock()
			tab.heard.text.WriteString(event.Data + "\n")
		case *runtime.EventExceptionThrown:
			details := event.ExceptionDetails
			text := details.Text + " " + details.URL
			if details.Exception != nil {
				text += " " + details.Exception.Description
			}
			complaints.Store(text, "exception")
		case *log.EventEntryAdded:
			// A connection fails whenever a test stops its server.
			if !strings.Contains(event.Entry.Text, "net::ERR_") {
				complaints.Store(event.Entry.Text+" "+event.Entry.URL, "log")
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		for text, kind := range complaints.Range {
			t.Errorf("%s: %s", kind, text)
		}
	})
	tab.Do(chromedp.Navigate(address))
	return tab
}

// Heard returns the data of all server-sent events that the page has had, once they hold a text.
func (t Tab) Heard(text string) string {
	t.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(pollingInterval) {
		t.heard.Lock()
		heard := t.heard.text.String()
		t.heard.Unlock()
		if strings.Contains(heard, text) {
			return heard
		}
		if time.Now().After(end) {
			t.Fatalf("the page never heard %s:\n%s", text, heard)
		}
	}
}

// Picture returns the window as a PNG.
func (t Tab) Picture() []byte {
	t.Helper()
	picture, err := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// Do carries out actions.
func (t Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, actions...); err != nil {
		t.Fatal(err)
	}
}

// Eval returns the value of a JavaScript expression, as text. Each %s in it stands for one of the texts, quoted.
func (t Tab) Eval(expression string, texts ...string) string {
	t.Helper()
	result, err := chromedp.Run(t.ctx, chromedp.Evaluate[string]("String("+withTexts(expression, texts)+")"))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Await returns the value of an expression as Eval does, once it is truthy.
func (t Tab) Await(expression string, texts ...string) string {
	t.Helper()
	expression = withTexts(expression, texts)
	poll := chromedp.Poll[string]("((value) => value && String(value))("+expression+")",
		chromedp.WithPollingInterval(pollingInterval), chromedp.WithPollingTimeout(patience))
	// A poll fails when its page is loaded anew, and is then begun again.
	for end := time.Now().Add(patience); ; time.Sleep(pollingInterval) {
		result, err := chromedp.Run(t.ctx, poll)
		if err == nil {
			return result
		}
		if time.Now().After(end) {
			t.Fatalf("%s: %v. The page reads:\n%s", expression, err, t.Eval("document.body?.innerText"))
		}
	}
}

func withTexts(expression string, texts []string) string {
	if len(texts) == 0 {
		return expression
	}
	quoted := make([]any, len(texts))
	for i, text := range texts {
		quoted[i], _ = json.Marshal(text) // a string, which cannot fail
	}
	return fmt.Sprintf(expression, quoted...)
}

// Shows waits until the first element that a selector matches holds each text.
func (t Tab) Shows(selector string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		t.Await("document.querySelector(%s)?.innerText.includes(%s)", selector, text)
	}
}

// Click waits until the page is not busy and an element that matches a selector and holds a text can be seen,
// and then clicks its middle with the mouse.
func (t Tab) Click(selector, text string) {
	t.Helper()
	var x, y float64
	_, err := fmt.Sscanf(t.Await(`(() => {
		const element = [...document.querySelectorAll(%s)].find((each) => each.checkVisibility() && each.textContent.includes(%s));
		if (!element || element.disabled || document.body.ariaBusy === "true") return false;
		element.scrollIntoView({ block: "center" });
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`, selector, text), "%g,%g", &x, &y)
	if err != nil {
		t.Fatal(err)
	}
	t.Do(chromedp.MouseClickXY(x, y))
}

// Press presses a key of a name such as "Enter". It types no character, which is what a page that takes the key would see to.
func (t Tab) Press(key string, modifiers ...chromedp.Modifier) {
	t.Helper()
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: key}
	chromedp.KeyModifiers(modifiers...)(&event)
	t.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, input.DispatchKeyEvent, event)
		return err
	}))
}

// IsSound unfolds the page, and checks that it fits its window and that no name has become a <b> element.
func (t Tab) IsSound() {
	t.Helper()
	t.Eval("document.querySelectorAll('details').forEach((each) => each.open = true)")
	if got := t.Eval("[document.documentElement.scrollWidth <= innerWidth, document.querySelector('b') === null]"); got != "true,true" {
		t.Errorf("fits, and has no <b>: %s", got)
	}
	if got := t.Eval("[...document.querySelectorAll('.scroll')].filter((box) => box.scrollWidth > box.clientWidth).length"); got != "0" {
		t.Errorf("%s tables are cut off", got)
	}
}
