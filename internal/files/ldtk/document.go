package ldtk

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strconv"

	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// The types here are LDtk's files as they are written. What is large stays as text until it is chosen.

type project struct {
	Defs   definitions
	Levels []level
	Worlds []world
}

type world struct {
	Identifier string
	Levels     []level
}

type definitions struct {
	Layers []struct {
		Identifier    string
		IntGridValues []struct {
			Value      int // before 0.8 there is none, and the place in the list says it
			Identifier string
		}
	}
}

type level struct {
	Identifier      string
	ExternalRelPath string
	LayerInstances  json.RawMessage // from the top down

	name string // with its world, if there are several
}

type layer struct {
	Name         string `json:"__identifier"`
	Type         string `json:"__type"`
	Width        int32  `json:"__cWid"`
	Height       int32  `json:"__cHei"`
	GridSize     int32  `json:"__gridSize"`
	TotalOffsetX *int32 `json:"__pxTotalOffsetX"`
	TotalOffsetY *int32 `json:"__pxTotalOffsetY"`
	PxOffsetX    int32  // the whole offset before 0.5
	PxOffsetY    int32

	IntGridCsv      json.RawMessage
	IntGrid         []struct{ CoordID, V int32 } // before 0.8: the cells that are not empty, with their values less 1
	EntityInstances []entity
}

type entity struct {
	Name  string     `json:"__identifier"`
	Cell  []int32    `json:"__grid"`
	Pivot [2]float64 `json:"__pivot"`
	Px    []float64
}

// decode says what is wrong in the file's own terms.
func decode[T any](data []byte, into *T) error {
	if len(data) == 0 {
		return nil
	}
	err := json.Unmarshal(data, into)
	if wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err); isWrongType {
		return fmt.Errorf("not as LDtk saves it: the %.30s%s is of the wrong type", wrong.Value, words.If(wrong.Field != "", " at "+wrong.Field))
	} else if err != nil {
		return fmt.Errorf("the JSON is damaged: %w", err)
	}
	return nil
}

func isList(data json.RawMessage) bool { return len(data) > 0 && data[0] == '[' }

// offset is in pixels, from the level's top left corner.
func (l *layer) offset() image.Point {
	if l.TotalOffsetX == nil || l.TotalOffsetY == nil {
		return image.Pt(int(l.PxOffsetX), int(l.PxOffsetY))
	}
	return image.Pt(int(*l.TotalOffsetX), int(*l.TotalOffsetY))
}

// numbers returns the values of an IntGrid layer, row by row.
func (l *layer) numbers() ([]int32, error) {
	if err := pathfind.CheckSize(int(l.Width), int(l.Height)); err != nil {
		return nil, err
	}
	var csv []byte
	if isList(l.IntGridCsv) {
		csv = bytes.TrimSpace(l.IntGridCsv[1 : len(l.IntGridCsv)-1])
	}
	size := int(l.Width) * int(l.Height)
	if len(csv) == 0 && l.IntGrid != nil {
		return l.oldNumbers(size)
	}
	if count := bytes.Count(csv, []byte(",")) + min(1, len(csv)); count != size {
		return nil, fmt.Errorf("its intGridCsv has a length of %d, but %d×%d needs %d", count, l.Width, l.Height, size)
	}
	numbers := make([]int32, 0, size)
	for field := range bytes.SplitSeq(csv, []byte(",")) {
		field = bytes.TrimSpace(field)
		n, err := strconv.ParseInt(string(field), 10, 32)
		if err != nil || n < 0 {
			return nil, fmt.Errorf("%.20q in its intGridCsv is no whole number from 0 up", field)
		}
		numbers = append(numbers, int32(n))
	}
	return numbers, nil
}

func (l *layer) oldNumbers(size int) ([]int32, error) {
	numbers := make([]int32, size)
	for _, cell := range l.IntGrid {
		if cell.CoordID < 0 || int(cell.CoordID) >= size {
			return nil, fmt.Errorf("the coordId %d of its intGrid is outside its %d×%d cells", cell.CoordID, l.Width, l.Height)
		}
		if cell.V+1 < 0 {
			return nil, fmt.Errorf("%d is no value of an intGrid", cell.V)
		}
		numbers[cell.CoordID] = cell.V + 1
	}
	return numbers, nil
}
