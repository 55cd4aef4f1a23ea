// Package webpage writes a lecture as one web page that asks for nothing else. With its script the page shows one
// step at a time. Printed or without it, the same markup is a handout of the key steps.
package webpage

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"
	"sync"
	"unicode/utf8"

	"boardwalk/solver/text"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page.js
	pageJS string
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"plusOne": func(n int) int { return n + 1 },
		"number":  text.Number[int64],
		"words":   func(line string) []string { return strings.Split(line, " ") },
		"letter":  scene.ChoiceLetter,
	}
	return template.Must(template.New("page").Funcs(functions).Parse(pageHTML))
})

// Page is a lecture.
type Page struct {
	Title  string
	Scenes []Scene
}

// Scene is one scene of it. A page of text has no command and no steps.
type Scene struct {
	Title   string
	Caption []Block
	Command string
	Steps   []Step
	Length  int64 // how many steps the clicker shows, of which Steps may be a sample
}

// Step is what the class sees between two clicks.
type Step struct {
	Still
	Number int64 // from 1
	Key    bool  // it is in the handout
}

// Sampled reports whether some steps are left out.
func (s Scene) Sampled() bool { return int64(len(s.Steps)) < s.Length }

// Extent is the room that a scene's largest picture takes, in points. All its pictures share one scale.
type Extent struct{ W, H int }

// Extent is never empty, since the style sheet divides by it.
func (s Scene) Extent() Extent {
	most := Extent{1, 1}
	for _, step := range s.Steps {
		w, h := step.Figure.size()
		most = Extent{max(most.W, int(w)), max(most.H, int(h))}
	}
	return most
}

// SentenceLines is the room to keep for a scene's sentences, so that its picture stays where it is from step to step.
func (s Scene) SentenceLines(lineLength int) int {
	longest := 0
	for _, step := range s.Steps {
		length := 0
		for _, phrase := range step.Sentence {
			length += utf8.RuneCountInString(phrase.Text)
		}
		longest = max(longest, length)
	}
	if len(s.Steps) == 1 {
		return 1
	}
	return 1 + longest/lineLength
}

// HasSide reports whether any step has something to set beside its picture, so that the picture keeps its place.
func (s Scene) HasSide() bool {
	for _, step := range s.Steps {
		if step.Vote != nil || step.Panes != nil || step.Code != nil {
			return true
		}
	}
	return false
}

// answer is an entry of the handout's last section, which stands well apart from the questions.
type answer struct {
	Scene int
	Title string
	Step
}

func (p Page) answers() (answers []answer) {
	for i, s := range p.Scenes {
		for _, step := range s.Steps {
			if step.Key && step.Vote != nil && !step.Vote.Answered {
				answers = append(answers, answer{i + 1, s.Title, step})
			}
		}
	}
	return answers
}

// sharePictures fills in every picture, and returns the definitions that they refer to.
func (p Page) sharePictures() template.HTML {
	var pictures []*picture
	for _, s := range p.Scenes {
		for _, step := range s.Steps {
			pictures = append(pictures, step.pictures()...)
		}
	}
	shapes := make([]*vector.Inline, len(pictures))
	for i, picture := range pictures {
		shapes[i] = picture.Inline
	}
	definitions, insides := vector.Share(shapes)
	for i, picture := range pictures {
		picture.Inside = template.HTML(insides[i])
	}
	return template.HTML(definitions)
}

// policy allows no request, and no script but the page's own.
func policy() string {
	const format = "default-src 'none'; script-src 'sha256-%s'; style-src 'unsafe-inline'; img-src data:; " +
		"base-uri 'none'; form-action 'none'"
	hash := sha256.Sum256([]byte(pageJS))
	return fmt.Sprintf(format, base64.StdEncoding.EncodeToString(hash[:]))
}

// HTML writes the page.
func (p Page) HTML() ([]byte, error) {
	var out bytes.Buffer
	err := pageTemplate().Execute(&out, struct {
		Page
		Policy      string
		CSS         template.CSS
		Script      template.JS
		Definitions template.HTML
		Answers     []answer
	}{
		Page:        p,
		Policy:      policy(),
		CSS:         template.CSS(vector.InlineCSS() + pageCSS),
		Script:      template.JS(pageJS),
		Definitions: p.sharePictures(),
		Answers:     p.answers(),
	})
	return out.Bytes(), err
}
