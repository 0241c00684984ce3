package cli

import (
	"io"
	"strings"
	"testing"
	"time"
)

// lineOn is the last line of a terminal, after each carriage return has written over it.
func lineOn(terminal *strings.Builder) string {
	var line []rune
	text := terminal.String()
	for part := range strings.SplitSeq(text[strings.LastIndex(text, "\n")+1:], "\r") {
		line = append([]rune(part), line[min(len(line), len([]rune(part))):]...)
	}
	return strings.TrimSpace(string(line))
}

func TestProgressSharesATerminalWithTheOutput(t *testing.T) {
	var terminal strings.Builder
	p := &progress{terminal: &terminal, patience: time.Hour, quietSince: time.Now()}
	check := func(when, want string) {
		t.Helper()
		p.show()
		if got := lineOn(&terminal); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s the line is %q, want %q", when, got, want)
		}
	}
	write := func(text string) {
		_, _ = io.WriteString(sharedWriter{p, &terminal}, text) // a builder does not fail
		p.quietSince = p.quietSince.Add(-2 * time.Hour)
	}
	p.begin("searching", "expanded", 0)
	p.count(12345)
	check("at first", "")
	write("a note\n")
	check("after a while", "searching: 12,345 expanded")
	p.begin("searching", "queries", 40)
	p.count(10)
	check("with a whole", "searching: 10 of 40 queries")
	p.begin("reading", "", 0)
	if check("with a shorter text", "reading"); strings.Contains(lineOn(&terminal), "%") {
		t.Errorf("some of the longer line is left in %q", lineOn(&terminal))
	}
	write("half a line")
	if p.show(); lineOn(&terminal) != "half a line" {
		t.Errorf("the output has become %q", lineOn(&terminal))
	}
	write("\n")
	_ = p.ofShare("drawing")(0.5)
	check("with a share", "50%")
	p.writeBegan.Store(&time.Time{})
	check("while a pager waits", "")
	p.writeBegan.Store(nil)
	write("\n")
	check("after that", "50%")
	p.end()
	check("at the end", "")
}
