package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"regexp"
	"strings"

	"golang.org/x/image/bmp"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// DefaultThreshold is the brightness, from 0 to 255, below which a pixel is dark.
const DefaultThreshold = 128

// errNeedsCell is wrapped in the error for a picture that has too many pixels for each to be a cell.
var errNeedsCell = errors.New("--cell N makes a cell of N pixels square")

// decoder reads one format of picture.
type decoder struct {
	format  Format
	begins  func(head []byte) bool
	config  func(io.Reader) (image.Config, error)
	picture func(io.Reader) (image.Image, error)
}

func beginning(start string) func([]byte) bool {
	return func(head []byte) bool { return bytes.HasPrefix(head, []byte(start)) }
}

var decoders = []decoder{
	{PNGFormat, beginning("\x89PNG"), png.DecodeConfig, png.Decode},
	{PictureFormat, beginning("\xff\xd8\xff"), jpeg.DecodeConfig, jpeg.Decode},
	{PictureFormat, regexp.MustCompile(`^GIF8[79]a`).Match, gif.DecodeConfig, gif.Decode},
	{PictureFormat, func(head []byte) bool {
		return len(head) > 10 && string(head[:2])+string(head[6:10]) == "BM\x00\x00\x00\x00"
	}, bmp.DecodeConfig, bmp.Decode},
	{PictureFormat, netpbmStart.Match, netpbmConfig, decodeNetpbm},
}

// read makes a wall of each cell that has more dark pixels than light ones, so thin grid lines do no harm.
func (d decoder) read(r io.Reader, hints Hints) (file File, err error) {
	file.Format = d.format
	side, shades := 1, shades{threshold: DefaultThreshold}
	if hints.Cell != nil {
		side = *hints.Cell
	}
	if hints.Threshold != nil {
		shades.threshold = *hints.Threshold
	}
	if shades.threshold < 0 || shades.threshold > 255 {
		return file, fmt.Errorf("--threshold: give a brightness from 0 to 255, not %d", shades.threshold)
	}
	var header bytes.Buffer
	config, err := d.config(io.TeeReader(r, &header))
	if err != nil {
		return file, fmt.Errorf("the picture is damaged, or of a kind that is not read: %w", err)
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
	picture, err := d.picture(io.MultiReader(&header, r))
	if err != nil {
		return file, fmt.Errorf("the picture, which says that it is %d×%d, is damaged: %w", config.Width, config.Height, err)
	}
	grid, err := pathfind.NewGrid(width, height)
	if err != nil {
		return file, err
	}
	file.Scene = scene.Of(grid)
	for y := range height {
		host.Yield()
		for x := range width {
			cell := image.Rect(x*side, y*side, min((x+1)*side, config.Width), min((y+1)*side, config.Height))
			if shades.isDark(picture.(image.RGBA64Image), cell) {
				file.Scene.Put(pathfind.Point{X: x, Y: y}, pathfind.Wall)
			}
		}
	}
	if d.format != PNGFormat || shades.lightGreys+shades.darkGreys > 0 || side > 1 {
		file.Notes = []string{shades.say(file.Scene, config, side)}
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

// shades sorts pixels into dark and light, and counts those that are near neither black nor white.
type shades struct{ threshold, darkGreys, lightGreys int }

// isDark looks at the pixels as they would be on white paper.
func (s *shades) isDark(picture image.RGBA64Image, cell image.Rectangle) bool {
	const nearBlack, nearWhite = 15, 240
	drawn, dark := cell.Intersect(picture.Bounds()), 0 // the first frame of a GIF need not fill it
	for y := drawn.Min.Y; y < drawn.Max.Y; y++ {
		for x := drawn.Min.X; x < drawn.Max.X; x++ {
			c := picture.RGBA64At(x, y)
			brightness := ((299*int(c.R)+587*int(c.G)+114*int(c.B))/1000 + 0xffff - int(c.A)) >> 8
			greys := &s.lightGreys
			if brightness < s.threshold {
				dark, greys = dark+1, &s.darkGreys
			}
			if brightness > nearBlack && brightness < nearWhite {
				*greys++
			}
		}
	}
	return 2*dark > cell.Dx()*cell.Dy()
}

func (s *shades) say(read scene.Scene, config image.Config, side int) string {
	parts := []string{"read as " + read.Size()}
	if config.Width%side+config.Height%side > 0 {
		parts[0] += fmt.Sprintf(", rounded since %d×%d pixels are no whole number of cells", config.Width, config.Height)
	}
	if greys := s.darkGreys + s.lightGreys; greys == 1 {
		parts = append(parts, "1 pixel is grey, and is taken for "+map[int]string{0: "floor", 1: "wall"}[s.darkGreys])
	} else if greys > 1 {
		parts = append(parts, fmt.Sprintf("%d pixels are grey, of which %d are taken for wall and %d for floor", greys, s.darkGreys, s.lightGreys))
	}
	return strings.Join(append(parts, fmt.Sprintf("darker than %d of 255 is wall (--threshold changes that)", s.threshold)), "; ")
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
