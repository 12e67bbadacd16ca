package dice

// How much Mean spends on an exact answer, and failing that, on dice and nodes for an estimate.
const (
	meanWork    = 5_000_000
	meanSamples = 20_000
)

// Mean returns the average total, the same on every platform. It is exact for sums of plain dice and for all else
// that is quickly solved, and otherwise the average of a fixed series of rolls, leaving out those that fail.
// Only the first call does any work.
func (f *Formula) Mean() float64 {
	f.meanOnce.Do(func() {
		if mean, ok := f.plainMean(); ok {
			f.mean = mean
		} else if distribution, err := newSolver(meanWork).distribution(f); err == nil {
			f.mean, _ = distribution.Mean().Float64()
		} else {
			f.mean = f.sampledMean()
		}
	})
	return f.mean
}

// plainMean succeeds for sums and differences of plain dice and whole numbers.
func (f *Formula) plainMean() (float64, bool) {
	switch {
	case f.term != nil:
		die := dieOf(f.term)
		return float64(int64(f.term.Count)*int64(die.Low+die.High)) / 2, f.term.IsPlain()
	case f.op == "":
		return float64(f.value.small), f.value.large == nil
	case f.op != "+" && f.op != "-":
		return 0, false
	}
	left, leftOK := f.args[0].plainMean()
	right, rightOK := f.args[1].plainMean()
	if f.op == "-" {
		right = -right
	}
	return left + right, leftOK && rightOK
}

func (f *Formula) sampledMean() float64 {
	var (
		src        fixedSource
		scratch    []int
		sum, rolls float64
	)
	for nodes := 0; nodes < meanSamples && src.thrown < meanSamples; nodes += f.size {
		if total, err := f.Total(&src, &scratch); err == nil {
			sum += float64(total)
			rolls++
		}
	}
	return sum / max(rolls, 1)
}
