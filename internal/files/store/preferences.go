// Package store keeps what outlasts a window, in the user's configuration folder: preferences and autosaves.
package store

import (
	"encoding/json"
	"path/filepath"
	"slices"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
)

// Folder is where things are kept. One with no path keeps nothing.
type Folder struct {
	Host host.Host
	Path string
}

// Preferences are the same for every piece of work.
type Preferences struct {
	Light      bool           `json:"light"`
	Percent    int            `json:"percent,omitempty"` // the size of the interface; 0 is 100
	Recent     []string       `json:"recent,omitempty"`
	BestScores map[string]int `json:"best-scores,omitempty"` // in percent, by kind of exercise
	Site       string         `json:"site,omitempty"`        // the address that the desktop makes links on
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
	if f.Path != "" {
		_ = json.Unmarshal(safefile.Head(f.Host, filepath.Join(f.Path, preferencesFile), safefile.MaxBytes), &p)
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
	if f.Path == "" {
		return nil
	}
	path := filepath.Join(f.Path, name)
	err := f.Host.MakeFolder(filepath.Dir(path))
	if err != nil {
		return err
	}
	return safefile.Write(f.Host, path, data)
}
