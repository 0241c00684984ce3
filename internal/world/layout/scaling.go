package layout

import (
	"cmp"
	"math"
	"slices"
)

// scaling returns the x and the y of points that are as nearly at some distances as a plane allows (Torgerson's classical scaling).
// Gonum has this too, but brings all of BLAS and LAPACK with it, which would be an eighth of the site's download.
func scaling(distances [][]float64) (axes [2][]float64) {
	n := len(distances)
	means, mean := make([]float64, n), 0.0
	for i, row := range distances {
		for _, d := range row {
			means[i] += d * d / float64(n)
		}
		mean += means[i] / float64(n)
	}
	products := zeroMatrix(n)
	for i, row := range distances {
		for j, d := range row {
			products[i][j] = (means[i] + means[j] - mean - d*d) / 2
		}
	}
	vectors, order := diagonalise(products), make([]int, n)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(products[j][j], products[i][i]) })
	for axis, i := range order[:2] {
		for _, share := range vectors[i] {
			axes[axis] = append(axes[axis], share*math.Sqrt(max(0, products[i][i])))
		}
	}
	return axes
}

func zeroMatrix(n int) (rows [][]float64) {
	for range n {
		rows = append(rows, make([]float64, n))
	}
	return rows
}

// diagonalise leaves the eigenvalues of a small symmetric matrix on its diagonal, and returns their vectors (Jacobi's method).
func diagonalise(m [][]float64) (vectors [][]float64) {
	const sweeps = 12 // each squares the error, once that is small
	vectors = zeroMatrix(len(m))
	for i := range m {
		vectors[i][i] = 1
	}
	for range sweeps {
		for p := range m {
			for q := range p {
				if m[p][q] == 0 {
					continue
				}
				sin, cos := math.Sincos(math.Atan(2*m[p][q]/(m[q][q]-m[p][p])) / 2)
				rotate := func(a, b *float64) { *a, *b = cos**a-sin**b, sin**a+cos**b }
				for k := range m {
					rotate(&m[p][k], &m[q][k])
					rotate(&vectors[p][k], &vectors[q][k])
				}
				for k := range m {
					rotate(&m[k][p], &m[k][q])
				}
			}
		}
	}
	return vectors
}
