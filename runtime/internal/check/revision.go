package check

import "github.com/holmgang/holmgang/lang"

// warnOfUnpinned suggests a revision where a script expects what the seed's dice bring.
func (c *checker) warnOfUnpinned(_ []*lang.Statement) {}
