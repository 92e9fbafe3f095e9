package flip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// An Order asks Generate for boards.
type Order struct {
	// Fewest and Most are the lengths of the first and last boards' shortest solutions. A Most of 0 stands for Fewest.
	Fewest, Most int
	Count        int
	Seed         uint64
}

// A Level is a board with the proved length of its shortest solution.
type Level struct {
	Board  Board
	Length int
}

// A TooFewError says that a game is proved to have fewer boards than an Order asks for.
type TooFewError struct {
	Order Order
	// Exist is how many there are of the order's lengths, up to symmetry.
	Exist int
	// GodsNumber is set only if the order goes past it.
	GodsNumber *int
}

func (e *TooFewError) Error() string {
	presses := "exactly " + prose.Count(e.Order.Most, "press")
	if e.Order.Fewest < e.Order.Most {
		presses = fmt.Sprintf("from %d to %d presses", e.Order.Fewest, e.Order.Most)
	}
	switch {
	case e.GodsNumber != nil:
		return fmt.Sprintf("no board needs %s: God's number for this game is %d", prose.Count(e.Order.Most, "press"), *e.GodsNumber)
	case e.Exist == 0:
		return "no board needs " + presses
	case e.Exist == 1:
		return fmt.Sprintf("only 1 board needs %s, up to symmetry, and %s were asked for", presses, prose.Number(e.Order.Count))
	}
	return fmt.Sprintf("only %s boards need %s, up to symmetry, and %s were asked for", prose.Number(e.Exist), presses, prose.Number(e.Order.Count))
}

// Generate returns boards in rising order of length, spread evenly over the
// order's range as far as there are enough of each length. No two are the same
// up to a symmetry of the game, and a seed gives the same boards on every platform.
// If the game has too few, the error is a *TooFewError.
func (g *Game) Generate(ctx context.Context, order Order) ([]Level, error) {
	if order.Most == 0 {
		order.Most = order.Fewest
	}
	switch {
	case order.Fewest < 1 || order.Most < order.Fewest:
		return nil, errors.New("the presses must be 1 or more, or a rising range such as 3-14")
	case order.Count < 1 || order.Count > maxLevels:
		return nil, fmt.Errorf("cannot generate %s: expected from 1 to %s", prose.Count(order.Count, "board"), prose.Number(maxLevels))
	case g.wiring.Lights() > maxGameLights:
		return nil, fmt.Errorf("cannot generate boards of %s lights: the limit is %s", prose.Number(g.wiring.Lights()), prose.Number(maxGameLights))
	case order.Most > maxLevelPresses:
		return nil, fmt.Errorf("cannot generate boards of %s presses: the limit is %s", prose.Number(order.Most), prose.Number(maxLevelPresses))
	}
	system, err := g.system(ctx)
	if err != nil {
		return nil, err
	}
	f := &finder{Game: g, ctx: ctx, play: g.linearGame(), system: system, order: order}
	batches := make([]*batch, order.Most-order.Fewest+1)
	for i := range batches {
		batches[i] = &batch{length: order.Fewest + i, unlike: newUnlikeBoards(f.play)}
	}
	for i := range order.Count {
		if order.Count < len(batches) {
			batches[(2*i*(len(batches)-1)+order.Count-1)/max(2*order.Count-2, 1)].wanted++
		} else {
			batches[i*len(batches)/order.Count].wanted++
		}
	}
	if err := f.fillAll(batches); err != nil {
		return nil, err
	}
	var levels []Level
	for _, b := range batches {
		for _, lacks := range b.boards {
			levels = append(levels, Level{g.lacking(lacks), b.length})
		}
	}
	return levels, nil
}

// A batch is the boards of one length.
type batch struct {
	length, wanted int
	boards         []linear.Digits
	unlike         *unlikeBoards
	all            bool // the game has no more
}

func (b *batch) full() bool { return len(b.boards) >= b.wanted }

// fillAll fills the batches, longest first. What one lacks is shared among those that may have more.
func (f *finder) fillAll(batches []*batch) error {
	for {
		var open []*batch
		found := 0
		for i := range batches {
			b := batches[len(batches)-1-i]
			if !b.full() && !b.all {
				if err := f.fill(b); err != nil {
					return err
				}
			}
			if b.all && len(b.boards) == 0 {
				return &TooFewError{Order: f.order, GodsNumber: f.godsNumber}
			}
			found += len(b.boards)
			if !b.all {
				open = append(open, b)
			}
		}
		if found == f.order.Count {
			return nil
		}
		if len(open) == 0 {
			return &TooFewError{Order: f.order, Exist: found}
		}
		for i := range f.order.Count - found {
			open[len(open)-1-i%len(open)].wanted++
		}
	}
}

