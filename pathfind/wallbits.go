package pathfind

import "math/bits"

// wallBits holds a bit for each cell, set for a wall, so that a lane (a row or a column) can be
// scanned 64 cells at a time. Walls surround the lanes, so every scan ends.
type wallBits struct {
	words  []uint64
	stride int // words a lane
}

func newWallBits(lanes, length int) wallBits {
	b := wallBits{stride: length/64 + 3}
	b.words = make([]uint64, (lanes+2)*b.stride)
	for i := range b.words {
		b.words[i] = ^uint64(0)
	}
	for lane := range lanes {
		first := b.word(lane, 0)
		clear(b.words[first : first+length/64])
		b.words[first+length/64] <<= length % 64
	}
	return b
}

func (b *wallBits) word(lane, place int) int { return (lane+1)*b.stride + 1 + place>>6 }

func (b *wallBits) flip(lane, place int) { b.words[b.word(lane, place)] ^= 1 << (place & 63) }

// scanUp returns the first place above from that is a wall, or where a wall in a lane beside has just ended.
func (b *wallBits) scanUp(lane, from int) (place int, wall bool) {
	words, stride := b.words, b.stride
	i, ahead := b.word(lane, from), ^uint64(1)<<(from&63)
	var leftCarry, rightCarry uint64
	for place = from &^ 63; ; place += 64 {
		left, walls, right := words[i-stride], words[i], words[i+stride]
		stops := (walls | (left<<1|leftCarry)&^left | (right<<1|rightCarry)&^right) & ahead
		if stops != 0 {
			return place + bits.TrailingZeros64(stops), walls&stops&-stops != 0
		}
		i, ahead, leftCarry, rightCarry = i+1, ^uint64(0), left>>63, right>>63
	}
}

// scanDown is scanUp in the other direction.
func (b *wallBits) scanDown(lane, from int) (place int, wall bool) {
	words, stride := b.words, b.stride
	i, ahead := b.word(lane, from), uint64(1)<<(from&63)-1
	var leftCarry, rightCarry uint64
	for place = from &^ 63; ; place -= 64 {
		left, walls, right := words[i-stride], words[i], words[i+stride]
		stops := (walls | (left>>1|leftCarry)&^left | (right>>1|rightCarry)&^right) & ahead
		if stops != 0 {
			bit := (bits.Len64(stops) - 1) & 63
			return place + bit, walls>>bit&1 != 0
		}
		i, ahead, leftCarry, rightCarry = i-1, ^uint64(0), left<<63, right<<63
	}
}
