package model

import (
	"testing"
)

const routeDeck = "## One\n```route Question 3\nS->G 7\n```\n```\nboardwalk route\n```\n"

func TestAnEditedBlockOpensItsSceneAfresh(t *testing.T) {
	d := presenting(t, deckFile(t, routeDeck)).settled().shows("Question 3").lacks("S->G")
	d.rewrite("# T\n```route\nS->G 4321\n```\n## One\n```\nboardwalk route\n```\n").shows("4,321")
}

func TestAGridThatWasEditedInPlayIsKept(t *testing.T) {
	source := deckFile(t, "## One\n```\nboardwalk route maze --mode play\n```\n")
	d := presenting(t, source).settled().keys("right w up down").settled() // a key ends the notice about undo
	kept := d.withoutSlide()
	d.keys("k New enter").shows("Kept as scene 2")
	if got := presenting(t, source).keys("pgdown").settled().withoutSlide(); got != kept {
		t.Errorf("kept\n%s\nand got\n%s", kept, got)
	}
}