// A finder finds the boards of an order. Every choice of method, and every
// limit, is by counts that are the same on all machines.
type finder struct {
	*Game
	ctx        context.Context
	play       *linear.Game
	system     *linear.System
	order      Order
	counted    *census.ClassTable
	godsNumber *int // once it is known to be below a length that was asked for
}

// fill adds boards to a batch until it is full or has all that there are.
func (f *finder) fill(b *batch) error {
	methods := []func(*batch) error{f.fromTable}
	if !f.hasTable(1<<quickRank, quickWalk) {
		methods = []func(*batch) error{f.fromGoal, f.fromFew, f.byClimbing, f.fromClasses, f.fromTable}
	}
	for _, method := range methods {
		if err := cmp.Or(method(b), f.ctx.Err()); err != nil || b.full() || b.all {
			return err
		}
	}
	return fmt.Errorf("the search found %s with a shortest solution of %s, and the game is too large to tell how many there are",
		prose.Count(len(b.boards), "board"), prose.Count(b.length, "press"))
}

// take adds a board of the right length, if it is a new one, and reports whether the batch wants more.
func (f *finder) take(b *batch, lacks linear.Digits) (more bool) {
	if b.unlike.Add(f.ctx, lacks) {
		b.boards = append(b.boards, slices.Clone(lacks))
	}
	return !b.full() && f.ctx.Err() == nil
}

func (f *finder) random(b *batch) effort.Random {
	seed := effort.Random(f.order.Seed)
	return effort.Random(seed.Next() + uint64(b.length)<<32 + uint64(len(b.boards)))
}

func (f *finder) hasTable(inWords, inDigits int64) bool {
	if f.fitsWord() {
		return boardsAtMost(f.system, inWords)
	}
	return boardsAtMost(f.system, inDigits)
}

// draw fills a batch from a whole level, in an order that the seed shuffles. It
// holds only the level's first few in that order, and takes more if too many of them are symmetric copies.
func (f *finder) draw(b *batch, level func(visit func(id uint64)) error, lacks func(id uint64) linear.Digits) error {
	type ranked struct{ rank, id uint64 }
	random := f.random(b)
	salt := random.Next()
	for keep, taken := 2*b.wanted+16, 0; ; keep *= 8 {
		var kept []ranked
		last, whole := ^uint64(0), true
		trim := func() {
			slices.SortFunc(kept, func(x, y ranked) int { return cmp.Compare(x.rank, y.rank) })
			if len(kept) > keep {
				kept, last, whole = kept[:keep], kept[keep].rank, false
			}
		}
		err := level(func(id uint64) {
			shuffle := effort.Random(id ^ salt)
			if rank := shuffle.Next(); rank <= last {
				kept = append(kept, ranked{rank, id})
				if len(kept) > 2*keep {
					trim()
				}
			}
		})
		if err != nil {
			return err
		}
		for trim(); taken < len(kept); taken++ {
			if !f.take(b, lacks(kept[taken].id)) {
				return nil
			}
		}
		b.all = whole
		if whole {
			return nil
		}
	}
}

// fromTable draws from a search of the whole game, if that takes seconds at most.
func (f *finder) fromTable(b *batch) error {
	if !f.hasTable(1<<slowRank, slowWalk) {
		return nil
	}
	if f.fitsWord() {
		return f.draw(b, func(visit func(uint64)) error {
			deepest, err := f.censusTable().Level(f.ctx, b.length, visit)
			f.noteDeepest(b, deepest)
			return err
		}, func(wrong uint64) linear.Digits { return f.lacks(f.board(linear.Bits{wrong})) })
	}
	table, err := f.walkTable(f.ctx)
	if err != nil {
		return err
	}
	f.noteDeepest(b, len(table.Depths)-1)
	return f.draw(b, func(visit func(uint64)) error {
		for number := range table.Len() {
			if table.Depth(number) == b.length {
				visit(number)
			}
		}
		return nil
	}, table.Boards.Member)
}

func (f *finder) noteDeepest(b *batch, deepest int) {
	if deepest < b.length {
		f.godsNumber, b.all = &deepest, true
	}
}

// fromGoal lists the boards level by level, if the batch's length is reached before they are many.
func (f *finder) fromGoal(b *batch) error {
	budget := 1 << 25 // bytes of boards tried
	level := []string{string(make([]byte, f.wiring.Lights()))}
	seen := map[string]bool{level[0]: true}
	for depth := range b.length {
		budget -= len(level) * f.wiring.Len() * (f.wiring.Lights() + 128)
		if budget < 0 {
			return nil
		}
		var next []string
		for _, board := range level {
			lacks := linear.Digits(board)
			for button := range int32(f.wiring.Len()) {
				if f.play.TakeBack(lacks, button) && !seen[string(lacks)] {
					next = append(next, string(lacks))
					seen[next[len(next)-1]] = true
				}
				f.play.Press(lacks, button)
			}
		}
		level = next
		if len(next) == 0 {
			f.noteDeepest(b, depth)
			return nil
		}
	}
	return f.drawFrom(b, level)
}

