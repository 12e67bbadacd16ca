//go:build unix

package terminal

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/peterh/liner"
	"golang.org/x/sys/unix"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
)

// pause is longer than a gap within a paste, and shorter than one between two typed keys.
const pause = 15 * time.Millisecond

// device reads the terminal into a queue, and feeds the editor from that through a pipe.
type device struct {
	editor *liner.State
	mode   *mode
	queue  *queue
	// The editor reads editorIn. Closing stop makes stopped readable, which ends the reading.
	editorIn, stop, stopped *os.File
	reading                 sync.WaitGroup
}

func openDevice(q *queue) (*device, error) {
	editorIn, feed, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	d := &device{queue: q, editorIn: editorIn}
	if d.stopped, d.stop, err = os.Pipe(); err != nil {
		return nil, errors.Join(err, editorIn.Close(), feed.Close())
	}
	d.mode = enterMode(func() {
		// The editor keeps the os.Stdin that it finds here, but sets the mode of descriptor 0.
		defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
		os.Stdin = editorIn
		d.editor = liner.NewLiner()
	})
	typedAhead := d.await(0) == readable
	d.reading.Go(func() { d.read(typedAhead) })
	go d.feed(feed)
	return d, nil
}

func (d *device) close() {
	_ = d.stop.Close()
	d.reading.Wait()
	_ = d.editor.Close()
	d.mode.close()
	_ = d.stopped.Close()
	_ = d.editorIn.Close()
}

// tabIsPasted is false, since no pasted tab reaches the editor.
func (*device) tabIsPasted() bool { return false }

func (d *device) prompt(prompt, draft string) (string, error) {
	d.queue.beginPrompt()
	line, err := d.editor.PromptWithSuggestion(prompt, draft, -1)
	d.mode.renew() // the editor has put back the mode that it met, which may be that of a suspension
	switch d.queue.endPrompt(errors.Is(err, io.EOF)) {
	case ctrlC:
		if !d.mode.editing {
			fmt.Println()
		}
		return "", liner.ErrPromptAborted
	case endOfInput:
		return "", io.EOF
	case withdrawal:
		return line, repl.ErrWithdrawn
	default:
		return line, err
	}
}

// feed hands the editor its keys. Every line ends in Enter, which alone ends a prompt on a terminal without editing.
func (d *device) feed(editor *os.File) {
	const toEndOfLine = "\x05"
	defer editor.Close()
	for keys := d.queue.next(); keys != nil; keys = d.queue.next() {
		keys = bytes.Replace(keys, []byte{ctrlC}, []byte(toEndOfLine+"^C\n"), 1)
		keys = bytes.Replace(keys, []byte{endOfInput}, []byte{enter}, 1)
		if _, err := editor.Write(keys); err != nil {
			return
		}
	}
}

// read fills the queue until the device is closed or the terminal is gone.
func (d *device) read(typedAhead bool) {
	var keys decoder
	for buffer := make([]byte, 4096); ; typedAhead = false {
		timeout := forever
		if keys.awaitsPause() {
			timeout = pause
		}
		switch d.await(timeout) {
		case stopped:
			return
		case timedOut:
			d.deliver(keys.decode(nil))
			continue
		}
		n, err := unix.Read(unix.Stdin, buffer)
		switch {
		case errors.Is(err, unix.EINTR), errors.Is(err, unix.EAGAIN):
		case err != nil, n == 0 && hungUp():
			d.queue.close() // and with it the pipe, so that every prompt meets the end
			return
		case n == 0:
			d.queue.push(endOfInput)
		case typedAhead: // Linux has kept each Ctrl-D from before the change of mode as a zero
			d.deliver(keys.decode(bytes.ReplaceAll(buffer[:n], []byte{0}, []byte{ctrlD})))
		default:
			d.deliver(keys.decode(buffer[:n]))
		}
	}
}

// deliver queues keys, but for those that the system would have acted on at once.
func (d *device) deliver(keys []byte) {
	if slices.Contains(keys, ctrlBackslash) {
		d.mode.terminate(unix.SIGQUIT)
	}
	if slices.Contains(keys, ctrlZ) {
		d.mode.suspend()
	}
	d.queue.push(slices.DeleteFunc(keys, func(key byte) bool { return key == ctrlZ })...)
}

type readiness int

const (
	readable readiness = iota
	timedOut
	stopped

	forever time.Duration = -1
)

// await waits for input. It uses select, since poll does not work on the terminals of macOS.
func (d *device) await(timeout time.Duration) readiness {
	stop := int(d.stopped.Fd())
	for {
		var files unix.FdSet
		files.Set(unix.Stdin)
		files.Set(stop)
		var limit *unix.Timeval
		if timeout != forever {
			limit = new(unix.NsecToTimeval(timeout.Nanoseconds()))
		}
		switch n, err := unix.Select(stop+1, &files, nil, nil, limit); {
		case errors.Is(err, unix.EINTR):
		case err != nil:
			return readable // so that reading meets the error
		case n == 0:
			return timedOut
		case files.IsSet(stop):
			return stopped
		default:
			return readable
		}
	}
}
