package grid_test

import "flag"

// The property tests try the same cases each time, unless -rapid.seed is given.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
