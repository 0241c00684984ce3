// Package formula reads an h for grids as a person types it, such as "dx + dy".
package formula

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"astarlab/pathfind"
)

// MaxLength is in characters.
const MaxLength = 200

// Vocabulary is all that a formula may hold.
const Vocabulary = "dx, dy, x, y, gx, gy, numbers, + - * / ^, abs, min, max and sqrt"

// Func gives the value of a formula, or of a part of one. Any goroutine may call it.
type Func = func(cell, goal pathfind.Point) float64

var variables = map[string]Func{
	"dx": func(cell, goal pathfind.Point) float64 { return math.Abs(float64(cell.X - goal.X)) },
	"dy": func(cell, goal pathfind.Point) float64 { return math.Abs(float64(cell.Y - goal.Y)) },
	"x":  func(cell, _ pathfind.Point) float64 { return float64(cell.X) },
	"y":  func(cell, _ pathfind.Point) float64 { return float64(cell.Y) },
	"gx": func(_, goal pathfind.Point) float64 { return float64(goal.X) },
	"gy": func(_, goal pathfind.Point) float64 { return float64(goal.Y) },
}

var (
	operators = map[string]func(a, b float64) float64{
		"+": func(a, b float64) float64 { return a + b },
		"-": func(a, b float64) float64 { return a - b },
		"*": func(a, b float64) float64 { return a * b },
		"/": func(a, b float64) float64 { return a / b },
		"^": math.Pow,
	}
	ofOne     = map[string]func(float64) float64{"abs": math.Abs, "sqrt": math.Sqrt}
	ofSeveral = map[string]func(a, b float64) float64{"min": math.Min, "max": math.Max}
)

// foreign finds what the parser would take without leaving a trace in the tree: to it "dx // 2" is dx and a comment.
var foreign = regexp.MustCompile(`//|/\*|\*\*|[^\w\s.,()+\-*/^]`)

var spelt = map[string]string{
	"**": "^", "//": "/", "|": "abs(…)", "√": "sqrt(…)", "²": "^2", "×": "*", "·": "*", "−": "-", "–": "-", "÷": "/", "=": "only what follows it",
}

var withoutBuiltins = func() *conf.Config {
	config := conf.CreateNew()
	for name := range config.Builtins {
		config.Disabled[name] = true
	}
	return config
}()

// Parse refuses all but the Vocabulary. The value is NaN where there is none, as after a division by 0.
func Parse(text string) (Func, error) {
	switch sign := foreign.FindString(text); {
	case utf8.RuneCountInString(text) > MaxLength:
		return nil, fmt.Errorf("a formula has at most %d characters", MaxLength)
	case spelt[sign] != "":
		return nil, fmt.Errorf("a formula has no %q: write %s", sign, spelt[sign])
	case sign != "":
		return nil, errForeign(sign)
	}
	tree, err := parser.ParseWithConfig(text, withoutBuiltins)
	if err != nil {
		return nil, errSyntax(text, err)
	}
	value, err := compile(tree.Node)
	if err != nil {
		return nil, err
	}
	return apply(value, func(h float64) float64 {
		const noise = 1e-9 // what rounding leaves of a difference that is 0
		switch {
		case math.IsInf(h, 0):
			return math.NaN()
		case h <= 0 && h > -noise:
			return 0
		}
		return h
	}), nil
}

func errForeign(part string) error {
	return fmt.Errorf("a formula has no %q, but only %s", part, Vocabulary)
}

func errSyntax(text string, err error) error {
	fault, isPlaced := errors.AsType[*file.Error](err)
	switch name := firstUnknownName(text); {
	case name != "":
		return errForeign(name)
	case strings.Count(text, "(") > strings.Count(text, ")"):
		return errors.New("a bracket is not closed")
	case !isPlaced || strings.Contains(fault.Message, "EOF"):
		return errors.New("the formula ends too early")
	case strings.Contains(fault.Message, "out of range"):
		return errors.New("a number in the formula is too large")
	}
	return fmt.Errorf("the formula cannot be read at character %d: an operator such as * may be missing, or one too many", fault.From+1)
}

var names = regexp.MustCompile(`\b[a-zA-Z_]\w*`)

func firstUnknownName(text string) string {
	for _, name := range names.FindAllString(text, -1) {
		if variables[name] == nil && ofOne[name] == nil && ofSeveral[name] == nil {
			return name
		}
	}
	return ""
}

// compile has a case for each kind of node that is arithmetic, and so refuses any other.
// It reckons in floating point throughout, where the library's own machine would let whole numbers overflow.
func compile(node ast.Node) (Func, error) {
	switch n := node.(type) {
	case *ast.IntegerNode:
		return constant(float64(n.Value)), nil
	case *ast.FloatNode:
		return constant(n.Value), nil
	case *ast.IdentifierNode:
		if variable := variables[n.Value]; variable != nil {
			return variable, nil
		}
		if ofOne[n.Value] != nil || ofSeveral[n.Value] != nil {
			return nil, fmt.Errorf("%s needs brackets after it", n.Value)
		}
	case *ast.UnaryNode:
		if operator := operators[n.Operator]; operator != nil {
			return fold(operator, &ast.IntegerNode{}, n.Node)
		}
	case *ast.BinaryNode:
		if operator := operators[n.Operator]; operator != nil {
			return fold(operator, n.Left, n.Right)
		}
	case *ast.CallNode:
		return compileCall(n.Callee.String(), n.Arguments)
	}
	return nil, errForeign(node.String())
}

func compileCall(name string, arguments []ast.Node) (Func, error) {
	switch {
	case ofOne[name] != nil && len(arguments) == 1:
		argument, err := compile(arguments[0])
		return apply(argument, ofOne[name]), err
	case ofOne[name] != nil:
		return nil, fmt.Errorf("%s takes one value, not %d", name, len(arguments))
	case ofSeveral[name] != nil && len(arguments) > 1:
		return fold(ofSeveral[name], arguments...)
	case ofSeveral[name] != nil:
		return nil, fmt.Errorf("%s takes two values or more, as in %[1]s(dx, dy)", name)
	case variables[name] != nil:
		return nil, fmt.Errorf("a * is missing after %s", name)
	}
	return nil, errForeign(name)
}

func constant(n float64) Func { return func(_, _ pathfind.Point) float64 { return n } }

func apply(argument Func, f func(float64) float64) Func {
	return func(cell, goal pathfind.Point) float64 { return f(argument(cell, goal)) }
}

// fold joins two or more operands from the left.
func fold(operator func(a, b float64) float64, operands ...ast.Node) (Func, error) {
	all, err := compile(operands[0])
	for i := 1; i < len(operands) && err == nil; i++ {
		var right Func
		right, err = compile(operands[i])
		left := all
		all = func(cell, goal pathfind.Point) float64 { return operator(left(cell, goal), right(cell, goal)) }
	}
	return all, err
}

var variableName = regexp.MustCompile(`\b[dg]?[xy]\b`)

// Worked is a formula with the numbers of a cell and a goal put in, such as "3 + 2". It is empty if there is nothing to work out.
func Worked(text string, cell, goal pathfind.Point) string {
	if !strings.ContainsAny(text, "+-*/^(") {
		return ""
	}
	return variableName.ReplaceAllStringFunc(text, func(name string) string { return strconv.Itoa(int(variables[name](cell, goal))) })
}

// UsesPlaces reports whether a formula goes by where the cell and the goal are, beyond how far apart.
func UsesPlaces(text string) bool { return placeName.MatchString(text) }

var placeName = regexp.MustCompile(`\bg?[xy]\b`)
