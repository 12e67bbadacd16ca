package runtime

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// recordFormat is the version of the scripts that Record writes.
const recordFormat = 1

// recordHeading starts a record's first line, and its format ends it. The second line holds a checksum of the rest.
const recordHeading = "# holmgang record, format "

// Origin says who wrote a script.
type Origin int

// The origins.
const (
	// Written is any script but a record.
	Written Origin = iota
	// Recorded is a record as Session.Record returned it.
	Recorded
	// Edited is a record that was changed afterwards.
	Edited
)

// OriginOf tells who wrote a script. It is an error if that was a newer version, in a format that this one cannot read.
func OriginOf(source *lang.Source) (Origin, error) {
	heading, rest, _ := strings.Cut(source.Text, "\n")
	format, isRecord := strings.CutPrefix(heading, recordHeading)
	if !isRecord {
		return Written, nil
	}
	digits := format[:len(format)-len(strings.TrimLeft(format, "0123456789"))]
	// A number that is too long reads as the highest.
	if number, _ := strconv.Atoi(digits); number > recordFormat {
		err := fault(lang.Span{Source: source, Start: len(recordHeading), End: len(heading)},
			"a newer version of holmgang saved this session, in format %s; this version reads up to format %d",
			"eine neuere Version von holmgang hat diese Sitzung gespeichert, im Format %s; diese Version liest bis Format %d", digits, recordFormat)
		err.Hint = message.New("Update holmgang to play it.", "Aktualisiere holmgang, um sie zu spielen.")
		return Edited, err
	}
	if _, body, _ := strings.Cut(rest, "\n"); source.Text != headed(body) {
		return Edited, nil
	}
	return Recorded, nil
}

// headed puts a record's heading before its lines.
func headed(body string) string {
	return fmt.Sprintf("%s%d\n# checksum %08x\n%s", recordHeading, recordFormat, crc32.ChecksumIEEE([]byte(body)), body)
}
