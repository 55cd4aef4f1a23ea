// Package scene says what a scene must offer the page, and has the parts that any puzzle's scenes may use:
// sentences, layouts, lists, motions, questions and the table of Compare mode. It knows no puzzle.
package scene
