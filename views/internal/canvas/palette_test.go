package canvas

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/muesli/termenv"

	"boardwalk/views/internal/role"
)

// vga stands for the 16 colours, which each terminal chooses for itself.
var vga = [16]termenv.RGBColor{
	"#000000", "#aa0000", "#00aa00", "#aa5500", "#0000aa", "#aa00aa", "#00aaaa", "#aaaaaa",
	"#555555", "#ff5555", "#55ff55", "#ffff55", "#5555ff", "#ff55ff", "#55ffff", "#ffffff",
}

// terminal is a look as it is seen on one background.
type terminal struct {
	*Canvas
	text, ground termenv.RGBColor
}

func (t terminal) String() string {
	look := t.theme.look
	return fmt.Sprintf("%s, theme %d on %s, projector %t",
		look.Profile.Name(), look.Background, t.ground, t.HighContrast)
}

func terminals() (all []terminal) {
	for _, depth := range []termenv.Profile{termenv.TrueColor, termenv.ANSI256, termenv.ANSI} {
		for _, projector := range []bool{false, true} {
			add := func(background Background, text, ground termenv.RGBColor) {
				c := New(Size{}, NewTheme(Look{Background: background, Profile: depth}))
				c.HighContrast = projector
				all = append(all, terminal{c, text, ground})
			}
			add(Dark, "#d4d4d4", "#1e1e1e")
			add(Either, "#d4d4d4", "#1e1e1e")
			add(Light, "#1e1e1e", "#ffffff")
			add(Either, "#1e1e1e", "#ffffff")
		}
	}
	return all
}

// shown reads a role's colour back from the escape sequence that the terminal is sent.
func (t terminal) shown(r role.Role, otherwise termenv.RGBColor) termenv.Color {
	sequence := t.theme.pen(t.paint(Ink{Fg: r})).fg
	if sequence == "" {
		return otherwise
	}
	var red, green, blue, n int
	if _, err := fmt.Sscanf(sequence, "\x1b[38;2;%d;%d;%dm", &red, &green, &blue); err == nil {
		return termenv.RGBColor(fmt.Sprintf("#%02x%02x%02x", red, green, blue))
	}
	if _, err := fmt.Sscanf(sequence, "\x1b[38;5;%dm", &n); err == nil {
		return termenv.ANSI256Color(n)
	}
	n, _ = strconv.Atoi(sequence[2:4])
	return vga[n%10+n/90*8] // 30 to 37, and then 90 to 97
}

// contrast is the ratio of the Web Content Accessibility Guidelines, from 1 to 21.
func (t terminal) contrast(ink, ground role.Role) float64 {
	luminance := func(c termenv.Color) float64 {
		red, green, blue := termenv.ConvertToRGB(c).LinearRgb()
		return 0.2126*red + 0.7152*green + 0.0722*blue + 0.05
	}
	a, b := luminance(t.shown(ink, t.text)), luminance(t.shown(ground, t.ground))
	return max(a/b, b/a)
}

// distance is CIEDE2000, in which 2 can just be seen.
func (t terminal) distance(a, b role.Role) float64 {
	first, second := termenv.ConvertToRGB(t.shown(a, t.ground)), termenv.ConvertToRGB(t.shown(b, t.ground))
	return 100 * first.DistanceCIEDE2000(second)
}

func (t terminal) has16() bool { return t.theme.look.Profile == termenv.ANSI }

func TestEveryRoleHasAChosenColourAtEachDepth(t *testing.T) {
	terminalsOwn := []role.Role{role.None, role.Paper, role.Line, role.Gap}
	for r := range role.Count {
		if (colorOf[r] == own) != slices.Contains(terminalsOwn, r) {
			t.Errorf("role %d has colour %d", r, colorOf[r])
		}
	}
	for c := own + 1; c < colorCount; c++ {
		for _, background := range []Background{Dark, Light, Either} {
			s := palette[c].on(background)
			of256, _ := strconv.Atoi(string(s.of256))
			of16, err := strconv.Atoi(string(s.of16))
			leftToTerminal := background == Either && (c == muted || c == accent)
			// The first 16 of the 256 differ from one terminal to the next.
			has256 := of256 >= 16 && of256 <= 255
			has16 := err == nil && of16 < 16 || leftToTerminal
			if len(s.trueColor) != len("#rrggbb") || !has256 || !has16 {
				t.Errorf("colour %d on background %d is %v", c, background, s)
			}
		}
	}
}

type roles = []role.Role

var (
	plainSquares    = roles{role.LightSquare, role.DarkSquare}
	attackedSquares = roles{role.LightAttacked, role.DarkAttacked}
	heatSquares     = roles{role.HeatLow, role.HeatMid, role.HeatHigh}
	solidFaces      = roles{role.TopFace, role.FrontFace, role.SideFace}
	expandedShades  = roles{role.Expanded, role.ExpandedMedium, role.ExpandedSparse}
)

