package lang

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/holmgang/holmgang/lang/message"
)

const byteOrderMark = "\ufeff"

// Decode reads a file as editors save it: UTF-8 or UTF-16 with or without a byte order mark, or Windows-1252.
// The text is in NFC, with LF between lines, and otherwise untouched. The error is an *Error.
func Decode(name string, data []byte) (*Source, error) {
	if len(data) > MaxSource {
		return nil, tooLarge(name)
	}
	text, problem := decode(data)
	src := NewSource(name, normalise(text))
	if !problem.IsZero() {
		hint := message.New("Save it as plain text in UTF-8.", "Speichere sie als reinen Text in UTF-8.")
		return nil, &Error{Span: src.span(len(src.Text), len(src.Text)), Message: problem, Hint: hint}
	}
	return src, nil
}

func normalise(text string) string {
	text = strings.TrimPrefix(text, byteOrderMark)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return norm.NFC.String(strings.ReplaceAll(text, "\r", "\n"))
}

// decode returns all of the text, or a problem and the text before it.
func decode(data []byte) (string, message.Text) {
	if format := foreignFormat(data); format != "" {
		return "", message.New("this file is %s, which cannot be read as text here",
			"diese Datei ist %s und lässt sich hier nicht als Text lesen", format)
	}
	if order := utf16Order(data); order != nil {
		return decodeUTF16(data, order)
	}
	switch {
	case bytes.IndexByte(data, 0) >= 0:
		return "", binaryData()
	case utf8.Valid(data):
		return string(data), message.Text{}
	case bytes.ContainsFunc(data, isBinary):
		return "", binaryData()
	case holdsUTF8(data):
		return validPrefix(data), message.New("this file mixes encodings: it is UTF-8, but the next character is not",
			"diese Datei mischt Kodierungen: Sie ist UTF-8, das nächste Zeichen aber nicht")
	}
	return decodeWindows1252(data)
}

func binaryData() message.Text {
	return message.New("this file holds binary data, not text", "diese Datei enthält Binärdaten statt Text")
}

// isBinary tells the control characters that no text file has a use for.
func isBinary(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }

func foreignFormat(data []byte) string {
	for _, format := range []struct{ magic, name string }{
		{"\xff\xfe\x00\x00", "UTF-32"},
		{"\x00\x00\xfe\xff", "UTF-32"},
		{"PK\x03\x04", "ZIP (.docx, .odt)"},
		{"%PDF-", "PDF"},
		{`{\rtf`, "RTF"},
	} {
		if bytes.HasPrefix(data, []byte(format.magic)) {
			return format.name
		}
	}
	return ""
}

// utf16Order returns nil unless the data is UTF-16. Without a mark, ASCII gives that away by its zero bytes.
func utf16Order(data []byte) binary.ByteOrder {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostly := func(side int) bool { return zeros[side] > len(data)/8 && zeros[side] > 4*zeros[1-side] }
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), mostly(0):
		return binary.BigEndian
	case mostly(1):
		return binary.LittleEndian
	}
	return nil
}

func decodeUTF16(data []byte, order binary.ByteOrder) (string, message.Text) {
	var text strings.Builder
	for len(data) >= 2 {
		r, size := rune(order.Uint16(data)), 2
		if utf16.IsSurrogate(r) && len(data) >= 4 {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); pair != utf8.RuneError {
				r, size = pair, 4
			}
		}
		if isBinary(r) {
			return "", binaryData()
		}
		if utf16.IsSurrogate(r) {
			break
		}
		text.WriteRune(r)
		data = data[size:]
	}
	if len(data) > 0 {
		return text.String(), message.New("this file is UTF-16, but breaks off or changes its encoding",
			"diese Datei ist UTF-16, bricht aber ab oder wechselt die Kodierung")
	}
	return text.String(), message.Text{}
}

// holdsUTF8 looks for sequences that Windows-1252 would not form by chance, as the end of „Gruß“ does.
func holdsUTF8(data []byte) bool {
	afterSequence := false
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		common := r <= unicode.MaxLatin1 || r >= 0x2000 && r < 0x3000 || string(r) == byteOrderMark
		if size > 1 && (common || afterSequence) {
			return true
		}
		afterSequence, data = size > 1, data[size:]
	}
	return false
}

func validPrefix(data []byte) string {
	for end := 0; ; {
		r, size := utf8.DecodeRune(data[end:])
		if r == utf8.RuneError && size <= 1 {
			return string(data[:end])
		}
		end += size
	}
}

func decodeWindows1252(data []byte) (string, message.Text) {
	var text strings.Builder
	for _, b := range data {
		r := charmap.Windows1252.DecodeByte(b)
		if r == utf8.RuneError {
			return text.String(), message.New("this file is in none of the encodings UTF-8, UTF-16 and Windows-1252",
				"diese Datei hat keine der Kodierungen UTF-8, UTF-16 und Windows-1252")
		}
		text.WriteRune(r)
	}
	return text.String(), message.Text{}
}
