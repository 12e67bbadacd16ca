package scripts

import (
	"os"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Loss says why a record must not replace a file unasked. It is zero if nothing that a person wrote would be lost.
func Loss(path string) message.Text {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return message.Text{}
	}
	origin := runtime.Written
	if source, err := runtime.ReadScript(path); err == nil {
		origin, _ = runtime.OriginOf(source)
	}
	switch origin {
	case runtime.Recorded:
		return message.Text{}
	case runtime.Edited:
		return message.New("%s has been edited since it was saved", "%s wurde seit dem Speichern bearbeitet", path)
	default:
		return message.New("%s exists, and this program did not write it", "%s gibt es schon, und dieses Programm hat die Datei nicht geschrieben", path)
	}
}

// Question asks whether to accept a Loss.
func Question(loss message.Text) message.Text {
	return message.New("%s. Replace it? (y/N)", "%s. Ersetzen? (j/N)", loss)
}

// Kept says where the copy of a replaced script is.
func Kept(path, backup string) message.Text {
	return message.New("The earlier %s is kept as %s.", "Die bisherige Fassung von %s bleibt als %s erhalten.", path, backup)
}

// Agrees reports whether an answer is yes, in either language.
func Agrees(answer string) bool {
	switch lang.Fold(answer) {
	case "y", "yes", "j", "ja":
		return true
	}
	return false
}
