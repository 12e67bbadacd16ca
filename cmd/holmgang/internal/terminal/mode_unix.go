//go:build unix

package terminal

import (
	"fmt"
	"os"
	"os/signal"
	"sync"
	"time"

	"github.com/peterh/liner"
	"golang.org/x/sys/unix"
)

// mode keeps the terminal in one mode, in which every key is a byte, and gives it back when the process stops or ends.
type mode struct {
	// editing is false on a terminal that the editor cannot draw on. That stays as it is, and edits its own lines.
	editing    bool
	found, raw unix.Termios
	signals    chan os.Signal

	mu sync.Mutex
	// closed keeps a late signal from taking the terminal again.
	closed bool
}

// enterMode takes over the terminal. It builds on the mode that openEditor sets.
func enterMode(openEditor func()) *mode {
	m := &mode{editing: liner.TerminalSupported() && width(os.Stdout) > 0, found: currentMode(), signals: make(chan os.Signal, 8)}
	for _, caught := range []os.Signal{unix.SIGTERM, unix.SIGHUP, unix.SIGQUIT, unix.SIGCONT} {
		if !signal.Ignored(caught) {
			signal.Notify(m.signals, caught)
		}
	}
	openEditor()
	m.raw = currentMode()
	m.raw.Lflag &^= unix.ISIG
	if m.editing {
		m.take()
	} else {
		setMode(&m.found)
	}
	go m.watch()
	return m
}

func (m *mode) watch() {
	for caught := range m.signals {
		if caught == unix.SIGCONT {
			m.resume()
		} else {
			m.terminate(caught.(unix.Signal))
		}
	}
}

func (m *mode) close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.release()
	m.closed = true
	signal.Stop(m.signals)
	close(m.signals)
}

func (m *mode) take() {
	if m.editing && !m.closed {
		setMode(&m.raw)
		fmt.Print(bracketsOn)
	}
}

func (m *mode) release() {
	if m.editing {
		fmt.Print(bracketsOff)
		setMode(&m.found)
	}
}

// renew sets the mode again, after something else may have changed it.
func (m *mode) renew() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.editing {
		setMode(&m.raw)
	}
}

// resume takes the terminal back from the shell, and has the editor draw its line again.
func (m *mode) resume() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.take()
	_ = unix.Kill(os.Getpid(), unix.SIGWINCH)
}

// suspend stops the job, as Ctrl-Z does in other programs.
func (m *mode) suspend() {
	// The system stops the process a moment after the call, or never if there is no shell to continue it.
	const moment = 100 * time.Millisecond
	m.mu.Lock()
	defer m.mu.Unlock()
	m.release()
	_ = unix.Kill(0, unix.SIGTSTP)
	time.Sleep(moment)
	m.take()
}

// terminate lets a signal end the process as it would have, after the terminal is given back.
func (m *mode) terminate(fatal unix.Signal) {
	m.mu.Lock() // for good, so that nothing takes the terminal again
	m.release()
	signal.Reset(fatal)
	_ = unix.Kill(os.Getpid(), fatal)
}

// currentMode and setMode fail only on a terminal that is gone, which reading finds out.
func currentMode() unix.Termios {
	current, _ := unix.IoctlGetTermios(unix.Stdin, getTermios)
	return *current
}

func setMode(to *unix.Termios) { _ = unix.IoctlSetTermios(unix.Stdin, setTermios, to) }

func hungUp() bool {
	_, err := unix.IoctlGetTermios(unix.Stdin, getTermios)
	return err != nil
}
