//go:build js

// Web is astarlab in a page: the window, with no command line. packaging/web builds it into a site.
package main

import (
	"astarlab/game"
)

func main() {
	if err := game.RunPage(); err != nil {
		panic(err) // load.js says so
	}
}