func (f *finder) drawFrom(b *batch, level []string) error {
	return f.draw(b, func(visit func(uint64)) error {
		for i := range level {
			visit(uint64(i))
		}
		return nil
	}, func(i uint64) linear.Digits { return linear.Digits(level[i]) })
}

// count counts an any-button game by classes, if that takes no longer than the given seconds. The count can name every board.
func (f *finder) count(b *batch, seconds float64) (ok bool, err error) {
	if f.counted == nil {
		plan := census.PlanClasses(f.system.Kernel)
		if !f.play.AnyButton() || plan.Seconds > seconds || f.wiring.Len()*f.states > 1<<15 {
			return false, nil
		}
		f.counted, err = plan.Count(f.ctx, func(float64) {})
		if err != nil {
			return false, err
		}
	}
	f.noteDeepest(b, len(f.counted.Depths)-1)
	return !b.all, nil
}

// fromFew draws from a whole level that a quick count shows to be small.
func (f *finder) fromFew(b *batch) error {
	if ok, err := f.count(b, 0.05); !ok || f.counted.Depths[b.length].Cmp(big.NewInt(int64(1<<20/f.wiring.Len()))) > 0 {
		return err
	}
	boards := map[string]bool{}
	for presses := range f.counted.Presses(f.ctx, b.length) {
		boards[string(f.system.Times(presses))] = true
	}
	return f.drawFrom(b, slices.Sorted(maps.Keys(boards)))
}

// fromClasses takes boards from a count in its own order, in which one is much like the next.
func (f *finder) fromClasses(b *batch) error {
	if ok, err := f.count(b, 60); !ok {
		return err
	}
	seen := map[string]bool{}
	for presses := range f.counted.Presses(f.ctx, b.length) {
		lacks := f.system.Times(presses)
		if !seen[string(lacks)] && !f.take(b, lacks) {
			return nil
		}
		seen[string(lacks)] = true
	}
	b.all = true
	return nil
}

// byClimbing plays backwards from the goal at random, and then changes a press
// at a time, keeping what brings the proved length no further from the batch's.
func (f *finder) byClimbing(b *batch) error {
	if f.play.AnyButton() && b.length > f.wiring.Len()*(f.states-1) {
		return nil
	}
	c := climber{finder: f, random: f.random(b), length: b.length}
	for c.steps < climbSteps && !b.full() {
		lacks, err := c.climb()
		if err != nil {
			return err
		}
		if found := len(b.boards); lacks != nil && f.take(b, lacks) && len(b.boards) > found {
			c.steps = 0
		}
	}
	return nil
}

// climbSteps is the work, a second or two, after which climbing gives up on finding one more board.
const climbSteps = 1 << 26

type climber struct {
	*finder
	random effort.Random
	length int
	steps  int64
}

// climb makes one attempt. It returns nil if that fails.
func (c *climber) climb() (linear.Digits, error) {
	n := c.wiring.Len()
	lacks, pressed := make(linear.Digits, c.wiring.Lights()), make([]int, n)
	for made, tries := 0, 0; made < c.length && tries < 64*(c.length+n); tries++ {
		// Presses that would come full circle are put off for as long as others can be found.
		button := int32(c.random.Below(n))
		if pressed[button] >= c.states-1 && tries < 8*(made+n) {
			continue
		}
		if c.play.TakeBack(lacks, button) {
			made, pressed[button] = made+1, pressed[button]+1
		} else {
			c.play.Press(lacks, button)
		}
	}
	miss, err := c.miss(lacks)
	for stale := 0; miss != 0 && err == nil && stale < 16*n && c.steps < climbSteps; stale++ {
		trial := slices.Clone(lacks)
		for range 1 + c.random.Below(2*c.states-2) {
			if button := int32(c.random.Below(n)); !c.play.TakeBack(trial, button) && !c.LosesNothing() {
				c.play.Press(trial, button)
			}
		}
		var after int
		after, err = c.miss(trial)
		if after < miss {
			stale = 0
		}
		if after <= miss {
			lacks, miss = trial, after
		}
	}
	if miss != 0 {
		return nil, err
	}
	return lacks, err
}

// miss returns how far a board's proved length is from the one wanted. A length that is not proved is never near.
func (c *climber) miss(lacks linear.Digits) (int, error) {
	const far = 1 << 30
	meter := (Quick / 8).meter(c.ctx)
	result, err := c.solve(c.ctx, c.lacking(lacks), meter)
	c.steps += meter.Spent() + int64(64*len(lacks))
	if _, unsolvable := errors.AsType[*UnsolvableError](err); c.ctx.Err() != nil || unsolvable {
		return far, c.ctx.Err()
	}
	if length := len(result.Presses); err == nil && length == result.Bound {
		return max(length-c.length, c.length-length), nil
	}
	return far, nil
}
