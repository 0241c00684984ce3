package store

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"astarlab/internal/mapfile"
	"astarlab/internal/scene"
)

// Each piece of unsaved work has a slot that only its own window writes, so two windows never collide.
// Work with no unsaved changes has nothing to lose, and shares one slot.
const (
	autosaves = "autosave"
	savedSlot = "saved.json"
	mostSlots = 30
)

// NewSlot returns the name of a slot that no other window has.
func NewSlot() string { return strings.ToLower(rand.Text()[:12]) + ".json" }

// Keep writes an autosave, and drops the oldest beyond the last 30.
func (f Folder) Keep(slot string, s scene.Scene, source mapfile.Source) error {
	data, err := mapfile.EncodeScene(s, &source)
	if err != nil || f == "" {
		return err
	}
	if source.Unsaved {
		err = f.write(filepath.Join(autosaves, slot), data)
	} else if err = f.write(filepath.Join(autosaves, savedSlot), data); err == nil {
		_ = os.Remove(filepath.Join(string(f), autosaves, slot)) // there may be none
	}
	all := f.Autosaves()
	for _, old := range all[min(len(all), mostSlots):] {
		_ = os.Remove(old.Path) // another window may have been quicker
	}
	return err
}

// Autosave is a scene file that was written unasked.
type Autosave struct {
	Path    string
	Written time.Time
	Unsaved bool
}

// Autosaves returns all that there are, the newest first.
func (f Folder) Autosaves() (all []Autosave) {
	if f == "" {
		return nil
	}
	folder := filepath.Join(string(f), autosaves)
	entries, _ := os.ReadDir(folder) // there is none before the first edit
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && info.Size() > 0 && filepath.Ext(entry.Name()) == ".json" {
			all = append(all, Autosave{filepath.Join(folder, entry.Name()), info.ModTime(), entry.Name() != savedSlot})
		}
	}
	slices.SortFunc(all, func(a, b Autosave) int { return b.Written.Compare(a.Written) })
	return all
}
