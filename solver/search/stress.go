package search

// Tone says whether a sentence brings good news, bad news or neither.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
)

// Stress names the words of a sentence that the back row should catch first. The zero value names none.
type Stress struct {
	Words string
	Tone  Tone
}
