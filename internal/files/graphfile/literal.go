package graphfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/syntax"
)

// entry is a key of a dict with its value.
type entry struct {
	key, value syntax.Expr
}

// bare takes off brackets, and calls that only wrap a literal, as Graph({…}) and set([…]) do.
func bare(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return bare(e.X)
	case *syntax.CallExpr:
		if len(e.Args) == 0 && isAmong(calleeOf(e), "set", "list", "tuple") {
			return &syntax.ListExpr{Lbrack: e.Lparen, Rbrack: e.Rparen}
		}
		for _, argument := range e.Args {
			switch inner := bare(argument).(type) {
			case *syntax.DictExpr, *syntax.ListExpr:
				return inner
			case *syntax.CallExpr:
				if calleeOf(inner) == "dict" {
					return inner
				}
			}
		}
	}
	return e
}

func calleeOf(call *syntax.CallExpr) string {
	switch function := call.Fn.(type) {
	case *syntax.Ident:
		return function.Name
	case *syntax.DotExpr:
		return function.Name.Name
	}
	return ""
}

// isUndirected holds for UndirectedGraph(…), and for Graph(…, directed=False).
func isUndirected(call *syntax.CallExpr) bool {
	return strings.HasPrefix(strings.ToLower(calleeOf(call)), "undirected") || slices.ContainsFunc(call.Args, func(e syntax.Expr) bool {
		pair, isPair := e.(*syntax.BinaryExpr)
		return isPair && identOf(pair.X) == "directed" && identOf(pair.Y) == "false"
	})
}

// entriesOf reads {'A': 1} and dict(A=1).
func entriesOf(e syntax.Expr) (entries []entry, isDict bool) {
	switch e := bare(e).(type) {
	case *syntax.DictExpr:
		for _, item := range e.List {
			pair := item.(*syntax.DictEntry)
			entries = append(entries, entry{pair.Key, pair.Value})
		}
		return entries, true
	case *syntax.CallExpr:
		for _, argument := range e.Args {
			pair, isPair := argument.(*syntax.BinaryExpr)
			if !isPair || pair.Op != syntax.EQ {
				return nil, false
			}
			key := pair.X.(*syntax.Ident)
			entries = append(entries, entry{&syntax.Literal{Token: syntax.STRING, TokenPos: key.NamePos, Value: key.Name}, pair.Y})
		}
		return entries, isAmong(calleeOf(e), "dict", "OrderedDict")
	}
	return nil, false
}

// itemsOf reads a list or a tuple.
func itemsOf(e syntax.Expr) (items []syntax.Expr, isList bool) {
	switch e := bare(e).(type) {
	case *syntax.ListExpr:
		return e.List, true
	case *syntax.TupleExpr:
		return e.List, true
	}
	return nil, false
}

// textOf reads a string or a number, as a name or a value. It is empty for anything else.
func textOf(e syntax.Expr) string {
	switch e := bare(e).(type) {
	case *syntax.Literal:
		if n, isFloat := e.Value.(float64); isFloat {
			return strconv.FormatFloat(n, 'g', -1, 64)
		} else if text, isString := e.Value.(string); isString {
			return text
		}
		return fmt.Sprint(e.Value)
	case *syntax.UnaryExpr:
		if e.Op == syntax.MINUS && isNumber(textOf(e.X)) {
			return "-" + textOf(e.X)
		}
	}
	return ""
}

// valueOf is textOf, or "inf" for the ways in which that is written.
func valueOf(e syntax.Expr) string {
	word := identOf(e)
	switch e := bare(e).(type) {
	case *syntax.DotExpr:
		word = e.Name.Name
	case *syntax.CallExpr:
		if calleeOf(e) == "float" && len(e.Args) == 1 {
			return textOf(e.Args[0])
		}
	}
	if isAmong(word, infinities...) {
		return "inf"
	}
	return textOf(e)
}

// identOf is in small letters, so that Python's None and False are like JSON's.
func identOf(e syntax.Expr) string {
	if ident, isIdent := e.(*syntax.Ident); isIdent {
		return strings.ToLower(ident.Name)
	}
	return ""
}

func isNothing(e syntax.Expr) bool { return isAmong(identOf(e), "none", "null") }

// fieldsOf reads an object such as {"to": "A", "cost": 3} by the roles of its keys.
func fieldsOf(e syntax.Expr) (fields [roles]string) {
	entries, _ := entriesOf(e)
	for _, field := range entries {
		key := textOf(field.key)
		r := roleOf(key)
		if key == "id" {
			r = nodeRole
		}
		if fields[r] == "" {
			fields[r] = valueOf(field.value)
		}
		if fields[r] == "" && (r == costRole || r == lesserCostRole) {
			fields[r] = "code"
		}
	}
	if fields[costRole] == "" {
		fields[costRole] = fields[lesserCostRole]
	}
	return fields
}
