package terminal

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

const (
	// linesAhead is how many lines are read before they are needed.
	linesAhead = 256
	readSize   = 1 << 20
	// continuationWait is how long a whole statement waits for an `else` or a brace on its next line. It is not for ever,
	// since another program may be waiting for the statement's output before it writes more.
	continuationWait = 50 * time.Millisecond
)

// pipe is a Console whose lines are played as they arrive.
type pipe struct {
	out    *screen.Screen
	lines  chan string
	closed chan struct{}
	// idle holds while all that has arrived is in lines, and more is awaited.
	idle atomic.Bool
	// err is why lines was closed.
	err error
	// ahead are the lines that were peeked at, and taken counts those before them.
	ahead []string
	taken int
	// gathered are the lines of the latest statement.
	gathered lang.Gatherer
}

// OpenPipe returns a console for input that nobody types.
func OpenPipe(in io.Reader, out *screen.Screen) Console {
	p := &pipe{out: out, lines: make(chan string, linesAhead), closed: make(chan struct{})}
	go func() {
		defer close(p.lines)
		p.err = p.decode(bufio.NewReaderSize(idleReader{in, &p.idle}, readSize))
	}()
	return p
}

// idleReader is a reader that raises a flag while it waits.
type idleReader struct {
	io.Reader
	waiting *atomic.Bool
}

func (a idleReader) Read(buffer []byte) (int, error) {
	a.waiting.Store(true)
	defer a.waiting.Store(false)
	return a.Reader.Read(buffer)
}

func (p *pipe) Close()            { close(p.closed) }
func (p *pipe) Interactive() bool { return false }
func (p *pipe) Acknowledge()      {}

func (p *pipe) Begin(ctx context.Context) (_ context.Context, end func()) { return ctx, func() {} }

// Ask leaves a line that looks like no answer for the next Read, so that a script needs none.
func (p *pipe) Ask(ctx context.Context, question repl.Question) (string, error) {
	p.out.Line(screen.Sanitize(question.Text))
	next, ok := p.peek(ctx, 0, true)
	if next = strings.TrimSpace(next); !ok || next != "" && question.IsAnswer != nil && !p.leadsToAnswer(ctx, question) {
		return "", ctx.Err()
	}
	_, err := p.line(ctx)
	return next, err
}

// leadsToAnswer reports whether the next line is an answer, or begins a run of asides that ends in one.
// It also takes asides after which the writer waits, since that one wants to see their output before it answers.
func (p *pipe) leadsToAnswer(ctx context.Context, question repl.Question) bool {
	for ahead := 0; ; ahead++ {
		next, ok := p.peek(ctx, ahead, false)
		switch next = strings.TrimSpace(next); {
		case !ok:
			return p.idle.Load()
		case next == "":
			return false
		case question.IsAnswer(next):
			return true
		case question.IsAside == nil || !question.IsAside(next):
			return false
		}
	}
}

// decode sends the lines of the input. UTF-16 cannot be cut into lines as bytes, so it is read whole.
func (p *pipe) decode(in *bufio.Reader) error {
	_, _ = in.Peek(2)
	start, _ := in.Peek(in.Buffered())
	whole := bytes.IndexByte(start, 0) >= 0 || bytes.HasPrefix(start, []byte{0xff, 0xfe}) || bytes.HasPrefix(start, []byte{0xfe, 0xff})
	for sent := 0; ; {
		data, readErr := readPiece(in, whole)
		source, err := lang.Decode(repl.SourceName, data)
		if err == nil && sent == 0 {
			_, err = runtime.OriginOf(source)
		}
		if placed, ok := errors.AsType[*lang.Error](err); ok && placed.Source != nil {
			placed.Source.Skipped = sent
		}
		if err != nil {
			return err
		}
		for line := range strings.Lines(source.Text) {
			select {
			case p.lines <- strings.TrimSuffix(line, "\n"):
				sent++
			case <-p.closed:
				return io.EOF
			}
		}
		if readErr != nil {
			return readErr
		}
	}
}

// readPiece reads a line or all that is left, but no more than it takes to be too large.
func readPiece(in *bufio.Reader, whole bool) (piece []byte, err error) {
	for len(piece) <= lang.MaxSource {
		var part []byte
		part, err = in.ReadSlice('\n')
		piece = append(piece, part...)
		if err == nil && !whole || err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			break
		}
	}
	return piece, err
}

// peek returns a line that is so many ahead, unless the input ends before it or, if it is not to wait, runs dry.
func (p *pipe) peek(ctx context.Context, ahead int, wait bool) (string, bool) {
	for len(p.ahead) <= ahead {
		line, ok := p.receive(ctx, wait)
		if !ok {
			return "", false
		}
		p.ahead = append(p.ahead, line)
	}
	return p.ahead[ahead], true
}

func (p *pipe) receive(ctx context.Context, wait bool) (string, bool) {
	if len(p.lines) > 0 {
		return <-p.lines, true
	}
	_ = p.out.Flush() // the screen keeps a failure
	var checks <-chan time.Time
	if !wait {
		checks = time.Tick(continuationWait)
	}
	for {
		select {
		case line, ok := <-p.lines:
			return line, ok
		case <-ctx.Done():
			return "", false
		case <-checks:
			if p.idle.Load() && len(p.lines) == 0 {
				return "", false
			}
		}
	}
}

func (p *pipe) line(ctx context.Context) (string, error) {
	line, ok := p.peek(ctx, 0, true)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case !ok:
		return "", p.err
	}
	p.ahead = p.ahead[1:]
	p.taken++
	return line, nil
}

// Read reads a line, and those that go on with it. A block that the input leaves open is for the parser to refuse.
func (p *pipe) Read(ctx context.Context, _ func() string, _ repl.Completer) (*lang.Source, error) {
	gathered := &p.gathered
	gathered.Reset()
	skipped := p.taken
	for owed, whole := 0, false; !whole; {
		line, err := p.line(ctx)
		if errors.Is(err, io.EOF) && p.taken > skipped {
			break
		}
		if err != nil {
			return nil, err
		}
		whole, owed = gathered.Add(line), owed-1
		if whole && owed <= 0 && !gathered.Blank() {
			owed = p.continuation(ctx, gathered)
		}
		whole = whole && owed <= 0
	}
	source := gathered.Source(repl.SourceName)
	source.Skipped = skipped
	return source, nil
}

// continuation returns how many lines ahead a whole statement goes on after all, or 0.
func (p *pipe) continuation(ctx context.Context, gathered *lang.Gatherer) int {
	for ahead := 0; ; ahead++ {
		next, ok := p.peek(ctx, ahead, false)
		if gathered.Takes(next) {
			return ahead + 1
		}
		if next = strings.TrimSpace(next); !ok || next != "" && next[0] != '#' {
			return 0
		}
	}
}
