package repl

import (
	"bytes"
	"encoding/json"
	"os"

	"github.com/holmgang/holmgang/lang/message"
)

// storedJournal is a journal as it was found in its file.
type storedJournal struct {
	path    string
	opening opening
	notes   []storedNote
}

// storedNote is a note or, if damaged, a line of the file that is none.
type storedNote struct {
	note
	number  int
	damaged bool
	// warning is about a flaw here or just before, after which the session can still go on.
	warning message.Text
}

// readJournal reads all that can be read. It has a problem only if there is nothing to begin with.
func readJournal(path string) (_ *storedJournal, problem message.Text) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, message.New("%s cannot be read: %v", "%s lässt sich nicht lesen: %v", path, err)
	}
	j, opened := &storedJournal{path: path}, false
	number := 0
	for text := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		if number++; len(bytes.TrimSpace(text)) == 0 {
			continue
		}
		if !opened && json.Unmarshal(text, &j.opening) == nil && j.opening.Format > 0 {
			opened = true
			continue
		}
		next := storedNote{number: number}
		if json.Unmarshal(text, &next.note) != nil || next.Move == 0 && next.Cause == "" && len(next.Lines) == 0 {
			next = storedNote{number: number, damaged: true}
		}
		j.notes = append(j.notes, next)
	}
	switch {
	case !opened:
		return nil, message.New("line 1 of the journal %s is damaged; it held the seed, so this session cannot be resumed. %s",
			"Zeile 1 des Journals %s ist beschädigt; sie enthielt den Startwert, darum lässt sich diese Sitzung nicht fortsetzen. %s", path, j.remains(0))
	case j.opening.Format > journalFormat:
		return nil, message.New("a newer version of holmgang played this session; update to resume it",
			"eine neuere Version von holmgang hat diese Sitzung gespielt; aktualisiere, um sie fortzusetzen")
	}
	j.verify()
	return j, message.Text{}
}

// verify follows the checksums. They show a note that was altered or removed, and that damaged lines held no note.
func (j *storedJournal) verify() {
	var verified []storedNote
	sum, sound := checksum("", j.opening), 0
	for _, next := range j.notes {
		if next.damaged {
			verified = append(verified, next)
			continue
		}
		bare := next.note
		bare.Sum = ""
		switch follows := next.Sum == checksum(sum, bare); {
		case follows && sound < len(verified):
			next.warning = message.New("Warning: line %d of the journal %s is no part of the session, and is passed over. Nothing is lost.",
				"Warnung: Zeile %d des Journals %s gehört nicht zur Sitzung und wird übergangen. Nichts ist verloren.", verified[sound].number, j.path)
			verified = verified[:sound]
		case !follows && next.Sum != "":
			next.warning = message.New("Warning: line %d of the journal %s is not as it was written, or the line before it is altered or lost. Check `history`.",
				"Warnung: Zeile %d des Journals %s ist nicht mehr, wie sie geschrieben wurde, oder die Zeile davor ist verändert oder verloren. Prüfe den `verlauf`.",
				next.number, j.path)
		}
		verified = append(verified, next)
		sum, sound = next.Sum, len(verified)
	}
	j.notes = verified
}

// damage says what is lost with a damaged note.
func (j *storedJournal) damage(index int) message.Text {
	number, after := j.notes[index].number, len(j.notes)-index-1
	if after == 0 {
		return message.New("Warning: line %d of the journal %s, its last, is damaged or cut off, so the last change of the session is lost. %s",
			"Warnung: Zeile %d des Journals %s, die letzte, ist beschädigt oder abgeschnitten; die letzte Änderung der Sitzung ist darum verloren. %s",
			number, j.path, j.remains(index))
	}
	return message.New("Warning: line %d of the journal %s is damaged, so the last %d changes of the session are lost until it is mended. %s",
		"Warnung: Zeile %d des Journals %s ist beschädigt; bis sie repariert ist, sind die letzten %d Änderungen der Sitzung verloren. %s",
		number, j.path, after+1, j.remains(index))
}

// unplayable says what is missing because a note no longer plays.
func (j *storedJournal) unplayable(index int) message.Text {
	return message.New("The rest of the session cannot be played, from line %d of the journal %s. Mend that, quit, and resume again to have it all. %s",
		"Der Rest der Sitzung lässt sich nicht spielen, ab Zeile %d des Journals %s. Behebe das, beende und setze erneut fort, um alles zu haben. %s",
		j.notes[index].number, j.path, j.remains(index))
}

// remains lists what can still be read of the notes from an index on.
func (j *storedJournal) remains(index int) message.Text {
	const mostListed = 20
	lines := []message.Text{message.New("The file stays as it is. These of its lines are not played:",
		"Die Datei bleibt, wie sie ist. Diese ihrer Zeilen werden nicht gespielt:")}
	for i, lost := range j.notes[index:] {
		if i == mostListed {
			lines = append(lines, message.New("  … up to line %d", "  … bis Zeile %d", j.notes[len(j.notes)-1].number))
			break
		}
		lines = append(lines, message.New("  %d: %s", "  %d: %s", lost.number, lost.summary()))
	}
	if len(lines) == 1 {
		return message.New("The file stays as it is.", "Die Datei bleibt, wie sie ist.")
	}
	return message.Join(lines, message.Verbatim("\n"))
}

func (n storedNote) summary() message.Text {
	switch {
	case n.damaged:
		return message.New("(unreadable)", "(unlesbar)")
	case n.Move < 0:
		return message.New("undo %d", "zurück %d", -n.Move)
	case n.Move > 0:
		return message.New("redo %d", "wiederherstellen %d", n.Move)
	case n.Cause != "":
		return message.Verbatim(brief(n.Cause))
	default:
		return message.Verbatim(brief(n.Lines[0].Text))
	}
}
