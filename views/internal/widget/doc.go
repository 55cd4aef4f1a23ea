// Package widget draws the parts that any screen may use: panes, lists, tables, charts, dialogs,
// labelled values and the scrubber. It knows no puzzle.
package widget
