module astarlab/bench

go 1.26.0

require (
	astarlab v0.0.0
	codeberg.org/anaseto/gruid v0.28.0
	gonum.org/v1/gonum v0.17.0
)

require (
	github.com/expr-lang/expr v1.18.1 // indirect
	github.com/klauspost/compress v1.20.5 // indirect
	github.com/rivo/uniseg v0.4.7 // indirect
	go.starlark.net v0.0.0-20261021141710-4f4267fb140d // indirect
	golang.org/x/image v0.48.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace astarlab => ../
