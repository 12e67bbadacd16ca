package live

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/feed"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/gamelog"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const yard = `rules goetterdaemmerung
weapon Blade { damage 1d8, ticks 5, rate 3 }
combatant Claudius { side heroes, melee 24, dodge 15, initiative 12, hp 40, weapons Blade, at (0, 0) }
combatant Gardist { side watch, melee 14, initiative 8, hp 30, weapons Blade, at (1, 0) }
start rolls Claudius.initiative 15, Gardist.initiative 3
`

// page is a table as the game master's page has it.
type page struct {
	*Table
	t      *testing.T
	viewer *feed.Viewer
	state  state
	// entries are those that came with the state.
	entries []gamelog.Entry
	script  string
	// stop ends the table, and leaves its state file.
	stop func()
}

// inEmptyFolders gives a test a working folder and a state folder.
func inEmptyFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
}

// open runs a table, with a script unless that is empty.
func open(t *testing.T, script string) *page {
	t.Helper()
	return openSeeded(t, script, new(uint64(1)))
}

func openSeeded(t *testing.T, script string, seed *uint64) *page {
	t.Helper()
	folder, err := disk.OpenFolder(nil)
	if err != nil {
		t.Fatal(err)
	}
	saved := disk.FindServerState(script)
	table := New(Config{Options: runtime.Options{Seed: seed}, Language: message.English, Folder: folder, Journals: disk.Journals{}, Recovery: saved, Progress: disk.Lessons{}})
	var source *lang.Source
	if script != "" {
		source = lang.NewSource("test.fight", script)
	}
	var running sync.WaitGroup
	running.Go(func() {
		if err := table.Run(t.Context(), source); err != nil {
			t.Error(err)
		}
	})
	p := &page{Table: table, t: t, script: script, viewer: table.Master.Viewer(), stop: func() { table.Close(); running.Wait(); folder.Close() }}
	t.Cleanup(p.stop)
	p.after(nil)
	return p
}

// after takes the news that a request has caused, up to the next wait.
func (p *page) after(err error) {
	p.t.Helper()
	p.entries = nil
	for before := p.state.At; p.state.At == before || p.state.Busy; {
		p.take(err)
	}
}

func (p *page) take(err error) {
	p.t.Helper()
	var news feed.News
	if err == nil {
		news, err = p.viewer.Next(p.t.Context())
	}
	var entries []gamelog.Entry
	if p.state = (state{}); err == nil {
		err = errors.Join(json.Unmarshal(news.State, &p.state), json.Unmarshal([]byte("["+string(bytes.Join(news.Entries, []byte(",")))+"]"), &entries))
	}
	if err != nil {
		p.t.Fatal(err)
	}
	p.entries = append(p.entries, entries...)
}

func (p *page) enter(lines ...string) {
	p.t.Helper()
	for _, line := range lines {
		p.after(p.Enter(p.t.Context(), line, p.state.At))
	}
}

// enterUnseen enters a line of which the players must not hear.
func (p *page) enterUnseen(line string) {
	p.t.Helper()
	players := p.Players.Viewer()
	ended, cancel := context.WithCancel(p.t.Context())
	cancel()
	// A query is answered only once all that belongs to the wait has been published.
	must(p.Complete(p.t.Context(), ""))
	must(players.Next(ended))
	p.enter(line)
	must(p.Complete(p.t.Context(), ""))
	if news, err := players.Next(ended); err == nil {
		p.t.Errorf("the players are sent %s", news.State)
	}
}

// enterAndCancel enters a line of long work, and cancels it once its progress shows.
func (p *page) enterAndCancel(line string) {
	p.t.Helper()
	var entering sync.WaitGroup
	entering.Go(func() { _ = p.Enter(p.t.Context(), line, 0) })
	for !p.state.Busy || p.state.Progress == "" {
		p.take(nil)
	}
	p.Cancel()
	entering.Wait()
	p.after(nil)
}

