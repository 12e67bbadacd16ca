package repl

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime"
)

// Greet says how to begin.
func (r *REPL) Greet(version string) {
	r.out.tell("holmgang %s plays tabletop fights, and says where each number comes from.", "holmgang %s spielt Kämpfe am Spieltisch und sagt, woher jede Zahl kommt.", version)
	r.out.tell("To play at once: `load bridge` (Götterdämmerung) or `load crypt` (Pathfinder).", "Gleich losspielen: `lade brücke` (Götterdämmerung), `lade gruft` (Pathfinder).")
	r.out.tell("New here? `learn` has lessons, and `load` lists more examples.", "Neu hier? `lerne` hat Lektionen, und `lade` zeigt weitere Beispiele.")
	names := rulesets.Names()
	r.out.tell("Or begin with `rules %s`. Tab and `help` help.", "Oder beginne mit `regeln %s`. Tab und `hilfe` helfen.",
		message.Text{En: strings.Join(names, "` or `rules "), De: strings.Join(names, "` oder `")})
}

// prompt shows whose line comes next, and when.
func prompt(session *runtime.Session, language message.Language) string {
	scene, _ := session.Scene() // the next line will meet the error
	clock := session.Clock().In(language)
	switch {
	case !scene.Running:
		return "> "
	case scene.Over:
		return language.Say("%s %d, decided> ", "%s %d, entschieden> ", clock, scene.Time)
	case scene.Next == "":
		return fmt.Sprintf("%s %d> ", clock, scene.Time)
	default:
		return fmt.Sprintf("%s %s> ", clock, whoseLine(session, scene, language))
	}
}

// whoseLine names, for the prompt, whose line comes next, and before that a turn which has something left.
func whoseLine(session *runtime.Session, scene runtime.Scene, language message.Language) string {
	const longestName = 20
	short := func(name string) string { return runewidth.Truncate(screen.OneLine(name), longestName, "…") }
	rest := screen.OneLine(session.RestOfTurn().In(language))
	if rest == "" {
		return fmt.Sprintf("%d, %s", scene.NextTime, short(scene.Next))
	}
	return language.Say("%d, %s (%s), then %s", "%d, %s (%s), dann %s", scene.Time, short(scene.Turn), rest, short(scene.Next))
}
