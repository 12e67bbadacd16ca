package transcript

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// format is the version of the records that Write writes.
const format = 1

// heading starts a record's first line, and its format ends it. The second line holds a checksum of the rest.
const heading = "# holmgang record, format "

// Identify reports whether a script is a record, and whether that has been edited.
// It fails for a record in a format that this version cannot read.
func Identify(source *lang.Source) (isRecord, edited bool, err error) {
	first, rest, _ := strings.Cut(source.Text, "\n")
	version, isRecord := strings.CutPrefix(first, heading)
	if !isRecord {
		return false, false, nil
	}
	digits := version[:len(version)-len(strings.TrimLeft(version, "0123456789"))]
	// A number that is too long reads as the highest.
	if number, _ := strconv.Atoi(digits); number > format {
		err := lang.Errorf(lang.Span{Source: source, Start: len(heading), End: len(first)},
			"a newer version of holmgang saved this session, in format %s; this version reads up to format %d",
			"eine neuere Version von holmgang hat diese Sitzung gespeichert, im Format %s; diese Version liest bis Format %d", digits, format)
		err.Hint = message.New("Update holmgang to play it.", "Aktualisiere holmgang, um sie zu spielen.")
		return true, true, err
	}
	_, lines, _ := strings.Cut(rest, "\n")
	return true, source.Text != headed(lines), nil
}

func headed(lines string) string {
	return fmt.Sprintf("%s%d\n# checksum %08x\n%s", heading, format, crc32.ChecksumIEEE([]byte(lines)), lines)
}
