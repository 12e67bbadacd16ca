package journal_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const game = `rules.game({ clock = "round", unit = "m", cell = 1, health = "hp" })
	rules.field("combatant", "hp", { type = "integer", default = 10 })
	rules.action("pass", {})
	function rule.begin_fight() end
	function rule.tactic() end`

// store holds journals, the oldest first. A path is an index.
type store []string

func (s *store) List() (files []journal.File) {
	for i, text := range slices.Backward(*s) {
		files = append(files, journal.File{Path: strconv.Itoa(i), Size: int64(len(text))})
	}
	return files
}

func (s *store) Read(path string) ([]byte, error) {
	i, err := strconv.Atoi(path)
	return []byte((*s)[i]), err
}

func (s *store) NewPath() (string, error) {
	*s = append(*s, "")
	return strconv.Itoa(len(*s) - 1), nil
}

func (s *store) Append(path string, data []byte) error {
	i, err := strconv.Atoi(path)
	(*s)[i] += string(data)
	return err
}

// table is a session with its history, whose only file is /game.lua.
type table struct {
	session *runtime.Session
	history *history.History
}

func newTable(t *testing.T, options runtime.Options, lua string) table {
	options.Record, options.FS = true, fstest.MapFS{"game.lua": {Data: []byte(lua)}}
	session, err := runtime.New(options)
	if err != nil {
		t.Fatal(err)
	}
	return table{session: session}
}

// written plays lines after `rules`, with a change for each, and returns them as a journal. A line may be `undo`.
func written(t *testing.T, options runtime.Options, lines ...string) (table, string) {
	t.Helper()
	at, journals := newTable(t, options, game), &store{}
	at.history = history.New(at.session, func(error) {})
	writer := journal.NewWriter(journals, at.history, options, at.session.Seed(), func(err error) { t.Error(err) })
	for _, line := range slices.Concat([]string{`rules "/game.lua"`}, lines) {
		statements, err := lang.Parse(lang.NewSource("typed", line))
		if line == "undo" {
			at.history.Move(-1)
			at.history.Restore()
		} else if err == nil {
			err = at.history.Enter(t.Context(), at.history.Last(), history.Line{Statement: statements[0]})
		}
		if writer.Write(); err != nil {
			t.Fatal(err)
		}
	}
	return at, (*journals)[0]
}

// resumed returns what a journal rebuilds under a game, and all that was said on the way.
func resumed(t *testing.T, text, lua string) (at table, said string) {
	warn := func(err error) {
		if err != nil {
			said += err.Error() + "\n"
		}
	}
	stored, err := journal.Open(&store{text}, 1, func(warning message.Text) { warn(warning) })
	if warn(err); err != nil {
		return at, said
	}
	at = newTable(t, stored.Options(runtime.Options{}), lua)
	seeding, _ := lang.Parse(lang.NewSource("", "seed "+strconv.FormatUint(stored.Seed(), 10)))
	warn(at.session.Play(t.Context(), seeding[0]))
	at.history = history.New(at.session, warn)
	warn(stored.Rebuild(t.Context(), at.session, at.history, warn))
	return at, said
}

func TestASessionComesBackWithItsSeedSettingsAndRedo(t *testing.T) {
	for _, seed := range []*uint64{nil, new(uint64(5))} {
		first, text := written(t, runtime.Options{Seed: seed, Settings: []string{"A.hp=3"}}, "combatant A", "roll d1000000", "seed 9", "roll d1000000", "let x = 1", "undo")
		second, said := resumed(t, text, game)
		if got, want := second.session.Record("/"), first.session.Record("/"); said != "" || got != want || len(second.history.Redoable()) != 1 {
			t.Errorf("%s%s\nwant, with one line to redo:\n%s", said, got, want)
		}
	}
}

