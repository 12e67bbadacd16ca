package live

import (
	"context"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// query works something out on the session's goroutine, once the table waits.
func query[T any](ctx context.Context, t *Table, work func(relay.Wait) (T, error)) (result T, err error) {
	err = t.console.Do(ctx, func(wait relay.Wait) (err error) {
		result, err = work(wait)
		return err
	})
	return result, err
}

// Explain words the error of any of the table's methods.
func (t *Table) Explain(err error) string {
	t.publisher.mu.Lock()
	defer t.publisher.mu.Unlock()
	return runtime.Explain(err, t.publisher.state.Language)
}

// Completion is what a text may become: the part that Stays, and one of the Words. Open says that it needs more lines.
type Completion struct {
	Stays string   `json:"stays"`
	Words []string `json:"words"`
	Open  bool     `json:"open,omitempty"`
}

// Complete does what Tab does at the end of a text.
func (t *Table) Complete(ctx context.Context, text string) (Completion, error) {
	return query(ctx, t, func(relay.Wait) (Completion, error) {
		var gathered lang.Gatherer
		whole := true
		for line := range strings.Lines(text) {
			whole = gathered.Add(strings.TrimSuffix(line, "\n"))
		}
		start := strings.LastIndexByte(text, '\n') + 1
		stays, words := t.current.Complete(text[:start], text[start:])
		return Completion{Stays: text[:start] + stays, Words: append([]string{}, words...), Open: !whole}, nil
	})
}

// SetLanguage switches the table to a language.
func (t *Table) SetLanguage(ctx context.Context, language message.Language) error {
	if language != message.English && language != message.German {
		return message.New("the languages are en and de", "die Sprachen sind en und de")
	}
	return t.console.Do(ctx, func(relay.Wait) error {
		t.console.Leave(nil)
		t.log.Screen.SetLanguage(language)
		return nil
	})
}
