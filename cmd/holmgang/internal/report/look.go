package report

import "strconv"

// look tells a side from the others, by shape as well as by colour. The zero look belongs to no side.
type look struct {
	// Class is one of page.css.
	Class string `json:"class"`
	// Shape is an SVG path that fills the square from -10 to 10.
	Shape string `json:"shape"`
}

func looks() []look {
	all := []look{
		{Shape: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0"},
		{Shape: "M-8-8H8V8H-8z"},
		{Shape: "M0-10.5 10.5 0 0 10.5-10.5 0z"},
		{Shape: "M-5-8.5H5L10 0 5 8.5H-5L-10 0z"},
		{Shape: "M-8-8H8V3L0 10-8 3z"},
		{Shape: "M0-10 8-3V8H-8V-3z"},
	}
	for i := range all {
		all[i].Class = "side-" + strconv.Itoa(i)
	}
	return all
}

// lookOf returns the look of the side with an index. Past the last, they repeat.
func lookOf(side int) look {
	all := looks()
	return all[side%len(all)]
}