func TestWhatIsDamagedIsNamedAndTheRestPlayed(t *testing.T) {
	_, whole := written(t, runtime.Options{}, "let a = 1", "let b = 2", "undo", "let c = 3")
	lines := slices.Collect(strings.Lines(whole))
	with := func(number int, text string) string {
		return strings.Join(lines[:number-1], "") + text + strings.Join(lines[number:], "")
	}
	for name, c := range map[string]struct {
		text, said string
		played     int
	}{
		"resaved":      {"\ufeff" + strings.ReplaceAll(whole, "\n", "\r\n\r\n"), "", 3},
		"middle":       {with(3, lines[2][:20]+"\n"), "line 3 of the journal 0 is damaged|last 4 changes|4: let b = 2|5: undo 1", 1},
		"no note":      {with(3, "{}\n"), "line 3 of the journal 0 is damaged", 1},
		"no line":      {with(3, strings.ReplaceAll(lines[2], "let a = 1", "let {")), "line 3 of the journal 0 is damaged", 1},
		"removed":      {with(3, ""), "line 3 of the journal 0 is damaged", 1},
		"altered":      {with(3, strings.ReplaceAll(lines[2], "a = 1", "a = 7")), "line 3 of the journal 0 is not as it was written", 3},
		"unplayable":   {with(3, strings.ReplaceAll(lines[2], "a = 1", "a = z")), "nothing is called `z`|cannot be played, from line 3", 1},
		"undo gone":    {with(5, ""), "line 5 of|or lost", 3},
		"undo too far": {with(5, `{"move":-9}`+"\n"), "line 5 of the journal 0 is damaged", 3},
		"put between":  {with(3, "\x00\xff\n"+lines[2]), "line 3 of|Nothing is lost", 3},
		"torn":         {whole[:len(whole)-9], "line 6 of|cut off", 2},
		"opening":      {with(1, "{\"form\n"), "line 1 of the journal 0|2: rules", 0},
		"garbage":      {"\x00\x01\x02", "line 1 of the journal 0", 0},
		"newer":        {`{"format":3}`, "a newer version", 0},
		"empty":        {"", "0 is empty|no session to resume", 0},
	} {
		at, said := resumed(t, c.text, game)
		for want := range strings.SplitSeq(c.said, "|") {
			if !strings.Contains(said, want) || want == "" && said != "" {
				t.Errorf("%s: want %q in:\n%s", name, want, said)
			}
		}
		played := 0
		if at.history != nil {
			played = at.history.Last().Number
		}
		if played != c.played {
			t.Errorf("%s: %d lines are played, want %d", name, played, c.played)
		}
	}
}

func TestAChangedFileIsNamedWithTheFirstLineThatDiffers(t *testing.T) {
	_, text := written(t, runtime.Options{}, "combatant A", "set A.hp = A.hp + 1")
	for lua, want := range map[string]string{
		game + " -- idle":                   "Every line goes as before.",
		strings.Replace(game, "10", "9", 1): "Line 3 is the first that now goes otherwise: set A.hp",
	} {
		if _, said := resumed(t, text, lua); !strings.Contains(said, "game.lua has changed") || !strings.Contains(said, want) {
			t.Errorf("want %q in:\n%s", want, said)
		}
	}
}

func TestOpenCountsBackPastEmptyJournals(t *testing.T) {
	journals := &store{`{"format":1}`, "", `{"format":1}`}
	for age, want := range []string{"numbered 1 to 2", "2 `holmgang --resume=2` takes the one before.", "0 ", "numbered 1 to 2"} {
		stored, err := journal.Open(journals, age, func(message.Text) {})
		if err == nil && stored.Path+" "+stored.Earlier.En != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("age %d: got %+v, %v", age, stored, err)
		}
	}
}

func TestHeldChangesWaitForAnother(t *testing.T) {
	journals, lines := &store{}, history.New(newTable(t, runtime.Options{}, game).session, nil)
	writer := journal.NewWriter(journals, lines, runtime.Options{}, 1, func(err error) { t.Error(err) })
	lines.Move(-1)
	writer.Hold()
	if writer.Write(); len(*journals) != 0 {
		t.Fatal("held changes make a journal")
	}
	lines.Move(1)
	writer.Write()
	text := strings.Join(*journals, "|")
	if strings.Count(text, "\n") != 3 || !strings.HasPrefix(text, `{"format":2,"seed":1}`+"\n"+`{"move":-1,`) || writer.File().Size != int64(len(text)) {
		t.Errorf("%+v is:\n%s", writer.File(), text)
	}
}
