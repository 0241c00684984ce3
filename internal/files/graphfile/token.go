package graphfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a part of a typed line.
type token struct {
	kind byte
	text string
}

// The kinds of token. Each is a character, so that a row of them can be written as a string.
const (
	word       = 'w'
	number     = 'n'
	quote      = 'q'
	rightArrow = '>'
	leftArrow  = '<'
	twoWay     = '~'
	dash       = '-'
	colon      = ':' // or =
	comma      = ',' // or ; or |
	opener     = '('
	closer     = ')'
	comment    = '#'
	other      = '?'
	anyName    = 'x' // in a row of kinds: a word, a number or a quote
)

const (
	dashes     = "-–—−"
	rightHeads = ">→⟶⇒⟹➔➜➝➞↦↔⟷⇔⇄⇆"
	leftHeads  = "<←⟵⇐↔⟷⇔⇄⇆"
	strokes    = dashes + rightHeads + leftHeads + "="
)

// signs are the kinds of the characters that are a token each.
var signs = [256]byte{',': comma, ';': comma, '|': comma, ':': colon, '(': opener, '[': opener, '{': opener, ')': closer, ']': closer, '}': closer}

var closingQuotes = map[rune]string{'"': `"`, '\'': "'", '“': "”", '„': "“", '‘': "’", '«': "»"}

func isLetterOrDigit(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

// appendTokens splits a line. A hyphen between letters is a dash, unless names keep their hyphens.
func appendTokens(tokens []token, text string, keepsHyphens bool) []token {
	for isAfterName, isAfterComma := false, false; text != ""; {
		c, size := utf8.DecodeRuneInString(text)
		t := token{kind: other}
		switch {
		case unicode.IsSpace(c):
			text, isAfterName, isAfterComma = text[size:], false, false
			continue
		case c == '#' && !isAfterComma || strings.HasPrefix(text, "//"):
			return append(tokens, token{comment, text})
		case signs[text[0]] != 0:
			t.kind = signs[text[0]]
		case c == '"' || c == '\'' || c >= utf8.RuneSelf && closingQuotes[c] != "":
			t, size = quoteAt(text, size, closingQuotes[c])
		case isStroke(c) && (isAfterName || !isNegative(text)):
			t.kind, size = strokeAt(text)
		default:
			size += wordLength(text[size:], keepsHyphens || isDigit(text[0]) && isExponent(text))
			t.kind = kindOfWord(text[:size])
		}
		if t.kind != quote {
			t.text = text[:size]
		}
		tokens, text, isAfterName, isAfterComma = append(tokens, t), text[size:], t.isName(), t.kind == comma
	}
	return tokens
}

func (t token) isName() bool { return t.kind == word || t.kind == number || t.kind == quote }

func isStroke(c rune) bool {
	return c == '-' || c >= '<' && c <= '>' || c >= utf8.RuneSelf && strings.ContainsRune(strokes, c)
}

func isNegative(text string) bool {
	rest := strings.TrimPrefix(strings.TrimPrefix(text, "-"), "−")
	return rest != text && rest != "" && (isDigit(rest[0]) || rest[0] == '.')
}

// isExponent reports whether a text begins as 1e-05 does.
func isExponent(text string) bool {
	rest := strings.TrimLeft(text, "0123456789.")
	return rest != "" && (rest[0] == 'e' || rest[0] == 'E') && isNegative(rest[1:])
}

func wordLength(text string, keepsHyphens bool) int {
	for i, c := range text {
		if c == '-' && keepsHyphens {
			if next, _ := utf8.DecodeRuneInString(text[i+1:]); isLetterOrDigit(next) {
				continue
			}
		}
		if !isLetterOrDigit(c) && (unicode.IsSpace(c) || isStroke(c) || strings.ContainsRune(`,;|:()[]{}"#`, c)) {
			return i
		}
	}
	return len(text)
}

func kindOfWord(text string) byte {
	switch {
	case isNumber(text):
		return number
	case strings.ContainsFunc(text, isLetterOrDigit):
		return word
	}
	return other
}

// quoteAt reads escapes as they are written, but takes a backslash that is none as it stands.
func quoteAt(text string, opening int, closing string) (t token, size int) {
	whole, err := strconv.QuotedPrefix(text)
	if err == nil && closing == `"` {
		name, _ := strconv.Unquote(whole) // it has been found to be valid
		return token{quote, name}, len(whole)
	}
	name, _, isClosed := strings.Cut(text[opening:], closing)
	if !isClosed {
		return token{kind: other}, len(text)
	}
	return token{quote, name}, opening + len(name) + len(closing)
}

// strokeAt reads an arrow, a dash or an equals sign.
func strokeAt(text string) (kind byte, size int) {
	size = len(text) - len(strings.TrimLeftFunc(text, isStroke))
	if size > 1 && isNegative(text[size-1:]) && (text[size-2] == '=' || text[size-2] == '>') {
		size--
	}
	run := text[:size]
	switch isLeft, isRight := strings.ContainsAny(run, leftHeads), strings.ContainsAny(run, rightHeads); {
	case run == "->":
		return rightArrow, size
	case run == "=":
		return colon, size
	case run == "<=" || run == ">=" || run == "==":
		return other, size
	case isLeft && isRight:
		return twoWay, size
	case isRight:
		return rightArrow, size
	case isLeft:
		return leftArrow, size
	case utf8.RuneCountInString(run) == 1:
		return dash, size
	}
	return twoWay, size
}
