package answer

import (
	"math"
	"regexp"
	"strings"
)

// value takes a score as it is worked out by hand: 4, 1,41, 1+√2, or g+h = 1+3 = 4, of which the last plain number counts.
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
		if !found || n.operations > 0 || next.operations == 0 {
			n = next
		}
		found, *c = true, try
		try.skip(spaces)
	}
	return n, found
}

var twoTerms = regexp.MustCompile(`(?:^|=) *(\d+(?:\.\d+)?) *\+ *(\d+(?:\.\d+)?) *(?:=|$)`)

// scores takes a value. It also takes the two terms of an f that is worked out.
func (c *cursor) scores(name Name, add func(Score)) bool {
	from := c.at
	value, found := c.value()
	if !found {
		return false
	}
	add(Score{Number: value, Name: name})
	if text := c.text[from:c.at]; name == F && strings.Contains(text, "+") {
		if terms := twoTerms.FindStringSubmatch(text); terms != nil {
			sum, _ := (&cursor{text: terms[1] + "+" + terms[2]}).sum(0)
			add(Score{Number: sum, Name: Sum})
			for _, term := range terms[1:] {
				n, _ := (&cursor{text: term}).number()
				add(Score{Number: n, Name: Term})
			}
		}
	}
	return true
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
		total.Value, total.mayBeThousands, total.operations, term = total.Value+next.Value, false, min(total.operations+1, 9), next
		if total.Decimals == 0 || next.Decimals > 0 && next.Decimals < total.Decimals {
			total.Decimals = next.Decimals
		}
	}
	return total, found
}

func (c *cursor) operand(depth int) (n Number, found bool) {
	const deepest = 8
	c.skip(spaces)
	if depth > deepest {
		return n, false
	}
	if c.take("(|") {
		isAbsolute := c.text[c.at-1] == '|'
		n, found = c.sum(depth + 1)
		if isAbsolute {
			n.Value = math.Abs(n.Value)
		}
		c.skip(spaces)
		return n, found && c.take(")|")
	}
	n, found = c.number()
	if found && depth == 0 {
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
	*c = try
	if digits == 3 && n.Value > 0 && (part.Decimals > 0 || try.take(",") && try.digitsAfter() == 3) {
		part.Value += 1000 * n.Value
		part = c.withDecimalComma(part)
		if part.mayBeThousands {
			part = Number{Value: math.Round(1000 * part.Value)}
		}
		return part
	}
	return Number{n.Value + part.Value/math.Pow10(digits), int8(min(digits, 20)), digits == 3, 0}
}

func (c cursor) digitsAfter() int { return c.digits() }
