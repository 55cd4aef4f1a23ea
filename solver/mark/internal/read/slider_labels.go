package read

import (
	"slices"
	"strings"

	"boardwalk/solver/text"
)

// checkPath reads a line that starts with "Path:" whole, once its moves have been taken.
func (f *sliderFile) checkPath(l line, label label) {
	taken := f.list != nil
	switch {
	case l.denies || gaveUp().MatchString(l.words):
		return
	case !taken && label.isEmpty():
		f.attempt().PathHeadingLine = l.number
		return
	}
	tokens := tokensOf(label.value)
	roleOf := directionRole
	if taken && f.list.Tiles {
		roleOf = numberRole
	}
	fit := fitOf(tokens, roleOf)
	numbers := len(numbersOn(l))
	switch {
	case taken && !f.list.Tiles && numbers >= len(f.list.Steps) && numbers > 1: // each has its number or its tile
	case !taken && fit.items == 0 && len(fit.strays) == 1 && numbers == 0 &&
		!pathWords().MatchString(strings.ToLower(label.value)):
		f.Misfits.add(l.number, label.quoted()+" is not a path")
	case !taken && fit.items == 0 && (numbers < 2 || fit.remark): // as in "Path: 8 moves", which boards may follow
		f.attempt().PathHeadingLine = l.number
	case !taken || fit.mayMakeSense():
		f.checkFit(label, fit, "a path", taken)
		if taken {
			f.list.Unsure = true
		}
	default:
		f.list.Labelled = true
		f.list.Unsure = false
		if fit.strays != nil {
			f.list.Stray = fit.strays[0]
			f.list.StrayAt = l.number
		}
		if fit.remark {
			f.Leave(l.number, l.number) // unless it is a claim, which is read next
		}
	}
}

// checkBesideBoards reads what is left of a line that starts with "Path:", once its boards have been taken.
func (f *sliderFile) checkBesideBoards(rest line) {
	label, ok := rest.labelled("path")
	if !ok {
		return
	}
	isUnknown := func(t token) bool { return t.kind == word && !isGapWord(t) && directionRole(t) == stray }
	tokens := tokensOf(label.value)
	if at := slices.IndexFunc(tokens, isUnknown); at >= 0 && !isRemark(tokens[at:], directionRole) {
		f.Doubts.add(rest.number, text.Quote(tokens[at].text)+" stands among the boards of its path")
	}
}

func directionRole(t token) role {
	switch moves, _ := movesIn(t.text); {
	case moves != nil:
		return item
	case t.kind == word && slices.Contains(fillers, strings.ToLower(t.text)):
		return filler
	}
	return stray
}

// checkFigures reads a line that starts with "Depth:" or "Nodes expanded:" whole, and marks its claim as labelled.
func (f *sliderFile) checkFigures(l line, claims []Claim) {
	for _, each := range [...]struct {
		name, noun string
		measure    Measure
	}{{"depth", "a depth", Moves}, {"nodes expanded", "a count of nodes", Nodes}} {
		label, ok := l.labelled(each.name)
		if !ok || label.numbered || l.denies {
			continue
		}
		at := slices.IndexFunc(claims, func(c Claim) bool { return c.Measure == each.measure })
		value := tokensOf(label.value)
		hasOddUnit := len(value) == 2 && value[1].kind == word && !units().MatchString(strings.ToLower(value[1].text))
		f.checkFigure(label, each.noun, at >= 0 && !hasOddUnit)
		if at >= 0 {
			claims[at].Labelled = true
		}
	}
}
