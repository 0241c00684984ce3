package answer

import (
	"math"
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
		if n, found = inner.number(); found {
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

// value takes a score as it is worked out by hand: 4, 1,41, 1+√2, or g+h = 1+3 = 4, of which the last part counts.
func (c *cursor) value() (n Number, found bool) {
	try := *c.after(markup + "~≈")
	if formula := try; isAnyOf(formula.word(), "g", "h") {
		formula.skip(spaces + "ghwn()+*·×")
		if !formula.take("=") {
			return n, false
		}
		try = *formula.after(markup)
	}
	for more := true; more; more = try.take("=≈") {
		next, isOne := try.sum(0)
		if !isOne {
			break
		}
		n, found, *c = next, true, try
		try.skip(spaces)
	}
	return n, found
}

// sum is only as exact as its least exact part that has decimals. A minus counts only inside brackets: elsewhere it is a dash.
func (c *cursor) sum(depth int) (total Number, found bool) {
	term, found := c.operand(depth)
	for total = term; found; {
		end := c.at
		c.skip(spaces)
		next, isOne, operator := Number{}, false, c.peek()
		if c.take("+*·×") || depth > 0 && c.take("-−") {
			next, isOne = c.operand(depth)
		}
		if !isOne {
			c.at = end
			break
		}
		switch operator {
		case '+':
		case '-', '−':
			next.Value = -next.Value
		default:
			total.Value, next.Value = total.Value-term.Value, term.Value*next.Value
		}
		total.Value, total.mayBeThousands, term = total.Value+next.Value, false, next
		if total.Decimals == 0 || next.Decimals > 0 && next.Decimals < total.Decimals {
			total.Decimals = next.Decimals
		}
	}
	return total, found
}

func (c *cursor) operand(depth int) (n Number, found bool) {
	const deepest = 8
	if c.skip(spaces); depth > deepest {
		return n, false
	}
	if c.take("(|") {
		isAbsolute := c.text[c.at-1] == '|'
		if n, found = c.sum(depth + 1); isAbsolute {
			n.Value = math.Abs(n.Value)
		}
		c.skip(spaces)
		return n, found && c.take(")|")
	}
	if n, found = c.number(); found && depth == 0 {
		n = c.withDecimalComma(n)
	}
	if isSqrt := strings.HasPrefix(c.rest(), "sqrt"); isSqrt || c.take("√") {
		if isSqrt {
			c.at += len("sqrt")
		}
		under, isOne := c.operand(depth + 1)
		if !found {
			n.Value = 1
		}
		return Number{Value: n.Value * math.Sqrt(under.Value), Decimals: 6}, isOne
	}
	return n, found
}

// withDecimalComma goes on from a whole number. After two commas, or before decimals, they set off thousands.
func (c *cursor) withDecimalComma(n Number) Number {
	try := *c
	if n.Decimals > 0 || n.Value <= -1 || n.Value > 1e15 || !try.take(",") || !isDigit(try.peek()) {
		return n
	}
	digits := try.digitsAfter()
	part, _ := try.number()
	if *c = try; digits == 3 && n.Value > 0 && (part.Decimals > 0 || try.take(",") && try.digitsAfter() == 3) {
		part.Value += 1000 * n.Value
		if part = c.withDecimalComma(part); part.mayBeThousands {
			part = Number{Value: math.Round(1000 * part.Value)}
		}
		return part
	}
	return Number{n.Value + part.Value/math.Pow10(digits), int8(min(digits, 20)), digits == 3}
}

func (c cursor) digitsAfter() int { return c.digits() }
