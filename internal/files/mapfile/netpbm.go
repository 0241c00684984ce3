package mapfile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"regexp"
)

// netpbmStart asks for sizes too, since P1 may be the title of a text grid.
var netpbmStart = regexp.MustCompile(`^P[1-6](\s|#.*)+[1-9]\d*(\s|#.*)+[1-9]\d*[\s#]`)

// netpbm reads PBM, PGM and PPM, as text or as bytes.
type netpbm struct {
	*bufio.Reader
	isText, isBits          bool
	channels                int
	width, height, maxValue int
	err                     error
}

func readNetpbmHeader(r io.Reader) *netpbm {
	p := &netpbm{Reader: bufio.NewReader(r), channels: 1, maxValue: 1}
	p.next()
	kind := p.next() - '0'
	p.isText, p.isBits = kind <= 3, kind%3 == 1
	if kind%3 == 0 {
		p.channels = 3
	}
	p.width, p.height = p.number(false), p.number(false)
	if !p.isBits {
		p.maxValue = p.number(false)
	}
	if p.maxValue < 1 || p.maxValue > 0xffff {
		p.fail(fmt.Errorf("its brightest value is %d, but is from 1 to 65,535", p.maxValue))
	}
	return p
}

func (p *netpbm) fail(err error) {
	if errors.Is(err, io.EOF) {
		err = errors.New("it is cut short")
	}
	p.err = cmp.Or(p.err, err)
}

func (p *netpbm) next() byte {
	c, err := p.ReadByte()
	p.fail(err)
	return c
}

// skip returns the first byte that is neither white space nor in a comment.
func (p *netpbm) skip() (c byte, err error) {
	for inComment := false; ; {
		if c, err = p.ReadByte(); err != nil {
			return c, err
		}
		inComment = (inComment || c == '#') && c != '\n' && c != '\r'
		if !inComment && c > ' ' {
			return c, nil
		}
	}
}

// number reads a number and the byte after it, or one digit alone.
func (p *netpbm) number(oneDigit bool) (n int) {
	c, err := p.skip()
	p.fail(err)
	if c < '0' || c > '9' {
		p.fail(fmt.Errorf("%q stands where a number should", c))
	}
	for ; err == nil && c >= '0' && c <= '9'; c, err = p.ReadByte() {
		n = min(10*n+int(c-'0'), 1<<30)
		if oneDigit {
			return n
		}
	}
	if next, _ := p.Peek(1); c == '\r' && string(next) == "\n" { // else the LF would be the first pixel
		p.next()
	}
	if c == '#' {
		_, _ = p.ReadString('\n') // what follows will be missed, if it is not there
	}
	return n
}

func netpbmConfig(r io.Reader) (image.Config, error) {
	p := readNetpbmHeader(r)
	return image.Config{ColorModel: color.GrayModel, Width: p.width, Height: p.height}, p.err
}

func decodeNetpbm(r io.Reader) (image.Image, error) {
	p := readNetpbmHeader(r)
	var pixels []byte // they grow with the data, whatever the header claims
	for y := 0; y < p.height && p.err == nil; y++ {
		var bits byte
		for x := 0; x < p.width && p.err == nil; x++ {
			if !p.isBits || p.isText {
				pixels = append(pixels, p.pixel())
				continue
			}
			if x%8 == 0 {
				bits = p.next()
			}
			pixels = append(pixels, 255*(^bits>>(7-x%8)&1))
		}
	}
	if _, err := p.skip(); p.isText && err == nil {
		p.fail(errors.New("it holds more pixels than that"))
	}
	return &image.Gray{Pix: pixels, Stride: p.width, Rect: image.Rect(0, 0, p.width, p.height)}, p.err
}

// pixel returns a brightness. In a PBM 1 is black.
func (p *netpbm) pixel() uint8 {
	if p.channels == 3 {
		return uint8((299*p.sample() + 587*p.sample() + 114*p.sample()) / 1000)
	}
	if p.isBits {
		return uint8(255 - p.sample())
	}
	return uint8(p.sample())
}

func (p *netpbm) sample() (n int) {
	switch {
	case p.isText:
		n = p.number(p.isBits)
	case p.maxValue > 255:
		n = int(p.next())<<8 | int(p.next())
	default:
		n = int(p.next())
	}
	if n > p.maxValue {
		p.fail(fmt.Errorf("a pixel is %d, above its brightest value of %d", n, p.maxValue))
	}
	return (255*n + p.maxValue/2) / p.maxValue
}
