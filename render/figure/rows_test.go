package figure

import (
	"slices"
	"testing"

	"puzzlepress/render/scene"
)

func TestFlowChoosesColumnsForItsRoom(t *testing.T) {
	panels := slices.Repeat([]*scene.Group{scene.NewGroup(90, 90)}, 12)
	for _, test := range []struct {
		c           Context
		usual, want int
	}{
		{Context{}, 5, 5}, {Context{}, 0, 6},
		{Context{Column: 290}, 5, 3}, {Context{Column: 590 - 1}, 5, 4}, {Context{Column: 50}, 5, 1},
		{Context{Aspect: 0.75}, 5, 3}, {Context{Aspect: 3}, 5, 6}, {Context{Aspect: 100}, 5, 12}, {Context{Aspect: 0.01}, 5, 1},
	} {
		if got := int(test.c.Flow(test.usual, 10, 10, panels...).Width+10) / 100; got != test.want {
			t.Errorf("a column of %g and an aspect of %g take %d columns, want %d", test.c.Column, test.c.Aspect, got, test.want)
		}
	}
}

func TestRowsAreFewAndEven(t *testing.T) {
	rows := Rows(290, 10, scene.Start, slices.Repeat([]*scene.Group{scene.NewGroup(90, 9), nil}, 4)...)
	if len(rows) != 2 || rows[0].Width != 190 || rows[1].Width != 190 {
		t.Errorf("got %d rows, the first %g wide", len(rows), rows[0].Width)
	}
}
