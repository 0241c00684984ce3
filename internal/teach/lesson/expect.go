package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	relations = []string{"<", "=", ">", "<=", ">="}
	// number has commas only between thousands, so that a cell is none.
	number = regexp.MustCompile(`^[-−]?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?%?$`)
	plain  = strings.NewReplacer(",", "", "%", "", "−", "-")
)

// expect checks a claim such as "27 < 180". Of one that lacks a figure it checks only the form.
// Version 1 compares only numbers, with <, = or >.
func expect(claim string, isWhole bool, version int) error {
	parts := strings.Fields(claim)
	at := slices.IndexFunc(parts, func(part string) bool { return slices.Contains(relations, part) })
	switch {
	case version == 1 && (len(parts) != 3 || at != 1 || len(parts[at]) > 1):
		return errors.New("expect takes two figures with <, = or > between them, and spaces around that")
	case at < 1 || at == len(parts)-1:
		return errors.New("expect takes two figures with <, <=, =, >= or > between them, and spaces around that")
	case isWhole && !holds(strings.Join(parts[:at], " "), parts[at], strings.Join(parts[at+1:], " "), version):
		return fmt.Errorf("the page expects %.200s, which is not so", claim)
	}
	return nil
}

func holds(left, relation, right string, version int) bool {
	if version > 1 && (!number.MatchString(left) || !number.MatchString(right)) {
		return relation == "=" && left == right
	}
	a, errLeft := strconv.ParseFloat(plain.Replace(left), 64)
	b, errRight := strconv.ParseFloat(plain.Replace(right), 64)
	return errLeft == nil && errRight == nil && strings.Contains(relation, relations[cmp.Compare(a, b)+1])
}
