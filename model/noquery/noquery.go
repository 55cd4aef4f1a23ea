// Package noquery keeps Bubble Tea from asking the terminal for its background
// colour as it loads. A terminal that never answers would stall the start for
// five seconds and eat the keys typed ahead. Go starts packages in the order of
// their paths where imports allow, so this one must import only Lip Gloss.
package noquery

import "github.com/charmbracelet/lipgloss"

func init() { lipgloss.SetHasDarkBackground(true) }
