package lang

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/holmgang/holmgang/lang/message"
)

// ReadAll reads the bytes of a source, but no more of them than [Decode] needs to find it too large.
func ReadAll(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxSource+1)) }

// Decode reads a file as editors save it: UTF-8 or UTF-16 with or without a byte order mark, or Windows-1252.
// The text is in NFC, with LF between lines, and otherwise untouched. The error is an *Error.
func Decode(name string, data []byte) (*Source, error) {
	if len(data) > MaxSource {
		return nil, tooLarge(name)
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(withoutBOM(data)), data) // These decoders never fail.
	end, problem := undecodable(data, decoded)
	text := strings.ReplaceAll(strings.ReplaceAll(string(decoded[:end]), "\r\n", "\n"), "\r", "\n")
	src := NewSource(name, norm.NFC.String(text))
	if !problem.IsZero() {
		hint := message.New("Save it as plain text in UTF-8.", "Speichere sie als reinen Text in UTF-8.")
		return nil, &Error{Span: src.span(len(src.Text), len(src.Text)), Message: problem, Hint: hint}
	}
	return src, nil
}

// someUTF8 matches the sequences that Windows-1252 does not form by chance, as the end of „Gruß“ does.
var someUTF8 = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[\x{80}-\x{ff}\x{2000}-\x{2fff}\x{feff}]|[^\x00-\x7f\x{fffd}]{2}`)
})

// withoutBOM returns the decoder for data that has no byte order mark. UTF-16 shows by the zero bytes of its ASCII.
func withoutBOM(data []byte) transform.Transformer {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	for side, order := range []unicode.Endianness{unicode.BigEndian, unicode.LittleEndian} {
		if zeros[side] > max(len(data)/8, 4*zeros[1-side]) {
			return unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder()
		}
	}
	if utf8.Valid(data) || someUTF8().Match(data) {
		return transform.Nop
	}
	return charmap.Windows1252.NewDecoder()
}

// otherFormats names what people save a script as by mistake, by the bytes that it starts with.
var otherFormats = map[string]string{
	"\xff\xfe\x00\x00": "UTF-32", "\x00\x00\xfe\xff": "UTF-32", "PK\x03\x04": "ZIP (.docx, .odt)", "%PDF-": "PDF", `{\rtf`: "RTF",
}

// undecodable returns why data is not text, if so, and how many of the decoded bytes come before the problem.
func undecodable(data, decoded []byte) (end int, problem message.Text) {
	for magic, format := range otherFormats {
		if bytes.HasPrefix(data, []byte(magic)) {
			return 0, message.New("this file is %s, which cannot be read as text here",
				"diese Datei ist %s und lässt sich hier nicht als Text lesen", format)
		}
	}
	hasZeros := bytes.IndexByte(data, 0) >= 0
	if !hasZeros && utf8.Valid(data) {
		return len(decoded), message.Text{}
	}
	// Decoders put U+FFFD for what they cannot read. In UTF-16 it may also be the writer's own.
	written := hasZeros && len(data)%2 == 0 && (bytes.Contains(data, []byte("\xfd\xff")) || bytes.Contains(data, []byte("\xff\xfd")))
	switch end = bytes.IndexRune(decoded, utf8.RuneError); {
	case bytes.ContainsFunc(decoded, func(r rune) bool { return r < '\t' || r > '\r' && r < ' ' }):
		return 0, message.New("this file holds binary data, not text", "diese Datei enthält Binärdaten statt Text")
	case end < 0 || written:
		return len(decoded), message.Text{}
	case hasZeros:
		return end, message.New("this file is UTF-16, but breaks off or changes its encoding",
			"diese Datei ist UTF-16, bricht aber ab oder wechselt die Kodierung")
	case !utf8.Valid(decoded):
		return end, message.New("this file mixes encodings: it is UTF-8, but the next character is not",
			"diese Datei mischt Kodierungen: Sie ist UTF-8, das nächste Zeichen aber nicht")
	}
	return end, message.New("this file is in none of the encodings UTF-8, UTF-16 and Windows-1252",
		"diese Datei hat keine der Kodierungen UTF-8, UTF-16 und Windows-1252")
}
