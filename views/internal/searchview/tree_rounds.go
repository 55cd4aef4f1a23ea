package searchview

import (
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Deepening is a subject whose roots may be the rounds of a deepening search.
type Deepening interface {
	// BoundOf writes the bound of a round.
	BoundOf(root tree.ID) string
}

func (t TreeAt) hasRounds() bool { return t.Search.seeksPath() && t.Search.path.RootKind() == Rounds }

func (t TreeAt) boundOf(root tree.ID) string {
	if deepening, ok := t.Search.subject.(Deepening); ok {
		return deepening.BoundOf(root)
	}
	return ""
}

// begun reports whether a round has expanded its root. Until then the round before is the one to look at.
func (t TreeAt) begun(root tree.ID) bool {
	return t.Moment.Has(root) && (t.Moment.Fate(root) != tree.Frontier || root <= t.Cursor)
}

// The names of the two rows that head the rounds.
const boundHead, nodesHead = "bound", "nodes"

// roundWidth is the least room for a round's bound and its count.
func (t TreeAt) roundWidth(root tree.ID) int {
	return max(len(t.boundOf(root)), len(text.Number(t.Moment.Size(root)))) + 2
}

// roundsInSight is the page of rounds that the cursor is on. The last page is the full one.
func (t TreeAt) roundsInSight(width int) []tree.ID {
	roots := t.Moment.Roots
	current := slices.Index(roots, t.Moment.Root(t.Cursor))
	end, used := len(roots), 0
	for i, root := range slices.Backward(roots) {
		used += t.roundWidth(root)
		if used <= width || i == end-1 {
			continue
		}
		if i < current {
			return roots[i+1 : end]
		}
		end, used = i+1, t.roundWidth(root)
	}
	return roots[:end]
}

// drawRoundHead writes a round's bound over its count so far.
func (t TreeAt) drawRoundHead(a canvas.Area, root tree.ID) {
	bound := canvas.Bold(t.boundOf(root))
	color := role.None
	if t.Moment.Contains(root, t.Cursor) {
		bound = canvas.Span{Text: " " + bound.Text + " ", Ink: picture.TileInk(role.Current)}
		color = role.Accent
	}
	a.Center(0, bound)
	a.Center(1, canvas.BoldTinted(color, text.Number(t.Moment.Below(root)+1)))
}

// besideRoundHeads names the two rows, and returns the room for the rounds.
func besideRoundHeads(a canvas.Area) canvas.Area {
	names, rounds := a.SplitLeft(len(boundHead), 1)
	names.Write(0, 0, canvas.Normal(boundHead))
	names.Write(0, 1, canvas.Normal(nodesHead))
	return rounds
}

const roundHeadRows = 2

// drawRoundHeads lists the rounds on two rows.
func (t TreeAt) drawRoundHeads(a canvas.Area) {
	a = besideRoundHeads(a)
	for _, root := range t.roundsInSight(a.W) {
		var slot canvas.Area
		slot, a = a.SplitLeft(t.roundWidth(root), 0)
		if t.begun(root) {
			t.drawRoundHead(slot, root)
		}
	}
}

// levelsOfRound counts a round's nodes at a moment. They are one stretch of the tree's.
func (s *SearchTree) levelsOfRound(m tree.Moment, root tree.ID, depths int) []picture.Level {
	before := s.made.first(m, int(root))
	levels := s.made.first(m, int(root)+m.Below(root)+1)
	for i := range levels {
		levels[i] = levels[i].Minus(before[i])
	}
	return s.made.inBands(levels, depths)
}

// drawWithRounds draws a pane with the rounds, beside the cursor's round on the map if that shows the states.
func (t TreeAt) drawWithRounds(a canvas.Area, note string) {
	title := t.title()
	if !t.hasBoard() {
		var left canvas.Area
		left, a = a.SplitLeft(a.W*9/20, 1)
		t.drawMap(left, nil)
		title = "Rounds"
	}
	t.drawRounds(widget.Pane(a, title, note))
}

// drawRounds sets the rounds side by side at one scale, each as the width of its levels under its bound and count.
func (t TreeAt) drawRounds(a canvas.Area) {
	const mostPitch = 4
	a, foot := a.SplitTop(a.H - 1)
	a = besideRoundHeads(a)
	rounds := t.roundsInSight(a.W * 3 / 4)
	heads, bars := a.SplitTop(roundHeadRows)
	depths := bandDepths(bars.H, t.Search.made)
	profile := picture.Profile{Color: role.Bar}
	profile.Pitch = min(bars.H/((t.Search.made.reach()-1)/depths+1), mostPitch)
	var widths []int
	widths, profile.PerCell = t.roundWidths(rounds, depths, a.W)
	t.drawCurrentRound(t.underRounds(bars, rounds, widths, depths, profile.Pitch))
	x := 0
	for i, root := range rounds {
		if !t.begun(root) {
			break
		}
		t.drawRoundHead(heads.Part(x, 0, widths[i], heads.H), root)
		profile.Levels = t.Search.levelsOfRound(t.Moment, root, depths)
		if !t.scored() { // each round goes one level deeper than the last
			profile.Repeated = slices.Index(t.Moment.Roots, root) / depths
		}
		profile.Draw(bars.Part(x, 0, widths[i], bars.H))
		x += widths[i]
	}
	t.drawRoundsKey(foot)
}

// underRounds is the corner that the first and shallowest rounds leave empty.
func (t TreeAt) underRounds(bars canvas.Area, rounds []tree.ID, widths []int, depths, pitch int) canvas.Area {
	width, bands := bars.W/2, 0
	for i, x := 0, 0; i < len(rounds) && x < width; i, x = i+1, x+widths[i] {
		levels := t.Search.levelsOfRound(t.Moment.Whole(), rounds[i], depths)
		bands = max(bands, len(slices.DeleteFunc(levels, func(l picture.Level) bool { return l.Nodes == 0 })))
	}
	rows := min(bars.H-bands*pitch-1, bars.W/25)
	return bars.Part(0, bars.H-rows, width, rows)
}

// roundWidths shares a width among some rounds, at the largest scale at which they all fit.
func (t TreeAt) roundWidths(rounds []tree.ID, depths, width int) (widths []int, perCell float64) {
	const largestScale, shrink = 0.25, 1.05
	most := make([]int, len(rounds))
	for i, root := range rounds {
		most[i] = widest(t.Search.levelsOfRound(t.Moment.Whole(), root, depths))
	}
	widths = make([]int, len(rounds))
	for perCell = largestScale; ; perCell *= shrink {
		used := 0
		for i, root := range rounds {
			widths[i] = max(t.roundWidth(root), picture.Round(float64(most[i])/perCell)+2)
			used += widths[i]
		}
		if used <= width || perCell > float64(slices.Max(most)) {
			return widths, perCell
		}
	}
}

func (t TreeAt) drawRoundsKey(a canvas.Area) {
	key := []canvas.Span{canvas.Dim("A bar is the nodes at one depth.")}
	if !t.scored() {
		key = append(key,
			canvas.Tinted(role.Bar, "  "+picture.RepeatedGlyph), canvas.Normal(" made again"),
			canvas.Tinted(role.Bar, "  "+picture.SolidGlyph), canvas.Normal(" new"))
	}
	if canvas.SpansWidth(key) > a.W {
		key = key[1:]
	}
	a.Center(0, key...)
}

// drawCurrentRound writes the bound and the count of the cursor's round large.
func (t TreeAt) drawCurrentRound(a canvas.Area) {
	root, last := t.Moment.Root(t.Cursor), t.Moment.Roots[len(t.Moment.Roots)-1]
	bound, nodes := t.boundOf(root), text.Number(t.Moment.Below(root)+1)
	boundWidth := picture.CountWidth(a, t.boundOf(last), a.H)
	nodesWidth := picture.CountWidth(a, text.Number(t.Moment.Len()), a.H)
	name, rest := a.SplitLeft(len(boundHead), 1)
	count, rest := rest.SplitLeft(boundWidth, 3)
	if !canvas.IsNumber(bound) || boundWidth == len(t.boundOf(last)) || len(nodesHead)+1+nodesWidth > rest.W {
		return // the heads have them in ordinary letters
	}
	name.Write(0, 0, canvas.Bold(boundHead))
	picture.DrawCount(count, bound, role.Accent)
	name, rest = rest.SplitLeft(len(nodesHead), 1)
	name.Write(0, 0, canvas.Bold(nodesHead))
	picture.DrawCount(rest.Part(0, 0, picture.CountWidth(a, nodes, a.H), a.H), nodes, role.Accent)
}

// roundHasEnded reports whether the cursor's round has done all its work in vain, and returns the next one's root.
func (t TreeAt) roundHasEnded() (next tree.ID, ended bool) {
	root := t.Moment.Root(t.Cursor)
	next = root + tree.ID(t.Moment.Size(root))
	return next, t.hasRounds() && int(next) < t.Moment.Len() && t.Moment.MadeAt(next) <= t.Moment.Step+1
}

func (t TreeAt) sayRoundEnded(next tree.ID) scene.Sentence {
	const format = "Bound %s gives %s and no goal. The search starts over, with the bound at %s."
	root := t.Moment.Root(t.Cursor)
	return scene.Say(format, t.boundOf(root), text.Count(t.Moment.Size(root), "node"), t.boundOf(next)).
		Stress(search.Neutral, "starts over")
}
