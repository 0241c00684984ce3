package picture

import (
	"bytes"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"astarlab/internal/draw"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

var (
	worked = scene.MustParse("...G.\n.###.\n.S.#.\n.#...").WithBoards(pathfind.Options{Ties: pathfind.FIFO})
	style  = Style{CellSize: 40, Theme: &draw.Dark}
)

// cells reads the first board of a picture by the colour near the corner of each cell.
func cellsOf(picture image.Image) string {
	letters := map[draw.Colour]string{
		draw.FloorColour: ".", draw.WallColour: "#", draw.StartColour: "S", draw.GoalColour: "G",
		draw.OpenColour: "o", draw.ClosedColour: "c", draw.CurrentColour: "!", draw.PathColour: "*",
	}
	ruler, text := draw.RulerRoom(worked), ""
	for y := range 4 {
		for x := range 5 {
			at := picture.At(int(margin+ruler.X)+40*x+6, int(margin+titleHeight+ruler.Y)+40*y+6)
			text += letters[color.NRGBAModel.Convert(at).(draw.Colour)]
		}
		text += "/"
	}
	return text
}

const atTheEnd = "***G./*###./*Sc#./o#cco/"

func TestAStepLooksLikeTheBoard(t *testing.T) {
	for step, want := range map[int]string{0: "...G./.###./.S.#./.#.../", 3: "...G./o###./!Sc#./o#o../", LastStep: atTheEnd} {
		drawn, err := Step(worked, step, style)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(drawn.Data))
		if err != nil || cellsOf(picture) != want {
			t.Errorf("step %d shows %s, %v", step, cellsOf(picture), err)
		}
	}
}

func TestAGIFShowsEachStepAndThenTheWalk(t *testing.T) {
	drawn, err := Animation(worked, style)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(drawn.Data))
	if err != nil || len(film.Image) < 18+10 || drawn.Note != "" {
		t.Fatal(len(film.Image), drawn.Note, err)
	}
	screen := image.NewRGBA(film.Image[0].Rect)
	for _, frame := range film.Image[:18] {
		imagedraw.Draw(screen, frame.Rect, frame, frame.Rect.Min, imagedraw.Over)
	}
	if got := cellsOf(screen); got != atTheEnd {
		t.Error(got)
	}
}

func TestALongRunIsThinnedAndSaysSo(t *testing.T) {
	few := Style{Most: 5, Theme: &draw.Light}
	sheet, sheetErr := Sheet(worked, few)
	film, filmErr := Animation(worked.WithBoards(algorithm.Family(pathfind.Options{})...), few)
	if sheet.Note != "thinned to 5 of 12 panels" || !strings.HasPrefix(film.Note, "thinned to 5 frames") {
		t.Error(sheet.Note, film.Note, sheetErr, filmErr)
	}
	if _, err := Step(scene.MustParse("S"+strings.Repeat(".", 300)+"G"), 0, Style{CellSize: 512, Theme: &draw.Dark}); err == nil {
		t.Error("a picture 150,000 pixels wide was drawn")
	}
}

func TestAGraphHasTheColoursOfAGrid(t *testing.T) {
	s := scene.OfGraph(oracle.Graph("S>A:1 S>B:2 S>C:9 A>G:9 B>G:1 G>D:1"))
	v := newPage(s, Style{Theme: &draw.Dark}, draw.Vec{X: 2048, Y: 1400}, comfortableCell).view(draw.Vec{X: margin, Y: margin + titleHeight})
	for step, want := range map[int]map[string]draw.Colour{
		2:        {"S": draw.StartColour, "A": draw.CurrentColour, "B": draw.OpenColour, "D": draw.White},
		LastStep: {"A": draw.ClosedColour, "B": draw.PathColour, "C": draw.OpenColour, "G": draw.GoalColour},
	} {
		drawn, err := Step(s, step, Style{Theme: &draw.Dark})
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(drawn.Data))
		if err != nil {
			t.Fatal(err)
		}
		for name, colour := range want {
			tile := v.NodeRect(s.Graph.Named(name))
			if got := color.NRGBAModel.Convert(picture.At(int(tile.X+8), int(tile.Y+8))); got != colour {
				t.Errorf("step %d: %s is %v, want %v", step, name, got, colour)
			}
		}
	}
}

func TestAnEarlyStepOfALongRunStopsTheSearchEarly(t *testing.T) {
	s, batches := scene.MustParse("S"+strings.Repeat(strings.Repeat(".", 399)+"\n.", 399)+strings.Repeat(".", 398)+"G"), 0
	s.Options.Algorithm = pathfind.Dijkstra
	_, err := Step(s, 3, Style{Theme: &draw.Dark, CellSize: 1, Progress: func(float64) error { batches++; return nil }})
	if whole := 400 * 400 / 512; err != nil || batches == 0 || batches > whole/4 {
		t.Errorf("%d batches of %d, %v", batches, whole, err)
	}
}
