package canvas

// A light background has a board of its own: pale squares, and deep inks to stand on them.

// BoardColor is the role that a square of a chessboard takes on this background.
func (a Area) BoardColor(square Color) Color {
	if a.Canvas.theme.look.Background != Light || a.Mono() {
		return square
	}
	switch square {
	case LightSquare:
		return paleLight
	case DarkSquare:
		return paleDark
	case CursorSquare:
		return paleCursor
	case LightThreat:
		return paleLightThreat
	case DarkThreat:
		return paleDarkThreat
	}
	return square
}

// On is the role that a bright ink takes on some ground.
func (c Color) On(ground Color) Color {
	if ground < paleLight || ground > paleDarkThreat {
		return c
	}
	switch c {
	case Gold:
		return deepGold
	case Sky:
		return deepSky
	case Rose:
		return deepRose
	case White:
		return Black
	}
	return c
}
