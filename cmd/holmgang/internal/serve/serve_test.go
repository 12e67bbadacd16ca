package serve

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/feed"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/guard"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/live"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const (
	master, players = "MASTER", "PLAYERS"

	duel = `rules goetterdaemmerung
combatant Claudius { side heroes, melee 24, hp 40, weapons Sword, at (0, 0) }
combatant Gardist { side watch, melee 14, hp 7777, weapons Sword, at (1, 0) }
start rolls Claudius.initiative 15, Gardist.initiative 3
control heroes
`
)

// site is a table that is served on loopback, with its journal on disk.
type site struct {
	testing.TB
	server *httptest.Server
}

func newSite(tb testing.TB, script string) site {
	tb.Helper()
	tb.Chdir(tb.TempDir())
	tb.Setenv("XDG_STATE_HOME", tb.TempDir())
	folder, err := disk.OpenFolder(nil)
	if err != nil {
		tb.Fatal(err)
	}
	saved := disk.FindServerState()
	table := live.New(live.Config{Options: runtime.Options{Seed: new(uint64(1))}, Language: message.English, Folder: folder, Journals: disk.Journals{}, Recovery: saved})
	var running sync.WaitGroup
	running.Go(func() { _ = table.Run(tb.Context(), lang.NewSource("test.fight", script)) })
	server := httptest.NewUnstartedServer(nil)
	server.Config = NewServer(table, Config{Hosts: []string{server.Listener.Addr().String()}, MasterKey: master, PlayersKey: players, QR: []byte("<svg/>")})
	server.Start()
	tb.Cleanup(func() { table.Close(); running.Wait(); server.Close(); folder.Close() })
	return site{tb, server}
}

func (s site) send(method, path, kind, body string) *http.Response {
	s.Helper()
	request, _ := http.NewRequestWithContext(s.Context(), method, s.server.URL+"/"+path, strings.NewReader(body))
	request.Header.Set("Content-Type", kind)
	response, err := s.server.Client().Do(request)
	if err != nil {
		s.Fatal(err)
	}
	return response
}

// answer returns the status, the type and the body of a response, in one text.
func answer(response *http.Response) string {
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return fmt.Sprintf("%d %s %s", response.StatusCode, response.Header.Get("Content-Type"), body)
}

func (s site) post(path, body string) string {
	return answer(s.send(http.MethodPost, path, "application/json", body))
}

func (s site) enter(line string) {
	s.Helper()
	body, _ := json.Marshal(map[string]string{"text": line})
	if got := s.post(master+"/line", string(body)); !strings.HasPrefix(got, "200") {
		s.Fatal(got)
	}
}

// viewer is a page's stream.
type viewer struct {
	*bufio.Reader
	io.Closer
}

func (s site) watch(key string) viewer {
	body := s.send(http.MethodGet, key+"/events", "", "").Body
	s.Cleanup(func() { _ = body.Close() })
	return viewer{bufio.NewReader(body), body}
}

// until returns the stream up to the first line that holds a text, and fails if it ends before.
func (v viewer) until(tb testing.TB, text string) string {
	var read strings.Builder
	for {
		line, err := v.ReadString('\n')
		if read.WriteString(line); strings.Contains(line, text) {
			return read.String()
		}
		if err != nil {
			tb.Errorf("no %q in %s", text, &read)
			return ""
		}
	}
}

func TestFilesHaveTheirTypes(t *testing.T) {
	s := newSite(t, "")
	for path, want := range map[string]string{
		master + "/": "200 text/html", players + "/": "200 text/html", master + "/table.js": "200 text/javascript",
		players + "/shared/page.css": "200 text/css", master + "/qr.svg": "200 image/svg+xml <svg/>",
		players + "/qr.svg": "404", master + "/..%2fserve.go": "404", master + "/shared/..%2freplay.js": "404", "table.js": "403",
	} {
		if got := answer(s.send(http.MethodGet, path, "", "")); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %.80s", path, got)
		}
	}
}

func TestRequests(t *testing.T) {
	s := newSite(t, duel)
	const fine, bad = "200 application/json ", `400 application/json {"error":`
	for _, c := range [][3]string{
		{"offers", `{"target": "Gardist"}`, `"line":"Claudius attack Gardist","chance":"`},
		{"reach", `{"text": "Claudius move to"}`, `{"x":0,"y":1,"line":"Claudius move to (0, 1)"}`},
		{"preview", `{"text": "Claudius attack Gardist"}`, `"cost":"5 ticks`},
		{"place", `{"what": "wall", "from": {"x": 3, "y": 0}, "to": {"x": 3, "y": 2}}`, `{"line":"wall (3, 0) to (3, 2)"}`},
		{"placeable", `{}`, `"sides":["heroes","watch"]`},
		{"look", `{"text": "why Gardist.hp"}`, "7777"},
		{"complete", `{"text": "Clau"}`, `"words":["Claudius "]`},
		{"start", `{}`, `"line":"learn 1"`},
		{"cancel", `{}`, fine},
		{"line", `{"text": "status", "at": 1}`, fine},
		{"line", `{"text": "status", "at": 1}`, "409 "},
		{"line", `{"text": 5}`, bad},
		{"line", `status`, bad},
		{"line", `{"text": "` + strings.Repeat("x", guard.MostBytes) + `"}`, "413 "},
		{"offers", `{"name": "Nobody"}`, bad},
		{"offers", `{"target": "Sword"}`, bad},
		{"reach", `{"text": ""}`, bad},
		{"reach", `{"text": "Claudius"}`, bad},
		{"reach", `{"text": "Claudius fly to"}`, bad},
		{"options", `{"text": "Claudius attack Gardist"}`, `"line":"Claudius attack Gardist bonus 2"`},
		{"chances", `{}`, `{"Gardist":"`},
		{"options", `{"text": "quit"}`, bad},
		{"preview", `{"text": "quit"}`, bad},
		{"preview", `{"text": "Claudius move to (99999999999, 0)"}`, `"refusal":`},
		{"place", `{"what": "wall"}`, bad},
		{"place", `{"what": "quit", "from": {}}`, bad},
		{"language", `{"text": "fr"}`, bad},
		{"resume", `{}`, bad},
	} {
		if got := s.post(master+"/"+c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%s %.80s: %s", c[0], c[1], got)
		}
		if got := s.post(players+"/"+c[0], c[1]); !strings.HasPrefix(got, "405") && !strings.HasPrefix(got, "413") {
			t.Errorf("the players' %s: %s", c[0], got)
		}
	}
	if got := answer(s.send(http.MethodPost, master+"/line", "text/plain", `{"text": "quit"}`)); !strings.HasPrefix(got, bad) {
		t.Errorf("a form: %s", got)
	}
}

