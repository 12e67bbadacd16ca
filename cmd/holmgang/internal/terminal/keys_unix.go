//go:build unix

package terminal

import (
	"bytes"
	"regexp"
	"sync"
	"unicode"
)

const (
	ctrlD         = 0x04
	ctrlG         = 0x07
	ctrlZ         = 0x1a
	escape        = 0x1b
	ctrlBackslash = 0x1c
	backspace     = 0x7f

	// A terminal that was asked to puts a paste between these brackets.
	bracketsOn, bracketsOff = "\x1b[?2004h", "\x1b[?2004l"
	pasteStart, pasteEnd    = "\x1b[200~", "\x1b[201~"
)

var (
	wholeSequence   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\x1b(\[[0-?]*[@-~]|O[@-~]|[^\[O\x00-\x1f])`) })
	partialSequence = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\x1b(\[[0-?]*|O)?$`) })

	// cursorKeys are the control keys that do the same. The editor gives the bytes of a sequence 50 ms to
	// reach it, and on a busy machine would take them for text.
	cursorKeys = map[string]byte{"A": 'P' & 0x1f, "B": 'N' & 0x1f, "C": 'F' & 0x1f, "D": 'B' & 0x1f, "H": 'A' & 0x1f, "F": 'E' & 0x1f}
)

// decoder turns a terminal's bytes into keys, and tells pasted text from typed keys. Without brackets around a
// paste, a tab counts as pasted if text follows it without a pause.
type decoder struct {
	// held are bytes whose meaning depends on those after them.
	held      []byte
	bracketed bool
	// afterReturn holds after a carriage return, and inText once the line has more than blanks.
	afterReturn, inText bool
}

// decode returns the keys that are certain after more bytes. No bytes stand for a pause.
func (d *decoder) decode(more []byte) (keys []byte) {
	d.held = append(d.held, more...)
	input, paused := d.held, len(more) == 0
	for len(input) > 0 {
		var size int
		switch input[0] {
		case escape:
			keys, size = d.sequence(keys, input, paused)
		case '\t':
			keys, size = d.tabs(keys, input, paused)
		default:
			keys, size = d.key(keys, input[0]), 1
		}
		if size == 0 {
			break
		}
		d.afterReturn, input = input[0] == '\r', input[size:]
	}
	d.held = input
	return keys
}

// awaitsPause reports whether a pause would decide what is held.
func (d *decoder) awaitsPause() bool {
	return len(d.held) > 0 && (d.held[0] == '\t' || len(d.held) == 1 && !d.bracketed)
}

// sequence appends the key of the escape sequence that input starts with. The size is 0 if more must come first.
func (d *decoder) sequence(keys, input []byte, paused bool) (_ []byte, size int) {
	sequence := string(wholeSequence().Find(input))
	switch {
	case sequence == "" && !paused && partialSequence().Match(input):
		return keys, 0
	case sequence == pasteStart, sequence == pasteEnd:
		d.bracketed = sequence == pasteStart
		return keys, len(sequence)
	case d.bracketed:
		return d.key(keys, escape), 1
	case len(input) == 1: // the Esc key, which must not join the keys that are queued after it
		return append(keys, ctrlG), 1
	case sequence == "":
		return keys, 1 // the editor would take the next keys for the rest of it
	}
	if key, found := cursorKeys[sequence[2:]]; found {
		return append(keys, key), len(sequence)
	}
	return append(keys, sequence...), len(sequence)
}

// tabs is sequence for a run of tabs.
func (d *decoder) tabs(keys, input []byte, paused bool) (_ []byte, size int) {
	rest := bytes.TrimLeft(input, "\t")
	size = len(input) - len(rest)
	switch {
	case d.bracketed, len(rest) > 0 && isText(rest[0]):
		return append(keys, bytes.Repeat([]byte(blanksForTab(!d.inText)), size)...), size
	case len(rest) == 0 && !paused:
		return keys, 0
	default:
		return append(keys, input[:size]...), size
	}
}

func (d *decoder) key(keys []byte, key byte) []byte {
	switch {
	case key == '\n' && d.afterReturn:
		return keys
	case key == '\r', key == '\n':
		d.inText = false
		return append(keys, enter)
	case key == ctrlC: // also the way out of a paste whose end never comes
		d.inText, d.bracketed = false, false
	case isText(key):
		d.inText = d.inText || key != ' '
	case d.bracketed:
		return append(keys, string(unicode.ReplacementChar)...)
	case key == endOfInput: // Ctrl-Space, which means nothing
		return keys
	}
	return append(keys, key)
}

func isText(b byte) bool { return b >= ' ' && b != backspace || b == '\r' || b == '\n' }
