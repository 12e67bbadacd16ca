//go:build unix

package terminal

import (
	"strings"
	"testing"
)

// decodeAll decodes bursts of bytes, with a pause after each.
func decodeAll(bursts ...string) string {
	var d decoder
	var keys []byte
	for _, burst := range bursts {
		keys = append(keys, d.decode([]byte(burst))...)
		if d.awaitsPause() {
			keys = append(keys, d.decode(nil)...)
		}
	}
	return string(keys)
}

// In these cases, | is a pause.
var keyCases = []struct{ name, bytes, keys string }{
	{"a typed tab", "con|\t|14", "con\t14"},
	{"typed tabs at the end of a burst", "con\t\t", "con\t\t"},
	{"a typed tab before another key", "con\t\x03", "con\t\x03"},
	{"a pasted tab", "con\t14", "con 14"},
	{"a pasted tab at the end of a line", "con\t\r", "con \n"},
	{"an indented block", "a {\r\t\tb\tc\r}", "a {\n    b c\n}"},
	{"a tab at the end of a bracketed paste", pasteStart + "con\t" + pasteEnd + "|\t", "con \t"},
	{"a slow bracketed paste", "\x1b[20|0~con\t|14\x1b|[201~", "con 14"},
	{"line ends", "a\r\nb\r|\nc\n\nd\r\r", "a\nb\nc\n\nd\n\n"},
	{"pasted control characters", pasteStart + "a\x04\x1b[A\x1a\x00" + pasteEnd, "a\ufffd\ufffd[A\ufffd\ufffd"},
	{"a paste without an end", pasteStart + "a|\x03|\x04", "a\x03\x04"},
	{"cursor keys", "\x1b[A\x1bOB\x1b[3~\x1bb", "\x10\x0e\x1b[3~\x1bb"},
	{"Esc before a letter", "\x1b|d", "\x07d"},
	{"half a sequence before Enter", "\x1bO\r", "O\n"},
	{"Ctrl-Space", "ä\x00", "ä"},
}

func TestDecode(t *testing.T) {
	for _, c := range keyCases {
		if got := decodeAll(strings.Split(c.bytes, "|")...); got != c.keys {
			t.Errorf("%s: got %q, want %q", c.name, got, c.keys)
		}
	}
}

// FuzzDecode checks that it does not matter how a burst is cut into reads.
func FuzzDecode(f *testing.F) {
	for _, c := range keyCases {
		f.Add([]byte(strings.ReplaceAll(c.bytes, "|", "")))
	}
	f.Fuzz(func(t *testing.T, burst []byte) {
		var whole, cut decoder
		want := append(whole.decode(burst), whole.decode(nil)...)
		var got []byte
		for i := range burst {
			got = append(got, cut.decode(burst[i:i+1])...)
		}
		if got = append(got, cut.decode(nil)...); string(got) != string(want) {
			t.Errorf("byte by byte %q, at once %q", got, want)
		}
	})
}
