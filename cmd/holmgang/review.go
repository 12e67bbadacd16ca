package main

import (
	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/report"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/runtime"
)

func (a *app) reviewCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "review FILE",
		Short: a.out.Say("Judge each typed turn of a script or a saved session", "Jeden getippten Zug eines Skripts oder einer gespeicherten Sitzung beurteilen"),
		Args:  cobra.ExactArgs(1),
		RunE:  func(command *cobra.Command, args []string) error { return a.reviewScript(command, args[0], asJSON) },
	}
	a.playFlags(command)
	command.Flags().BoolVar(&asJSON, "json", false, a.out.Say("print one JSON object for each turn", "ein JSON-Objekt für jeden Zug ausgeben"))
	command.Flags().String("html", "", a.out.Say("write a replay with the chances to win and the marks to the page `OUT`",
		"eine Wiedergabe mit den Siegchancen und den Urteilen in die Seite `ZIEL` schreiben"))
	return command
}

func (a *app) reviewScript(command *cobra.Command, path string, asJSON bool) error {
	source, err := a.openGuarded(command, path)
	if err != nil {
		return err
	}
	// These need the options first.
	var (
		session *runtime.Session
		replay  *report.Replay
	)
	page, options := a.planPage(command, source), a.options(command)
	options.Once = true
	options.OnEvent = func(event runtime.Event) {
		if event.Type == "seed" {
			a.out.Notice(session.Narrate(event, a.out.Language).Sentence)
		}
		if page != nil {
			replay.Observe(event)
		}
	}
	if page != nil {
		options.OnPlayed = func() { replay.EndStep() }
	}
	if session, err = runtime.New(options); err != nil {
		return err
	}
	replay = report.NewReplay(session, a.out.Language)
	ctx, progress := command.Context(), summary.NewProgress(a.out)
	wanted := runtime.ReviewOptions{Curve: page != nil, OnProgress: progress.Update}
	fights, err := session.Review(ctx, func() error { return session.PlayScript(ctx, source) }, wanted)
	progress.Clear()
	switch {
	case err != nil && (len(fights) == 0 || ctx.Err() == nil):
	case asJSON:
		for _, event := range narrate.ReviewEvents(fights) {
			_ = a.printJSONLine(event) // the screen keeps a failure for Flush
		}
	default:
		narrate.Review(a.out, session.Clock(), fights)
	}
	if page == nil {
		return err
	}
	replay.AddReview(fights)
	return page.writeReplay(replay, err)
}
