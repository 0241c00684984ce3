//go:build !js

package host

// Yield lets a page answer during long work. Elsewhere goroutines are preempted, and it does nothing.
func Yield() {}
