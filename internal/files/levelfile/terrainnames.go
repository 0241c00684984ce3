package levelfile

import (
	"slices"
	"strings"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// TerrainNames gathers the names of the tiles or values that have become each terrain.
type TerrainNames [pathfind.MaxTerrain + 1][]string

// Add takes an empty name too.
func (t *TerrainNames) Add(terrain pathfind.Terrain, name string) {
	const mostOfATerrain = 20
	if !slices.Contains(t[terrain], name) && (name == "" || len(t[terrain]) < mostOfATerrain) {
		t[terrain] = append(t[terrain], name)
	}
}

// Joined returns one name a terrain. Floor has none if some of it is plain.
func (t *TerrainNames) Joined() (names scene.TerrainNames) {
	for terrain, all := range t {
		if pathfind.Terrain(terrain) != pathfind.Floor || !slices.Contains(all, "") {
			names[terrain] = strings.Join(slices.DeleteFunc(slices.Clone(all), func(name string) bool { return name == "" }), "/")
		}
	}
	return names
}