func TestEachKeyHasItsOwnStream(t *testing.T) {
	s := newSite(t, duel)
	gm, theirs := s.watch(master), s.watch(players)
	for _, line := range []string{"why Gardist.hp", "Gardist attack Nobody", `say "secret\n\ndata: {Gardist.hp}"`, "status", "hurt Claudius 3", "quit"} {
		s.enter(line)
	}
	if got := gm.until(t, "event: end"); !strings.Contains(got, `"max":7777`) || !strings.Contains(got, "Nobody") || strings.Contains(got, "\ndata: 7777") {
		t.Errorf("the game master got %s", got)
	}
	got := theirs.until(t, "event: end")
	if !strings.Contains(got, `"value":37`) || slices.ContainsFunc([]string{"7777", "Nobody", "secret", "event: log", master}, func(secret string) bool { return strings.Contains(got, secret) }) {
		t.Errorf("the players got %s", got)
	}
	if got := s.post(master+"/line", `{"text": "status"}`); !strings.HasPrefix(got, "410") {
		t.Errorf("after the end: %s", got)
	}
}

func TestAnIdleStreamSendsAnEventThatAPageCanHear(t *testing.T) {
	idle := feed.New()
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if events, last := newStream(idle, false).next(ctx, idle.Viewer()); string(events) != "event: beat\ndata: {}\n\n" || last {
		t.Errorf("got %q, last %t", events, last)
	}
}

func TestANewConnectionGetsAllThatWasMissed(t *testing.T) {
	s := newSite(t, duel)
	dropped := s.watch(master)
	dropped.until(t, `"prompt"`)
	_ = dropped.Close()
	s.enter("hurt Claudius 3")
	got := s.watch(master).until(t, `"prompt"`)
	for _, want := range []string{`"reset":true`, "The fight begins.", `"text":"hurt Claudius 3"`, `"value":37`} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestAViewerWhoReadsNothingHoldsUpNobody(t *testing.T) {
	s := newSite(t, duel)
	stalled, other := s.watch(master), s.watch(master)
	// Together these are more than the system buffers for a connection.
	for i := range 24 {
		s.enter(fmt.Sprintf("say \"line %d.\" # %s", i, strings.Repeat("x", guard.MostBytes/2)))
		other.until(t, fmt.Sprintf(`"sentence":"line %d."`, i))
	}
	_ = stalled.Close()
}

func TestThePlayersCannotCrowdOutTheGameMaster(t *testing.T) {
	s := newSite(t, "")
	for range mostViewers {
		s.watch(players)
	}
	if got := answer(s.send(http.MethodGet, players+"/events", "", "")); !strings.HasPrefix(got, "503") {
		t.Errorf("one too many: %s", got)
	}
	s.watch(master).until(t, `"prompt"`)
}

// BenchmarkTwentyViewers is the time from sending an attack in a fight of twenty until the game master and nineteen
// players have the state after it. The heroes attack in turn, and their foes pass. It also reports the slowest attack.
func BenchmarkTwentyViewers(b *testing.B) {
	for _, game := range []struct{ name, fighter, pass string }{
		{"d20", "bab 3, weapons Longsword", "pass"}, {"goetterdaemmerung", "melee 16, weapons Sword", "wait"},
	} {
		b.Run(game.name, func(b *testing.B) {
			script := "rules " + game.name + "\n"
			for i := range 10 {
				script += fmt.Sprintf("combatant Hero%d { side heroes, hp 40, %s, at (0, %[1]d) }\n", i, game.fighter)
				script += fmt.Sprintf("combatant Foe%d { side foes, hp 90000, %s, at (1, %[1]d) }\n", i, game.fighter)
			}
			s := newSite(b, script+"wall (4, 0) to (4, 9)\ncontrol heroes\nstart")
			viewers := []viewer{s.watch(master)}
			for range 19 {
				viewers = append(viewers, s.watch(players))
			}
			arrive := func() (next string) {
				_, next, _ = strings.Cut(viewers[0].until(b, `"actors"`), `"actors":[`)
				for _, v := range viewers[1:] {
					v.until(b, `"scene"`)
				}
				next, _, _ = strings.Cut(next, `"]`)
				return next[strings.LastIndexByte(next, '"')+1:]
			}
			next, slowest := arrive(), time.Duration(0)
			for b.Loop() {
				b.StopTimer()
				for ; strings.HasPrefix(next, "Foe"); next = arrive() {
					s.enter(next + " " + game.pass)
				}
				b.StartTimer()
				begun := time.Now()
				s.enter(next + " attack Foe" + strings.TrimPrefix(next, "Hero"))
				next = arrive()
				slowest = max(slowest, time.Since(begun))
			}
			b.ReportMetric(float64(slowest.Microseconds())/1000, "ms-slowest")
		})
	}
}
