package layout

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/mds"
)

func TestScalingAgreesWithGonum(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		n := 3 + random.IntN(14)
		distances, same := zeroMatrix(n), mat.NewSymDense(n, nil)
		for i := range n {
			for j := range i {
				d := 50 + 50*random.Float64()
				distances[i][j], distances[j][i] = d, d
				same.SetSym(i, j, d)
			}
		}
		var want mat.Dense
		mds.TorgersonScaling(&want, nil, same)
		for axis, got := range scaling(distances) {
			flip := math.Copysign(1, got[0]*want.At(0, axis))
			for i := range n {
				if !(math.Abs(got[i]*flip-want.At(i, axis)) < 1e-6) {
					t.Fatalf("seed %d: point %d is at %v on axis %d, want %v", seed, i, got[i]*flip, axis, want.At(i, axis))
				}
			}
		}
	}
}
