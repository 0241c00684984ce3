package host

import (
	"io"
	"slices"
)

// YieldAt is Yield for the ith turn of a tight loop, in which to look at the clock each time would cost too much.
func YieldAt(i int) {
	if i%4096 == 0 {
		Yield()
	}
}

// Yielding returns a writer that yields between pieces of what it is given.
func Yielding(w io.Writer) io.Writer { return yielding{w} }

type yielding struct{ io.Writer }

func (w yielding) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, 1<<14) {
		Yield()
		n, err := w.Writer.Write(piece)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}
