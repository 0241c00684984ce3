package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/host"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
)

// End is the step of a page that shows the whole run.
const End = math.MaxInt

// builder makes pages. A page keeps the map and the searches of the one before, unless it has its own.
type builder struct {
	host        host.Host
	folder      string
	bare, scene scene.Scene // before and after the searches were set
	hasMap      bool
}

func (b *builder) build(items []item) (page Page, err error) {
	page.Title = items[0].text
	if page.Scene, err = b.setBoard(items); err != nil {
		return page, err
	}
	var f figures
	for _, options := range page.Scene.Boards() {
		run, err := timeline.Record(page.Scene.WithBoards(options).World())
		if err != nil {
			return page, items[0].errorf("--%v", err)
		}
		run.FinishBoth()
		f.runs = append(f.runs, run)
	}
	for _, it := range items {
		if err := page.set(it); err != nil {
			return page, it.errorf("%v", err)
		}
	}
	f.step = page.Step
	for _, it := range items {
		if err := page.write(it, f); err != nil {
			return page, it.errorf("%v", err)
		}
	}
	if (page.Question == "") != (page.Answer == "") {
		return page, items[0].errorf("this page needs both a question and an answer, or neither")
	}
	return page, nil
}

func (b *builder) setBoard(items []item) (scene.Scene, error) {
	if i := slices.IndexFunc(items, func(it item) bool { return it.key == "map" }); i >= 0 {
		file, err := b.readMap(items[i])
		if err != nil {
			return scene.Scene{}, items[i].errorf("in the map: %v", err)
		}
		b.bare, b.scene, b.hasMap = file.Scene, mapgen.WithEnds(file.Scene), true
	}
	if !b.hasMap {
		return b.bare, items[0].errorf(`the first page needs a "map:"`)
	}
	boards := 0
	for _, it := range items {
		if it.key != "search" {
			continue
		}
		s, err := withFlags(b.bare.WithBoards(b.bare.Options), it.text)
		boards++
		switch {
		case err != nil:
			return s, it.errorf("%v", err)
		case boards > scene.MaxBoards:
			return s, it.errorf("a page has at most %d searches", scene.MaxBoards)
		case boards == 1:
			b.scene = mapgen.WithEnds(s)
		default:
			b.scene.Rivals = append(b.scene.Rivals, s.Options)
		}
	}
	return b.scene, nil
}

func (b *builder) readMap(it item) (mapfile.File, error) {
	switch {
	case it.text == "":
		// Lessons of version 1 name cells with the indentation of a drawn maze counted in.
		return mapfile.ReadIn(b.host, ".", strings.NewReader(strings.Join(it.more, "\n")), mapfile.Hints{Hints: textgrid.Hints{KeepsIndent: true}})
	case filepath.IsAbs(it.text):
		return mapfile.Open(b.host, it.text, mapfile.Hints{})
	}
	return mapfile.Open(b.host, filepath.Join(b.folder, filepath.FromSlash(it.text)), mapfile.Hints{})
}

// withFlags reads settings as the command line does.
func withFlags(s scene.Scene, flags string) (scene.Scene, error) {
	var settings scene.Settings
	parser, err := kong.New(&settings, kong.NoDefaultHelp(), kong.Writers(io.Discard, io.Discard))
	if err == nil {
		_, err = parser.Parse(strings.Fields(flags))
	}
	if err != nil {
		return s, err
	}
	return settings.ApplyTyped(s)
}

// set takes a directive that says how the board is shown.
func (p *Page) set(it item) (err error) {
	switch value := strings.ToLower(it.text); it.key {
	case "step":
		if p.Step, err = strconv.Atoi(value); value == "end" {
			p.Step, err = End, nil
		} else if err != nil || p.Step < 0 {
			err = fmt.Errorf("a step is a whole number, or end, not %q", it.text)
		}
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
	}
	return err
}

// write takes an item that holds text, and fills in its figures.
func (p *Page) write(it item, f figures) error {
	if !slices.Contains([]string{"", "#", "question", "answer", "expect"}, it.key) {
		return nil
	}
	text, err := f.fill(it.joined())
	switch it.key {
	case "question":
		p.Question = strings.TrimSpace(p.Question + " " + text)
	case "answer":
		p.Answer = strings.TrimSpace(p.Answer + " " + text)
	case "expect":
		err = cmp.Or(err, expect(text))
	default:
		p.Paragraphs = append(p.Paragraphs, text)
	}
	return err
}

// expect checks a claim such as "27 < 180".
func expect(claim string) error {
	parts := strings.Fields(claim)
	if len(parts) != 3 || !slices.Contains([]string{"<", "=", ">"}, parts[1]) {
		return errors.New("expect takes two figures with <, = or > between them, and spaces around that")
	}
	plain := strings.NewReplacer(",", "", "%", "", "−", "-")
	left, errLeft := strconv.ParseFloat(plain.Replace(parts[0]), 64)
	right, errRight := strconv.ParseFloat(plain.Replace(parts[2]), 64)
	if errLeft != nil || errRight != nil || "<=>"[cmp.Compare(left, right)+1] != parts[1][0] {
		return fmt.Errorf("the page expects %s, which is not so", claim)
	}
	return nil
}
