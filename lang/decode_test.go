package lang_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

var decodeCases = map[string]string{
	"":                               "",
	"\xef\xbb\xbfBär\r\na\rb":        "Bär\na\nb",
	"Ba\u0308r „–“":                  "Bär „–“",
	"B\xe4r \x84Gru\xdf\x93":         "Bär „Gruß“",
	"\xff\xfeB\x00\xe4\x00":          "Bä",
	"\xfe\xff\x00B\xd8\x3c\xdf\xb2":  "B🎲",
	"B\x00\xe4\x00\r\x00\n\x00r\x00": "Bä\nr",
	"\x00B\x00\xe4":                  "Bä",
	"\xff\xfeB\x00\xfd\xff":          "B\ufffd",
	"B\ufffd":                        "B\ufffd",
}

func TestDecode(t *testing.T) {
	for data, want := range decodeCases {
		if src, err := lang.Decode("t", []byte(data)); err != nil || src.Text != want {
			t.Errorf("%q: got %v, %v, want %q", data, src, err, want)
		}
	}
}

func TestDecodeNamesTheCause(t *testing.T) {
	for data, want := range map[string]string{
		"Bär\nB\xe4r":                         "t:2:2: this file mixes encodings",
		"\x7fELF\x02\x01\x01\x00\x00\x00\x00": "binary data",
		"\x89PNG\r\n\x1a\n":                   "binary data",
		"\xef\xbb\xbfB\xe4r":                  "t:1:2: this file mixes encodings",
		"\xff\xfea\x00\x3c\xd8b\x00":          "t:1:2: this file is UTF-16, but breaks off",
		"PK\x03\x04":                          "ZIP",
		"\xff\xfe\x00\x00":                    "UTF-32",
		"\xff\xfea\x00b":                      "t:1:2: this file is UTF-16, but breaks off",
		"a\x81":                               "none of the encodings",
		strings.Repeat("a", lang.MaxSource+1): "16 MB",
	} {
		if _, err := lang.Decode("t", []byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", data, err, want)
		}
	}
}

func TestReadAllStopsPastTheLimit(t *testing.T) {
	for size, fits := range map[int]bool{lang.MaxSource: true, 2 * lang.MaxSource: false} {
		data, err := lang.ReadAll(strings.NewReader(strings.Repeat("a", size)))
		if err != nil || len(data) > lang.MaxSource+1 {
			t.Fatalf("read %d of %d bytes: %v", len(data), size, err)
		}
		if _, err := lang.Decode("t", data); (err == nil) != fits {
			t.Errorf("%d bytes give %v", size, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for data := range decodeCases {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		src, err := lang.Decode("t", data)
		if problem, refused := errors.AsType[*lang.Error](err); refused {
			if shown := problem.Render(message.English); !utf8.ValidString(shown) {
				t.Fatalf("the error reads %q", shown)
			}
		} else if !utf8.ValidString(src.Text) || strings.ContainsAny(src.Text, "\r\x00") {
			t.Fatalf("decoded to %q", src.Text)
		}
	})
}
