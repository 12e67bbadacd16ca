package disk

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
)

// Ticket is what a server needs to come back as it was. It lies in the state folder until the server ends in order.
// As a journal.Store it notes which journal is being written.
type Ticket struct {
	Journals `json:"-"`

	Port       uint16 `json:"port"`
	MasterKey  string `json:"master_key"`
	PlayersKey string `json:"players_key"`
	Journal    string `json:"journal"`

	path string
}

// FindTicket returns the ticket of a server that was started in the working folder with just these things, which
// must marshal to JSON. It is blank if there is none.
func FindTicket(startedWith ...any) *Ticket {
	folder, _ := os.Getwd()
	start, _ := json.Marshal(append(startedWith, folder))
	ticket := &Ticket{}
	path, err := statePath(filepath.Join("tables", fmt.Sprintf("%.16x.json", sha256.Sum256(start))))
	if err != nil {
		return ticket
	}
	if data, err := os.ReadFile(path); err != nil || json.Unmarshal(data, ticket) != nil {
		ticket = &Ticket{}
	}
	ticket.path = path
	return ticket
}

// Blank forgets what a ticket held.
func (t *Ticket) Blank() { *t = Ticket{path: t.path} }

// Age returns that of the ticket's journal, as repl.Resume takes it, or 0 if it has none.
func (t *Ticket) Age() int {
	return 1 + slices.IndexFunc(journal.Resumable(t), func(file journal.File) bool { return file.Path == t.Journal })
}

// Append implements journal.Store.
func (t *Ticket) Append(path string, data []byte) error {
	if err := t.Journals.Append(path, data); err != nil || path == t.Journal {
		return err
	}
	t.Journal = path
	return t.Save()
}

// Save writes the ticket, for its owner alone to read.
func (t *Ticket) Save() error {
	data, _ := json.Marshal(t) // plain data
	if err := appendTo(t.path, nil); err != nil {
		return err
	}
	return files.Write(t.path, data)
}

// Remove deletes the ticket.
func (t *Ticket) Remove() { _ = os.Remove(t.path) }
