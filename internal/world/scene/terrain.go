package scene

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"astarlab/pathfind"
)

// Costs are what the terrains cost a unit, as they are typed: "2=0.5,9=wall", or "none". One that is not named is 0.
type Costs pathfind.Costs

// TerrainNames are what a person calls the terrains: "2=road,9=deep water". One with no name is empty.
type TerrainNames [pathfind.MaxTerrain + 1]string

// terrainKey begins an item of either list. What lies between two keys is a value, so a comma may be a decimal one, or part of a name.
var terrainKey = regexp.MustCompile(`(?:^|[,;\s])\s*(\d+)\s*[=:]`)

// byTerrain splits such a list. The example is for its errors.
func byTerrain(text, example string) (values [pathfind.MaxTerrain + 1]string, err error) {
	text = strings.Trim(text, ",; \t\r\n")
	keys := terrainKey.FindAllStringSubmatchIndex(text, -1)
	if text != "" && !strings.EqualFold(text, "none") && (len(keys) == 0 || keys[0][0] > 0) {
		return values, fmt.Errorf("%.40q is no list of terrains: write it as %s", text, example)
	}
	for i, key := range keys {
		digit, end := text[key[2]:key[3]], len(text)
		if i+1 < len(keys) {
			end = keys[i+1][0]
		}
		terrain, _ := strconv.Atoi(digit)
		switch value := strings.Trim(text[key[1]:end], ",; \t\r\n"); {
		case terrain < 1 || terrain > int(pathfind.MaxTerrain):
			return values, fmt.Errorf("there is no terrain %.20s: they are 1 to 9", digit)
		case value == "":
			return values, fmt.Errorf("nothing follows %s=: write it as %s", digit, example)
		case values[terrain] != "":
			return values, fmt.Errorf("terrain %d is given twice", terrain)
		default:
			values[terrain] = value
		}
	}
	return values, nil
}

// listOf is the reverse of byTerrain.
func listOf(values [pathfind.MaxTerrain + 1]string) string {
	var items []string
	for terrain, value := range values {
		if value != "" {
			items = append(items, fmt.Sprintf("%d=%s", terrain, value))
		}
	}
	return cmp.Or(strings.Join(items, ","), "none")
}

// CostText writes a terrain's cost as ParseCost reads it.
func CostText(cost float64) string {
	if math.IsInf(cost, 1) {
		return "wall"
	}
	return strconv.FormatFloat(cost, 'f', -1, 64)
}

var (
	decimalNumber = regexp.MustCompile(`^\d*[.,]?\d+$`)
	thousands     = regexp.MustCompile(`^[1-9]\d*,\d{3}$`)
)

// ParseCost reads a terrain's cost: a number with a decimal point or comma, or "wall".
func ParseCost(text string) (float64, error) {
	text = strings.TrimSpace(text)
	cost, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	switch {
	case strings.EqualFold(text, "wall"):
		return math.Inf(1), nil
	case thousands.MatchString(text):
		return 0, fmt.Errorf("the comma in %.20s could mark thousands or decimals: leave it out, or write a point", text)
	case !decimalNumber.MatchString(text) || cost < 0.001 || cost > pathfind.MaxCost || math.Abs(cost*1000-math.Round(cost*1000)) > 1e-6:
		return 0, fmt.Errorf("a cost is wall, or from 0.001 to 1,000 with at most three decimals, not %.20q", text)
	}
	return cost, nil
}

func (c Costs) String() string {
	var values [pathfind.MaxTerrain + 1]string
	for terrain, cost := range c {
		if cost != 0 {
			values[terrain] = CostText(cost)
		}
	}
	return listOf(values)
}

// MarshalText gives what String does.
func (c Costs) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads items that commas, semicolons or spaces part.
func (c *Costs) UnmarshalText(text []byte) error {
	values, err := byTerrain(string(text), "2=0.5,9=wall")
	*c = Costs{}
	for terrain := 1; terrain < len(values) && err == nil; terrain++ {
		if values[terrain] != "" {
			c[terrain], err = ParseCost(values[terrain])
		}
	}
	return err
}

// costs is a field that holds them all. A flag changes only the terrains that it names, unless it names none.
func costs(given **Costs, place *pathfind.Costs) Value {
	v := typed(given, (*Costs)(place), "such as 2=0.5,9=wall")
	v.tie = tieOf(given, Costs(*place), func(named Costs) {
		if named == (Costs{}) {
			*place = pathfind.Costs{}
		}
		for terrain, cost := range named {
			place[terrain] = cmp.Or(cost, place[terrain])
			if cost == float64(terrain) {
				place[terrain] = 0
			}
		}
	})
	v.parse = func(text string) error {
		var all Costs
		err := all.UnmarshalText([]byte(text))
		*given, *place = &all, pathfind.Costs{}
		return cmp.Or(err, v.apply())
	}
	return v
}

func (n TerrainNames) String() string { return listOf(n) }

// UnmarshalText reads the form of the flag.
func (n *TerrainNames) UnmarshalText(text []byte) (err error) {
	*n, err = byTerrain(string(text), "2=road,9=water")
	return err
}

// MarshalJSON writes an object, in which a name can be any text.
func (n TerrainNames) MarshalJSON() ([]byte, error) {
	names := map[int]string{}
	for terrain, name := range n {
		if name != "" {
			names[terrain] = name
		}
	}
	return json.Marshal(names)
}

// UnmarshalJSON reads that object, or the form of the flag.
func (n *TerrainNames) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		return n.UnmarshalText([]byte(text))
	}
	var names map[int]string
	if json.Unmarshal(data, &names) != nil {
		return fmt.Errorf(`give the names as {"2": "road"}, not as %.40s`, data)
	}
	*n = TerrainNames{}
	for _, terrain := range slices.Sorted(maps.Keys(names)) {
		if terrain < 1 || terrain >= len(n) {
			return fmt.Errorf("there is no terrain %d: they are 1 to 9", terrain)
		}
		n[terrain] = names[terrain]
	}
	return nil
}
