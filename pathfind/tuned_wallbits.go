package pathfind

import (
	"encoding/binary"
	"slices"
)

// wallBits holds a bit for each cell, set for a wall, so that a row or a column can be scanned a 64-bit
// word at a time. It holds the map four times, transposed and mirrored so that each straight direction
// runs up through the bits of a lane. Walls surround the lanes, so every scan ends.
type wallBits struct {
	bytes bitString
	views [4]bitView // by direction
}

// bitView places the cells for one direction.
type bitView struct {
	origin, perX, perY int // in bits
	stride             int // bytes from a lane to the next
}

func (v *bitView) bit(p Point) int { return v.origin + p.X*v.perX + p.Y*v.perY }

func newWallBits(width, height int) (b wallBits) {
	const margin = 8 // bytes for the last word to reach into, and as many before the first lane
	b.bytes = slices.Repeat([]byte{0xff}, margin)
	for d, step := range steps[:4] {
		lanes, length := height, width
		if step.X == 0 {
			lanes, length = width, height
		}
		walls, lane := slices.Repeat([]byte{0xff}, length/8+1), make([]byte, length/8+1)
		lane[length/8] = 0xff << (length % 8)
		v := bitView{origin: 8 * (len(b.bytes) + len(walls)), perX: step.X, perY: 8 * len(lane), stride: len(lane)}
		if step.X == 0 {
			v.perX, v.perY = v.perY, step.Y
		}
		if step.X+step.Y < 0 {
			v.origin += length - 1
		}
		b.views[d] = v
		b.bytes = append(append(append(b.bytes, walls...), slices.Repeat(lane, lanes)...), walls...)
	}
	b.bytes = append(b.bytes, b.bytes[:margin]...)
	return b
}

func (b *wallBits) flip(p Point) {
	for d := range b.views {
		bit := b.views[d].bit(p)
		b.bytes[bit/8] ^= 1 << (bit % 8)
	}
}

// window is how many cells one word looks ahead. It is read from any byte, and may begin at that byte's last bit.
const window = 56

// ahead returns the cells of a lane from a bit on: the walls, and the stops of a jump, which are the walls
// and the cells where a wall in a lane beside has just ended. The first cell is no stop.
func (b *wallBits) ahead(bit, stride int) (walls, stops uint64) {
	lanes := b.bytes[bit>>3-stride:]
	left, right := binary.LittleEndian.Uint64(lanes), binary.LittleEndian.Uint64(lanes[2*stride:])
	walls = binary.LittleEndian.Uint64(lanes[stride:]) >> (bit & 7)
	return walls, (walls | (wallEnds(left)|wallEnds(right))>>(bit&7)) & (1<<(window+1) - 2)
}

type bitString []byte

// from returns the bit at a place, and at least a window of those after it.
func (b bitString) from(bit int) uint64 {
	at := bit >> 3
	return binary.LittleEndian.Uint64(b[at:at+8:at+8]) >> (bit & 7)
}

// wallEnds returns the cells of a lane that are no wall, and follow one.
func wallEnds(walls uint64) uint64 { return walls << 1 &^ walls }

// beforeFirst returns the cells of a lane up to its first wall.
func beforeFirst(walls uint64) uint64 { return (walls - 1) &^ walls }
