package pathfind_test

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// withoutExample were released with none of their own. The list takes no more.
var withoutExample = strings.Fields(`
	CheckSize Find NewSearcher ParseGrid Point.Step Point.Toward Result.Found Ties.Compare GraphResult.Found
	GraphSearch.Begin GraphSearch.Open GraphSearch.Peek GraphSearch.Result GraphSearch.Score GraphSearch.Step GraphSearch.Successors
	Grid.AppendRow Grid.At Grid.Clone Grid.Contains Grid.CostRange Grid.Height Grid.Set Grid.Width
	Options.Bound Options.CanOverestimate Options.Check Options.CheckForGraph Options.Compare Options.Exhaustive Options.Resolved
	Searcher.Begin Searcher.Expand Searcher.ExpandNode Searcher.Find Searcher.Observe Searcher.Open Searcher.PathCost
	Searcher.Peek Searcher.Reset Searcher.Result Searcher.Score Searcher.Successors`)

func TestEachFunctionAndMethodHasAnExample(t *testing.T) {
	paths, err := filepath.Glob("*.go")
	must(t, err)
	set := token.NewFileSet()
	var files []*ast.File
	for _, path := range paths {
		file, err := parser.ParseFile(set, path, nil, parser.ParseComments)
		must(t, err)
		files = append(files, file)
	}
	library, err := doc.NewFromFiles(set, files, "astarlab/pathfind")
	must(t, err)
	functions := library.Funcs
	for _, typ := range library.Types {
		functions = slices.Concat(functions, typ.Funcs, typ.Methods)
	}
	for _, f := range functions {
		receiver, _, _ := strings.Cut(strings.TrimPrefix(f.Recv, "*"), "[")
		name := strings.TrimPrefix(receiver+"."+f.Name, ".")
		isRun := slices.ContainsFunc(f.Examples, func(e *doc.Example) bool { return e.Output != "" })
		isStandard := slices.Contains([]string{"String", "Error", "MarshalText", "UnmarshalText"}, f.Name)
		if !isRun && !isStandard && !slices.Contains(withoutExample, name) {
			t.Errorf("%s has no example with an output", name)
		}
	}
	if len(functions) < len(withoutExample) {
		t.Errorf("only %d functions were found", len(functions))
	}
}

func TestTheManualsGameLoopIsTheExample(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		must(t, err)
		return strings.ReplaceAll(string(text), "\r", "")
	}
	_, body, _ := strings.Cut(strings.ReplaceAll(read("example_loop_test.go"), "\n\t", "\n"), "func Example_gameLoop() {\n")
	if block := "```go\n" + strings.TrimSuffix(body, "}\n") + "```"; body == "" || !strings.Contains(read("../docs/library.md"), block) {
		t.Errorf("docs/library.md does not show\n%s", block)
	}
}
