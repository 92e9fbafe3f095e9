package flip

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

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
// holds only the level's first few in that order, and looks again if they are too much alike.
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
	level := []string{string(make([]byte, f.w.Lights()))}
	seen := map[string]bool{level[0]: true}
	for depth := range b.length {
		budget -= len(level) * f.w.Len() * (f.w.Lights() + 128)
		if budget < 0 {
			return nil
		}
		var next []string
		for _, board := range level {
			lacks := linear.Digits(board)
			for button := range int32(f.w.Len()) {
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
		if !f.play.AnyButton() || plan.Seconds > seconds || f.w.Len()*f.states > 1<<15 {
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
	if ok, err := f.count(b, 0.05); !ok || f.counted.Depths[b.length].Cmp(big.NewInt(int64(1<<20/f.w.Len()))) > 0 {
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
