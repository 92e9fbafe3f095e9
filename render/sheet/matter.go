package sheet

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/yamlfile"
	"puzzlepress/render/markdown"
)

// version is the newest form of a sheet. A file may say which it was written for.
const version = "1"

// OptionNames lists the options of a recipe that front matter may give.
func OptionNames() []string {
	return []string{"paper", "canvas", "landscape", "style", "theme", "font", "lang", "title", "bleed", "crop-marks", "dpi"}
}

func (r *reader) frontMatter(matter markdown.FrontMatter) error {
	if err := matter.Err(); err != nil {
		return r.at(1).Errorf("%w", err)
	} else if matter.Fence == markdown.TOMLFence || matter.Fence == markdown.JSONFence {
		return r.at(1).Errorf("a sheet's front matter is YAML, between lines of ---")
	}
	top, err := yamlfile.Parse(r.file, matter.Text)
	if err != nil {
		return err
	}
	fields, err := top.Fields(append([]string{"version", "kind", "columns", "title-size"}, OptionNames()...)...)
	if err != nil {
		return err
	}
	for _, field := range fields {
		value, err := field.Text()
		if err != nil {
			return err
		}
		switch field.Key {
		case "version":
			if value != version {
				err = fmt.Errorf("sheet version %q needs a newer puzzlepress", value)
			}
		case "kind":
			r.Kind = strings.ToLower(value)
			if r.Kind != "poster" && r.Kind != "handout" {
				err = fmt.Errorf("kind must be poster or handout, not %q", value)
			}
		case "columns":
			r.Columns, err = shares(value)
		case "title-size":
			r.TitleSize, err = titleSize(value)
		default:
			if value != "" {
				r.Options = append(r.Options, Option{r.at(field.Line), field.Key, value})
			}
		}
		if err != nil {
			return r.at(field.Line).Errorf("%w", err)
		}
	}
	return nil
}

// titleSize reads a multiple, such as 1.5 or 150%.
func titleSize(text string) (float64, error) {
	const least, most = 0.25, 4
	number, isPercent := strings.CutSuffix(text, "%")
	size, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercent {
		size /= 100
	}
	if err == nil && size >= least && size <= most {
		return size, nil
	}
	return 0, fmt.Errorf("title-size is a multiple of the usual size, from %v to %v, such as 0.7 or 150%%, and not %q", least, most, text)
}

// shares reads a number of equal columns, such as 3, or their proportions, such as 2:1.
func shares(text string) (all []int, err error) {
	const mostShare = 100
	for part := range strings.SplitSeq(text, ":") {
		share, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil || share < 1 || share > mostShare {
			return nil, errors.New("columns takes a number, such as 2, or whole proportions up to 100, such as 2:1")
		}
		all = append(all, share)
	}
	if len(all) == 1 {
		all = make([]int, all[0])
		for i := range all {
			all[i] = 1
		}
	}
	if len(all) > limit.SheetColumns {
		return nil, fmt.Errorf("a sheet can have %d columns at most", limit.SheetColumns)
	}
	return all, nil
}
