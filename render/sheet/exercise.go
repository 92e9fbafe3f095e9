package sheet

import (
	"slices"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/render/figure"
)

// usualAnswers is how many answers stand in a line, unless the sheet says.
const usualAnswers = 3

// numberExercise counts a figure if it is an exercise among the questions.
func (r *reader) numberExercise(f *Figure) {
	recipe := strings.Fields(f.Recipe)
	if len(recipe) < 2 || recipe[1] != figure.ExerciseName || slices.Contains(recipe, "--answer") || r.AnswersLine > 0 {
		return
	}
	r.exercises = append(r.exercises, f)
	f.Exercise = len(r.exercises)
}

// startAnswers takes <!-- answers --> or <!-- answers 4 -->.
func (r *reader) startAnswers(across string, line int) {
	if r.AnswersLine > 0 {
		return
	}
	r.AnswersLine, r.answersAcross = line, usualAnswers
	if across != "" && len(r.exercises) > 0 {
		r.answersAcross = r.count("answers", across, limit.SheetColumns, line)
	}
}

// addKey ends the sheet with the answer to each exercise. They are solved as they are drawn, so they follow any edit.
func (r *reader) addKey() {
	if r.AnswersLine == 0 || len(r.exercises) == 0 {
		return
	}
	key := r.add(Row, r.AnswersLine)
	key.Count = r.answersAcross
	for _, f := range r.exercises {
		key.Figures = append(key.Figures, &Figure{At: f.At, Recipe: f.Recipe, Exercise: f.Exercise, Answer: true})
	}
}
