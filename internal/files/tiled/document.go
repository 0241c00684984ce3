package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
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
	FirstGID        uint32  `xml:"firstgid,attr"`
	Source          string  `xml:"source,attr"`
	ObjectAlignment string  `xml:"objectalignment,attr"`
	TileWidth       float64 `xml:"tilewidth,attr"`
	TileHeight      float64 `xml:"tileheight,attr"`
	TileRenderSize  string  `xml:"tilerendersize,attr"`
	TileOffset      pixels  `xml:"tileoffset"`
	Tiles           []tile  `xml:"tile"`
}

// pixels is a place, an offset or a size.
type pixels struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

func (p pixels) plus(q pixels) pixels  { return pixels{p.X + q.X, p.Y + q.Y} }
func (p pixels) minus(q pixels) pixels { return pixels{p.X - q.X, p.Y - q.Y} }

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

	// A tile of a collection has a picture of its own, or a part of one.
	Width       float64 `xml:"width,attr"`
	Height      float64 `xml:"height,attr"`
	ImageWidth  float64 `xml:"-"`
	ImageHeight float64 `xml:"-"`
	XMLImage    struct {
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
	} `xml:"image" json:"-"`
}

// property has a value of any type as text or, if its type is a class, members.
type property struct {
	Name    string     `xml:"name,attr"`
	Value   string     `xml:"value,attr"`
	Members []property `xml:"properties>property"`
}

func (p *property) UnmarshalJSON(data []byte) error {
	var written struct {
		Name  string
		Value any
	}
	err := json.Unmarshal(data, &written)
	*p = propertyOf(written.Name, written.Value)
	return err
}

func propertyOf(name string, value any) property {
	p := property{Name: name}
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for _, member := range slices.Sorted(maps.Keys(value)) {
			p.Members = append(p.Members, propertyOf(member, value[member]))
		}
	default:
		p.Value = fmt.Sprint(value)
	}
	return p
}

// object leaves nil what it takes from its template.
type object struct {
	class
	shape
	Template   string     `xml:"template,attr"`
	X          float64    `xml:"x,attr"`
	Y          float64    `xml:"y,attr"`
	Name       *string    `xml:"name,attr"`
	GID        *uint32    `xml:"gid,attr"`
	Width      *float64   `xml:"width,attr"`
	Height     *float64   `xml:"height,attr"`
	Rotation   *float64   `xml:"rotation,attr"`
	Properties []property `xml:"properties>property"`
}

// shape is a rectangle where it says nothing.
type shape struct {
	Point    tag     `xml:"point"`
	Ellipse  tag     `xml:"ellipse"`
	Capsule  tag     `xml:"capsule"`
	Text     tag     `xml:"text"`
	Polygon  outline `xml:"polygon"`
	Polyline outline `xml:"polyline"`
}

// tag is set by an element in XML, and by any value but false in JSON.
type tag bool

func (t *tag) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*t = true
	return d.Skip()
}

func (t *tag) UnmarshalJSON(data []byte) error {
	*t = string(data) != "false" && string(data) != "null"
	return nil
}

type template struct {
	TileSet tileSet `xml:"tileset"`
	Object  object  `xml:"object"`
}

// outline is the corners of a polygon, as "x,y x,y …".
type outline struct {
	Points string `xml:"points,attr"`
}

func (o *outline) UnmarshalJSON(data []byte) error {
	var corners []struct{ X, Y json.Number }
	err := json.Unmarshal(data, &corners)
	var text strings.Builder
	for _, c := range corners {
		text.WriteString(string(c.X + "," + c.Y + " "))
	}
	o.Points = text.String()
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
