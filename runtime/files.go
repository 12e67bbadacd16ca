package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

// ReadScript reads a file from the disk, in any encoding that lang.Decode takes. It refuses a record from a newer version.
func ReadScript(path string) (*lang.Source, error) { return loader.Files{}.ReadScript(path) }

// ReadScript is the function [ReadScript], from where a session with these options reads.
func (o Options) ReadScript(path string) (*lang.Source, error) { return o.files().ReadScript(path) }

// Inputs returns the files that playing statements with these options may read: includes, also those in blocks that
// never run, ruleset files, mods, and the modules that these require. It plays nothing, and passes over all errors,
// so a file that it lists may be missing.
func Inputs(statements []*lang.Statement, options Options) []string {
	return options.files().Inputs(statements, options.Mods, func(program *loader.Program) error {
		_, err := host.Declarations(program)
		return err
	})
}

// File is a Lua file or an included script as a session read it: its Path, and a Sum of its text. It is plain data.
type File = transcript.File

// filesRead returns the files that the session has read to get where it is. Includes need Options.Record.
func (s *Session) filesRead() []File {
	if s.interp.Loaded == nil {
		return nil
	}
	return slices.Concat(s.interp.Host.Program.Files(), s.interp.State.Record.Included())
}

// Changes returns a warning for each file whose text is no longer what it was. Another encoding, a byte order mark
// or other line ends are no change.
func (s *Session) Changes(files []File) []message.Text {
	return record.Changes(s.options.files(), files)
}
