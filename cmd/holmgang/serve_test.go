//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/lan"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/serve"
	"github.com/holmgang/holmgang/lang/message"
)

// headless is `holmgang serve` without a terminal.
type headless struct {
	*exec.Cmd
	master, players pageAddress
}

var printedAddresses = regexp.MustCompile(`^Game master: (http://127\.0\.0\.1:[1-9]\d*/\w{26}/)\nPlayers: +(http://127\.0\.0\.1:[1-9]\d*/\w{26}/)\n$`)

func startHeadless(t *testing.T, folder string, args ...string) headless {
	t.Helper()
	process := exec.CommandContext(t.Context(), "holmgang", append([]string{"serve", "--no-browser"}, args...)...)
	process.Dir, process.Env = folder, append(os.Environ(), "LC_ALL=C", "XDG_STATE_HOME="+filepath.Join(folder, "state"))
	output, _ := process.StdoutPipe()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Wait() }) // the test's context has ended it
	lines := bufio.NewReader(output)
	first, _ := lines.ReadString('\n')
	second, _ := lines.ReadString('\n')
	found := printedAddresses.FindStringSubmatch(first + second)
	if found == nil || found[1] == found[2] {
		t.Fatalf("it printed %q", first+second)
	}
	return headless{process, pageAddress{t, found[1]}, pageAddress{t, found[2]}}
}

func (h headless) kill(t *testing.T) {
	t.Helper()
	if err := h.Process.Kill(); err != nil || h.Wait() == nil {
		t.Fatal(err, h.ProcessState)
	}
}

// pageAddress is that of a served page.
type pageAddress struct {
	t   *testing.T
	url string
}

