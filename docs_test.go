package main

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/host"
	"astarlab/internal/teach/lesson"
)

func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, "README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

func blocks(page, language string) (texts []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```$").FindAllStringSubmatch(page, -1) {
		texts = append(texts, match[1])
	}
	return texts
}

// Each page has a folder of its own. There "$ cat FILE" makes the file that it shows, and "$ astarlab …"
// must print what follows it, in which … stands for anything.
func TestTheCommandsThatTheDocsShow(t *testing.T) {
	count := 0
	for path, page := range manual(t) {
		folder := t.TempDir()
		for _, entry := range strings.Split("\n"+strings.Join(blocks(page, "console"), ""), "\n$ ")[1:] {
			line, want, _ := strings.Cut(entry, "\n")
			words := strings.Fields(line)
			if words[0] == "cat" {
				file := filepath.Join(folder, words[1])
				if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(want), 0o600)); err != nil {
					t.Fatal(err)
				}
				continue
			}
			command := exec.CommandContext(t.Context(), words[0], words[1:]...)
			command.Dir = folder
			got, _ := command.CombinedOutput()
			pattern := "(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), "…", ".*") + "$"
			if status := command.ProcessState.ExitCode(); status != 0 && status != 1 || !regexp.MustCompile(pattern).Match(bytes.TrimSpace(got)) {
				t.Errorf("%s: %s ends with status %d, and prints\n%s", path, line, status, got)
			}
			count++
		}
	}
	if count < 15 {
		t.Errorf("only %d commands were found", count)
	}
}

func TestTheLessonThatTheDocsShow(t *testing.T) {
	if _, err := lesson.Read(&host.Memory{}, strings.NewReader(blocks(manual(t)[filepath.Join("docs", "lessons.md")], "text")[0]), "."); err != nil {
		t.Error(err)
	}
}

// anchorsOf are those that GitHub makes of a page's headings.
func anchorsOf(page string) (anchors []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestLinksInTheDocs(t *testing.T) {
	pages := manual(t)
	for path, page := range pages {
		for _, link := range regexp.MustCompile(`\]\(([^)#:]*)#?([^):]*)\)`).FindAllStringSubmatch(page, -1) {
			target := filepath.Join(filepath.Dir(path), cmp.Or(link[1], filepath.Base(path)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if link[2] != "" && !slices.Contains(anchorsOf(pages[target]), link[2]) {
				t.Errorf("%s: %s has no heading %s", path, target, link[2])
			}
		}
	}
}
