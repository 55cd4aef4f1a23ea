package deck

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/search"
)

const example = "boardwalk queens 4 --mode trace"

var (
	prompt  = regexp.MustCompile(`^(?:[$%>❯]|PS[^>]*>)[\pZ\t]*`)
	program = regexp.MustCompile(`^(?i:(?:\.[/\\])?boardwalk(?:\.exe)?|go run \.)(?:[\pZ\t]+|$)`)
	// shellLanguages are those of a code block that is meant as a command, whatever it holds.
	shellLanguages = []string{"", "sh", "bash", "zsh", "shell", "console", "powershell", "boardwalk"}
)

// command is one line of a code block, with any lines that continue it.
type command struct {
	text  string
	line  int
	block ast.Node
}

// takeCommand gives a scene the command among its nodes, and returns the block that holds it, or nil.
func (doc document) takeCommand(scene *Scene, nodes []ast.Node) ast.Node {
	var own, other []command // in the blocks that run boardwalk, and in the other blocks for a shell
	for _, block := range codeIn(nodes) {
		commands := doc.commands(block)
		switch {
		case slices.ContainsFunc(commands, func(c command) bool { return program.MatchString(c.text) }):
			own = append(own, commands...)
		case doc.isShell(block):
			other = append(other, commands...)
		}
	}
	switch {
	case len(own) > 1:
		scene.Command = own[1].text
		scene.Line = own[1].line
		scene.Fault = errors.New(`a scene has only one command; give this one a heading of its own, with "##"`)
	case len(own) == 1:
		scene.Command = own[0].text
		scene.Line = own[0].line
		return own[0].block
	case len(other) > 0:
		scene.Command = other[0].text
		scene.Line = other[0].line
		scene.Fault = fmt.Errorf("a command begins with boardwalk, as in %s; to show other code, "+
			"name its language, as in ```text", example)
	}
	return nil
}

// codeIn lists the code blocks, and the paragraphs that are nothing but code.
func codeIn(nodes []ast.Node) (code []ast.Node) {
	for _, node := range nodes {
		switch node.Kind() {
		case ast.KindFencedCodeBlock, ast.KindCodeBlock:
			code = append(code, node)
		case ast.KindParagraph:
			if node.ChildCount() == 1 && node.FirstChild().Kind() == ast.KindCodeSpan {
				code = append(code, node)
			}
		case ast.KindList, ast.KindListItem, ast.KindBlockquote:
			code = append(code, codeIn(children(node))...)
		}
	}
	return code
}

func (doc document) isShell(block ast.Node) bool {
	if fenced, ok := block.(*ast.FencedCodeBlock); ok {
		return slices.Contains(shellLanguages, strings.ToLower(string(fenced.Language(doc.source))))
	}
	return block.Kind() == ast.KindCodeBlock
}

// commands leaves out blank lines, comments, and what a command after a prompt has printed.
func (doc document) commands(block ast.Node) (commands []command) {
	if block.Kind() == ast.KindParagraph {
		return []command{{prompt.ReplaceAllString(doc.plain(block), ""), doc.lineAt(block.Pos()), block}}
	}
	continued := false // the line before ends in a backslash
	prompted := false  // the last command had a prompt, so a line without one is its output
	for i := range block.Lines().Len() {
		segment := block.Lines().At(i)
		line, continues := strings.CutSuffix(strings.TrimSpace(string(segment.Value(doc.source))), `\`)
		switch {
		case continued:
			commands[len(commands)-1].text += " " + line
		case line == "", line[0] == '#', prompted && !prompt.MatchString(line):
			continues = false
		default:
			prompted = prompt.MatchString(line)
			commands = append(commands, command{prompt.ReplaceAllString(line, ""), doc.lineAt(segment.Start), block})
		}
		continued = continues
	}
	return commands
}

// readCommand fills in the scene's place and steps.
func (s *Scene) readCommand(ctx context.Context, seed uint64) error {
	words, err := cmdline.Split(program.ReplaceAllString(s.Command, ""))
	if err != nil {
		return err
	}
	s.By = 1
	to := flags.Number("to", "K", "", 1, search.End, func(n int64) { s.To = n })
	by := flags.Number("by", "N", "", 1, search.End, func(n int64) { s.By = n })
	s.Place, err = puzzles.Read(ctx, withSeed(words, seed), to, by)
	if err != nil {
		return errors.New(flags.Unescape(err.Error()))
	}
	return s.settleSteps()
}

// withSeed puts a seed before the other flags, so that the scene's own overrides it.
func withSeed(words []string, seed uint64) []string {
	at := 0
	if len(words) > 0 && !strings.HasPrefix(words[0], "-") {
		at = 1
	}
	return slices.Insert(words, at, "--seed", strconv.FormatUint(seed%search.End, 10))
}

// settleSteps checks --to and --by, and gives the place what it needs to be stepped through.
func (s *Scene) settleSteps() error {
	p := &s.Place
	switch {
	case s.To == 0 && s.By > 1:
		return errors.New("--by needs --to, as in --at 10 --to 50 --by 10")
	case s.To == 0:
	case p.Mode == place.Play || p.Mode == place.Compare:
		return fmt.Errorf("--to needs steps, and %s mode has none; use it as in %s --to 9", p.Mode, example)
	case s.To < p.At:
		return fmt.Errorf("--to %d lies before --at %d; the clicker steps on, as in --at 4 --to 9", s.To, p.At)
	case p.Mode == place.Tree:
		p.At = max(1, p.At) // without it, a tree opens whole
	default:
		if part, ok := p.Part.(place.Steppable); ok {
			p.Part = part.WithSteps(p.Mode)
		}
	}
	return nil
}