func (p pageAddress) send(method, path string, body io.Reader) *http.Response {
	p.t.Helper()
	request, _ := http.NewRequestWithContext(p.t.Context(), method, p.url+path, body)
	request.Header.Set("Content-Type", "application/json")
	request.Close = true // the server may be another by the next request
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func (p pageAddress) enter(line string) int {
	body, _ := json.Marshal(map[string]string{"text": line})
	return p.send(http.MethodPost, "line", strings.NewReader(string(body))).StatusCode
}

// shows returns the log and the state that a page gets when it is opened, once the table waits.
func (p pageAddress) shows() (all string) {
	for events := bufio.NewReader(p.send(http.MethodGet, "events", nil).Body); ; {
		line, err := events.ReadString('\n')
		if all += line; err != nil || strings.Contains(line, `"scene"`) && !strings.Contains(line, `"busy"`) {
			return all
		}
	}
}

func (p pageAddress) want(text string) {
	p.t.Helper()
	if shown := p.shows(); !strings.Contains(shown, text) {
		p.t.Errorf("no %s in %s", text, shown)
	}
}

func TestServeRunsUntilItIsInterrupted(t *testing.T) {
	folder := gateFolder(t)
	server := startHeadless(t, folder, "gate.fight", "--port", "0")
	if master, players := server.master.enter("hurt Gardist 7"), server.players.enter("hurt Gardist 1"); master != http.StatusOK || players != http.StatusMethodNotAllowed {
		t.Errorf("the game master's line gets %d, and the players' %d", master, players)
	}
	server.master.want(`"value":23`)
	server.players.want(`"rough":"lightly wounded"`)
	if err := server.Process.Signal(os.Interrupt); err != nil || server.Wait() != nil {
		t.Fatal(err, server.ProcessState)
	}
	anew := startHeadless(t, folder, "gate.fight")
	if anew.master.want(`"value":30`); filepath.Base(anew.master.url) == filepath.Base(server.master.url) {
		t.Error("the key is used again")
	}
}

func TestAKilledServerComesBackAtTheSameAddresses(t *testing.T) {
	folder := gateFolder(t)
	killed := startHeadless(t, folder, "gate.fight")
	for _, line := range []string{"hurt Gardist 7", "learn 1", "skip"} {
		killed.master.enter(line)
	}
	killed.kill(t)
	back := startHeadless(t, folder, "gate.fight")
	if back.master != killed.master || back.players != killed.players {
		t.Errorf("%s is now %s", killed.master.url, back.master.url)
	}
	back.master.want("step 2 of")
	back.master.enter("quit")
	back.master.want(`"value":23`)
	back.master.enter("undo")
	back.master.want(`"value":30`)
}

func TestAKilledServerComesBackAfterSavingOverItsScript(t *testing.T) {
	folder := gateFolder(t)
	killed := startHeadless(t, folder, "gate")
	for _, line := range []string{"hurt Gardist 7", "save --force gate.fight", "hurt Gardist 2"} {
		killed.master.enter(line)
	}
	killed.kill(t)
	back := startHeadless(t, folder, "gate")
	if back.master.want(`"value":21`); back.master != killed.master {
		t.Errorf("%s is now %s", killed.master.url, back.master.url)
	}
}

func TestASecondServerLeavesTheFirstAlone(t *testing.T) {
	folder := gateFolder(t)
	first := startHeadless(t, folder, "gate.fight")
	first.master.enter("hurt Gardist 7")
	startHeadless(t, folder, "gate.fight").master.want(`"value":30`)
	port := regexp.MustCompile(`:(\d+)/`).FindStringSubmatch(first.master.url)[1]
	if output, err := holmgang(t, folder, "", "serve", "--no-browser", "--port", port); err == nil || !strings.Contains(output, "port "+port+" cannot be used") {
		t.Errorf("got %v: %s", err, output)
	}
	first.master.want(`"value":23`)
}

func TestTwoServersOfOneCommandEachComeBack(t *testing.T) {
	folder := gateFolder(t)
	first, second := startHeadless(t, folder, "gate.fight"), startHeadless(t, folder, "gate.fight")
	first.master.enter("hurt Gardist 7")
	second.master.enter("hurt Gardist 2")
	first.kill(t)
	second.kill(t)
	firstBack, secondBack := startHeadless(t, folder, "gate.fight"), startHeadless(t, folder, "gate.fight")
	if firstBack.master != first.master || secondBack.master != second.master {
		t.Errorf("%s and %s are now %s and %s", first.master.url, second.master.url, firstBack.master.url, secondBack.master.url)
	}
	firstBack.master.want(`"value":23`)
	secondBack.master.want(`"value":28`)
}

func TestThePageStaysInItsFolder(t *testing.T) {
	outer := gateFolder(t)
	inner := filepath.Join(outer, "inner")
	if err := os.Mkdir(inner, 0o700); err != nil {
		t.Fatal(err)
	}
	page := startHeadless(t, inner, "../gate.fight").master
	refused := []string{"save ../lost.fight", "save --force ../gate.fight", "load ../other", `include "../other.fight"`, "learn ../other"}
	for _, line := range append(refused, "save kept.fight") {
		page.enter(line)
	}
	if shown := page.shows(); strings.Count(shown, "only files under the folder in which it was started") != len(refused) || !strings.Contains(shown, "Saved as kept.fight") {
		t.Errorf("got %s", shown)
	}
}

func TestTheTerminalAndThePageShareASession(t *testing.T) {
	folder := gateFolder(t)
	// These stand in for the programs that open a browser.
	for _, opener := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(filepath.Join(folder, opener), []byte("#!/bin/sh\necho \"opened $1\" >/dev/tty\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	path := "PATH=" + folder + string(filepath.ListSeparator) + os.Getenv("PATH")
	opening := sitDownWith(t, path, folder, "serve")
	address := strings.TrimSpace(opening.await("Game master:", "\n"))
	opening.await("opened " + address)
	opening.leave()

	p := sitDown(t, folder, "serve", "gate.fight", "--no-browser")
	page := pageAddress{t, strings.TrimSpace(p.await("Game master:", "\n"))}
	p.await(firstPrompt)
	p.press("hurt Gardist 7\r", "23", firstPrompt)
	page.want(`"text":"hurt Gardist 7"`)

	p.press("hurt Gard", "hurt Gard")
	page.enter("undo")
	p.await("undo", "Undone", firstPrompt+"hurt Gard")
	p.press("\t", "Gardist ")
	p.press("2\r", "28", firstPrompt)

	page.enter("dice ask heroes\nClaudius attack Gardist")
	p.await(question)
	p.press("1\r", "Claudius", "> ")
	page.want(`"kind":"answer","text":"1"`)
	page.enter("quit")
	if err := p.process.Wait(); err != nil {
		t.Fatal(err)
	}
}

func TestLANSharesThePlayersAddressAlone(t *testing.T) {
	home := func() []lan.Interface {
		return []lan.Interface{{Flags: net.FlagRunning, Addresses: []netip.Addr{netip.MustParseAddr("192.168.1.20")}}}
	}
	for shared, want := range map[bool]string{false: "127.0.0.1", true: "192.168.1.20"} {
		site, err := serveFlags{port: 7000, lan: shared}.site(home)
		if err != nil {
			t.Fatal(err)
		}
		var printed strings.Builder
		svg, _ := invite(screen.New(&printed, message.English), site, serve.Config{MasterKey: "M", PlayersKey: "P"})
		code, fits := strings.CutPrefix(printed.String(), fmt.Sprintf("Game master: http://127.0.0.1:7000/M/\nPlayers:     http://%s:7000/P/\n", want))
		if !fits || strings.Contains(code, "█") != shared || (svg != nil) != shared {
			t.Errorf("with --lan=%t:\n%s", shared, &printed)
		}
	}
	if _, err := (serveFlags{lan: true}).site(func() []lan.Interface { return nil }); err == nil {
		t.Error("--lan works without a network")
	}
}
