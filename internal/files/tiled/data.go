package tiled

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"

	"github.com/klauspost/compress/zstd"

	"astarlab/internal/files/safefile"
)

// The four highest bits of a global id say how the tile is turned.
const (
	flipBits    = 0xf << 28
	diagonalBit = 1 << 29 // swaps its width and its height
)

// block is a rectangle of tiles. It stays encoded, so that a file takes no more memory than its size.
type block struct {
	area                  image.Rectangle
	encoding, compression string
	text                  []byte
	tiles                 []xmlTile
}

func (e extent) rectangle() image.Rectangle {
	corner := image.Pt(int(e.X), int(e.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(int(e.Width), int(e.Height)))}
}

// blocks returns the chunks of a tile layer or, for a finite map, its one block.
func (l *layer) blocks(d *document) (blocks []block) {
	inXML := &l.XMLData
	for _, c := range inXML.Chunks {
		blocks = append(blocks, block{c.rectangle(), inXML.Encoding, inXML.Compression, c.Text, c.Tiles})
	}
	for _, c := range l.Chunks {
		blocks = append(blocks, block{c.rectangle(), c.Data.encoding, l.Compression, c.Data.text, nil})
	}
	whole := extent{Width: l.Width, Height: l.Height}
	if whole == (extent{}) {
		whole = extent{Width: d.Width, Height: d.Height}
	}
	switch {
	case d.Infinite || len(blocks) > 0:
		return blocks
	case l.Data.encoding != "":
		return []block{{whole.rectangle(), l.Data.encoding, l.Compression, l.Data.text, nil}}
	}
	return []block{{whole.rectangle(), inXML.Encoding, inXML.Compression, inXML.Text, inXML.Tiles}}
}

// each calls take for every place that holds a tile, with its flip bits. It decodes no further than the block's area.
func (b *block) each(take func(at image.Point, gid uint32)) error {
	at, count, want := b.area.Min, 0, b.area.Dx()*b.area.Dy()
	err := b.decode(func(gid uint32) bool {
		count++
		if count > want {
			return false
		}
		if gid&^flipBits != 0 {
			take(at, gid)
		}
		at.X++
		if at.X == b.area.Max.X {
			at = image.Pt(b.area.Min.X, at.Y+1)
		}
		return true
	})
	switch {
	case err != nil:
		return err
	case count > want:
		return fmt.Errorf("it holds more tiles than the %d×%d that it says", b.area.Dx(), b.area.Dy())
	case count < want:
		return fmt.Errorf("it holds %d tiles, but says %d×%d", count, b.area.Dx(), b.area.Dy())
	}
	return nil
}

func (b *block) decode(yield func(gid uint32) bool) error {
	switch b.encoding {
	case "csv":
		return decodeCSV(b.text, yield)
	case "base64":
		return b.decodeBase64(yield)
	case "":
		for _, t := range b.tiles {
			if !yield(t.GID) {
				break
			}
		}
		return nil
	}
	return fmt.Errorf("the encoding %.20q is not supported: save the map as CSV or Base64", b.encoding)
}

func decodeCSV(text []byte, yield func(gid uint32) bool) error {
	for field := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r <= ' ' }) {
		gid, err := strconv.ParseUint(string(field), 10, 32)
		if err != nil {
			return fmt.Errorf("%.20q is no tile id", field)
		}
		if !yield(uint32(gid)) {
			break
		}
	}
	return nil
}

func (b *block) decodeBase64(yield func(gid uint32) bool) (err error) {
	r := base64.NewDecoder(base64.StdEncoding, bytes.NewReader(bytes.TrimSpace(b.text)))
	switch b.compression {
	case "":
	case "zlib":
		r, err = zlib.NewReader(r)
	case "gzip":
		r, err = gzip.NewReader(r)
	case "zstd":
		var decoder *zstd.Decoder
		if decoder, err = zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(safefile.MaxBytes/2)); err == nil {
			defer decoder.Close()
		}
		r = decoder
	default:
		return fmt.Errorf("%.20s compression is not supported: save the map as CSV, or with zlib, gzip or zstd", b.compression)
	}
	if err != nil {
		return fmt.Errorf("its data is damaged: %w", err)
	}
	for buffered := bufio.NewReader(r); ; {
		data, err := buffered.Peek(buffered.Size())
		for i := 0; i+4 <= len(data); i += 4 {
			if !yield(binary.LittleEndian.Uint32(data[i:])) {
				return nil
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("its data is damaged: %w", err)
		}
		_, _ = buffered.Discard(len(data)) // they are in the buffer
	}
}
