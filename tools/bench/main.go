//go:build unix

// Command bench times whole processes of puzzlepress beside other programs that
// do the same work, and prints the table of docs/performance.md. Run it from the
// top of the repository, on a quiet machine:
//
//	go run ./tools/bench [-only 'JPEG|Hugo'] [-beside OTHER-BUILD]
//
// The peers are rsvg-convert, resvg, vips and hugo. One that is not on the PATH gets an empty row.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"time"

	"puzzlepress/tools/baseline/queue"
)

type options struct {
	runs   int
	budget time.Duration
	only   *regexp.Regexp
	beside string
}

func main() {
	log.SetFlags(0)
	o := options{only: regexp.MustCompile("")}
	flag.IntVar(&o.runs, "runs", 9, "the most times to run each process, after one to warm up")
	flag.DurationVar(&o.budget, "budget", 8*time.Second, "start no further run of a process that has taken this long in all")
	flag.TextVar(o.only, "only", o.only, "time only the rows whose names match this `pattern`")
	flag.StringVar(&o.beside, "beside", "", "another build of puzzlepress, by its full path, to look for a change in speed")
	search := flag.Bool("queue", false, "be the plain queue search of 5×5 Flip")
	flag.Parse()
	if *search {
		_, counts := queue.Grid(5, 5).Search()
		fmt.Println(counts)
		return
	}
	if err := compare(o); err != nil {
		log.Fatal(err)
	}
}

func compare(o options) error {
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	in, err := prepare(dir)
	if err != nil {
		return err
	}
	fmt.Printf("Median of up to %d runs, %s/%s, %d cores, %s.\n\n", o.runs, runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	fmt.Println("| Process | Time | CPU time | Peak memory | Files written |\n|---|--:|--:|--:|--:|")
	for _, j := range in.jobs() {
		if !o.only.MatchString(j.name) {
			continue
		}
		rivals := []*job{j}
		if o.beside != "" && j.args[0] == in.ours {
			rivals = append(rivals, &job{name: "… the other build", args: append([]string{o.beside}, j.args[1:]...), again: j.again, optional: true})
		}
		if err := o.time(rivals, dir); err != nil {
			return err
		}
		for _, rival := range rivals {
			fmt.Println(rival.row())
		}
	}
	return nil
}

// time has jobs take turns, so that a machine whose speed drifts is fair to each.
func (o options) time(jobs []*job, dir string) (err error) {
	for run := 0; run <= o.runs && err == nil; run++ {
		for _, j := range jobs {
			if run == 0 || len(j.wall) > 0 && j.spent() < o.budget {
				err = errors.Join(err, j.run(dir))
			}
		}
	}
	return err
}
