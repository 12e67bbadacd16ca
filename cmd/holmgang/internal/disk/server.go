package disk

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/recovery"
)

// ServerState is what a killed server needs to come back as it was. It lies in the state folder until the server ends in
// order. It implements live.Recovery.
type ServerState struct {
	Port       uint16         `json:"port"`
	MasterKey  string         `json:"master_key"`
	PlayersKey string         `json:"players_key"`
	Session    recovery.State `json:"session"`

	// path is the file of the first server that was started so, and rank counts those that still ran when this one was.
	path string
	rank int
}

// FindServerState returns the state of a server that was started in the working folder with just these things, which
// must marshal to JSON. It is empty if there is none.
func FindServerState(startedWith ...any) *ServerState {
	s := &ServerState{}
	if path, err := serverStatePath(startedWith); err == nil {
		s.read(path, 0)
	}
	return s
}

// Skip leaves the state to a server that still runs, and makes this the state of the next one that was started alike.
func (s *ServerState) Skip() { s.read(s.path, s.rank+1) }

func (s *ServerState) read(path string, rank int) {
	*s = ServerState{path: path, rank: rank}
	if data, err := os.ReadFile(s.file()); err != nil || json.Unmarshal(data, s) != nil {
		*s = ServerState{path: path, rank: rank}
	}
}

func (s *ServerState) file() string {
	if s.rank == 0 || s.path == "" {
		return s.path
	}
	return fmt.Sprintf("%s.%d", s.path, s.rank)
}

func serverStatePath(startedWith []any) (string, error) {
	folder, _ := os.Getwd()
	start, _ := json.Marshal(append(startedWith, folder))
	return statePath(filepath.Join("tables", fmt.Sprintf("%.16x.json", sha256.Sum256(start))))
}

// Move makes it the state that FindServerState finds for other things.
func (s *ServerState) Move(startedWith ...any) {
	if path, err := serverStatePath(startedWith); err == nil && os.Rename(s.file(), path) == nil {
		s.path, s.rank = path, 0
	}
}

// Recover implements live.Recovery.
func (s *ServerState) Recover() recovery.State { return s.Session }

// Keep implements live.Recovery. It writes only what is news.
func (s *ServerState) Keep(session recovery.State) {
	if !reflect.DeepEqual(session, s.Session) {
		s.Session = session
		_ = s.Save() // the journal goes to the same folder, and warns if that fails
	}
}

// Save writes the state, for its owner alone to read.
func (s *ServerState) Save() error {
	data, _ := json.Marshal(s) // plain data
	if err := appendTo(s.file(), nil); err != nil {
		return err
	}
	return files.Write(s.file(), data)
}

// Remove deletes the saved state.
func (s *ServerState) Remove() { _ = os.Remove(s.file()) }
