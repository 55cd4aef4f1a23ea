// Package role names what a part of a picture means.
package role

// On is the role that a bright ink takes on some ground.
func (c Role) On(ground Role) Role {
	if ground < PaleLight || ground > PaleDarkThreat {
		return c
	}
	switch c {
	case Gold:
		return DeepGold
	case Sky:
		return DeepSky
	case Rose:
		return DeepRose
	case White:
		return Black
	}
	return c
}

// Role is a role. A Theme decides what each role looks like.
type Role uint8

// The roles. Those from Gold on are for pictures, and look the same on any background.
const (
	None Role = iota // the terminal's own text or background
	Muted
	Border
	Accent
	Link
	Good
	Bad
	Selection
	OnSelection
	MapHole
	MapSparse
	MapMedium
	MapDense
	CubeTop
	CubeFront
	CubeSide
	FirstFace
	SecondFace
	BothFaces
	OnFace
	CubeEdge
	HiddenEdge
	CubeCorner
	Gold
	Sky
	White
	Black
	Rose
	LightSquare
	DarkSquare
	NightSquare
	LightThreat
	DarkThreat
	PaleLight
	PaleDark
	PaleCursor
	PaleLightThreat
	PaleDarkThreat
	DeepGold
	DeepSky
	DeepRose
	CursorSquare
	HomeTile
	HeatLow
	HeatMid
	HeatHigh
	Count
)

// Solid reports whether a role is drawn at all where there are no colours.
func (c Role) Solid() bool {
	return c == Gold || c == Rose || c == White || c == Sky || c == Link || c == Accent || c == Muted || c == Good
}

// HighContrast is the role's stand-in on a projector, where middle tones wash out.
func (c Role) HighContrast() Role {
	switch c {
	case Muted:
		return None
	case LightSquare:
		return DarkSquare
	case DarkSquare:
		return NightSquare
	}
	return c
}
