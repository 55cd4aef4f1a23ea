package canvas

import "boardwalk/views/internal/role"

// colorOf is each role's colour in a terminal.
var colorOf = [role.Count]color{
	role.None:        own,
	role.Muted:       muted,
	role.Border:      border,
	role.Accent:      accent,
	role.Link:        link,
	role.Good:        good,
	role.Bad:         bad,
	role.Selection:   selection,
	role.OnSelection: onSelection,
	role.PuzzleTab:   gold,
	role.ModeTab:     sky,

	role.Paper:    own,
	role.Line:     own,
	role.Guide:    border,
	role.OnDark:   white,
	role.OnBright: black,
	role.Filled:   white,

	role.Tile:      lightSquare,
	role.QuietTile: darkSquare,
	role.Gap:       own,
	role.Current:   gold,
	role.Cursor:    cursor,
	role.Next:      sky,
	role.Settled:   green,
	role.Added:     green,
	role.Discarded: darkPlum,
	role.Conflict:  rose,

	role.Expanded:       mapDense,
	role.ExpandedMedium: mapMedium,
	role.ExpandedSparse: mapSparse,
	role.Frontier:       good,
	role.FrontierEnd:    good,
	role.Path:           gold,
	role.Goal:           gold,
	role.Solution:       good,
	role.Related:        rose,
	role.Spared:         mapHole,

	role.Unvisited: frontFace,
	role.Tag:       pearl,
	role.Terminus:  lightGreen,
	role.Wall:      stone,
	role.Rough:     earth,
	role.Wave1:     wave1,
	role.Wave2:     wave2,
	role.Wave3:     wave3,
	role.Wave4:     wave4,
	role.Wave5:     wave5,
	role.Wave6:     wave6,
	role.Wave7:     wave7,
	role.Wave8:     wave8,

	role.LightSquare:     lightSquare,
	role.DarkSquare:      darkSquare,
	role.LightAttacked:   lightPlum,
	role.DarkAttacked:    darkPlum,
	role.CursorSquare:    cursor,
	role.Unsupported:     black,
	role.Support:         green,
	role.FirstPartLight:  green,
	role.FirstPartDark:   darkGreen,
	role.SecondPartLight: lightPlum,
	role.SecondPartDark:  darkPlum,
	role.HeatLow:         darkGreen,
	role.HeatMid:         midGreen,
	role.HeatHigh:        lightGreen,

	role.Piece:          gold,
	role.FixedPiece:     sky,
	role.Attacker:       white,
	role.OtherPiece:     white,
	role.RelatedPiece:   sky,
	role.PieceOnPale:    deepGold,
	role.FixedOnPale:    deepSky,
	role.ConflictOnPale: deepRose,

	role.TopFace:    topFace,
	role.FrontFace:  frontFace,
	role.SideFace:   sideFace,
	role.FirstFace:  firstFace,
	role.SecondFace: secondFace,
	role.BothFaces:  bothFaces,
	role.OnFace:     onFace,
	role.Edge:       edge,
	role.HiddenEdge: hiddenEdge,
	role.Corner:     corner,

	role.Bar:          link,
	role.QuietBar:     muted,
	role.SecondSeries: link,
	role.ThirdSeries:  bad,
}

// daylight gives a light background a board of its own, with pale squares.
var daylight = map[role.Role]color{
	role.LightSquare:     paleLight,
	role.DarkSquare:      paleDark,
	role.CursorSquare:    paleCursor,
	role.LightAttacked:   paleLightPlum,
	role.DarkAttacked:    paleDarkPlum,
	role.SecondPartLight: paleLightPlum,
	role.SecondPartDark:  paleDarkPlum,
}

// InkOn is the role that a piece or some writing takes on a square. A pale square needs a deep ink.
func (a Area) InkOn(ink, square role.Role) role.Role {
	if ground := a.Canvas.theme.colors[square]; ground < paleLight || ground > paleDarkPlum {
		return ink
	}
	switch colorOf[ink] {
	case gold:
		return role.PieceOnPale
	case sky:
		return role.FixedOnPale
	case rose:
		return role.ConflictOnPale
	case white:
		return role.OnBright
	}
	return ink
}

// highContrast is a colour's stand-in on a projector, where middle tones wash out.
func (c color) highContrast() color {
	switch c {
	case muted:
		return own
	case lightSquare:
		return darkSquare
	case darkSquare:
		return nightSquare
	}
	return c
}
