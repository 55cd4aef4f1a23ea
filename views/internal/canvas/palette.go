package canvas

// Color is a role. A Theme decides what each role looks like.
type Color uint8

// The roles. Those from Gold on are for pictures, and look the same on any background.
const (
	NoColor Color = iota // the terminal's own text or background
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
	nightSquare
	LightThreat
	DarkThreat
	paleLight
	paleDark
	paleCursor
	paleLightThreat
	paleDarkThreat
	deepGold
	deepSky
	deepRose
	CursorSquare
	HomeTile
	HeatLow
	HeatMid
	HeatHigh
	colorCount
)

// shades is one role on each background, and among the 16 standard colours.
// The "either" shade is a middle tone that reads on dark and on light.
type shades struct {
	dark, light, either string
	basicDark           string
	basicLight          string
}

// painted is a role that brings its own background, and so never changes.
func painted(shade, basic string) shades { return shades{shade, shade, shade, basic, basic} }

var palette = [colorCount]shades{
	Muted:        {"#9aa0b4", "#565c6e", "#7b8194", "7", "8"},
	Border:       {"#565f82", "#9aa2bd", "#737b99", "8", "8"},
	Accent:       {"#ffc23d", "#945400", "#b87800", "11", "5"},
	Link:         {"#7aa2f7", "#2353c0", "#4a7be6", "12", "4"},
	Good:         {"#8fce74", "#1f7334", "#35974b", "10", "2"},
	Bad:          {"#ff7a93", "#bd1f45", "#e04562", "9", "1"},
	Selection:    {"#38426b", "#d3ddfa", "#38426b", "4", "4"},
	OnSelection:  {"#ffffff", "#14182b", "#ffffff", "15", "15"},
	MapHole:      {"#33384d", "#e3e6f0", "#6b7080", "8", "7"},
	MapSparse:    {"#4d6196", "#b3c6f2", "#526cab", "4", "12"},
	MapMedium:    {"#6384cc", "#7f9fe8", "#6487d9", "4", "12"},
	MapDense:     {"#7aa2f7", "#4a74d6", "#7aa2f7", "12", "4"},
	CubeTop:      {"#474e69", "#eef0f7", "#474e69", "0", "15"},
	CubeFront:    {"#353a50", "#dcdfeb", "#353a50", "0", "15"},
	CubeSide:     {"#292d3f", "#c6cadb", "#292d3f", "0", "15"},
	FirstFace:    {"#1f4691", "#b0cfff", "#1f4691", "4", "14"},
	SecondFace:   {"#7d3079", "#f5c0ea", "#7d3079", "5", "13"},
	BothFaces:    {"#4a409c", "#cdc4fa", "#4a409c", "4", "14"},
	OnFace:       {"#ffffff", "#1c1e2e", "#ffffff", "15", "0"},
	CubeEdge:     {"#c3cae3", "#3d445e", "#959db8", "7", "0"},
	HiddenEdge:   {"#747ca1", "#8b92b0", "#666e91", "8", "8"},
	CubeCorner:   {"#eef0f8", "#a9b1cc", "#c9cee0", "15", "7"},
	Gold:         painted("#ffc23d", "11"),
	Sky:          painted("#7aa2f7", "14"),
	White:        painted("#f7f7fb", "15"),
	Black:        painted("#1c1e2e", "0"),
	Rose:         painted("#ff8299", "9"),
	LightSquare:  painted("#5e6c8c", "8"),
	DarkSquare:   painted("#414c67", "4"),
	nightSquare:  painted("#1d2440", "0"),
	LightThreat:  painted("#785670", "0"),
	DarkThreat:   painted("#61405a", "0"),
	CursorSquare: painted("#2f6df0", "6"),
	HomeTile:     painted("#47825c", "2"),
	HeatLow:      painted("#2e6652", "2"),
	HeatMid:      painted("#55a374", "2"),
	HeatHigh:     painted("#86cf8e", "10"),

	paleLight:       painted("#eceff7", "15"),
	paleDark:        painted("#bfc9e0", "7"),
	paleCursor:      painted("#8fc1ff", "14"),
	paleLightThreat: painted("#f7dce3", "7"),
	paleDarkThreat:  painted("#e2b6c6", "7"),
	deepGold:        painted("#9a5200", "5"),
	deepSky:         painted("#1f4bb8", "4"),
	deepRose:        painted("#c4143f", "1"),
}

// Solid reports whether a role is drawn at all where there are no colours.
func (c Color) Solid() bool {
	return c == Gold || c == Rose || c == White || c == Sky || c == Link || c == Accent || c == Muted || c == Good
}

// highContrast is the role's stand-in on a projector, where middle tones wash out.
func (c Color) highContrast() Color {
	switch c {
	case Muted:
		return NoColor
	case LightSquare:
		return DarkSquare
	case DarkSquare:
		return nightSquare
	}
	return c
}
