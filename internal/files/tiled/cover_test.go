package tiled

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// square is a level of 4×4 cells of 10 pixels. What is inside may be XML or JSON.
func square(inside string) string {
	if strings.HasPrefix(inside, `"`) {
		return `{"width":4,"height":4,"tilewidth":10,"tileheight":10,` + inside + `}`
	}
	return `<map width="4" height="4" tilewidth="10" tileheight="10">` + inside + `</map>`
}

// oneTile is a layer that has a tile at 1,2.
func oneTile(attributes string, gid uint32) string {
	return fmt.Sprintf(`<layer %s><data encoding="csv">0,0,0,0,0,0,0,0,0,%d,0,0,0,0,0,0</data></layer>`, attributes, gid)
}

func shapes(objects string) string {
	return `<objectgroup name="Collision">` + objects + `</objectgroup>`
}

const (
	solid  = `<properties><property name="solid" value="true"/></properties>`
	isWall = `<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0">` + solid + `</tile></tileset>`
)

var placings = map[string]struct{ inside, want string }{
	"a group moves walls and objects together": {
		`<group offsetx="20" offsety="-10">` + oneTile(`name="walls"`, 1) + `<objectgroup><object name="start" x="5" y="5"/></objectgroup></group>`, "S.../..../.#../....",
	},
	"objects are relative to the walls' layer": {
		oneTile(`name="ground"`, 2) + oneTile(`name="walls" offsetx="10"`, 1) + `<objectgroup><object name="start" x="15" y="5"/></objectgroup>`, "S.../..../.#../....",
	},
	"so are other layers":  {oneTile(`name="walls"`, 1) + oneTile(`name="walls" offsetx="19" offsety="-12"`, 1), "..../...#/.#../...."},
	"a large tile":         {`<tileset firstgid="1" tilewidth="20" tileheight="30"/>` + oneTile(`name="walls"`, 1), ".##./.##./.##./....; a tile that is larger"},
	"turned on its side":   {`<tileset firstgid="1" tilewidth="10" tileheight="30"/>` + oneTile(`name="walls"`, 1|diagonalBit), "..../..../.###/....; a tile that is larger"},
	"with an offset":       {`<tileset firstgid="1" tilewidth="20" tileheight="10"><tileoffset x="-10" y="10"/></tileset>` + oneTile(`name="walls"`, 1), "..../..../..../##..; a tile that is larger"},
	"drawn at grid size":   {`<tileset firstgid="1" tilewidth="20" tileheight="30" tilerendersize="grid"/>` + oneTile(`name="walls"`, 1), "..../..../.#../...."},
	"a small tile":         {`<tileset firstgid="1" tilewidth="4" tileheight="4"/>` + oneTile(`name="walls"`, 1), "..../..../.#../...."},
	"its own picture":      {`<tileset firstgid="1" tilewidth="40" tileheight="40"><tile id="0"><image width="10" height="20"/></tile></tileset>` + oneTile(`name="walls"`, 1), "..../.#../.#../....; a tile that is larger"},
	"a point is no shape":  {isWall + `<tileset firstgid="2"><tile id="0"><objectgroup><object x="1"><point/></object></objectgroup></tile></tileset>` + oneTile("", 2), "..../..../..../...."},
	"an empty property":    {isWall + `<tileset firstgid="2"><tile id="0"><properties><property name="wall" value=""/></properties></tile></tileset>` + oneTile("", 2), "..../..../..../...."},
	"a member of a class":  {`<tileset firstgid="1"><tile id="0"><properties><property name="body" type="class">` + solid + `</property></properties></tile></tileset>` + oneTile("", 1), "..../..../.#../...."},
	"a rectangle":          {shapes(`<object x="6" y="4" width="20" height="11"/>`), ".##./..../..../...."},
	"a turned rectangle":   {shapes(`<object x="20" y="10" width="30" height="10" rotation="90"/>`), "..../.#../.#../.#.."},
	"an ellipse":           {shapes(`<object width="40" height="40"><ellipse/></object>`), ".##./####/####/.##."},
	"a capsule":            {shapes(`<object x="3" y="2" width="60" height="36"><capsule/></object>`), ".###/####/####/.###"},
	"a polygon with a bay": {shapes(`<object y="10"><polygon points="0,0 10,0 10,20 30,20 30,0 40,0 40,30 0,30"/></object>`), "..../#..#/#..#/####"},
	"a line, and the start": {
		shapes(`<object><polyline points="0,0 40,40"/></object><object name="start" width="10" height="10"/><object x="30" width="10" height="10"/>`), `S..#/..../..../....; the lines and points of "Collision"`,
	},
	"solid objects":            {isWall + `<objectgroup><object gid="1" y="10"/><object gid="1" x="20" y="40" width="20" height="20"/><object gid="1" x="10" y="20" width="3" height="3"/></objectgroup>`, "#.../.#../..##/..##"},
	"an object that overrides": {isWall + `<objectgroup><object gid="1" y="10"><properties><property name="solid" value="false"/></properties></object></objectgroup>`, "..../..../..../...."},
	"templates": {
		`<objectgroup><object template="things/start.tx" x="6" y="6"/><object template="things/start.tx" name="exit" x="6" y="6" width="2"/><object template="things/rock.tj" x="20" y="40"/></objectgroup>`, "..../GS../..##/..##",
	},
	"a template's tile in the level's own set": {
		`<tileset firstgid="7" source="rocks.tsx"/><objectgroup><object template="things/rock.tj" y="20"/></objectgroup>`, "##../##../..../....",
	},
	"a missing template": {isWall + `<objectgroup><object template="gone.tx"/></objectgroup>`, "..../..../..../....; the template gone.tx is missing"},
	"JSON": {
		`"tilesets":[{"firstgid":1,"tiles":[{"id":0,"image":"a.png","imagewidth":20,"imageheight":10,"properties":[{"name":"body","type":"class","value":{"flags":{"solid":true}}}]}]}],
		"layers":[{"type":"objectgroup","objects":[{"gid":1,"y":10},{"name":"goal","point":true,"x":35,"y":5}]},
		{"type":"objectgroup","name":"walls","objects":[{"y":20,"width":40,"height":10,"text":{"text":"hi"}},{"y":30,"width":40,"height":6,"ellipse":true}]}]`, "##.G/..../..../.##.; the lines and points",
	},
}

func TestWhatCoversACell(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "things"), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"rocks.tsx":       `<tileset tilewidth="20" tileheight="20"><tile id="2">` + solid + `</tile></tileset>`,
		"things/start.tx": `<template><object name="start" width="10" height="10"/></template>`,
		"things/rock.tj":  `{"type":"template","tileset":{"firstgid":1,"source":"../rocks.tsx"},"object":{"gid":3}}`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, c := range placings {
		if got := plain(square(c.inside), folder, Walls{}); !strings.HasPrefix(got, c.want) || !strings.Contains(c.want, ";") && got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	if got := plain(square(`<objectgroup name="Rocks"><object width="10" height="10"/></objectgroup>`), folder, Walls{WallLayer: []string{"rocks"}}); got != "#.../..../..../...." {
		t.Error(got)
	}
}

func TestTooManyHugeShapesAreRefused(t *testing.T) {
	level := `<map width="1024" height="1024" tilewidth="1" tileheight="1">` + shapes(strings.Repeat(`<object width="1e9" height="1e9"/>`, 10_000)) + `</map>`
	if got := plain(level, ".", Walls{}); !strings.Contains(got, "the limit of") {
		t.Errorf("%.100s", got)
	}
}
