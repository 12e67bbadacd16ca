package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/peterh/liner"
	"golang.org/x/text/unicode/norm"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// completer returns what the end of a line may become, and the part of the line that stays before that.
// The line may follow others, in a block that is still open.
type completer func(earlier, line string) (stays string, completions []string)

// terminal is input that a person types, with line editing.
type terminal struct {
	editor *liner.State
	recall *recall
}

func openTerminal(warn func(message.Text)) *terminal {
	t := &terminal{editor: liner.NewLiner(), recall: &recall{warn: warn}}
	t.editor.SetCtrlCAborts(true)
	t.editor.SetTabCompletionStyle(liner.TabPrints)
	t.editor.SetBeep(false)
	for _, line := range t.recall.read() {
		t.editor.AppendHistory(line)
	}
	return t
}

func (t *terminal) close() { _ = t.editor.Close() }

// line reads an answer. The error is context.Canceled for Ctrl-C, and io.EOF for Ctrl-D.
func (t *terminal) line(prompt string, complete func(line string) (string, []string)) (string, error) {
	t.editor.SetWordCompleter(func(line string, cursor int) (string, []string, string) {
		head, tail := string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
		if complete == nil {
			return head, nil, tail
		}
		stays, completions := complete(head)
		return stays, completions, tail
	})
	line, err := t.editor.Prompt(strings.Map(printable, prompt))
	switch {
	case errors.Is(err, liner.ErrPromptAborted):
		return "", context.Canceled
	case errors.Is(err, io.EOF):
		fmt.Println() // the editor writes there too, and has left the cursor after the prompt
	}
	return norm.NFC.String(line), err
}

// printable drops the characters that the editor refuses in a prompt.
func printable(r rune) rune {
	if unicode.Is(unicode.C, r) {
		return -1
	}
	return r
}

// statements reads a line, and more while a block or a bracket is open. Ctrl-C or Ctrl-D inside a block drops all of it.
func (t *terminal) statements(prompt string, complete completer) (string, error) {
	var gathered lang.Gatherer
	for {
		line, err := t.line(prompt, func(head string) (string, []string) {
			if strings.TrimSpace(head) == "" && (head != "" || !gathered.Blank()) {
				return head, []string{"  "} // the tab that indents a pasted block
			}
			return complete(gathered.Text(), head)
		})
		if errors.Is(err, io.EOF) && !gathered.Blank() {
			err = context.Canceled
		}
		if err != nil {
			return "", err
		}
		if strings.TrimSpace(line) != "" {
			t.editor.AppendHistory(line)
			t.recall.add(line)
		}
		if gathered.Add(line) {
			return gathered.Text(), nil
		}
		prompt = fmt.Sprintf("%*s", screen.Columns(prompt), "... ")
	}
}