// logged returns the latest entries as "KIND: TEXT" lines.
func (p *page) logged() string {
	var text strings.Builder
	for _, entry := range p.entries {
		if text.WriteString(entry.Kind + ": " + entry.Text + plain(entry.Layout)); entry.Note != nil {
			text.WriteString(entry.Sentence)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func plain(layout gamelog.Layout) (text string) {
	for _, row := range layout.Rows {
		for _, span := range slices.Concat(row.Columns, row.Prose) {
			text += span.Text
		}
		text += "\n"
	}
	return text
}

func (p *page) wantLogged(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.logged(), text) {
			p.t.Errorf("no %q in:\n%s", text, p.logged())
		}
	}
}

func (p *page) hitPoints() (points []int64) {
	for _, figure := range p.state.Scene.Figures {
		points = append(points, figure.Bars[0].Value)
	}
	return points
}

// must is for a query that has to succeed.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func TestALineChangesTheStateAndIsLogged(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard)
	stale := p.state.At
	p.enter("hurt Gardist 7")
	if p.wantLogged("line: hurt Gardist 7", "note: Gardist"); !slices.Equal(p.hitPoints(), []int64{40, 23}) || p.state.Undo != "hurt Gardist 7" {
		t.Errorf("got %+v", p.state)
	}
	if err := p.Enter(t.Context(), "hurt Gardist 7", stale); !errors.Is(err, relay.ErrStale) {
		t.Errorf("a second click: %v", err)
	}
	if p.enter(p.state.Words["undo"]); p.hitPoints()[1] != 30 || p.state.Redo != "hurt Gardist 7" {
		t.Errorf("after undo: %+v", p.state)
	}
	p.enter("Claudius attack Nobody")
	p.wantLogged("error: ", "Nobody")
}

func TestQueriesLeaveNoTrace(t *testing.T) {
	inEmptyFolders(t)
	p, ctx := open(t, yard), t.Context()
	if why := plain(must(p.Look(ctx, p.state.Scene.Figures[1].Bars[0].Why)).Layout); !strings.Contains(why, "30") {
		t.Errorf("why: %s", why)
	}
	for _, line := range []string{"hurt Gardist 1", "undo", "quit", "save x.fight", "control heroes", "status\nhurt Gardist 1", "("} {
		if _, err := p.Look(ctx, line); err == nil {
			t.Errorf("`%s` is taken for a view", line)
		}
	}
	if got := must(p.Complete(ctx, "repeat 2 {\nClaudius attack Gar")); got.Stays+got.Words[0] != "repeat 2 {\nClaudius attack Gardist " || !got.Open {
		t.Errorf("completed to %+v", got)
	}
	if got := must(p.Placeable(ctx)); !slices.Equal(got.Sides, []string{"heroes", "watch"}) || !slices.Contains(got.Templates, "Troll") {
		t.Errorf("placeable are %+v", got)
	}
	if p.enter("history"); strings.Count(p.logged(), "line: ") != 1 || p.state.Undo != "start rolls Claudius.initiative 15, Gardist.initiative 3" {
		t.Errorf("the last line is %q, after\n%s", p.state.Undo, p.logged())
	}
}

func TestDiceAndChoicesAreAsked(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard+"dice ask heroes\ncontrol watch\nset Gardist.dodge = 10")
	p.enter("Claudius attack Gardist")
	if asked := p.state.Question; asked == nil || *asked.Dice != (dice{Count: 1, Low: 1, High: 20}) || p.state.Actors != nil {
		t.Fatalf("got %+v", p.state)
	}
	if _, err := p.Offers(t.Context(), "Claudius", "Gardist"); err == nil {
		t.Error("there are offers in the middle of a line")
	}
	if why := plain(must(p.Look(t.Context(), "why Gardist.hp")).Layout); !strings.Contains(why, "30") {
		t.Errorf("why, at a question: %s", why)
	}
	if p.enter("19"); p.state.Question == nil || len(p.state.Question.Answers) < 2 || p.state.Question.Ask == "" {
		t.Fatalf("no choice of a defence, but\n%s", p.logged())
	}
	p.Cancel()
	if p.after(nil); p.state.Question != nil || p.state.Actors[0] != "Claudius" {
		t.Errorf("after cancelling: %+v", p.state)
	}
}

