package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/browsertest"
)

// liveTable is a running `holmgang serve`.
type liveTable struct {
	t               *testing.T
	folder          string
	args            []string
	master, players string
	process         *exec.Cmd
}

// serveTable serves a script, or the start page if it is empty, from a folder of its own.
func serveTable(t *testing.T, script string, args ...string) *liveTable {
	t.Helper()
	table := &liveTable{t: t, folder: t.TempDir()}
	if script != "" {
		table.write("table.fight", script)
		args = append(args, "table.fight")
	}
	table.args = args
	table.start()
	return table
}

func (l *liveTable) write(name, text string) {
	l.t.Helper()
	if err := os.WriteFile(filepath.Join(l.folder, name), []byte(text), 0o600); err != nil {
		l.t.Fatal(err)
	}
}

func (l *liveTable) read(name string) string {
	l.t.Helper()
	text, err := os.ReadFile(filepath.Join(l.folder, name))
	if err != nil {
		l.t.Fatal(err)
	}
	return string(text)
}

func (l *liveTable) start() {
	l.t.Helper()
	process := exec.Command("holmgang", append([]string{"serve", "--no-browser"}, l.args...)...)
	process.Dir, process.Stderr = l.folder, l.t.Output()
	process.Env = append(os.Environ(), "LC_ALL=C", "XDG_STATE_HOME="+filepath.Join(l.folder, ".state"), "XDG_CACHE_HOME="+filepath.Join(l.folder, ".cache"))
	output, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		l.t.Fatal(err)
	}
	l.process = process
	l.t.Cleanup(l.kill)
	var addresses []string
	for lines := bufio.NewScanner(output); len(addresses) < 2; {
		if !lines.Scan() {
			l.t.Fatal("the server ended before it gave its addresses")
		}
		if at := strings.Index(lines.Text(), "http://"); at >= 0 {
			addresses = append(addresses, lines.Text()[at:])
		}
	}
	l.master, l.players = addresses[0], addresses[1]
	go io.Copy(io.Discard, output) //nolint:errcheck // it ends with the process
}

func (l *liveTable) kill() {
	_ = l.process.Process.Kill() // it may have been killed already
	_ = l.process.Wait()
}

// tablePage is one of the live table's pages.
type tablePage struct{ browsertest.Tab }

func openTable(browser browsertest.Browser, t *testing.T, address string, size browsertest.Size) tablePage {
	t.Helper()
	return tablePage{browser.Open(t, address, address, size)}
}

// settle waits until the page has all the answers that it has asked for.
func (p tablePage) settle() {
	p.Helper()
	p.Await(`document.body.ariaBusy === "false"`)
}

// cell returns where a cell of the map is in the window, going by the numbers on the axes.
func (p tablePage) cell(x, y int) (left, top float64) {
	p.Helper()
	p.settle()
	found := p.Await(fmt.Sprintf(`(() => {
		const map = document.querySelector("#map"), [column, row] = [".x", ".y"].map((axis) => map.querySelector("#axes " + axis));
		if (!column) return false;
		map.scrollIntoView({ block: "center" });
		const offset = (numeral) => numeral.transform.baseVal[0].matrix;
		const at = new DOMPoint(offset(column).e + %d - column.textContent, offset(row).f + %d - row.textContent).matrixTransform(map.getScreenCTM());
		return [at.x, at.y];
	})()`, x, y))
	if _, err := fmt.Sscanf(found, "%g,%g", &left, &top); err != nil {
		p.Fatal(err)
	}
	return left, top
}

func (p tablePage) pointAt(x, y int) {
	p.Helper()
	left, top := p.cell(x, y)
	p.Do(chromedp.MouseEvent(chromedp.MouseMoved, left, top))
}

func (p tablePage) clickCell(x, y int) {
	p.Helper()
	p.Do(chromedp.MouseClickXY(p.cell(x, y)))
}

func (p tablePage) typeLine(line string) {
	p.Helper()
	p.settle()
	p.Do(chromedp.Focus("#line"), chromedp.KeyEvent(line))
	p.Press("Enter")
}

// drag moves the pressed mouse from one cell to another.
func (p tablePage) drag(fromX, fromY, toX, toY int) {
	p.Helper()
	left, top := p.cell(fromX, fromY)
	p.Do(chromedp.MouseEvent(chromedp.MousePressed, left, top, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	left, top = p.cell(toX, toY)
	p.Do(chromedp.MouseEvent(chromedp.MouseMoved, left, top, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseReleased, left, top, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// played waits until the latest line of the narration is this one.
func (p tablePage) played(line string) {
	p.Helper()
	p.Await(`[...document.querySelectorAll(".typed")].at(-1)?.textContent === %s`, line)
	p.settle()
}

// sees waits until the first element that a selector matches begins within the window.
func (p tablePage) sees(selector string) {
	p.Helper()
	p.Await(`((box) => box?.height > 0 && box.top >= 0 && box.top < innerHeight)(document.querySelector(%s)?.getBoundingClientRect())`, selector)
}

// entry is the selector of a combatant in the roster.
func entry(name string) string { return fmt.Sprintf("#roster li[data-name=%q]", name) }
