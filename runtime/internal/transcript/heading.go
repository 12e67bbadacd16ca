package transcript

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// format is the version of the records that Write writes. Those of format 1 name no revision, and mean the first.
const format = 2

// heading starts a record's first line, and its format ends it. The second line holds a checksum of the rest.
const heading = "# holmgang record, format "

// Format returns that of a record, or 0 for any other script. A number that is too long reads as the highest.
func Format(source *lang.Source) int {
	number, _ := strconv.Atoi(formatDigits(source))
	return number
}

func formatDigits(source *lang.Source) string {
	rest, isRecord := strings.CutPrefix(strings.TrimLeft(source.Text, " \t\n"), heading)
	if !isRecord {
		return ""
	}
	return rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
}

// Identify reports whether a script is a record, and whether that has been edited.
// It fails for a record in a format that this version cannot read.
func Identify(source *lang.Source) (isRecord, edited bool, err error) {
	first, rest, _ := strings.Cut(source.Text, "\n")
	if !strings.HasPrefix(first, heading) {
		return false, false, nil
	}
	if Format(source) > format {
		return true, true, lang.Errorf(lang.Span{Source: source, Start: len(heading), End: len(first)},
			"a newer version of holmgang saved this session, in format %s; this version reads up to format %d",
			"eine neuere Version von holmgang hat diese Sitzung gespeichert, im Format %s; diese Version liest bis Format %d", formatDigits(source), format).
			WithHint(message.New("Update holmgang to play it.", "Aktualisiere holmgang, um sie zu spielen."))
	}
	_, lines, _ := strings.Cut(rest, "\n")
	return true, source.Text != headed(Format(source), lines), nil
}

func headed(format int, lines string) string {
	return fmt.Sprintf("%s%d\n# checksum %08x\n%s", heading, format, crc32.ChecksumIEEE([]byte(lines)), lines)
}
