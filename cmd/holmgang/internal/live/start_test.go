package live

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestTheStartPageLeadsToExamplesAndFiles(t *testing.T) {
	inEmptyFolders(t)
	names := []string{"at the gate #2.fight", "notes.txt", "„Gruft“.fight"}
	if runtime.GOOS != "windows" {
		names = append(names, "a\"\nquit\n.fight")
	}
	for _, name := range names {
		if err := os.WriteFile(name, []byte(yard), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := open(t, "")
	start := must(p.StartPage(t.Context()))
	if len(start.Files) != 1 || len(start.Games) < 2 || start.Last != "" || p.Resume(t.Context()) == nil {
		t.Fatalf("got %+v", start)
	}
	if slices.ContainsFunc(start.Examples, func(item StartItem) bool { return item.About == "" || strings.HasPrefix(item.Name, "party") }) {
		t.Errorf("not all of these are fights: %+v", start.Examples)
	}
	if p.enter(start.Files[0].Line); len(p.state.Scene.Figures) != 2 {
		t.Errorf("the file: %s", p.logged())
	}
	if p.enter(start.Examples[0].Line); !start.Examples[0].Playable || len(p.state.Actors) != 1 {
		t.Errorf("the first example: %s", p.logged())
	}
	if p.enter(start.Games[1].Line); p.state.Game != start.Games[1].Name || len(p.state.Scene.Figures) > 0 {
		t.Errorf("a new fight: %s", p.logged())
	}
	// The rules of this one are a file beside it, which is outside the folder.
	if p.enter("load cutlass/boarding"); strings.Contains(p.logged(), "error: ") {
		t.Error(p.logged())
	}
}

func TestAFileWithMarksInItsNameIsOffered(t *testing.T) {
	for _, name := range []string{"Bob's tower.fight", "Die „Gruft“.fight", "{draft}.fight"} {
		t.Run(name, func(t *testing.T) {
			inEmptyFolders(t)
			if err := os.WriteFile(name, []byte(yard), 0o600); err != nil {
				t.Fatal(err)
			}
			p := open(t, "")
			for _, file := range must(p.StartPage(t.Context())).Files {
				p.enter(file.Line)
			}
			if len(p.state.Scene.Figures) != 2 {
				t.Errorf("not loaded: %s", p.logged())
			}
		})
	}
}

func TestTheLastSessionIsNotThePresentOne(t *testing.T) {
	inEmptyFolders(t)
	earlier := open(t, yard)
	earlier.enter("hurt Gardist 7")
	earlier.stop()

	p := open(t, "")
	if p.enter("rules d20"); must(p.StartPage(t.Context())).Last == "" {
		t.Fatal("no session is offered")
	}
	if p.after(p.Resume(t.Context())); !slices.Equal(p.hitPoints(), []int64{40, 23}) {
		t.Errorf("resumed %+v", p.state)
	}
	p.wantLogged("line: hurt Gardist 7", "Resumed")
}

func TestALessonRunsAndTheSessionComesBack(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard)
	p.enter("hurt Gardist 7", must(p.StartPage(t.Context())).Lessons[0].Line)
	if !p.state.Lesson || len(p.state.Scene.Figures) == 0 || p.Paste(t.Context(), "Ogre") == nil {
		t.Fatalf("got %+v, after\n%s", p.state, p.logged())
	}
	if p.enter(p.state.Words["quit"]); p.state.Lesson || !slices.Equal(p.hitPoints(), []int64{40, 23}) {
		t.Errorf("got %+v, after\n%s", p.state, p.logged())
	}
}

func TestAPastedStatBlockBecomesATemplate(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, "")
	p.after(p.Paste(t.Context(), "no stat block"))
	p.wantLogged("error: ")
	p.after(p.Paste(t.Context(), `Bog Lout CR 1
CE Medium humanoid
Init +0; Senses Perception +0
AC 13, touch 10, flat-footed 13 (+3 armor)
hp 11 (2d8+2)
Fort +4, Ref +0, Will +0
Speed 30 ft.
Melee club +3 (1d6+2)
Str 15, Dex 10, Con 12, Int 8, Wis 10, Cha 8
Base Atk +1; CMB +3; CMD 13`))
	if placeable := must(p.Placeable(t.Context())); p.state.Game != "d20" || !slices.Contains(placeable.Templates, "Bog Lout") {
		t.Errorf("got %v, after\n%s", placeable.Templates, p.logged())
	}
}

func TestANewFightOfPathfinderHasAPartyToPlace(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, "")
	p.enter(must(p.StartPage(t.Context())).Games[0].Line)
	if got := must(p.Placeable(t.Context())).Templates; p.state.Game != "d20" || len(p.state.Scene.Figures) > 0 || !slices.Equal(got[:4], []string{"Cleric", "Fighter", "Rogue", "Wizard"}) {
		t.Errorf("%s begins with %q", p.state.Game, got)
	}
}
