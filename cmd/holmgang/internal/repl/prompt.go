package repl

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
)

// Greet says how to begin.
func (r *REPL) Greet(version string) {
	r.tell("holmgang %s plays tabletop fights, and says where each number comes from.", "holmgang %s spielt Kämpfe am Spieltisch und sagt, woher jede Zahl kommt.", version)
	r.tell("New here? `learn` has lessons, `load` lists examples, `load duel` plays one.", "Neu hier? `lerne` hat Lektionen, `lade` zeigt Beispiele, etwa `lade torwache`.")
	names := rulesets.Names()
	r.tell("Or begin with `rules %s`. Tab and `help` help.", "Oder beginne mit `regeln %s`. Tab und `hilfe` helfen.",
		message.Text{En: strings.Join(names, "` or `rules "), De: strings.Join(names, "` oder `")})
}

// prompt shows whose line comes next, and when.
func (r *REPL) prompt() string {
	const longestName = 20
	scene, _ := r.session.Scene() // the next line will meet the error
	clock := r.session.Clock().In(r.out.Language)
	switch {
	case !scene.Running:
		return "> "
	case scene.Over:
		return r.out.Say("%s %d, decided> ", "%s %d, entschieden> ", clock, scene.Time)
	case scene.Next == "":
		return fmt.Sprintf("%s %d> ", clock, scene.Time)
	default:
		return fmt.Sprintf("%s %d, %s> ", clock, scene.NextTime, runewidth.Truncate(screen.OneLine(scene.Next), longestName, "…"))
	}
}
