package lesson

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/host"
	"astarlab/internal/search/timeline"
)

// End is the step of a page that shows the whole run.
const End = math.MaxInt

// builder makes pages. A page keeps the map and the searches of the one before, unless it has its own.
type builder struct {
	Faults
	board
	host    host.Host
	folder  string
	version int
}

func (b *builder) build(items []item) Page {
	page := Page{Title: items[0].text}
	page.KeepsBoard = b.setBoard(items)
	page.Scene = b.scene
	for _, it := range items {
		b.add(it.line, page.set(it))
	}
	f := figures{Faults: &b.Faults, runs: b.runs, step: page.Step, version: b.version}
	if games := withKey(items, "game"); page.Game != NoGame && b.runs[0] != nil {
		var err error
		f.ofGame, err = gameFigures(page.Game, page.Scene)
		b.refuse(games[len(games)-1].line, err)
	}
	f.isGameUnknown = len(withKey(items, "game")) > 0 && f.ofGame == nil
	for _, it := range items {
		page.write(it, f)
	}
	b.checkWhole(&page, items)
	return page
}

// checkWhole looks for what no line shows alone.
func (b *builder) checkWhole(page *Page, items []item) {
	if page.Question != "" && page.Answer == "" {
		b.fail(withKey(items, "question")[0].line, `this question has no "answer:" on its page`)
	}
	if page.Question == "" && page.Answer != "" {
		b.fail(withKey(items, "answer")[0].line, `this answer has no "question:" on its page`)
	}
	if placeholder.MatchString(page.Title) {
		b.warn(items[0].line, "a figure in a title is not filled in")
	}
	for _, key := range []string{"map", "step", "by", "play", "overlay", "show", "game"} {
		if all := withKey(items, key); len(all) > 1 {
			b.warn(all[1].line, fmt.Sprintf(`a page has one "%s:", and line %d has given it: is a ## missing?`, key, all[0].line))
		}
	}
	goesAsFar := func(run *timeline.Run) bool { return run == nil || run.Last() >= page.Step }
	if steps := withKey(items, "step"); page.Step != End && !slices.ContainsFunc(b.runs, goesAsFar) {
		b.warn(steps[len(steps)-1].line, fmt.Sprintf("the run is over before step %d, so the page shows its end", page.Step))
	}
}

// set takes a directive that says how the board is shown.
func (p *Page) set(it item) (err error) {
	switch value := strings.ToLower(it.text); it.key {
	case "step":
		p.Step, err = parseStep(it.text)
	case "by":
		p.ByLine = value == "line"
		if !p.ByLine && value != "cell" {
			err = fmt.Errorf("a step goes by line or by cell, not by %q", it.text)
		}
	case "play":
		if p.Rate, err = strconv.ParseFloat(value, 64); err != nil || !(p.Rate >= 1 && p.Rate <= 1e9) {
			err = fmt.Errorf("play takes steps a second, from 1 up, not %q", it.text)
		}
	case "overlay":
		err = p.Overlay.UnmarshalText([]byte(value))
	case "show":
		p.Show, err = oneOf(value, TreeView, HeapView)
	case "game":
		p.Game, err = oneOf(value, AgentGame, CrowdGame, FogGame, RangeGame)
	}
	return err
}

// parseStep gives End with its error, where the most figures are known.
func parseStep(text string) (int, error) {
	step, err := strconv.Atoi(text)
	switch {
	case strings.EqualFold(text, "end"):
		return End, nil
	case err != nil || step < 0:
		return End, fmt.Errorf("a step is a whole number, or end, not %q", text)
	}
	return step, nil
}

func oneOf[T ~string](value string, choices ...T) (T, error) {
	var names []string
	for _, choice := range choices {
		if string(choice) == value {
			return choice, nil
		}
		names = append(names, string(choice))
	}
	return "", fmt.Errorf("%.40q is not one of %s", value, strings.Join(names, ", "))
}

// write takes an item that holds text, and fills in its figures.
func (p *Page) write(it item, f figures) {
	if !slices.Contains([]string{"", "#", "question", "answer", "expect"}, it.key) {
		return
	}
	text, isWhole := f.fill(it)
	switch it.key {
	case "question":
		p.Question = strings.TrimSpace(p.Question + " " + text)
	case "answer":
		p.Answer = strings.TrimSpace(p.Answer + " " + text)
	case "expect":
		p.Expects++
		f.add(it.line, expect(text, isWhole, f.version))
	case "#":
		f.warn(it.line, "this is taken for text: a page begins with ##")
		fallthrough
	default:
		p.Paragraphs = append(p.Paragraphs, text)
	}
}
