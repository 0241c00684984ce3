//go:build !linux

package game

// saveWhenDisplayIsLost has nothing to do where the display cannot go before the program.
func saveWhenDisplayIsLost(func() error) {}
