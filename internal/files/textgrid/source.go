package textgrid

import (
	"regexp"
	"strings"

	"astarlab/pathfind"
)

// scanner follows the brackets, quotes and comments that Python, C, MATLAB and their like have in common.
type scanner struct {
	open      []*group // the first stands for the file, whose leaves are lists that have a line each
	inComment bool
	goesOn    bool // the row, in the next line
	best      *array
	rival     int // the line of another array that ranks as high
}

func scanArrays(lines []Line) *scanner {
	s := &scanner{open: []*group{{}}}
	for _, l := range lines {
		s.scanLine(l)
		s.top().isBroken, s.goesOn = s.top().isBroken || !s.goesOn, false
	}
	for last := lines[len(lines)-1].Number; len(s.open) > 1; s.open = s.open[:len(s.open)-1] {
		g := s.top()
		a := g.arrayOfLeaves(last)
		if len(g.leaves) == 0 && g.count > 0 {
			a = g.ownArray(last)
		}
		if a != nil && g.isPlaced {
			a.err = g.line.Errorf("the array is cut short: its %c is never closed", g.opener)
			s.offer(a)
		} else if a == nil {
			s.offerLeaves(g, last)
		}
	}
	s.offerLeaves(s.open[0], 0)
	return s
}

func (s *scanner) top() *group { return s.open[len(s.open)-1] }

func (s *scanner) scanLine(l Line) {
	const deepest = 64
	for i := 0; i < len(l.Text); {
		rest, g := l.Text[i:], s.top()
		switch c := rest[0]; {
		case s.inComment || strings.HasPrefix(rest, "/*"):
			_, after, ends := strings.Cut(rest, "*/")
			i, s.inComment = len(l.Text)-len(after), !ends
		case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "-- "):
			return
		case (c == '#' || c == '%') && !g.closesIn(l, rest):
			return // but in [#, ., S] it is a cell
		case strings.IndexByte(openers, c) >= 0 && len(s.open) < deepest:
			before := strings.TrimLeft(strings.TrimSpace(l.Text[max(0, i-80):i]), "- ") // YAML's dash declares nothing
			s.open, i = append(s.open, &group{opener: c, line: l, declared: before, isPlaced: before == "" || strings.ContainsAny(before, "=([{")}), i+1
		case strings.IndexByte(closers, c) >= 0:
			s.closeGroup(l.Number)
			i++
		case c == ',' || c == ';' || c <= ' ':
			g.isBroken, i = g.isBroken || c == ';', i+1
		default:
			i = s.scanItem(l, i)
		}
	}
}

// scanItem returns where the item at i ends.
func (s *scanner) scanItem(l Line, i int) int {
	item, size, isQuoted := cutItem(l.Text[i:])
	isMethod := i > 0 && l.Text[i-1] == '"' && l.Text[i] == '.'
	if g := s.top(); item == "..." && i+size == len(l.Text) && len(s.open) == 2 && g.count > 0 && g.opener == '[' {
		s.goesOn = true // as in MATLAB
	} else if len(s.open) > 1 && item != "+" && !isMethod {
		g.add(item, l.Number, isQuoted)
	}
	return i + size
}

// closesIn reports whether a group opened on a line, and the next bracket in the rest of that line closes it.
func (g *group) closesIn(l Line, rest string) bool {
	if g.line.Number == l.Number && !g.isOneLine {
		next := strings.IndexAny(rest, openers+closers)
		g.isOneLine = next >= 0 && strings.IndexByte(closers, rest[next]) >= 0
	}
	return g.isOneLine
}

// cutItem takes a string or a bare word off a text. A quote that is not closed, as in "Ann's", is a letter.
func cutItem(text string) (item string, size int, isQuoted bool) {
	if quote := text[0]; quote == '"' || quote == '\'' {
		for i := 1; i < len(text); i++ {
			switch text[i] {
			case '\\':
				i++
			case quote:
				return unescaped(text[1:i]), i + 1, true
			}
		}
	}
	size = len(text)
	if end := strings.IndexAny(text[1:], " \t,;[]{}()\""); end >= 0 {
		size = end + 1
	}
	return text[:size], size, false
}

func (s *scanner) closeGroup(line int) {
	if len(s.open) == 1 {
		return
	}
	g := s.top()
	s.open = s.open[:len(s.open)-1]
	parent := s.top()
	switch {
	case g.onlyWraps(parent, line) && len(parent.leaves) <= pathfind.MaxSide:
		parent.leaves = append(parent.leaves, g.leaves[0])
	case len(g.leaves) > 0 || g.hasBranches:
		parent.hasBranches = parent.opener != 0
		s.offerLeaves(g, line)
	case g.count > 0:
		row := Line{Number: g.line.Number, Text: g.items.String()[1:]}
		each := leaf{row, g.count == 1 && g.long == 1, line, g.ownArray(line)}
		if parent.opener == 0 && (g.declared != "" || g.words > 0 && hasWord(row.Text) && !strings.Contains(g.line.Text, ",") || each.own != nil && !each.isString) {
			s.offer(each.own)
		} else if len(parent.leaves) <= pathfind.MaxSide {
			parent.leaves = append(parent.leaves, each)
		}
	}
}

var addsARow = regexp.MustCompile(`(?i)\.(append|add|push|push_back)$`)

// onlyWraps reports whether a group is the second pair of braces around a row, or a call that adds one.
func (g *group) onlyWraps(parent *group, line int) bool {
	return len(g.leaves) == 1 && !g.hasBranches && g.count == 0 && g.line.Number == line && g.leaves[0].own == nil &&
		(g.opener == '{' && parent.opener == '{' || addsARow.MatchString(g.declared))
}

// offerLeaves offers the grid that the leaves of a group make together or, if they make none, each alone.
func (s *scanner) offerLeaves(g *group, last int) {
	if g.opener == 0 && len(g.leaves) > 0 {
		g.line, last = g.leaves[0].row, g.leaves[len(g.leaves)-1].last
	}
	if a := g.arrayOfLeaves(last); a != nil {
		s.offer(a)
		return
	}
	for _, each := range g.leaves {
		s.offer(each.own)
	}
}

func (s *scanner) offer(a *array) {
	switch {
	case a == nil:
	case s.best == nil || a.rank() > s.best.rank():
		s.best, s.rival = a, 0
	case a.rank() == s.best.rank() && s.rival == 0:
		s.rival = a.first
	}
}
