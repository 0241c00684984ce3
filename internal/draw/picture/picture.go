// Package picture draws runs as PNG and GIF files, with no display.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"

	"astarlab/internal/draw"
	"astarlab/internal/host"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

// Style says how to draw. What is 0 is chosen to suit the map.
type Style struct {
	CellSize int // pixels a cell. A graph is magnified as a cell of a comfortable size would be
	Most     int // the panels of a sheet, or the frames of the search in a GIF
	Theme    *draw.Theme
	Progress world.Progress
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
	comfortableCell = 56
)

// record runs every search of a scene as far as a step needs. It looks a few milliseconds further, so that a short run can tell how many it has.
func record(s scene.Scene, step int, progress world.Progress) (runs []*timeline.Run, last int, err error) {
	const further = 20_000
	for _, options := range s.Boards() {
		run, err := timeline.RecordUpTo(s.WithBoards(options).World(), max(step, further), progress)
		if err != nil {
			return nil, 0, err
		}
		if run.Done() && step >= run.Expansions() {
			run.FinishBoth()
		}
		runs, last = append(runs, run), max(last, run.Last())
	}
	return runs, last, nil
}

// page is a canvas for boards of one map, at one size.
type page struct {
	draw.Canvas
	scene    scene.Scene
	mapSize  draw.Vec // in points
	cellSize float64  // of a grid
	camera   draw.Camera
}

// newPage makes the map fit a room in pixels, unless the style sets the cell. Text grows with large cells.
func newPage(s scene.Scene, style Style, room draw.Vec, largest float64) *page {
	p, cellSize := &page{scene: s}, float64(style.CellSize)
	scale := max(1, cellSize/comfortableCell)
	if s.Graph != nil {
		p.mapSize = draw.RoomFor(s.Graph, room)
		if shrink := cellSize / comfortableCell; shrink > 0 && shrink < 1 {
			p.mapSize = draw.Vec{X: math.Ceil(p.mapSize.X * shrink), Y: math.Ceil(p.mapSize.Y * shrink)}
		}
	} else {
		width, height := float64(s.Grid.Width()), float64(s.Grid.Height())
		if cellSize == 0 {
			cellSize = min(largest, room.X/width, room.Y/height)
		}
		if cellSize > 1 {
			cellSize = math.Floor(cellSize)
		}
		p.cellSize = cellSize / scale
		p.mapSize = draw.Vec{X: p.cellSize * width, Y: p.cellSize * height}
	}
	p.Begin(1, 1, scale, style.Theme) // so that text can be measured
	return p
}

// boardSize includes the numbers of the rows and the columns.
func (p *page) boardSize() draw.Vec {
	ruler := draw.RulerRoom(p.scene)
	return draw.Vec{X: ruler.X + p.mapSize.X, Y: ruler.Y + p.mapSize.Y}
}

// view shows the whole map from a corner.
func (p *page) view(corner draw.Vec) draw.View {
	if p.scene.Graph != nil {
		return p.camera.View(&p.Canvas, draw.Rect{X: corner.X, Y: corner.Y, W: p.mapSize.X, H: p.mapSize.Y}, p.scene)
	}
	return draw.WholeView(corner, p.cellSize, p.scene.Grid, p.Scale)
}

// board draws one at the top left of r, and cuts it off.
func (p *page) board(r *draw.Rect, board *draw.Board, state draw.BoardState) draw.View {
	ruler, place := draw.RulerRoom(p.scene), r.CutTop(p.boardSize().Y)
	v := p.view(draw.Vec{X: place.X + ruler.X, Y: place.Y + ruler.Y})
	board.Draw(&p.Canvas, v, state)
	draw.Rulers(&p.Canvas, v, p.scene, world.Nowhere)
	return v
}

func (p *page) legendHeight(keys []draw.Key, width float64) float64 {
	places := draw.LayOutLegend(&p.Canvas, keys, width)
	return places[len(places)-1].Bottom()
}

// keys name the colours and, where nodes are large enough to have them, the labels.
func (p *page) keys(states ...draw.BoardState) []draw.Key {
	keys := draw.Keys(states...)
	if p.view(draw.Vec{}).ShowsScores() {
		keys = append(keys, draw.Key{Name: draw.LabelsKey})
	}
	return keys
}

// blank returns a picture with room for so many points inside its margins.
func (p *page) blank(size draw.Vec, limit int) (*image.RGBA, error) {
	width, height := int(math.Ceil((size.X+2*margin)*p.Scale)), int(math.Ceil((size.Y+2*margin)*p.Scale))
	if width*height > limit || max(width, height) > math.MaxUint16 {
		return nil, fmt.Errorf("a picture of %d×%d is past the limit of %d megapixels, or 65,535 a side: give a smaller --tile", width, height, limit>>20)
	}
	return image.NewRGBA(image.Rect(0, 0, width, height)), nil
}

// fill paints a picture with what draw adds inside the margins.
func (p *page) fill(picture *image.RGBA, draw func(r draw.Rect)) {
	p.Begin(picture.Rect.Dx(), picture.Rect.Dy(), p.Scale, p.Theme)
	draw(p.Bounds.Inset(margin, margin))
	paint(picture, p.Shapes)
}

func encodePNG(picture *image.RGBA, note string) (Picture, error) {
	var data bytes.Buffer
	err := png.Encode(host.Yielding(&data), picture)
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
