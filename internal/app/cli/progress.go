package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// progress shows on a terminal that a command is at work, once that has gone on for a while with nothing else to see.
// A command need not tell it anything, but may say what it is doing and how far it is.
type progress struct {
	done, whole atomic.Int64              // the whole is 0 where it is not known
	writeBegan  atomic.Pointer[time.Time] // of one to a pipe that is under way

	mutex      sync.Mutex
	terminal   io.Writer
	patience   time.Duration
	task, unit string
	quietSince time.Time
	isHeld     bool // the terminal is in use: for a line that is not whole, for typing, or for good
	bar        *progressbar.ProgressBar
	barWhole   int64
	shown      int // how many characters stand on the line
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// watch has the console's streams share the terminal with its progress, if standard error is one.
func (c *console) watch(out io.Writer) io.Writer {
	p := &c.progress
	if !isTerminal(os.Stderr) {
		return out
	}
	p.terminal, p.patience, p.quietSince, c.messages = os.Stderr, time.Second, time.Now(), sharedWriter{p, c.messages}
	if isTerminal(os.Stdin) {
		c.in = sharedReader{p, c.in}
	}
	if isTerminal(os.Stdout) {
		out = sharedWriter{p, out}
	} else {
		out = &pipedWriter{progress: p, Writer: out}
	}
	go func() {
		for range time.Tick(100 * time.Millisecond) {
			p.show()
		}
	}()
	return out
}

// begin names a task, such as "searching", and what it counts, such as "expanded". With no unit it shows a share.
func (p *progress) begin(task, unit string, whole int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.task, p.unit = task, unit
	p.done.Store(0)
	p.whole.Store(int64(whole))
}

// count tells how many are done.
func (p *progress) count(done int) { p.done.Store(int64(done)) }

// ofShare begins a task that tells what share of it is done, if it knows.
func (p *progress) ofShare(task string) world.Progress {
	const parts = 1000
	p.begin(task, "", 0)
	return func(share float64) error {
		p.done.Store(int64(share * parts))
		p.whole.Store(min(1, int64(share*parts)) * parts)
		return nil
	}
}

// show draws the line, if it is time to.
func (p *progress) show() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if began := p.writeBegan.Load(); began != nil && time.Since(*began) > p.patience/5 {
		p.clear()
		p.quietSince = time.Now()
	}
	if p.isHeld || time.Since(p.quietSince) < p.patience {
		return
	}
	done, whole, text := p.done.Load(), p.whole.Load(), p.task
	if p.unit != "" && done > 0 {
		text += ": " + words.Thousands(int(done)) + words.If(whole > 0, " of "+words.Thousands(int(whole))) + " " + p.unit
	}
	if p.bar == nil || p.barWhole != whole {
		const spinner = -1
		p.barWhole, p.bar = whole, progressbar.NewOptions64(cmp.Or(whole, spinner), progressbar.OptionSetWriter(io.Discard), progressbar.OptionSetWidth(20),
			progressbar.OptionSpinnerType(9), progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionSetElapsedTime(false), progressbar.OptionSetPredictTime(false))
	}
	if whole > 0 {
		_ = p.bar.Set64(min(done, whole-1)) // a full bar would never be drawn again
	}
	p.bar.Describe(text + " (" + time.Since(p.quietSince).Truncate(time.Second).String() + ")")
	p.overwrite(strings.TrimSpace(p.bar.String()))
}

// overwrite puts the text in place of the line. The bar would not erase its own on Windows.
func (p *progress) overwrite(text string) {
	_, _ = fmt.Fprintf(p.terminal, "\r%-*s\r", p.shown, text) // a line that cannot be drawn is no reason to stop
	p.shown = utf8.RuneCountInString(text)
}

func (p *progress) clear() {
	if p.shown > 0 {
		p.overwrite("")
	}
}

// hold takes it off the terminal, or lets it come back after a while.
func (p *progress) hold(isHeld bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.clear()
	p.isHeld, p.quietSince = isHeld, time.Now()
}

// end takes it off for good.
func (p *progress) end() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.clear()
	p.patience = 1<<63 - 1
}

type sharedWriter struct {
	progress *progress
	io.Writer
}

func (w sharedWriter) Write(text []byte) (int, error) {
	if len(text) == 0 {
		return 0, nil
	}
	w.progress.hold(true)
	defer w.progress.hold(text[len(text)-1] != '\n')
	return w.Writer.Write(text)
}

// pipedWriter makes way for a reader that may have the terminal, as a pager does: at the first write, and while one is kept waiting.
type pipedWriter struct {
	progress *progress
	io.Writer
	first sync.Once
}

func (w *pipedWriter) Write(text []byte) (int, error) {
	w.first.Do(func() { w.progress.hold(false) })
	w.progress.writeBegan.Store(new(time.Now()))
	defer w.progress.writeBegan.Store(nil)
	return w.Writer.Write(text)
}

type sharedReader struct {
	progress *progress
	io.Reader
}

func (r sharedReader) Read(text []byte) (int, error) {
	r.progress.hold(true)
	defer r.progress.hold(false)
	return r.Reader.Read(text)
}
