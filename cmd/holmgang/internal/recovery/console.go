package recovery

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// Console notes what another console gives during a command, and can give an earlier command's inputs in its place.
// It is for the goroutine that plays.
type Console struct {
	repl.Console
	// Out is the session's screen, whose language a repeated input sets.
	Out *screen.Screen
	// Echo shows a repeated input after its prompt or its question, as if it were typed.
	Echo func(prompt string, question *repl.Question, text string)

	noted []Input
	// latest is the index of the input that the work in progress is for, if hasLatest.
	latest    int
	hasLatest bool
	// commands counts those in progress. A lesson's lie within `learn`.
	commands int
	// queue is what is still to be repeated, and language the one to end in.
	queue    []Input
	language message.Language
}

// Inputs returns those of the command in progress.
func (c *Console) Inputs() []Input { return slices.Clone(c.noted) }

// Repeat has inputs given before any of the other console's.
func (c *Console) Repeat(inputs []Input) { c.queue, c.language = inputs, c.Out.Language }

// Read implements repl.Console.
func (c *Console) Read(ctx context.Context, prompt func() string, complete repl.Completer) (*lang.Source, error) {
	if c.commands == 0 {
		c.noted = nil
	}
	now := Input{Kind: line}
	if earlier, ok := c.next(now); ok {
		text, err := c.repeat(earlier, prompt(), nil)
		return lang.NewSource(repl.SourceName, text), err
	}
	source, err := c.Console.Read(ctx, prompt, complete)
	if err == nil {
		now.Text = source.Text
	}
	c.note(now, err)
	return source, err
}

// Ask implements repl.Console. It notes no line that leaves the question as it is, such as a view.
func (c *Console) Ask(ctx context.Context, question repl.Question) (string, error) {
	now := Input{Kind: answer, Asked: asked(question)}
	worded := c.Out.Language
	if earlier, ok := c.next(now); ok {
		if at := slices.IndexFunc(question.Answers, func(a repl.Answer) bool { return a.Position == earlier.Chosen }); at >= 0 {
			earlier.Text = strconv.Itoa(question.Answers[at].Number)
		}
		return c.repeat(earlier, "", &question)
	}
	if question.InRule() && worded != c.Out.Language {
		return "", repl.Look(func() {}) // after which it is worded anew
	}
	text, err := c.Console.Ask(ctx, question)
	var counts bool
	if now.Chosen, counts = question.Effect(text); counts {
		now.Text = text
		c.note(now, err)
	}
	return text, err
}

// asked describes a question. A throw or a choice is put again after a switch of language, so theirs must not change with it.
func asked(question repl.Question) string {
	switch throw, choice := question.Throw, question.Choice; {
	case throw != nil:
		return fmt.Sprintf("%s, %s: %d%s", throw.Roller, throw.Purpose.En, throw.Count, throw.Die)
	case choice != nil:
		return fmt.Sprintf("%s, %s: %q", choice.Chooser, choice.Topic, choice.Keys)
	default:
		return question.Text
	}
}

// Begin implements repl.Console.
func (c *Console) Begin(ctx context.Context) (_ context.Context, end func()) {
	ctx, endInner := c.Console.Begin(ctx)
	c.commands++
	return ctx, func() {
		c.commands--
		if ctx.Err() != nil {
			c.cancelLatest()
		}
		endInner()
	}
}

// cancelLatest sees to it that cancelled work is not done again: its line is dropped, and its answer becomes a Ctrl-C.
func (c *Console) cancelLatest() {
	if !c.hasLatest {
		return
	}
	latest := c.noted[c.latest]
	c.noted, c.hasLatest = c.noted[:c.latest], false
	if latest.Kind == answer {
		c.noted = append(c.noted, Input{Kind: answer, Asked: latest.Asked, Key: ctrlC, Language: latest.Language})
	}
}

// next takes the first of the queue, if that is for the same thing as an input to come. If it is not, repeating is over.
func (c *Console) next(now Input) (earlier Input, ok bool) {
	c.hasLatest = false
	if len(c.queue) > 0 && c.queue[0].Kind == now.Kind && c.queue[0].Asked == now.Asked {
		earlier, c.queue = c.queue[0], c.queue[1:]
		return earlier, true
	}
	if c.language != "" {
		c.Out.SetLanguage(c.language)
		c.language = ""
	}
	if len(c.queue) > 0 {
		c.queue = nil
		c.Out.Notice(c.Out.Say("Warning: from here the session goes otherwise than before, so what was entered after this is dropped. Has a file changed?",
			"Warnung: Ab hier verläuft die Sitzung anders als zuvor; was danach eingegeben wurde, entfällt darum. Hat sich eine Datei geändert?"))
	}
	return Input{}, false
}

func (c *Console) repeat(earlier Input, prompt string, question *repl.Question) (string, error) {
	c.Out.SetLanguage(earlier.Language)
	c.noted = append(c.noted, earlier)
	switch earlier.Key {
	case ctrlC:
		return "", context.Canceled
	case ctrlD:
		return "", io.EOF
	}
	c.Echo(prompt, question, earlier.Text)
	return earlier.Text, nil
}

// note adds an input, unless it ended in an error that no key gives.
func (c *Console) note(now Input, err error) {
	switch {
	case errors.Is(err, context.Canceled):
		now.Key = ctrlC
	case errors.Is(err, io.EOF):
		now.Key = ctrlD
	case err != nil:
		return
	}
	now.Language = c.Out.Language
	c.latest, c.hasLatest = len(c.noted), true
	c.noted = append(c.noted, now)
}
