package terminal

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

// playPiped returns what a REPL prints for piped input, and the error that would have ended it as a script.
func playPiped(tb testing.TB, input string) (printed string, failure error) {
	tb.Helper()
	var output strings.Builder
	out := screen.New(&output, message.English)
	console := OpenPipe(strings.NewReader(input), out)
	defer console.Close()
	table, err := repl.New(repl.Config{Console: console, Out: out})
	if err == nil {
		failure, err = table.Run(tb.Context(), nil)
	}
	if err = errors.Join(err, out.Flush()); err != nil {
		tb.Fatal(err)
	}
	return output.String(), failure
}

func TestPipedTextInAnyForm(t *testing.T) {
	said := "Grüße" + strings.Repeat("!", 10_000)
	script := "rules d20\nif true {\nsay \"" + said + "\"\n}\nnobody"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(script)
	windows, _ := charmap.Windows1252.NewEncoder().String(strings.ReplaceAll(script, "\n", "\r\n"))
	for i, input := range []string{script, "\ufeff" + script, utf16, windows, strings.ReplaceAll(script, "\n", "\r")} {
		if printed, err := playPiped(t, input); !strings.HasPrefix(printed, said+"\n<stdin>:5:1: ") {
			t.Errorf("form %d was misread (%v)", i, err)
		}
	}
}

func TestPipedLinesArePlayedAsTheyArrive(t *testing.T) {
	in, writer := io.Pipe()
	t.Cleanup(func() { _ = writer.Close() })
	console := OpenPipe(in, screen.New(io.Discard, message.English))
	defer console.Close()
	if _, err := io.WriteString(writer, "rules d20\n"); err != nil {
		t.Fatal(err)
	}
	if source, err := console.Read(t.Context(), nil, nil); err != nil || source.Text != "rules d20\n" {
		t.Errorf("read %v, %v", source, err)
	}
}

func TestUndoAtTheEndOfTheInputIsNoAnswer(t *testing.T) {
	printed, err := playPiped(t, "rules d20\nseed 1\ncombatant Anna { hp 9 }\ndice ask\nstart\nundo\n")
	if err != nil || !strings.Contains(printed, "Undone: start") {
		t.Errorf("got %v, and\n%s", err, printed)
	}
}

func BenchmarkPipe(b *testing.B) {
	for _, lines := range []int{10_000, 100_000} {
		body := strings.Repeat("let n = d6\n", lines)
		for shape, input := range map[string]string{"lines": body, "block": "if true {\n" + body + "}"} {
			b.Run(fmt.Sprint(shape, lines), func(b *testing.B) {
				for b.Loop() {
					if _, failure := playPiped(b, "rules d20\n"+input); failure != nil {
						b.Fatal(failure)
					}
				}
			})
		}
	}
}
