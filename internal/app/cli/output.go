package cli

import (
	"fmt"
	"io/fs"
	"os"
	"slices"

	"astarlab/internal/files/safefile"
)

// noteInput remembers a file that the command has read, or for "-" the one that standard input may be.
func (c *console) noteInput(path string) {
	info, err := os.Stat(path)
	if path == "-" {
		info, err = os.Stdin.Stat()
	}
	if err == nil && info.Mode().IsRegular() {
		c.inputs = append(c.inputs, info)
	}
}

// isInput sees through links, and other spellings of a path.
func (c *console) isInput(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(c.inputs, func(input fs.FileInfo) bool { return os.SameFile(input, info) })
}

func errOverInput(path string) error {
	return fmt.Errorf("%s: is this command's input, which would be lost: give the output another name", path)
}

// write saves what a command has made of a map.
func (c *console) write(path string, data []byte) error {
	if c.isInput(path) {
		return errOverInput(path)
	}
	return safefile.Write(path, data)
}
