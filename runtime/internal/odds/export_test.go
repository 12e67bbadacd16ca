package odds

// Unsolved reports whether the latest odds are yet to be solved.
func (s *Solver) Unsolved() bool { return s.State.Odds.Opaque().(*latest).before != nil }

// SolvedFormulas counts those that the solver keeps.
func (s *Solver) SolvedFormulas() int { return len(s.formulas) }
