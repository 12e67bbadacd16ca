package journal

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// Journal is a journal as it was found in a Store.
type Journal struct {
	File
	// Earlier says how to resume the session before this one, if there is one.
	Earlier message.Text
	store   Store
	header  header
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

// Open reads the latest journal for an age of 1, the one before it for 2. It warns of empty ones that it passes over.
func Open(store Store, age int, warn func(message.Text)) (*Journal, error) {
	all := store.List()
	files := slices.DeleteFunc(slices.Clone(all), File.isEmpty)
	found := 1 <= age && age <= len(files)
	for _, file := range all {
		if file.isEmpty() && (!found || !file.Modified.Before(files[age-1].Modified)) {
			warn(message.New("Warning: the journal %s is empty, so its session is lost.", "Warnung: Das Journal %s ist leer, seine Sitzung ist also verloren.", file.Path))
		}
	}
	if len(files) == 0 {
		return nil, message.New("there is no session to resume", "es gibt keine Sitzung, die sich fortsetzen ließe")
	}
	if !found {
		return nil, message.New("the sessions to resume are numbered 1 to %d", "die Sitzungen zum Fortsetzen haben die Nummern 1 bis %d", len(files))
	}
	j := &Journal{File: files[age-1], store: store}
	if age < len(files) {
		j.Earlier = message.New("`holmgang --resume=%d` takes the one before.", "`holmgang --resume=%d` nimmt die davor.", age+1)
	}
	if problem := j.read(); !problem.IsZero() {
		return nil, &lang.Error{Message: problem, Hint: j.Earlier}
	}
	return j, nil
}

// read reads all that can be read. It has a problem only if there is nothing to begin with.
func (j *Journal) read() (problem message.Text) {
	data, err := j.store.Read(j.Path)
	if err != nil {
		return message.New("%s cannot be read: %v", "%s lässt sich nicht lesen: %v", j.Path, err)
	}
	opened, number := false, 0
	for text := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		number++
		if len(bytes.TrimSpace(text)) == 0 {
			continue
		}
		if !opened && json.Unmarshal(text, &j.header) == nil && j.header.Format > 0 {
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
		return message.New("line 1 of the journal %s is damaged; it held the seed, so this session cannot be resumed. %s",
			"Zeile 1 des Journals %s ist beschädigt; sie enthielt den Startwert, darum lässt sich diese Sitzung nicht fortsetzen. %s", j.Path, j.listUnplayed(0))
	case j.header.Format > format:
		return message.New("a newer version of holmgang played this session; update to resume it",
			"eine neuere Version von holmgang hat diese Sitzung gespielt; aktualisiere, um sie fortzusetzen")
	}
	j.verify()
	for i := 0; j.header.Format == 1 && i < len(j.notes); i++ {
		for k := range j.notes[i].Lines {
			line := &j.notes[i].Lines[k]
			line.Revision, line.Legacy = 1, true
		}
	}
	return message.Text{}
}

// verify follows the checksums. They show a note that was altered or removed, and that damaged lines held no note.
func (j *Journal) verify() {
	var verified []storedNote
	sum, intact := checksum("", j.header), 0
	for _, next := range j.notes {
		if next.damaged {
			verified = append(verified, next)
			continue
		}
		bare := next.note
		bare.Sum = ""
		switch follows := next.Sum == checksum(sum, bare); {
		case follows && intact < len(verified):
			next.warning = message.New("Warning: line %d of the journal %s is no part of the session, and is passed over. Nothing is lost.",
				"Warnung: Zeile %d des Journals %s gehört nicht zur Sitzung und wird übergangen. Nichts ist verloren.", verified[intact].number, j.Path)
			verified = verified[:intact]
		case !follows && next.Sum != "":
			next.warning = message.New("Warning: line %d of the journal %s is not as it was written, or the line before it is altered or lost. Check `history`.",
				"Warnung: Zeile %d des Journals %s ist nicht mehr, wie sie geschrieben wurde, oder die Zeile davor ist verändert oder verloren. Prüfe den `verlauf`.",
				next.number, j.Path)
		}
		verified = append(verified, next)
		sum, intact = next.Sum, len(verified)
	}
	j.notes = verified
}

// damage says what is lost with a damaged note.
func (j *Journal) damage(index int) message.Text {
	number, after := j.notes[index].number, len(j.notes)-index-1
	if after == 0 {
		return message.New("Warning: line %d of the journal %s, its last, is damaged or cut off, so the last change of the session is lost. %s",
			"Warnung: Zeile %d des Journals %s, die letzte, ist beschädigt oder abgeschnitten; die letzte Änderung der Sitzung ist darum verloren. %s",
			number, j.Path, j.listUnplayed(index))
	}
	return message.New("Warning: line %d of the journal %s is damaged, so the last %d changes of the session are lost until it is mended. %s",
		"Warnung: Zeile %d des Journals %s ist beschädigt; bis sie repariert ist, sind die letzten %d Änderungen der Sitzung verloren. %s",
		number, j.Path, after+1, j.listUnplayed(index))
}

// unplayable says what is missing because a note no longer plays.
func (j *Journal) unplayable(index int) message.Text {
	return message.New("The rest of the session cannot be played, from line %d of the journal %s. Mend that, quit, and resume again to have it all. %s",
		"Der Rest der Sitzung lässt sich nicht spielen, ab Zeile %d des Journals %s. Behebe das, beende und setze erneut fort, um alles zu haben. %s",
		j.notes[index].number, j.Path, j.listUnplayed(index))
}

// listUnplayed lists what can still be read of the notes from an index on.
func (j *Journal) listUnplayed(index int) message.Text {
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
		return message.Verbatim(history.Brief(n.Cause))
	default:
		return message.Verbatim(history.Brief(n.Lines[0].Text))
	}
}
