package main

import (
	"errors"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/report"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// htmlPage is the page that --html asks for.
type htmlPage struct {
	path    string
	command *cobra.Command
	sources []*lang.Source
}

// planPage returns nil without --html.
func (a *app) planPage(command *cobra.Command, script *lang.Source) *htmlPage {
	flag := command.Flags().Lookup("html")
	if !flag.Changed {
		return nil
	}
	page := &htmlPage{path: flag.Value.String(), command: command, sources: []*lang.Source{script}}
	for _, path := range slices.Concat(a.given.Mods, flagValues(command.Flags().Lookup("vs-mod"))) {
		if mod, err := runtime.ReadScript(path); err == nil { // loading it reports any failure
			page.sources = append(page.sources, mod)
		}
	}
	return page
}

// origin returns the command line without the flags that have no bearing on the page, and with the seed if it is to be pinned.
func (p *htmlPage) origin(seed uint64, pin bool) report.Origin {
	flags := p.command.Flags()
	words := []string{"holmgang", p.command.Name(), flags.Arg(0)}
	flags.Visit(func(flag *pflag.Flag) {
		if slices.Contains([]string{"html", "csv", "record", "json", "quiet", "explain", "workers", "lang"}, flag.Name) {
			return
		}
		for _, value := range flagValues(flag) {
			if flag.NoOptDefVal == "" {
				words = append(words, "--"+flag.Name, value)
			} else if value == flag.NoOptDefVal {
				words = append(words, "--"+flag.Name)
			}
		}
	})
	if pin && !flags.Changed("seed") {
		words = append(words, "--seed", strconv.FormatUint(seed, 10))
	}
	return report.Origin{Version: version, Command: summary.Shell(words), Seed: seed, Sources: p.sources}
}

func flagValues(flag *pflag.Flag) []string {
	if flag == nil {
		return nil
	}
	if list, ok := flag.Value.(pflag.SliceValue); ok {
		return list.GetSlice()
	}
	return []string{flag.Value.String()}
}

// writeReplay also writes the page of a run that has stopped half way, and returns the error that stopped it.
func (p *htmlPage) writeReplay(replay *report.Replay, stopped error) error {
	if stopped != nil && !replay.Begun() {
		return stopped
	}
	return errors.Join(stopped, p.write(replay.Page(p.origin(replay.Seed()), stopped)))
}

func (p *htmlPage) writeSimulation(reports []*runtime.SimReport, swept []string, language message.Language) error {
	results := report.Simulation{Reports: reports, Swept: swept, Script: p.command.Flags().Arg(0)}
	return p.write(results.Page(p.origin(reports[0].Seed, !reports[0].Reseeded), language))
}

func (p *htmlPage) write(html []byte, err error) error {
	if err != nil {
		return err
	}
	return files.Write(p.path, html)
}
