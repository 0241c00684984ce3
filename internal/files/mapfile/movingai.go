package mapfile

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"astarlab/internal/files/textgrid"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

var movingAIHeader = regexp.MustCompile(`(?i)(^|[\r\n])\s*(type\s+octile\s+(height|width|map)\b|(height|width)\s+\S+\s+(height|width)\s+\S+\s+map\s)`)

// readMovingAI takes memory for the rows that are there, not for those that the header claims.
func readMovingAI(r io.Reader) (scene.Scene, error) {
	var m movingAIMap
	if err := textgrid.EachLine(r, m.take); err != nil {
		return scene.Scene{}, err
	}
	if !m.inRows {
		return scene.Scene{}, fmt.Errorf("the Moving AI header does not end in a line that says %q", "map")
	}
	if len(m.rows) < m.height {
		return scene.Scene{}, fmt.Errorf("the header says %d rows, but the file has %d", m.height, len(m.rows))
	}
	grid, err := pathfind.NewGrid(m.width, m.height)
	if err != nil {
		return scene.Scene{}, err
	}
	s := scene.Of(grid)
	s.Options.Moves = pathfind.EightWay
	for y, row := range m.rows {
		for x, c := range row.Text {
			switch c {
			case '.', 'G', 'S', 'g', 's':
			case '@', 'O', 'T', 'W', 'o', 't', 'w':
				s.Put(pathfind.Point{X: x, Y: y}, pathfind.Wall)
			default:
				return s, row.Errorf("%q in column %d is no Moving AI cell: those are . G S @ O T W", c, x+1)
			}
		}
	}
	return s, nil
}

type movingAIMap struct {
	width, height int
	inRows        bool
	rows          []textgrid.Line
}

func (m *movingAIMap) take(l textgrid.Line) error {
	l.Text = strings.TrimSpace(l.Text)
	switch {
	case l.Text == "":
		return nil
	case !m.inRows:
		return m.takeHeader(l)
	case len(m.rows) == m.height:
		return l.Errorf("more rows than the %d that the header says", m.height)
	case len(l.Text) != m.width:
		return l.Errorf("%d cells, but the header says %d", len(l.Text), m.width)
	}
	m.rows = append(m.rows, l)
	return nil
}

func (m *movingAIMap) takeHeader(l textgrid.Line) error {
	words := strings.Fields(strings.ToLower(l.Text))
	if side := map[string]*int{"width": &m.width, "height": &m.height}[words[0]]; side != nil && len(words) == 2 {
		n, err := strconv.Atoi(words[1])
		if err != nil {
			return l.Errorf("%q is no %s", words[1], words[0])
		}
		*side = n
	}
	m.inRows = len(words) == 1 && words[0] == "map"
	if m.inRows {
		return pathfind.CheckSize(m.width, m.height)
	}
	return nil
}
