package starter

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/lang/message"
)

func TestNoFileIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{".luarc.json", "taken.lua"} {
		if err := os.WriteFile(name, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if written, err := (Project{Kind: "mod", Path: "taken"}).Create(); err == nil || written != nil || files.Exists("taken.fight") {
		t.Errorf("it wrote %v (%v)", written, err)
	}
	written, err := Project{Kind: "Hausregel", Path: "free.lua", Rules: "d20", Language: message.German}.Create()
	if err != nil || len(written) != 3 || !slices.Equal(written[:2], []string{"free.fight", "free.lua"}) || !files.Holds(".luarc.json", []byte("mine")) {
		t.Errorf("it wrote %v (%v)", written, err)
	}
	if script, _ := os.ReadFile("free.fight"); !strings.Contains(string(script), "regeln d20") {
		t.Errorf("the script is\n%s", script)
	}
}

func TestABadProjectWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for want, project := range map[string]Project{
		"is not one of mod":     {Kind: "mood", Path: "a"},
		"will not do as a name": {Kind: "mod", Path: `in/a"b`},
		"takes no --rules":      {Kind: "ruleset", Path: "a", Rules: "d20"},
		"`chess` is not one of": {Kind: "encounter", Path: "a", Rules: "chess"},
	} {
		if _, err := project.Create(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%+v: got %v", project, err)
		}
	}
	if all, _ := os.ReadDir("."); len(all) > 0 {
		t.Errorf("it has left %v", all)
	}
}
