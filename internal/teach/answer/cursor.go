package answer

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// cursor is a place in a text. To try a reading, copy it.
type cursor struct {
	text string
	at   int
}

const (
	spaces  = " \t\u00a0"
	markup  = spaces + "\"'`*_$“”‘’" // what may surround a word or a number
	lineEnd = "\r\n"
)

func (c *cursor) rest() string { return c.text[c.at:] }

// peek returns a line feed at the end of the text.
func (c *cursor) peek() rune {
	if c.at >= len(c.text) {
		return '\n'
	}
	if b := c.text[c.at]; b < utf8.RuneSelf {
		return rune(b)
	}
	r, _ := utf8.DecodeRuneInString(c.rest())
	return r
}

func (c *cursor) advance() {
	_, size := utf8.DecodeRuneInString(c.rest())
	c.at += size
}

func (c *cursor) sees(set string) bool { return strings.ContainsRune(set, c.peek()) }

func (c *cursor) take(set string) bool {
	if c.at >= len(c.text) || isDigit(rune(c.text[c.at])) || !c.sees(set) {
		return false
	}
	c.advance()
	return true
}

func (c *cursor) skip(set string) {
	for more := true; more; {
		more = c.take(set)
	}
}

// after returns the place past any of some characters.
func (c cursor) after(set string) *cursor {
	c.skip(set)
	return &c
}

// line returns the rest of the line.
func (c *cursor) line() string {
	if end := strings.IndexAny(c.rest(), lineEnd); end >= 0 {
		return c.rest()[:end]
	}
	return c.rest()
}

// takeLineEnd takes LF, CR, CR LF or CR CR LF.
func (c *cursor) takeLineEnd() {
	for _, end := range []string{"\n", "\r\n", "\r\r\n", "\r"} {
		if strings.HasPrefix(c.rest(), end) {
			c.at += len(end)
			return
		}
	}
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// word takes letters, in lower case. It ends before the capital in camelCase.
func (c *cursor) word() string {
	if strings.HasPrefix(c.rest(), "NaN") {
		c.at += len("NaN")
		return "nan"
	}
	from := c.at
	for wasLower := false; unicode.IsLetter(c.peek()) && (!wasLower || !unicode.IsUpper(c.peek())); c.advance() {
		wasLower = unicode.IsLower(c.peek())
	}
	return strings.ToLower(c.text[from:c.at])
}

func (c *cursor) digits() (count int) {
	for ; c.at < len(c.text) && isDigit(rune(c.text[c.at])); c.at++ {
		count++
	}
	return count
}

// seesNumber takes a minus after a number or a bracket for a dash.
func (c *cursor) seesNumber() bool {
	rest := c.rest()
	if len(rest) > 1 && rest[0] == '-' && (c.at == 0 || strings.IndexByte(spaces+lineEnd+"([{<,;=:", c.text[c.at-1]) >= 0) {
		rest = rest[1:]
	}
	return len(rest) > 0 && isDigit(rune(rest[0])) || strings.HasPrefix(rest, "np.int") || strings.HasPrefix(rest, "np.float")
}

// number also takes NumPy's np.int64(3).
func (c *cursor) number() (n Number, found bool) {
	if !c.seesNumber() {
		return n, false
	}
	if c.peek() == 'n' {
		inner := *c
		inner.at += strings.IndexByte(c.rest()[:min(len(c.rest()), 12)], '(') + 1
		if inner.peek() == 'n' {
			return n, false
		}
		n, found = inner.number()
		if found {
			inner.take(")")
			*c = inner
		}
		return n, found
	}
	from, decimals := c.at, 0
	c.take("-")
	c.digits()
	if rest := c.rest(); len(rest) > 1 && rest[0] == '.' && isDigit(rune(rest[1])) {
		c.at++
		decimals = c.digits()
	}
	if rest := c.rest(); len(rest) > 2 && rest[0]|0x20 == 'e' && (rest[1] == '+' || rest[1] == '-') && isDigit(rune(rest[2])) {
		c.at += 2
		exponent, _ := strconv.Atoi(rest[1 : 2+c.digits()]) // too large a one is the largest
		decimals -= max(-99, min(exponent, 99))
	}
	if whole, err := strconv.Atoi(c.text[from:c.at]); decimals == 0 && err == nil {
		return Number{Value: float64(whole)}, true
	}
	n.Value, _ = strconv.ParseFloat(c.text[from:c.at], 64) // too large a one is infinite
	n.Decimals = int8(max(0, min(decimals, 20)))
	return n, true
}
