package textgrid

import (
	"strings"

	"astarlab/internal/host"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Layout is what a text grid holds beside its cells. Writing it back keeps that.
type Layout struct {
	Title, Footer string // each line with its end
	Separator     string
	ZerosAndOnes  bool
}

// layoutOf returns nil for a grid that has more to it than a Layout holds: code, headings, or marks of its own.
func layoutOf(p peeled, t *table, n *naming) *Layout {
	if p.isReshaped || n.company != noCompany || n.numbering == asHinted || n.has(func(m Mark) bool { return n.isNamed[m.Text] }) {
		return nil
	}
	var title, footer strings.Builder
	for _, l := range p.lines {
		if l.Number < p.first {
			title.WriteString(l.Text + "\n")
		} else if l.Number > p.last {
			footer.WriteString(l.Text + "\n")
		}
	}
	return &Layout{title.String(), footer.String(), t.separator, n.numbering == zerosAndOnes}
}

// Write returns the map, its start and its goal as text.
func (l Layout) Write(s scene.Scene) string {
	rows := strings.Join(s.Rows(nil), "\n") + "\n"
	// Without a 0, the ones would be read as terrain.
	if _, highest := s.Grid.CostRange(); l.ZerosAndOnes && highest == pathfind.Floor && strings.Contains(rows, ".") {
		rows = strings.NewReplacer(".", "0", "#", "1").Replace(rows)
	}
	var text strings.Builder
	text.WriteString(l.Title)
	for i := range len(rows) {
		host.YieldAt(i)
		text.WriteByte(rows[i])
		if rows[i] != '\n' && rows[i+1] != '\n' {
			text.WriteString(l.Separator)
		}
	}
	return text.String() + l.Footer
}
