package graphfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/world/graph"
)

var (
	units      = []string{"km", "m", "mi", "miles", "min"}
	infinities = []string{"inf", "infinity", "∞", "nan"}
)

func isAmong(word string, among ...string) bool {
	return slices.ContainsFunc(among, func(other string) bool { return strings.EqualFold(word, other) })
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// isNumber reports whether a text is meant as one, even if it can be no cost.
func isNumber(text string) bool {
	digits := strings.TrimLeft(text, "+-−$€")
	if digits == "" || !isDigit(digits[0]) && digits[0] != '.' {
		return isAmong(digits, infinities...)
	}
	_, err := strconv.ParseFloat(strings.ReplaceAll(withoutUnit(digits), ",", "."), 64)
	return err == nil || thousands.MatchString(digits)
}

func withoutUnit(text string) string {
	number := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	if isAmong(text[len(number):], units...) {
		return strings.TrimSpace(number)
	}
	return text
}

var thousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)

// numberOf takes a decimal comma, unless that could as well set thousands apart.
func numberOf(text string) (float64, error) {
	plain := withoutUnit(strings.TrimLeft(strings.Replace(text, "−", "-", 1), "$€"))
	if strings.Contains(plain, ",") && thousands.MatchString(plain) {
		if strings.Count(plain, ",") == 1 && !strings.Contains(plain, ".") {
			return 0, fmt.Errorf("%s could be %s or %s: write one of those", text, strings.Replace(plain, ",", "", 1), strings.Replace(plain, ",", ".", 1))
		}
		plain = strings.ReplaceAll(plain, ",", "")
	}
	n, err := strconv.ParseFloat(strings.Replace(plain, ",", ".", 1), 64)
	switch {
	case isAmong(strings.TrimLeft(plain, "+-"), infinities...):
		return 0, fmt.Errorf("%s is no number up to 1,000,000,000", text)
	case err != nil:
		return 0, fmt.Errorf("%.40q is no number", text)
	}
	return n, nil
}

// checkPoints refuses 1.200 among decimal commas, where it may mean 1200.
func checkPoints(facts []fact) error {
	if !slices.ContainsFunc(facts, func(f fact) bool { return strings.Contains(f.value, ",") && !thousands.MatchString(f.value) }) {
		return nil
	}
	for _, f := range facts {
		if !strings.Contains(f.value, ",") && thousands.MatchString(strings.ReplaceAll(f.value, ".", ",")) {
			return errorAt(f.line, "among decimal commas, %s could be %s or %s: write one of those", f.value, strings.ReplaceAll(f.value, ".", ""), strings.ReplaceAll(f.value, ".", ","))
		}
	}
	return nil
}

// ParseCost reads a cost or an h as a person types it.
func ParseCost(text string) (graph.Cost, error) {
	n, err := numberOf(text)
	if err != nil {
		return 0, err
	}
	return graph.CostOf(n)
}
