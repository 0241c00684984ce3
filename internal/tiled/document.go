package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// The types here are a Tiled file as it is written. They serve both forms: encoding/json finds its keys
// by the names of the fields.

type document struct {
	Orientation string    `xml:"orientation,attr"`
	Width       int32     `xml:"width,attr"`
	Height      int32     `xml:"height,attr"`
	TileWidth   float64   `xml:"tilewidth,attr"`
	TileHeight  float64   `xml:"tileheight,attr"`
	Infinite    bool      `xml:"infinite,attr"`
	TileSets    []tileSet `xml:"tileset"`
	Layers      []layer   `xml:",any"`
}

// layer is a tile layer, an object layer or a group. In XML it is also any other element, which is passed over.
type layer struct {
	XMLName xml.Name
	Type    string
	Name    string   `xml:"name,attr"`
	Width   int32    `xml:"width,attr"`
	Height  int32    `xml:"height,attr"`
	OffsetX float64  `xml:"offsetx,attr"`
	OffsetY float64  `xml:"offsety,attr"`
	Objects []object `xml:"object"`
	Layers  []layer  `xml:",any"`

	XMLData xmlData `xml:"data" json:"-"`

	Data        jsonData    `xml:"-"`
	Chunks      []jsonChunk `xml:"-"`
	Compression string      `xml:"-"`
}

// extent is where a chunk of an infinite map lies, in tiles.
type extent struct {
	X      int32 `xml:"x,attr"`
	Y      int32 `xml:"y,attr"`
	Width  int32 `xml:"width,attr"`
	Height int32 `xml:"height,attr"`
}

// xmlData is a layer's data, or a chunk of it.
type xmlData struct {
	extent
	Encoding    string    `xml:"encoding,attr"`
	Compression string    `xml:"compression,attr"`
	Text        []byte    `xml:",chardata"`
	Tiles       []xmlTile `xml:"tile"`
	Chunks      []xmlData `xml:"chunk"`
}

type xmlTile struct {
	GID uint32 `xml:"gid,attr"`
}

type jsonChunk struct {
	extent
	Data jsonData
}

// jsonData keeps an array of numbers as the CSV that stands between its brackets.
type jsonData struct {
	encoding string
	text     []byte
}

func (d *jsonData) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		*d = jsonData{"csv", bytes.Clone(data[1 : len(data)-1])}
		return nil
	}
	var text string
	err := json.Unmarshal(data, &text)
	*d = jsonData{"base64", []byte(text)}
	return err
}

type tileSet struct {
	FirstGID        uint32 `xml:"firstgid,attr"`
	Source          string `xml:"source,attr"`
	ObjectAlignment string `xml:"objectalignment,attr"`
	Tiles           []tile `xml:"tile"`
}

// class has had both names in the history of the format.
type class struct {
	Type  string `xml:"type,attr"`
	Class string `xml:"class,attr"`
}

type tile struct {
	class
	ID          uint32     `xml:"id,attr"`
	Properties  []property `xml:"properties>property"`
	ObjectGroup layer      `xml:"objectgroup"`
}

type property struct {
	Name  string `xml:"name,attr"`
	Value value  `xml:"value,attr"`
}

// value is that of a property of any type, as text.
type value string

func (v *value) UnmarshalJSON(data []byte) error {
	*v = value(strings.Trim(string(data), `"`))
	return nil
}

type object struct {
	class
	Name     string  `xml:"name,attr"`
	GID      uint32  `xml:"gid,attr"`
	X        float64 `xml:"x,attr"`
	Y        float64 `xml:"y,attr"`
	Width    float64 `xml:"width,attr"`
	Height   float64 `xml:"height,attr"`
	Rotation float64 `xml:"rotation,attr"`
	Polygon  outline `xml:"polygon"`
	Polyline outline `xml:"polyline"`
}

// outline is the corners of a polygon, as "x,y x,y …".
type outline struct {
	Points value `xml:"points,attr"`
}

func (o *outline) UnmarshalJSON(data []byte) error {
	var corners []struct{ X, Y json.Number }
	err := json.Unmarshal(data, &corners)
	var text strings.Builder
	for _, c := range corners {
		text.WriteString(string(c.X + "," + c.Y + " "))
	}
	o.Points = value(text.String())
	return err
}

// decodeXML takes text that is UTF-8 by now, whatever its declaration says. It shows check the first tag
// before it reads the rest.
func decodeXML[T any](r io.Reader, into *T, check func(root xml.StartElement) error) error {
	decoder := xml.NewDecoder(r)
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return errors.New("the XML is empty")
		} else if err != nil {
			return err
		}
		if root, isRoot := token.(xml.StartElement); isRoot {
			if err := check(root); err != nil {
				return err
			}
			return decoder.DecodeElement(into, &root)
		}
	}
}
