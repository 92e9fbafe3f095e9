// Package effort limits a search by a context, and by a count of steps that is
// the same on every machine.
package effort

import (
	"context"
	"math"
)

// stepsPerLook is how many steps pass between looks at the context.
const stepsPerLook = 1 << 14

// A Meter counts steps. A step is about the work of visiting one light.
type Meter struct {
	ctx         context.Context
	spent, most int64
	nextLook    int64
	stopped     bool
}

// New returns a meter that stops with ctx, or after the given steps if they are not 0.
func New(ctx context.Context, steps int64) *Meter {
	if steps <= 0 {
		steps = math.MaxInt64
	}
	return &Meter{ctx: ctx, most: steps}
}

// Spend records some steps, and reports whether the search may go on.
func (m *Meter) Spend(steps int) bool {
	m.spent += int64(steps)
	if m.spent >= m.nextLook {
		m.nextLook = min(m.spent+stepsPerLook, m.most)
		m.stopped = m.spent >= m.most || m.ctx.Err() != nil
	}
	return !m.stopped
}

// Within runs a search on a meter of its own, which has no more than the given steps of this one's.
func (m *Meter) Within(steps int64, search func(part *Meter)) {
	part := New(m.ctx, max(1, min(steps, m.most-m.spent)))
	search(part)
	m.spent, m.nextLook = m.spent+part.spent, 0
	m.Spend(0)
}

// Affords reports whether the budget has room for that many more steps.
func (m *Meter) Affords(steps int64) bool { return steps < m.most-m.spent }

// Spent returns the steps so far.
func (m *Meter) Spent() int64 { return m.spent }

// Stop makes Spend say no from now on.
func (m *Meter) Stop() { m.most, m.nextLook = 0, 0 }

// Stopped reports whether Spend has said no.
func (m *Meter) Stopped() bool { return m.stopped }

// Interrupted reports whether the context is over, whatever is left of the steps.
func (m *Meter) Interrupted() bool { return m.ctx.Err() != nil }
