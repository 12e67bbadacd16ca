package summary

import (
	"fmt"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
)

// progressDelay is how long work may take before it gets a bar.
const progressDelay = 300 * time.Millisecond

// Progress is a bar for long work. It shows only on a terminal.
type Progress struct {
	page
	began time.Time
	// drawn is the width of what stands on the line.
	drawn int
	// part names the piece of work at hand, if the whole cannot be foreseen.
	part string
}

// NewProgress returns a bar on a screen's Err, whose clock starts now.
func NewProgress(out *screen.Screen) *Progress {
	return &Progress{page: page{out: out.Err, Language: out.Language}, began: time.Now()}
}

// Begin has the bar show a named part of the work, and no time left.
func (p *Progress) Begin(part string) {
	p.part = screen.Shorten(screen.OneLine(part), p.out.Width/4, p.out.Width/12)
	p.Update(0, 1)
}

// Update draws the bar anew. It suits runtime.SimOptions.OnProgress.
func (p *Progress) Update(done, total int64) {
	elapsed := time.Since(p.began)
	if !p.out.Terminal || elapsed < progressDelay {
		return
	}
	share := float64(done) / float64(total)
	line := fmt.Sprintf("%s%s %3d%%", indent, bar(share, p.out.Width/4), int(100*share))
	if p.part != "" {
		line += indent + p.part
	} else if done > 0 {
		left := time.Duration(min(float64(elapsed)*(1/share-1), float64(1000*time.Hour))).Round(time.Second)
		line += p.Say("  %s left", "  noch %s", left)
	}
	if hint := p.Say("; Ctrl-C shows the result so far", "; Strg-C zeigt den Zwischenstand"); screen.Columns(line+hint) < p.out.Width {
		line += hint
	}
	p.drawn = max(p.drawn, screen.Columns(line))
	p.out.Status(screen.Pad(line, p.drawn))
}

// Clear takes the bar away, and with it the ^C that a terminal may have echoed.
func (p *Progress) Clear() {
	if p.drawn > 0 {
		p.out.Status(screen.Spaces(p.drawn))
		p.drawn = 0
	}
}
