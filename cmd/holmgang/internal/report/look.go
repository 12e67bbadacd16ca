package report

// look tells a side from the others, by shape as well as by colour. The zero look belongs to no side.
type look struct {
	// Class is one of page.css.
	Class string `json:"class"`
	// Shape is an SVG path that fills the square from -10 to 10.
	Shape string `json:"shape"`
}

// looks are those of the sides, in order. Past the last, they repeat.
var looks = []look{
	{"side-0", "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0"},
	{"side-1", "M-8-8H8V8H-8z"},
	{"side-2", "M0-10.5 10.5 0 0 10.5-10.5 0z"},
	{"side-3", "M-5-8.5H5L10 0 5 8.5H-5L-10 0z"},
	{"side-4", "M-8-8H8V3L0 10-8 3z"},
	{"side-5", "M0-10 8-3V8H-8V-3z"},
}
