package textgrid

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/world/scene"
)

// say gives the size, what was left out, and each meaning that was assumed, with the flag that changes it.
func say(p peeled, t *table, n *naming) string {
	parts := slices.Clone(p.notes)
	if lines := p.leftOut(t.rows); lines != "" {
		parts = slices.Insert(parts, 0, "left out "+lines)
	}
	parts = append(parts, n.assumptions()...)
	isOwnForm := (t.separator == "" || t.separator == ",") && !p.isReshaped && !n.has(func(m Mark) bool { return !m.isOwn() })
	if len(parts) == 0 && (isOwnForm || t.rows[0].IsRow && !p.areLists && !n.has(func(m Mark) bool { return !m.isOwn() })) {
		return ""
	}
	return strings.Join(slices.Insert(parts, 0, fmt.Sprintf("read as %d×%d", t.width, len(t.rows))), "; ")
}

// isOwn reports whether the mark has the meaning that it has in the product's own form.
func (m Mark) isOwn() bool {
	return m.Meaning != Unknown && (m.Text == string(" .23456789#SG"[m.Meaning]) || m.Text == "1" && m.Meaning == Floor)
}

// leftOut names the lines that are not part of the map, but for blank ones around it.
func (p peeled) leftOut(rows []Line) string {
	const mostNamed = 6
	var runs [][2]int
	for i, l := range p.lines {
		for len(rows) > 0 && rows[0].Number < l.Number {
			rows = rows[1:]
		}
		isInside := l.Number >= p.first && l.Number <= p.last
		switch last := len(runs) - 1; {
		case len(rows) > 0 && rows[0].Number == l.Number, isInside && p.isArray, !isInside && l.isBlank():
		case last >= 0 && runs[last][1] == p.lines[i-1].Number:
			runs[last][1] = l.Number
		default:
			runs = append(runs, [2]int{l.Number, l.Number})
		}
	}
	var names []string
	for _, run := range runs[:min(len(runs), mostNamed)] {
		if run[0] == run[1] {
			names = append(names, fmt.Sprint("line ", run[0]))
		} else {
			names = append(names, fmt.Sprintf("lines %d to %d", run[0], run[1]))
		}
	}
	if len(runs) > mostNamed {
		names = append(names, "more")
	}
	return inWords(names)
}

func inWords(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

func (n *naming) ofNumbers() (parts []string) {
	hasZero, hasOne := n.count("0") > 0 && !n.isNamed["0"], n.count("1") > 0 && !n.isNamed["1"]
	switch {
	case n.company == tileIDs:
		parts = append(parts, "-1 is floor and every other number a wall, as Tiled exports them (--marks changes that)")
	case n.numbering == zerosAndOnes && hasZero && !hasOne:
		parts = append(parts, "0 is floor (--zero wall turns that round)")
	case n.numbering == zerosAndOnes && hasOne:
		parts = append(parts, "0 is floor and 1 a wall (--zero wall turns that round)")
	case n.numbering == costs && (n.separator != "" && n.separator != "," || n.separator == "," && hasOne || n.has(func(m Mark) bool { return !m.isOwn() })):
		parts = append(parts, "numbers are terrain costs (--zero floor makes walls of them, and --marks anything else)")
	}
	return parts
}

func (n *naming) assumptions() []string {
	parts := n.ofNumbers()
	var meanings []string
	for _, meaning := range []Meaning{Wall, Floor, Start, Goal} {
		var names []string
		for _, m := range n.marks {
			isSaid := m.isNumber() && (n.company == tileIDs || n.numbering != noNumbers)
			if m.Meaning == meaning && !m.isOwn() && !n.isNamed[m.Text] && !isSaid {
				names = append(names, n.inProse(m))
			}
		}
		if len(names) > 0 {
			as := map[Meaning]string{Wall: "wall", Floor: "floor", Start: "the start", Goal: "the goal"}[meaning]
			meanings = append(meanings, inWords(names)+map[bool]string{true: " is ", false: " are "}[len(names) == 1]+as)
		}
	}
	if len(meanings) > 0 {
		kind := map[company]string{pacman: "as in a Pacman layout, "}[n.company]
		parts = append(parts, kind+strings.Join(meanings, ", ")+" (--marks changes that)")
	}
	if goals := len(n.cellsThatMean(Goal, scene.MaxGoals)); goals > 1 && n.has(func(m Mark) bool { return m.Meaning == Goal && !m.isOwn() }) {
		parts = append(parts, fmt.Sprintf("that makes %d goals", goals))
	}
	if n.dots > 0 {
		parts = append(parts, fmt.Sprintf("its %d dots are floor, so --to must say which is the goal", n.dots))
	}
	return parts
}

func (n *naming) inProse(m Mark) string {
	switch {
	case m.Text == " " && n.isTable():
		return "an empty cell"
	case m.Text == " ":
		return "a space"
	case m.Text == ".":
		return "the dot"
	}
	return m.Name()
}
