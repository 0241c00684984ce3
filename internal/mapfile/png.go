package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"astarlab/internal/safefile"
	"astarlab/internal/scene"
	"astarlab/pathfind"
)

// errNeedsCell is wrapped in the error for a picture that has too many pixels for each to be a cell.
var errNeedsCell = errors.New("--cell N makes a cell of N pixels square")

// readPNG makes a wall of each cell that has more dark pixels than light ones, so thin grid lines do no harm.
func readPNG(r io.Reader, hints Hints) (file File, err error) {
	file.Format = PNGFormat
	side := 1
	if hints.Cell != nil {
		side = *hints.Cell
	}
	var header bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(r, &header))
	if err != nil {
		return file, fmt.Errorf("the picture is damaged: %w", err)
	}
	if side < 1 || side > min(config.Width, config.Height) {
		return file, fmt.Errorf("--cell: a cell of this picture is from 1 to %d pixels square, not %d", min(config.Width, config.Height), side)
	}
	width, height := (config.Width+side/2)/side, (config.Height+side/2)/side
	if err := pathfind.CheckSize(width, height); err != nil {
		return file, fmt.Errorf("%w; %w", err, errNeedsCell)
	}
	if config.Width*config.Height > safefile.MaxBytes/bytesAPixel(config.ColorModel) {
		return file, fmt.Errorf("a picture of %d×%d is %w", config.Width, config.Height, safefile.ErrTooLarge)
	}
	picture, err := png.Decode(io.MultiReader(&header, r))
	if err != nil {
		return file, fmt.Errorf("the picture, which says that it is %d×%d, is damaged: %w", config.Width, config.Height, err)
	}
	if config.Width%side+config.Height%side > 0 {
		file.Notes = []string{fmt.Sprintf("%d×%d pixels are no whole number of cells: the map is rounded to %d×%d", config.Width, config.Height, width, height)}
	}
	grid, err := pathfind.NewGrid(width, height)
	if err != nil {
		return file, err
	}
	file.Scene = scene.Of(grid)
	for y := range height {
		for x := range width {
			if isDark(picture.(image.RGBA64Image), image.Rect(x*side, y*side, (x+1)*side, (y+1)*side)) {
				file.Scene.Put(pathfind.Point{X: x, Y: y}, pathfind.Wall)
			}
		}
	}
	return file, nil
}

func bytesAPixel(model color.Model) int {
	if _, isPalette := model.(color.Palette); isPalette {
		return 1
	}
	switch model {
	case color.GrayModel:
		return 1
	case color.Gray16Model:
		return 2
	case color.RGBA64Model, color.NRGBA64Model:
		return 8
	}
	return 4
}

// isDark looks at the pixels as they would be on white paper.
func isDark(picture image.RGBA64Image, cell image.Rectangle) bool {
	cell, dark := cell.Intersect(picture.Bounds()), 0
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			if c := picture.RGBA64At(x, y); (299*int(c.R)+587*int(c.G)+114*int(c.B))/1000+0xffff-int(c.A) < 0x8000 {
				dark++
			}
		}
	}
	return 2*dark > cell.Dx()*cell.Dy()
}

func encodePNG(grid *pathfind.Grid) ([]byte, error) {
	picture := image.NewPaletted(image.Rect(0, 0, grid.Width(), grid.Height()), color.Palette{color.Black, color.White})
	var row []pathfind.Terrain
	for y := range grid.Height() {
		row = grid.AppendRow(row[:0], y)
		for x, terrain := range row {
			picture.SetColorIndex(x, y, uint8(min(terrain, pathfind.Floor)))
		}
	}
	var data bytes.Buffer
	err := png.Encode(&data, picture)
	return data.Bytes(), err
}
