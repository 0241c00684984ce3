package ldtk

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// finest returns the layer whose grid is the map's: the uppermost of those with the smallest cells.
func finest(walls []*layer) *layer {
	return slices.MinFunc(walls, func(a, b *layer) int { return cmp.Compare(a.GridSize, b.GridSize) })
}

func (l *layer) hasGridOf(other *layer) bool {
	return l.GridSize == other.GridSize && l.offset() == other.offset()
}

func (l *layer) cellSize() float64 { return float64(max(1, l.GridSize)) }

// cellUnder returns the cell, on the map or off it, under a point of another layer.
func (l *layer) cellUnder(x, y float64, other *layer) pathfind.Point {
	shift := other.offset().Sub(l.offset())
	whole := func(pixels float64) int { return int(max(-1, min(math.Floor(pixels/l.cellSize()), math.MaxInt32))) }
	return pathfind.Point{X: whole(x + float64(shift.X)), Y: whole(y + float64(shift.Y))}
}

func (l *layer) centreOf(column, row int) (x, y float64) {
	return (float64(column) + 0.5) * l.cellSize(), (float64(row) + 0.5) * l.cellSize()
}

// stack gives each cell of the map the value over its centre: a wall on any layer, else the uppermost.
func (r *Reading) stack(walls []*layer, indexes [][]uint16, own *layer) {
	width := int(own.Width)
	r.cells = make([]uint16, width*int(own.Height))
	isWall := func(index uint16) bool { return index != 0 && r.Values[index].Meaning == textgrid.Wall }
	for i, l := range walls {
		for j, above := range r.cells {
			x, y := own.centreOf(j%width, j/width)
			at := l.cellUnder(x, y, own)
			if at.X < 0 || at.Y < 0 || at.X >= int(l.Width) || at.Y >= int(l.Height) {
				continue
			}
			if index := indexes[i][at.Y*int(l.Width)+at.X]; above == 0 || isWall(index) && !isWall(above) {
				r.cells[j] = index
			}
		}
	}
}

func (r *Reading) makeScene(own *layer) error {
	grid, err := pathfind.NewGrid(int(own.Width), int(own.Height))
	if err != nil {
		return err
	}
	r.Scene = scene.Of(grid)
	for i, index := range r.cells {
		if index == 0 {
			r.Values[0].Count++
		}
		if terrain := r.Values[index].Meaning.Terrain(); terrain != pathfind.Floor {
			r.Scene.Put(pathfind.Point{X: i % grid.Width(), Y: i / grid.Width()}, terrain)
		}
	}
	var names levelfile.TerrainNames
	for _, v := range r.Values {
		if v.Meaning < textgrid.Wall && (v.Count > 0 || v.Meaning != textgrid.Floor) {
			names.Add(v.Meaning.Terrain(), v.Name)
		}
	}
	r.Scene.TerrainNames = names.Joined()
	return nil
}

var entityNames = map[textgrid.Meaning][]string{textgrid.Start: {"Player", "PlayerStart", "Start"}, textgrid.Goal: {"Goal", "Exit"}}

// markEnds takes a value that is marked as the start or a goal in place of the entities.
func (r *Reading) markEnds(layers []*layer, own *layer) (notes []string, err error) {
	s := &r.Scene
	for _, end := range []textgrid.Meaning{textgrid.Start, textgrid.Goal} {
		marker, cells := levelfile.Marker{One: "cell", Many: "cells"}, r.cellsThatMean(end)
		if len(cells) == 0 {
			var onGrids []string
			marker = levelfile.Marker{One: "entity", Many: "entities"}
			if cells, onGrids, err = cellsOfEntities(layers, own, end); err != nil {
				return nil, err
			}
			notes = append(notes, onGrids...)
		}
		if end == textgrid.Start {
			notes = append(notes, marker.SetEnds(s, cells, nil)...)
		} else {
			notes = append(notes, marker.SetEnds(s, nil, cells)...)
		}
	}
	isOnWall := func(cell pathfind.Point) bool { return s.Grid.Contains(cell) && s.Grid.At(cell) == pathfind.Wall }
	for i, cell := range append([]pathfind.Point{s.Start}, s.Goals()...) {
		if isOnWall(cell) {
			what := map[bool]string{true: "start", false: "goal"}[i == 0]
			notes = append(notes, fmt.Sprintf("the %s is on a wall, the value %s", what, r.Label(r.Values[r.ValueAt(cell)])))
		}
	}
	return slices.Compact(notes), nil
}

func (r *Reading) cellsThatMean(meaning textgrid.Meaning) (cells []pathfind.Point) {
	width := r.Scene.Grid.Width()
	for i, index := range r.cells {
		if r.Values[index].Meaning == meaning {
			cells = append(cells, pathfind.Point{X: i % width, Y: i / width})
		}
	}
	return cells
}

// cellsOfEntities has a note for each layer on which __grid is no cell of the map.
func cellsOfEntities(layers []*layer, own *layer, end textgrid.Meaning) (cells []pathfind.Point, notes []string, err error) {
	for _, l := range layers {
		before := len(cells)
		for _, e := range l.EntityInstances {
			if !levelfile.IsOneOf(e.Name, entityNames[end]...) {
				continue
			}
			if len(e.Cell) != 2 {
				return nil, nil, fmt.Errorf("layer %q: the entity %q has no __grid of two numbers", l.Name, e.Name)
			}
			cells = append(cells, e.cellOn(own, l))
		}
		if len(cells) > before && l.GridSize > 0 && !l.hasGridOf(own) {
			notes = append(notes, fmt.Sprintf("%q has another grid than the map, so its entities mark the cells under them", l.Name))
		}
	}
	return cells, notes, nil
}

// cellOn goes by the centre of __grid. Where that cell is larger than the map's, the entity's own point is more exact.
func (e *entity) cellOn(own, l *layer) pathfind.Point {
	if l.GridSize <= 0 || own.GridSize <= 0 {
		return pathfind.Point{X: int(e.Cell[0]), Y: int(e.Cell[1])}
	}
	x, y := l.centreOf(int(e.Cell[0]), int(e.Cell[1]))
	if l.GridSize > own.GridSize && len(e.Px) == 2 {
		// As in LDtk, a pivot on the right or the bottom edge belongs to the pixel before it.
		x, y = e.Px[0]-math.Floor(e.Pivot[0]), e.Px[1]-math.Floor(e.Pivot[1])
	}
	return own.cellUnder(x, y, l)
}
