package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// checkValues refuses a flag of the command as the value of another. The parser takes any word for one, since values may begin with a hyphen.
func checkValues(root *kong.Node, args []string) error {
	command, isChosen := root.DefaultCmd, false
	for i := 0; i+1 < len(args) && args[i] != "--"; i++ {
		flag := findFlag(command, args[i])
		switch {
		case flag == nil && !isChosen:
			if named := slices.IndexFunc(root.Children, func(n *kong.Node) bool { return n.Name == args[i] }); named >= 0 {
				command = root.Children[named]
			}
			isChosen = true
		case flag == nil || flag.IsBool() || strings.Contains(args[i], "="):
		case findFlag(command, args[i+1]) != nil:
			return fmt.Errorf("%s needs a value, but %s is a flag: if that is the value, write --%s=%[2]s", args[i], args[i+1], flag.Name)
		default:
			i++
		}
	}
	return nil
}

func findFlag(command *kong.Node, word string) *kong.Flag {
	name, _, _ := strings.Cut(word, "=")
	for _, flag := range slices.Concat(command.Parent.Flags, command.Flags) {
		if name == "--"+flag.Name || flag.Short != 0 && name == "-"+string(flag.Short) || flag.Tag.Negatable != "" && name == "--no-"+flag.Name {
			return flag
		}
	}
	return nil
}
