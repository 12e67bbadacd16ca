package dice

import (
	"math/big"
	"slices"
)

// entry is a value and how many of the equally likely cases lead to it. Weights are shared, and never changed.
type entry struct {
	value  number
	weight *big.Int
}

// table is a distribution in ascending order, with whole weights above zero, so that no fraction is reduced
// before the end. It is never empty.
type table []entry

func certain(value number) table { return table{{value, big.NewInt(1)}} }

// consecutive returns the table of the whole numbers from first on, with the given weights.
func consecutive(first int64, weights []*big.Int) table {
	t := make(table, 0, len(weights))
	for i, weight := range weights {
		if weight.Sign() > 0 {
			t = append(t, entry{number{small: first + int64(i)}, weight})
		}
	}
	return t
}

func (t table) total() *big.Int {
	total := new(big.Int)
	for _, e := range t {
		total.Add(total, e.weight)
	}
	return total
}

// words returns the size of the largest weight.
func (t table) words() int {
	size := 0
	for _, e := range t {
		size = max(size, words(e.weight))
	}
	return size
}

// tally adds up weights by value. The zero tally is empty.
type tally struct {
	entries table
	small   map[int64]*big.Int
	large   map[string]*big.Int
	product big.Int
}

func (t *tally) add(value number, weight *big.Int) {
	if weight.Sign() == 0 {
		return
	}
	var sum *big.Int
	if value.large == nil {
		sum = weightAt(t, &t.small, value.small, value)
	} else {
		sum = weightAt(t, &t.large, value.large.String(), value)
	}
	sum.Add(sum, weight)
}

func weightAt[K comparable](t *tally, index *map[K]*big.Int, key K, value number) *big.Int {
	if weight, ok := (*index)[key]; ok {
		return weight
	}
	if *index == nil {
		*index = map[K]*big.Int{}
	}
	weight := new(big.Int)
	(*index)[key] = weight
	t.entries = append(t.entries, entry{value, weight})
	return weight
}

func (t *tally) addProduct(value number, a, b *big.Int) { t.add(value, t.product.Mul(a, b)) }

// table ends the tally.
func (t *tally) table() table {
	slices.SortFunc(t.entries, func(a, b entry) int { return a.value.compare(b.value) })
	return t.entries
}
