package canvas

import "boardwalk/views/internal/role"

// shades is one role on each background, and among the 16 standard colours.
// The "either" shade is a middle tone that reads on dark and on light.
type shades struct {
	dark, light, either string
	basicDark           string
	basicLight          string
}

// painted is a role that brings its own background, and so never changes.
func painted(shade, basic string) shades { return shades{shade, shade, shade, basic, basic} }

var palette = [role.Count]shades{
	role.Muted:        {"#9aa0b4", "#565c6e", "#7b8194", "7", "8"},
	role.Border:       {"#565f82", "#9aa2bd", "#737b99", "8", "8"},
	role.Accent:       {"#ffc23d", "#945400", "#b87800", "11", "5"},
	role.Link:         {"#7aa2f7", "#2353c0", "#4a7be6", "12", "4"},
	role.Good:         {"#8fce74", "#1f7334", "#35974b", "10", "2"},
	role.Bad:          {"#ff7a93", "#bd1f45", "#e04562", "9", "1"},
	role.Selection:    {"#38426b", "#d3ddfa", "#38426b", "4", "4"},
	role.OnSelection:  {"#ffffff", "#14182b", "#ffffff", "15", "15"},
	role.MapHole:      {"#33384d", "#e3e6f0", "#6b7080", "8", "7"},
	role.MapSparse:    {"#4d6196", "#b3c6f2", "#526cab", "4", "12"},
	role.MapMedium:    {"#6384cc", "#7f9fe8", "#6487d9", "4", "12"},
	role.MapDense:     {"#7aa2f7", "#4a74d6", "#7aa2f7", "12", "4"},
	role.CubeTop:      {"#474e69", "#eef0f7", "#474e69", "0", "15"},
	role.CubeFront:    {"#353a50", "#dcdfeb", "#353a50", "0", "15"},
	role.CubeSide:     {"#292d3f", "#c6cadb", "#292d3f", "0", "15"},
	role.FirstFace:    {"#1f4691", "#b0cfff", "#1f4691", "4", "14"},
	role.SecondFace:   {"#7d3079", "#f5c0ea", "#7d3079", "5", "13"},
	role.BothFaces:    {"#4a409c", "#cdc4fa", "#4a409c", "4", "14"},
	role.OnFace:       {"#ffffff", "#1c1e2e", "#ffffff", "15", "0"},
	role.CubeEdge:     {"#c3cae3", "#3d445e", "#959db8", "7", "0"},
	role.HiddenEdge:   {"#747ca1", "#8b92b0", "#666e91", "8", "8"},
	role.CubeCorner:   {"#eef0f8", "#a9b1cc", "#c9cee0", "15", "7"},
	role.Gold:         painted("#ffc23d", "11"),
	role.Sky:          painted("#7aa2f7", "14"),
	role.White:        painted("#f7f7fb", "15"),
	role.Black:        painted("#1c1e2e", "0"),
	role.Rose:         painted("#ff8299", "9"),
	role.LightSquare:  painted("#5e6c8c", "8"),
	role.DarkSquare:   painted("#414c67", "4"),
	role.NightSquare:  painted("#1d2440", "0"),
	role.LightThreat:  painted("#785670", "0"),
	role.DarkThreat:   painted("#61405a", "0"),
	role.CursorSquare: painted("#2f6df0", "6"),
	role.HomeTile:     painted("#47825c", "2"),
	role.HeatLow:      painted("#2e6652", "2"),
	role.HeatMid:      painted("#55a374", "2"),
	role.HeatHigh:     painted("#86cf8e", "10"),

	role.PaleLight:       painted("#eceff7", "15"),
	role.PaleDark:        painted("#bfc9e0", "7"),
	role.PaleCursor:      painted("#8fc1ff", "14"),
	role.PaleLightThreat: painted("#f7dce3", "7"),
	role.PaleDarkThreat:  painted("#e2b6c6", "7"),
	role.DeepGold:        painted("#9a5200", "5"),
	role.DeepSky:         painted("#1f4bb8", "4"),
	role.DeepRose:        painted("#c4143f", "1"),
}