func TestLongWorkIsShownAndCanBeCancelled(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard)
	p.enterAndCancel("sim 100000000")
	p.wantLogged("Cancelled")
}

func TestTheWinningChanceIsForTheGameMasterAlone(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard+"control heroes")
	p.enterUnseen("sim 200")
	p.wantLogged("heroes", "%")
	if chances := p.entries[1].Chances; len(chances) != 2 || chances[0].Label != "heroes" || chances[0].Length < 0.8 {
		t.Errorf("the chances are %+v", chances)
	}
}

func TestAdviceCanBePlayedAndStaysWithTheGameMaster(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard+"control heroes\nset Claudius.hp = 4\nset Gardist.hp = 4")
	advised := func() []gamelog.Advice {
		t.Helper()
		p.enterUnseen(p.state.Words["advise"])
		if advice := p.entries[1].Advice; len(advice) > 1 && strings.Contains(advice[0].Chance, "% ± ") {
			return advice
		}
		t.Fatalf("no advice in\n%s", p.logged())
		return nil
	}
	if p.enter(advised()[0].Line); strings.Contains(p.logged(), "error: ") {
		t.Error(p.logged())
	}
	p.enter("undo\nClaudius jump\nGardist attack Claudius rolls 14")
	asked := p.state.Question
	if asked == nil {
		t.Fatalf("no question after\n%s", p.logged())
	}
	best := advised()[0]
	if !slices.ContainsFunc(asked.Answers, func(a answer) bool { return strconv.Itoa(a.Number) == best.Line && a.Text == best.Label }) {
		t.Errorf("%+v is none of %+v", best, asked.Answers)
	}
	if p.enter(best.Line); p.state.Question != nil {
		t.Errorf("the question stays, after\n%s", p.logged())
	}
}

func TestTheLanguageCanBeSwitched(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard)
	p.after(p.SetLanguage(t.Context(), message.German))
	if p.enter("hurt Gardist 1", p.state.Words["undo"]); p.state.Language != message.German || p.state.Words["undo"] != "rückgängig" {
		t.Errorf("got %+v", p.state)
	}
	p.wantLogged("Zurückgenommen")
	if err := p.SetLanguage(t.Context(), "fr"); err == nil || !strings.Contains(p.Explain(err), "Sprachen") {
		t.Errorf("got %v", err)
	}
}

func TestWhoHidesWithinOneLineIsNotFollowed(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, `rules d20
tactic sneak {
  when round == 1: total_defence
  when round == 2: move to (5, 5)
  when round == 3: drop_prone
  otherwise: pass
}
tactic idle { otherwise: pass }
combatant Anna { side heroes, hp 30, at (0, 0), tactic idle }
combatant Ghost { side ghosts, hp 30, at (6, 0), tactic sneak }
on round == 2 { apply invisible to Ghost }
on round == 4 { remove invisible from Ghost }
start rolls Anna.initiative 20, Ghost.initiative 5
`)
	p.after(p.Enter(t.Context(), "fight until round == 6", 0))
	news, err := p.Players.Viewer().Next(t.Context())
	view := string(news.State)
	if err != nil || strings.Contains(view, "Ghost is now prone") || !strings.Contains(view, `"time":1,"sentence":"Ghost`) || !strings.Contains(view, `"time":5,"sentence":"Ghost`) {
		t.Errorf("the players must hear of rounds 1 and 5, and not of round 3: %s (%v)", view, err)
	}
}
