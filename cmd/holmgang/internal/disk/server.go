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

// ServerState is what a killed server needs to come back as it was. It lies in the state folder until the server ends in
// order. It implements live.Recovery and journal.Store, as which it notes the journal that is being written.
type ServerState struct {
	Journals `json:"-"`

	Port       uint16 `json:"port"`
	MasterKey  string `json:"master_key"`
	PlayersKey string `json:"players_key"`
	Journal    string `json:"journal"`
	// Pending are lines that follow those of the journal.
	Pending []string `json:"pending,omitempty"`

	path string
}

// FindServerState returns the state of a server that was started in the working folder with just these things, which
// must marshal to JSON. It is empty if there is none.
func FindServerState(startedWith ...any) *ServerState {
	folder, _ := os.Getwd()
	start, _ := json.Marshal(append(startedWith, folder))
	path, err := statePath(filepath.Join("tables", fmt.Sprintf("%.16x.json", sha256.Sum256(start))))
	if err != nil {
		return &ServerState{}
	}
	s := &ServerState{path: path}
	if data, err := os.ReadFile(path); err != nil || json.Unmarshal(data, s) != nil {
		s.Reset()
	}
	return s
}

// Reset empties the state.
func (s *ServerState) Reset() { *s = ServerState{path: s.path} }

// Recover implements live.Recovery.
func (s *ServerState) Recover() (age int, pending []string) {
	return 1 + slices.IndexFunc(journal.Resumable(s), func(file journal.File) bool { return file.Path == s.Journal }), s.Pending
}

// SetPending implements live.Recovery.
func (s *ServerState) SetPending(lines []string) {
	if !slices.Equal(lines, s.Pending) {
		s.Pending = lines
		_ = s.Save() // the journal goes to the same folder, and warns if that fails
	}
}

// Append implements journal.Store. It drops the pending lines first, so that none is ever played twice.
func (s *ServerState) Append(path string, data []byte) error {
	s.SetPending(nil)
	if err := s.Journals.Append(path, data); err != nil || path == s.Journal {
		return err
	}
	s.Journal = path
	return s.Save()
}

// Save writes the state, for its owner alone to read.
func (s *ServerState) Save() error {
	data, _ := json.Marshal(s) // plain data
	if err := appendTo(s.path, nil); err != nil {
		return err
	}
	return files.Write(s.path, data)
}

// Remove deletes the saved state.
func (s *ServerState) Remove() { _ = os.Remove(s.path) }
