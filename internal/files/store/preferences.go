// Package store keeps what outlasts a window, in the user's configuration folder: preferences and autosaves.
package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"astarlab/internal/files/safefile"
)

// Folder is where things are kept. The empty one keeps nothing.
type Folder string

// UserFolder returns the folder of the person who runs the program.
func UserFolder() (Folder, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return Folder(filepath.Join(config, "astarlab")), nil
}

// Preferences are the same for every piece of work.
type Preferences struct {
	Light      bool           `json:"light"`
	Percent    int            `json:"percent,omitempty"` // the size of the interface; 0 is 100
	Recent     []string       `json:"recent,omitempty"`
	BestScores map[string]int `json:"best-scores,omitempty"` // in percent, by kind of exercise
}

// AddRecent puts a path first among the recent files.
func (p *Preferences) AddRecent(path string) {
	const most = 8
	others := slices.DeleteFunc(slices.Clone(p.Recent), func(other string) bool { return other == path })
	p.Recent = append([]string{path}, others[:min(len(others), most-1)]...)
}

const preferencesFile = "preferences.json"

// Preferences returns the defaults for what is missing or damaged.
func (f Folder) Preferences() (p Preferences) {
	if data, err := os.ReadFile(filepath.Join(string(f), preferencesFile)); err == nil && f != "" {
		_ = json.Unmarshal(data, &p)
	}
	return p
}

// Change edits the preferences as they are on the disk, so that what another window changed is kept.
func (f Folder) Change(edit func(*Preferences)) error {
	p := f.Preferences()
	edit(&p)
	data, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	return f.write(preferencesFile, data)
}

func (f Folder) write(name string, data []byte) error {
	if f == "" {
		return nil
	}
	path := filepath.Join(string(f), name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return safefile.Write(path, data)
}
