// Package picture draws runs as PNG and GIF files, with no display.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"

	"astarlab/internal/draw/look"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
)

// Style says how to draw. What is 0 is chosen to suit the map.
type Style struct {
	Tile  int // pixels a cell
	Most  int // the panels of a sheet, or the frames of the search in a GIF
	Theme *look.Theme
}

// Picture is the contents of a file, and a note if the run was thinned to make it.
type Picture struct {
	Data []byte
	Note string
}

const (
	margin          = 16
	titleHeight     = 24
	mostPixels      = 64 << 20
	comfortableTile = 56
)

// record runs every search of a scene.
func record(s scene.Scene) (runs []*timeline.Run, last int, err error) {
	for _, options := range s.Boards() {
		run, err := timeline.Record(s.WithBoards(options))
		if err != nil {
			return nil, 0, err
		}
		run.FinishBoth()
		runs, last = append(runs, run), max(last, run.Last())
	}
	return runs, last, nil
}

// easel is a canvas for boards of one map, at one size of tile.
type easel struct {
	look.Canvas
	scene scene.Scene
	tile  float64 // in points
}

// newEasel makes the map fit a room in pixels, unless the style sets the tile. Text grows with large tiles.
func newEasel(s scene.Scene, style Style, room look.Vec, largest float64) *easel {
	tile := float64(style.Tile)
	if tile == 0 {
		if tile = min(largest, room.X/float64(s.Grid.Width()), room.Y/float64(s.Grid.Height())); tile > 1 {
			tile = math.Floor(tile)
		}
	}
	scale := max(1, tile/comfortableTile)
	e := &easel{scene: s, tile: tile / scale}
	e.Begin(1, 1, scale, style.Theme) // so that text can be measured
	return e
}

// boardSize includes the numbers of the rows and the columns.
func (e *easel) boardSize() look.Vec {
	ruler := look.RulerRoom(e.scene)
	return look.Vec{X: ruler.X + e.tile*float64(e.scene.Grid.Width()), Y: ruler.Y + e.tile*float64(e.scene.Grid.Height())}
}

// board draws one at the top left of r, and cuts it off.
func (e *easel) board(r *look.Rect, board *look.Board, showing look.Showing) look.View {
	ruler, place := look.RulerRoom(e.scene), r.CutTop(e.boardSize().Y)
	v := look.WholeView(look.Vec{X: place.X + ruler.X, Y: place.Y + ruler.Y}, e.tile, e.scene.Grid, e.Scale)
	board.Draw(&e.Canvas, v, showing)
	look.Rulers(&e.Canvas, v, e.scene, scene.Nowhere)
	return v
}

func (e *easel) legendHeight(keys []look.Key, width float64) float64 {
	places := look.LayOutLegend(&e.Canvas, keys, width)
	return places[len(places)-1].Bottom()
}

// keys name the colours and, where tiles are large enough to have them, the labels.
func (e *easel) keys(showings ...look.Showing) []look.Key {
	keys := look.Keys(showings...)
	if e.tile >= look.SmallestTileWithScores {
		keys = append(keys, look.Key{Name: look.LabelsKey})
	}
	return keys
}

// blank returns a picture with room for so many points inside its margins.
func (e *easel) blank(size look.Vec, limit int) (*image.RGBA, error) {
	width, height := int(math.Ceil((size.X+2*margin)*e.Scale)), int(math.Ceil((size.Y+2*margin)*e.Scale))
	if width*height > limit || max(width, height) > math.MaxUint16 {
		return nil, fmt.Errorf("a picture of %d×%d is past the limit of %d megapixels, or 65,535 a side: give a smaller --tile", width, height, limit>>20)
	}
	return image.NewRGBA(image.Rect(0, 0, width, height)), nil
}

// fill paints a picture with what draw adds inside the margins.
func (e *easel) fill(picture *image.RGBA, draw func(r look.Rect)) {
	e.Begin(picture.Rect.Dx(), picture.Rect.Dy(), e.Scale, e.Theme)
	draw(e.Bounds.Inset(margin, margin))
	paint(picture, e.Shapes)
}

func encodePNG(picture *image.RGBA, note string) (Picture, error) {
	var data bytes.Buffer
	err := png.Encode(&data, picture)
	return Picture{data.Bytes(), note}, err
}

// thinned spreads so many steps evenly from 0 to the last, or gives all if they are no more.
func thinned(last, most int) []int {
	steps := make([]int, min(last+1, most))
	for i := 1; i < len(steps); i++ {
		steps[i] = i * last / (len(steps) - 1)
	}
	return steps
}
