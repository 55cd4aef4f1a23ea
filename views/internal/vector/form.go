package vector

// Form says what a drawing is made of. Paper has one size, and takes the shapes as they stand. A web page must also
// suit a phone, so it sets the words as its own text and lets the parts wrap.
type Form interface{ isForm() }

// Stack is parts one under another.
type Stack []Drawing

// Wrap is parts side by side, in as many rows as the room asks for.
type Wrap struct {
	Parts   []Drawing
	Columns int // the most in one row; 0 for any number
}

// Words is a text of any length.
type Words struct {
	Text string
	Font Font
}

// Cells is a table.
type Cells struct {
	Heads []string
	Rows  [][]string
}

// Meaning is one entry of a key.
type Meaning struct {
	Sign Drawing
	Text string
}

// Narrow is a picture that is too wide for a phone. It draws the same for one, within about NarrowWidth.
type Narrow func() Drawing

// NarrowWidth is the widest picture whose small writing can be read on a phone.
const NarrowWidth = 290

func (Stack) isForm()   {}
func (Wrap) isForm()    {}
func (Words) isForm()   {}
func (Cells) isForm()   {}
func (Meaning) isForm() {}
func (Narrow) isForm()  {}

// OnPage returns the drawing, in whose place a web page shows some others, one under another.
func (d Drawing) OnPage(parts ...Drawing) Drawing {
	d.Form = Stack(withoutEmpty(parts))
	return d
}

// OrNarrow returns the picture, together with another for a phone if it needs one.
func (d Drawing) OrNarrow(narrow Narrow) Drawing {
	if d.W > NarrowWidth {
		d.Form = narrow
	}
	return d
}

// Described returns the drawing as one picture, with a text alternative.
func (d Drawing) Described(alt string) Drawing {
	d.Form = nil
	d.Alt = alt
	return d
}
