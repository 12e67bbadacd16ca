package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/report"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// sweeps are the values of --sweep.
type sweeps []string

// distinct returns them without repeats, and fails unless at most two are left.
func (s sweeps) distinct() (sweeps, error) {
	var kept sweeps
	for _, sweep := range s {
		if !slices.Contains(kept, sweep) {
			kept = append(kept, sweep)
		}
	}
	if len(kept) > 2 || slices.Contains(kept, "") {
		return nil, message.New("give --sweep once or twice, each time with a setting such as NAME=1..6",
			"gib --sweep ein- oder zweimal an, jeweils mit einer Einstellung wie NAME=1..6")
	}
	return kept, nil
}

// names returns those of the settings, as the params of a case have them.
func (s sweeps) names() (names []string) {
	for _, sweep := range s {
		name, _, _ := strings.Cut(sweep, "=")
		names = append(names, strings.TrimSpace(name))
	}
	return names
}

// sweepOdds is `run --sweep`.
func (a *app) sweepOdds(command *cobra.Command, path string, flags runFlags) error {
	for _, name := range []string{"explain", "record", "force", "run", "fresh", "without"} {
		if err := atMostOne(command, "sweep", name); err != nil {
			return err
		}
	}
	swept, err := sweeps(flags.sweeps).distinct()
	if err != nil {
		return err
	}
	source, err := a.openGuarded(command, path)
	if err != nil {
		return err
	}
	page, progress := a.planPage(command, source), summary.NewProgress(a.out)
	found, err := runtime.SweepOdds(command.Context(), source, a.options(command), swept, progress.Update)
	progress.Clear()
	if found == nil {
		return err
	}
	return cmp.Or(a.reportOdds(found, swept.names(), page, flags), err)
}

// reportOdds shows the tables first, so that a file which cannot be written does not cost the result.
func (a *app) reportOdds(found *runtime.OddsSweep, swept []string, page *htmlPage, flags runFlags) error {
	if flags.json {
		if err := a.printJSONLine(found); err != nil {
			return err
		}
	}
	if flags.json || flags.quiet {
		a.notices(summary.OddsWarnings(a.out.Language, found))
	} else {
		summary.ShowOdds(a.out, swept, found)
	}
	if page != nil {
		odds := report.Odds{Sweep: found, Swept: swept}
		if err := page.write(odds.Page(page.origin(found.Seed, found.Picked), a.out.Language)); err != nil {
			return err
		}
	}
	if flags.csv == "" {
		return nil
	}
	return files.Write(flags.csv, summary.OddsCSV(found))
}
