package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
)

// completer returns what the end of a line may become, and the part of the line that stays before that.
// The line may follow others, in a block that is still open.
type completer func(earlier, line string) (stays string, completions []string)

// typedStatements reads a line at the terminal, and more while a block or a bracket is open.
// Ctrl-C or Ctrl-D inside a block drops all of it.
func (c *Console) typedStatements(ctx context.Context, prompt string, complete completer) (string, error) {
	var gathered lang.Gatherer
	for {
		line, err := c.terminal.Line(ctx, prompt, func(head string) (string, []string) {
			if strings.TrimSpace(head) == "" && (head != "" || !gathered.Blank()) {
				return head, []string{"  "} // the tab that indents a block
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
			c.terminal.Remember(line)
			c.recall.add(line)
		}
		if gathered.Add(line) {
			return gathered.Text(), nil
		}
		prompt = fmt.Sprintf("%*s", screen.Columns(prompt), "... ")
	}
}
