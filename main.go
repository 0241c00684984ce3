// Astarlab is a program for watching A* search a map, one step at a time.
package main

import (
	"os"

	"astarlab/game"
	"astarlab/internal/app/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], game.Run))
}
