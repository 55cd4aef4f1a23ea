package vector

import (
	"slices"

	"boardwalk/views/internal/role"
)

// The colours of a figure. They are few and far apart in lightness, so that it can be printed in black and white.
const (
	black     = "000000"
	grey      = "555555"
	silver    = "A9B1BC"
	steel     = "C4CCD8"
	pale      = "DCE1E8"
	mist      = "E9E9E9"
	frost     = "ECEFF3"
	white     = "FFFFFF"
	blue      = "3F6499"
	lightBlue = "93A9C8"
	red       = "B3261E"
	ochre     = "D9A441"
	amber     = "FFE49A"
)

// ink is a colour on paper, with the one that stands for it on a dark web page.
type ink struct{ light, dark string }

// inks turn light into dark and dark into light, so that what can be read on paper can be read there too.
var inks = [...]ink{
	{black, "ECEFF4"}, {grey, "A6AEBB"}, {silver, "596372"}, {steel, "465062"}, {pale, "323A47"}, {mist, "2B303A"},
	{frost, "242A35"}, {white, "15181E"}, {blue, "86AEEA"}, {lightBlue, "41618F"}, {red, "FF8A80"},
	{ochre, "C9962F"}, {amber, "7A5C12"},
}

func inkOf(r role.Role) int {
	return slices.IndexFunc(inks[:], func(i ink) bool { return i.light == printed[r] })
}

// printed is each role's colour on paper, in every format.
var printed = [role.Count]string{
	role.Muted:       grey,
	role.Border:      silver,
	role.Accent:      black,
	role.Link:        blue,
	role.Good:        black,
	role.Bad:         red,
	role.Selection:   amber,
	role.OnSelection: black,
	role.PuzzleTab:   amber,
	role.ModeTab:     lightBlue,

	role.Paper:    white,
	role.Line:     black,
	role.Guide:    pale,
	role.OnDark:   white,
	role.OnBright: black,
	role.Filled:   black,

	role.Tile:      white,
	role.QuietTile: pale,
	role.Gap:       silver,
	role.Current:   amber,
	role.Cursor:    amber,
	role.Next:      blue,
	role.Settled:   pale,
	role.Added:     pale,
	role.Discarded: silver,
	role.Conflict:  red,

	role.Expanded:       blue,
	role.ExpandedMedium: lightBlue,
	role.ExpandedSparse: pale,
	role.Frontier:       ochre,
	role.FrontierEnd:    red,
	role.Path:           amber,
	role.Goal:           amber,
	role.Solution:       black,
	role.Related:        red,
	role.Spared:         mist,

	role.Unvisited: white,
	role.Tag:       white,
	role.Terminus:  white,
	role.Wall:      grey,
	role.Rough:     white,
	role.Wave1:     frost,
	role.Wave2:     frost,
	role.Wave3:     pale,
	role.Wave4:     pale,
	role.Wave5:     steel,
	role.Wave6:     steel,
	role.Wave7:     lightBlue,
	role.Wave8:     lightBlue,

	role.LightSquare:     white,
	role.DarkSquare:      pale,
	role.LightAttacked:   mist,
	role.DarkAttacked:    silver,
	role.CursorSquare:    amber,
	role.Unsupported:     white,
	role.Support:         lightBlue,
	role.FirstPartLight:  white,
	role.FirstPartDark:   pale,
	role.SecondPartLight: mist,
	role.SecondPartDark:  silver,
	role.HeatLow:         mist,
	role.HeatMid:         pale,
	role.HeatHigh:        lightBlue,

	role.Piece:          black,
	role.FixedPiece:     blue,
	role.Attacker:       black,
	role.OtherPiece:     grey,
	role.RelatedPiece:   blue,
	role.PieceOnPale:    black,
	role.FixedOnPale:    blue,
	role.ConflictOnPale: red,

	role.TopFace:    white,
	role.FrontFace:  white,
	role.SideFace:   white,
	role.FirstFace:  steel,
	role.SecondFace: frost,
	role.BothFaces:  frost,
	role.OnFace:     black,
	role.Edge:       black,
	role.HiddenEdge: grey,
	role.Corner:     white,

	role.Bar:          blue,
	role.QuietBar:     silver,
	role.SecondSeries: blue,
	role.ThirdSeries:  red,
}
