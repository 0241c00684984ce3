package cli

import (
	"fmt"
	"os"
	"slices"

	"astarlab/internal/files/safefile"
)

// isInput sees through links, and other spellings of a path. A pipe or a device has nothing to lose.
func (c *console) isInput(path string) bool {
	info, err := c.host.Stat(path)
	return err == nil && info.Mode().IsRegular() && slices.ContainsFunc(c.inputs, func(input string) bool {
		if input != "-" {
			return c.host.Same(input, path)
		}
		stdin, err := os.Stdin.Stat()
		return err == nil && os.SameFile(stdin, info)
	})
}

func errOverInput(path string) error {
	return fmt.Errorf("%s: is this command's input, which would be lost: give the output another name", path)
}

// write saves what a command has made of a map.
func (c *console) write(path string, data []byte) error {
	if c.isInput(path) {
		return errOverInput(path)
	}
	return safefile.Write(c.host, path, data)
}
