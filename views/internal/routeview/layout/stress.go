package layout

import (
	"math"
	"math/rand/v2"
	"slices"
)

// spring holds two nodes as far apart as there are links between them.
type spring struct {
	a, b   int
	length float64
}

func (g Graph) springs() (springs []spring) {
	neighbours := g.neighbours()
	apart := math.Sqrt(float64(len(neighbours))) // for nodes with no way between them
	for a := range neighbours {
		for b, count := range hops(neighbours, a)[:a] {
			length := float64(count)
			if count == unreached {
				length = apart
			}
			springs = append(springs, spring{a, b, length})
		}
	}
	return springs
}

// relaxed lets the springs pull the nodes from random places, by stochastic gradient descent on their stress
// (Zheng, Pawar and Goodman, 2019). It then turns the graph so that it runs from the start to the right.
func (g Graph) relaxed(springs []spring, random *rand.Rand) []Point {
	const rounds, lastStep = 14, 0.1
	at := make([]Point, len(g.Sizes))
	for i := range at {
		at[i] = Point{random.Float64(), random.Float64()}
	}
	step := 1.0
	for _, s := range springs {
		step = max(step, s.length*s.length)
	}
	decay := math.Pow(lastStep/step, 1.0/(rounds-1))
	random.Shuffle(len(springs), func(i, j int) { springs[i], springs[j] = springs[j], springs[i] })
	for range rounds {
		for _, s := range springs {
			way := at[s.b].Minus(at[s.a])
			length := way.Length() + 1e-9
			pull := way.Times(min(1, step/(s.length*s.length)) * (length - s.length) / (2 * length))
			at[s.a] = at[s.a].Plus(pull)
			at[s.b] = at[s.b].Minus(pull)
		}
		slices.Reverse(springs)
		step *= decay
	}
	var forward Point
	for _, p := range at {
		forward = forward.Plus(p.Minus(at[max(0, g.Start)]))
	}
	forward = forward.Unit()
	for i, p := range at {
		at[i] = Point{forward.Dot(p), forward.cross(p)}
	}
	return at
}
