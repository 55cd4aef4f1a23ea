package deck

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

const example = "boardwalk queens 4 --mode trace"

var (
	prompt  = text.Pattern(`^(?:[$%>❯]|PS[^>]*>)[\pZ\t]*`)
	program = text.Pattern(`^(?i:(?:\.[/\\])?boardwalk(?:\.exe)?|go run \.)(?:[\pZ\t]+|$)`)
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
func (doc *document) takeCommand(scene *Scene, nodes []ast.Node) ast.Node {
	var own, other []command // in the blocks for a shell: those that run boardwalk, and the rest
	var quoted []command     // in any other code that would open the app
	for _, block := range codeIn(nodes) {
		commands := doc.commands(block)
		switch {
		case !doc.isShell(block):
			if len(commands) == 1 && opensApp(commands[0].text) {
				quoted = append(quoted, commands[0])
			}
		case slices.ContainsFunc(commands, func(c command) bool { return program().MatchString(c.text) }):
			own = append(own, commands...)
		default:
			other = append(other, commands...)
		}
	}
	if len(own) == 0 && len(quoted) == 1 {
		own = quoted
	}
	if len(own) == 0 && len(quoted) > 1 {
		doc.warnOfLine(quoted[0].line, "this command is only shown, since its scene has several; "+
			"to open it, put it in a block that names no language")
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
	default:
		doc.checkLooseCommands(nodes)
	}
	return nil
}

// checkLooseCommands finds a command that is mere text, as an indented one is after a list or a paragraph.
func (doc *document) checkLooseCommands(nodes []ast.Node) {
	for _, top := range nodes {
		for node := range within(top) {
			if node.Kind() != ast.KindParagraph && node.Kind() != ast.KindTextBlock {
				continue
			}
			for _, segment := range node.Lines().Sliced(0, node.Lines().Len()) {
				line := prompt().ReplaceAllString(strings.TrimSpace(string(segment.Value(doc.source))), "")
				if opensApp(line) && strings.Contains(line, " ") {
					doc.warn(segment.Start, "this command is shown as text; to open it, put it between lines of ```")
				}
			}
		}
	}
}

// opensApp tells a place from another of boardwalk's commands, such as solve, and from any other line.
func opensApp(line string) bool {
	if !program().MatchString(line) {
		return false
	}
	words := strings.Fields(text.Plain(program().ReplaceAllString(line, "")))
	if len(words) == 0 || strings.ContainsAny(words[0][:1], "-#") {
		return true
	}
	_, err := puzzles.Named(strings.Trim(words[0], `"'`))
	return err == nil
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

func (doc *document) isShell(block ast.Node) bool {
	if fenced, ok := block.(*ast.FencedCodeBlock); ok {
		return slices.Contains(shellLanguages, strings.ToLower(string(fenced.Language(doc.source))))
	}
	return block.Kind() == ast.KindCodeBlock
}

// commands leaves out blank lines, comments, and what a command after a prompt has printed.
func (doc *document) commands(block ast.Node) (commands []command) {
	if block.Kind() == ast.KindParagraph {
		return []command{{prompt().ReplaceAllString(doc.plain(block), ""), doc.lineAt(block.Pos()), block}}
	}
	var parts []string // of the last command
	continued := false // the line before ends in a backslash
	prompted := false  // the last command had a prompt, so a line without one is its output
	for i := range block.Lines().Len() {
		segment := block.Lines().At(i)
		line, continues := strings.CutSuffix(strings.TrimSpace(string(segment.Value(doc.source))), `\`)
		switch {
		case continued:
			parts = append(parts, line)
		case line == "", line[0] == '#', prompted && !prompt().MatchString(line):
			continue
		default:
			prompted = prompt().MatchString(line)
			parts = []string{prompt().ReplaceAllString(line, "")}
			commands = append(commands, command{line: doc.lineAt(segment.Start), block: block})
		}
		continued = continues && i < block.Lines().Len()-1
		if !continued {
			commands[len(commands)-1].text = strings.Join(parts, " ")
		}
	}
	return commands
}

// readCommand fills in the scene's place and steps. A command that means nothing as a shell would split it
// may be a stored one, which relies on how the first release did.
func (s *Scene) readCommand(ctx context.Context, seed uint64) error {
	line := program().ReplaceAllString(s.Command, "")
	err := s.readWords(ctx, line, seed)
	if err != nil && s.readWords(ctx, cmdline.FromFormat1(line), seed) == nil {
		return nil
	}
	return err
}

func (s *Scene) readWords(ctx context.Context, line string, seed uint64) error {
	words, err := cmdline.Split(line)
	if err != nil {
		return err
	}
	s.To = 0
	s.By = 1
	reader := place.NewReader()
	if s.block != nil {
		reader.Block = s.useBlock
	}
	s.Place, err = puzzles.ReadWith(ctx, reader, withSeed(words, seed), s.StepFlags()...)
	if err != nil {
		return errors.New(flags.Unescape(err.Error()))
	}
	return s.settleSteps()
}

// StepFlags lists the flags that a scene has beside those of its place.
func (s *Scene) StepFlags() []flags.Flag {
	return []flags.Flag{
		flags.Number("to", "K", "the clicker steps on to K", 1, search.End, func(n int64) { s.To = n }),
		flags.Number("by", "N", "each click is N steps", 1, search.End, func(n int64) { s.By = n }),
	}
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