// each puts every role in a group of its own.
func each(all ...role.Role) []roles { return slices.Collect(slices.Chunk(all, 1)) }

func TestRolesThatMeanDifferentThingsLookDifferent(t *testing.T) {
	const meaning, shading = 10, 3 // the least distances; 16 colours have none to spare for shading
	for name, test := range map[string]struct {
		least  float64
		groups []roles // no role may look like one of another group
	}{
		"squares": {meaning, []roles{plainSquares, attackedSquares, heatSquares, {role.CursorSquare}}},
		"support": {meaning, []roles{plainSquares, attackedSquares, {role.Support}, {role.CursorSquare}}},
		"parents": {meaning, []roles{
			{role.FirstPartLight, role.FirstPartDark}, {role.SecondPartLight, role.SecondPartDark},
		}},
		"pieces":  {meaning, each(role.Piece, role.FixedPiece, role.Conflict, role.Attacker)},
		"on pale": {meaning, each(role.PieceOnPale, role.FixedOnPale, role.ConflictOnPale, role.OnBright)},
		"tiles": {meaning, each(
			role.Tile, role.Settled, role.Current, role.Next, role.Cursor, role.Conflict, role.Gap,
		)},
		"children": {meaning, each(role.Tile, role.Added, role.Discarded, role.Current)},
		"map":      {meaning, append(each(role.Frontier, role.Path, role.Related, role.None), expandedShades)},
		"faces":    {meaning, append(each(role.FirstFace, role.SecondFace, role.Edge), solidFaces)},
		"text":     {meaning, each(role.Accent, role.Link, role.Good, role.Bad)},
		"list":     {meaning, each(role.Selection, role.None)},
		"checks":   {shading, each(role.LightSquare, role.DarkSquare, role.LightAttacked, role.DarkAttacked)},
		"heat":     {shading, each(heatSquares...)},
		"depths":   {shading, each(append(roles{role.Spared, role.None}, expandedShades...)...)},
		"light":    {shading, each(solidFaces...)},
		"overlap":  {shading, each(role.FirstFace, role.SecondFace, role.BothFaces)},
	} {
		for _, screen := range terminals() {
			if test.least == shading && screen.has16() {
				continue
			}
			for i, group := range test.groups {
				for _, a := range group {
					for _, b := range slices.Concat(test.groups[:i]...) {
						if got := screen.distance(a, b); got < test.least {
							t.Errorf("%s: %s: roles %d and %d are %.1f apart", screen, name, a, b, got)
						}
					}
				}
			}
		}
	}
}

func TestTextCanBeReadOnTheTerminalsBackground(t *testing.T) {
	for _, screen := range terminals() {
		least := 4.5
		if screen.theme.look.Background == Either || screen.has16() {
			least = 3 // no colour reaches 4.5 on both backgrounds
		}
		for _, ink := range (roles{role.Muted, role.Accent, role.Link, role.Good, role.Bad}) {
			if got := screen.contrast(ink, role.None); got < least {
				t.Errorf("%s: role %d has a contrast of %.1f", screen, ink, got)
			}
		}
	}
}

func TestWritingAndPiecesCanBeSeenOnWhatTheyStandOn(t *testing.T) {
	const writing, piece = 2.8, 2 // the least contrasts; both are bold or large
	squares := slices.Concat(plainSquares, attackedSquares, roles{role.CursorSquare})
	for name, test := range map[string]struct {
		least         float64
		inks, grounds roles
	}{
		"a list's bar": {writing, roles{role.OnSelection}, roles{role.Selection}},
		"bright faces": {writing, roles{role.OnBright}, roles{
			role.PuzzleTab, role.ModeTab, role.Current, role.Next, role.Conflict, role.Goal, role.Corner,
			role.Piece, role.FixedPiece, role.Attacker, role.HeatMid, role.HeatHigh,
		}},
		"dark faces": {writing, roles{role.OnDark}, roles{
			role.Tile, role.QuietTile, role.Settled, role.Added, role.Discarded, role.Cursor,
			role.Support, role.HeatLow,
		}},
		"shaded faces": {writing, roles{role.OnFace}, roles{role.FirstFace, role.SecondFace}},
		"marks":        {writing, roles{role.OnDark}, squares},
		"pieces":       {piece, roles{role.Piece, role.FixedPiece, role.Attacker, role.Conflict}, squares[:4]},
	} {
		for _, screen := range terminals() {
			for _, ground := range test.grounds {
				for _, ink := range test.inks {
					if got := screen.contrast(screen.Whole().InkOn(ink, ground), ground); got < test.least {
						t.Errorf("%s: %s: role %d on %d has a contrast of %.1f", screen, name, ink, ground, got)
					}
				}
			}
		}
	}
}
