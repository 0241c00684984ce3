package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers are the folders, from the top. One imports only itself and those in rows below.
var layers = [][]string{
	{".", "web"}, {"game"}, {"internal/app"}, {"internal/teach"}, {"internal/draw"}, {"internal/search", "internal/files"},
	{"internal/world"}, {"pathfind", "internal/host", "assets"},
}

// onlyFor are the imports that only some files or folders may have.
var onlyFor = map[string][]string{
	"github.com/hajimehoshi/ebiten":  {"game/scene.go", "game/scene_js.go", "game/input.go", "game/paint.go"},
	"os":                             {"internal/host/desktop", "internal/app/cli", "internal/world/oracle", "main.go", "game/scene.go", "game/display_linux.go", "web/serve"},
	"syscall/js":                     {"internal/host", "game/scene_js.go", "game/listen_js.go", "game/document_js.go"},
	"astarlab/internal/host/desktop": {"internal/app/cli"},
	"astarlab/internal/world/oracle": nil,
}

// knowOnlyAWorld are the folders that may not know that there are grids.
var knowOnlyAWorld = []string{"internal/search", "internal/draw/table", "internal/teach/marking", "internal/teach/practice/practice.go", "internal/teach/lesson/figures.go"}

func isUnder(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") })
}

func layerOf(folder string) (row int, layer string) {
	for row, names := range layers {
		if i := slices.IndexFunc(names, func(name string) bool { return isUnder(folder, name) }); i >= 0 {
			return row, names[i]
		}
	}
	return -1, ""
}

func mayImport(file, imported string) bool {
	for prefix, users := range onlyFor {
		if isUnder(imported, prefix) && !isUnder(file, users...) {
			return false
		}
	}
	switch folder, isOwn := strings.CutPrefix(imported, "astarlab/"); {
	case isUnder(file, "pathfind"):
		return !isOwn && !strings.Contains(imported, ".")
	case folder == "internal/world/scene" && isUnder(file, knowOnlyAWorld...):
		return false
	case isOwn:
		from, own := layerOf(path.Dir(file))
		to, other := layerOf(folder)
		return from >= 0 && (own == other || from < to)
	}
	return true
}

func TestImportsPointOneWay(t *testing.T) {
	count := 0
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		name = filepath.ToSlash(name)
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || isUnder(name, "bench", "web/drive") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			count++
			if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(name, imported) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || count < 500 {
		t.Errorf("%d imports were read: %v", count, err)
	}
}
