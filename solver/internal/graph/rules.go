package graph

// Rules are the choices in which courses differ, and so do correct programs. The zero value is the textbook's.
type Rules struct {
	Skip       Skip
	Ties       Ties
	GoalTest   GoalTest
	Weight     Weight
	DepthLimit DepthLimit
}

// Skip is which states a search does not look at again.
type Skip uint8

// The rules for skipping.
const (
	// SkipReached skips a state that was added before, unless the search goes by cost and has a cheaper way to it.
	SkipReached Skip = iota
	// SkipExpanded adds every child, and drops a state when it is taken a second time. That is a closed set.
	SkipExpanded
	// SkipCycles skips only a state that is on the node's own path.
	SkipCycles
	// SkipNothing is tree search.
	SkipNothing
	// SkipParent skips only the state that the node came from. It is for the deepening searches.
	SkipParent
)

func (s Skip) String() string {
	return [...]string{"reached", "expanded", "cycles", "nothing", "parent"}[s]
}

// Ties is which of two nodes leaves a heap first when their priorities are equal.
type Ties uint8

// The rules for ties. Whatever one leaves undecided goes to the older node.
const (
	LowerH Ties = iota
	Oldest
	Newest
	Alphabetical
)

func (t Ties) String() string { return [...]string{"lower-h", "oldest", "newest", "alphabetical"}[t] }

// GoalTest is when a search compares a state with the goal.
type GoalTest uint8

// The two moments.
const (
	OnExpand GoalTest = iota
	OnGenerate
)

func (t GoalTest) String() string { return [...]string{"expand", "generate"}[t] }
