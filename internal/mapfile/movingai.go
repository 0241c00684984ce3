package mapfile

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"astarlab/internal/scene"
	"astarlab/pathfind"
)

var movingAIHeader = regexp.MustCompile(`(?i)(^|[\r\n])\s*(type\s+octile\s+(height|width|map)\b|(height|width)\s+\S+\s+(height|width)\s+\S+\s+map\s)`)

// readMovingAI takes memory for the rows that are there, not for those that the header claims.
func readMovingAI(r io.Reader) (scene.Scene, error) {
	var m movingAIMap
	if err := eachLine(r, m.take); err != nil {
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
		for x, c := range row.text {
			switch c {
			case '.', 'G', 'S', 'g', 's':
			case '@', 'O', 'T', 'W', 'o', 't', 'w':
				s.Put(pathfind.Point{X: x, Y: y}, pathfind.Wall)
			default:
				return s, row.errorf("%q in column %d is no Moving AI cell: those are . G S @ O T W", c, x+1)
			}
		}
	}
	return s, nil
}

type movingAIMap struct {
	width, height int
	inRows        bool
	rows          []line
}

func (m *movingAIMap) take(l line) error {
	l.text = strings.TrimSpace(l.text)
	switch {
	case l.text == "":
		return nil
	case !m.inRows:
		return m.takeHeader(l)
	case len(m.rows) == m.height:
		return l.errorf("more rows than the %d that the header says", m.height)
	case len(l.text) != m.width:
		return l.errorf("%d cells, but the header says %d", len(l.text), m.width)
	}
	m.rows = append(m.rows, l)
	return nil
}

func (m *movingAIMap) takeHeader(l line) error {
	words := strings.Fields(strings.ToLower(l.text))
	if side := map[string]*int{"width": &m.width, "height": &m.height}[words[0]]; side != nil && len(words) == 2 {
		n, err := strconv.Atoi(words[1])
		if err != nil {
			return l.errorf("%q is no %s", words[1], words[0])
		}
		*side = n
	}
	if m.inRows = len(words) == 1 && words[0] == "map"; m.inRows {
		return pathfind.CheckSize(m.width, m.height)
	}
	return nil
}
