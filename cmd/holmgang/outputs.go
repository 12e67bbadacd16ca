package main

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/terminal"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// openGuarded is openScript and then guardOutputs, for a command that may write files.
func (a *app) openGuarded(command *cobra.Command, name string) (*lang.Source, error) {
	script, err := a.openScript(name)
	if err != nil {
		return nil, err
	}
	return script, a.guardOutputs(command, script)
}

// guardOutputs fails if a file that the command's flags ask for could not be written, or would destroy another.
func (a *app) guardOutputs(command *cobra.Command, script *lang.Source) error {
	var outputs []files.Output
	for _, name := range []string{"html", "csv", "record"} {
		// An empty --csv or --record asks for no file.
		if flag := command.Flags().Lookup(name); flag != nil && flag.Changed && (name == "html" || flag.Value.String() != "") {
			outputs = append(outputs, files.Output{By: message.Verbatim("--" + name), Path: flag.Value.String(), Report: name != "record"})
		}
	}
	if outputs == nil {
		return nil
	}
	statements, _ := lang.Parse(script) // playing it reports any error
	mods := slices.Concat(a.given.Mods, flagValues(command.Flags().Lookup("vs-mod")), flagValues(command.Flags().Lookup("without")))
	inputs := runtime.Inputs(statements, runtime.Options{Mods: mods})
	if record, _ := command.Flags().GetString("record"); !recordsAgain(script, record) {
		inputs = append(inputs, script.Name)
	}
	return files.Guard(inputs, outputs...)
}

// mayRecord fails if a record would replace what a person wrote, unless someone is there to agree.
func (a *app) mayRecord(ctx context.Context, path string) error {
	loss := disk.Loss(path)
	if loss.IsZero() {
		return nil
	}
	refusal := message.New("%s; --force replaces it", "%s; --force ersetzt sie", loss)
	if !terminal.Attached(a.stdin, a.out) {
		return refusal
	}
	console := a.openConsole()
	defer console.Close()
	if !repl.MayReplace(ctx, console, a.out.Language, loss) {
		return refusal
	}
	return nil
}

// recordsAgain reports whether a script is a record that is to be recorded under its own name.
func recordsAgain(script *lang.Source, path string) bool {
	origin, _ := runtime.OriginOf(script)
	return origin != runtime.Written && files.Same(script.Name, path)
}

// writeRecord keeps a copy of the script if the record takes its place and differs from it.
func (a *app) writeRecord(session *runtime.Session, script *lang.Source, path string) error {
	record := []byte(session.Record(filepath.Dir(path)))
	var keep []string
	if files.Same(script.Name, path) && !files.Holds(path, record) {
		keep = []string{script.Name}
	}
	kept, err := a.store.Save(path, record, keep)
	if !kept.IsZero() {
		a.out.Notice(kept.In(a.out.Language))
	}
	return err
}

// printJSONLine writes a value as one line. Characters that could steer a terminal are escaped, also those that JSON allows.
func (a *app) printJSONLine(value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	for _, r := range string(data) {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			_, _ = fmt.Fprintf(a.out, `\u%04x`, r)
		} else {
			_, _ = a.out.WriteRune(r)
		}
	}
	return a.out.WriteByte('\n') // the screen keeps an earlier failure
}
