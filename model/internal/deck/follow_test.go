package deck

import (
	"strings"
	"testing"
)

func TestASceneIsFollowedThroughAnEdit(t *testing.T) {
	// A word is a scene's title and caption, and a star marks the one that is on show.
	read := func(words string) (d Deck, shown int) {
		var markdown strings.Builder
		for i, word := range strings.Fields(words) {
			if strings.HasSuffix(word, "*") {
				shown = i
			}
			markdown.WriteString("## " + word[:1] + "\n" + word[1:2] + "\n")
		}
		return parse(t, markdown.String()), shown
	}
	for _, c := range [][2]string{
		{"Va Bb Vc*", "Nn Va Bb Vc*"},
		{"Va Vb* Cc", "Nn Va Vb* Cc"},
		{"Va Va* Cc", "Nn Va Va* Cc"},
		{"Aa Vb* Vc", "Vb* Vc"},
		{"Va Vb* Cc", "Nn Va Vx* Cy"},
		{"Va Vb* Cc", "Va Xb* Cc"},
		{"Va Vb* Cc", "Vb* Cc Va"},
		{"Va Bb Vc* Dd", "Va Bb Dd*"},
		{"Aa Bb Cc*", "Aa*"},
		{"Aa Bb Cc* Dd", "Dd*"},
		{"Aa Bb* Cc", "Xx Yy* Zz"},
	} {
		old, from := read(c[0])
		edited, want := read(c[1])
		if got := old.Follow(edited)(from); got != want {
			t.Errorf("from %s to %s it is scene %d", c[0], c[1], got+1)
		}
	}
}
