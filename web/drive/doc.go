// Package drive tests the built site in headless Chromium, with real clicks, keys and touches, on a server of its own on localhost.
// It is a module apart, so that the program's own tests need no browser.
package drive
