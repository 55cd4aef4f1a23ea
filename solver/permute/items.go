package permute

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"boardwalk/solver/text"
)

// MaxLength is the most characters that a text may have.
const MaxLength = 64

// Items are things in an order. Equal things share one name.
type Items struct {
	Names []string
	Order []int // indexes into Names
}

// ItemsOf returns the named items in the order given.
func ItemsOf(names []string) Items {
	var items Items
	for _, name := range names {
		if !slices.Contains(items.Names, name) {
			items.Names = append(items.Names, name)
		}
		items.Order = append(items.Order, slices.Index(items.Names, name))
	}
	return items
}

// Name returns the name of the item in a place.
func (it Items) Name(place int) string { return it.Names[it.Order[place]] }

// List returns the names in order.
func (it Items) List() []string {
	names := make([]string, len(it.Order))
	for place := range names {
		names[place] = it.Name(place)
	}
	return names
}

func (it Items) String() string { return strings.Join(it.List(), "") }

// Parse splits a text into the characters that a reader sees, so that an accent
// or an emoji stays whole. An accented letter is the same however it was typed.
func Parse(typed string) (Items, error) {
	typed = strings.TrimPrefix(typed, "\ufeff") // the mark that a file may begin with
	items, err := split(strings.TrimRight(typed, "\r\n"))
	if err != nil {
		return Items{}, fmt.Errorf("%w; give 1 to %d characters, such as abbc", err, MaxLength)
	}
	return items, nil
}

func split(typed string) (Items, error) {
	if at := strings.IndexFunc(typed, text.Unsafe); at >= 0 {
		r, _ := utf8.DecodeRuneInString(typed[at:])
		return Items{}, fmt.Errorf("the text has the control character %s", text.Safe(string(r)))
	}
	length := uniseg.GraphemeClusterCount(typed)
	switch {
	case length == 0:
		return Items{}, errors.New("the text is empty")
	case !utf8.ValidString(typed):
		return Items{}, errors.New("the text is not valid UTF-8")
	case length > MaxLength:
		return Items{}, fmt.Errorf("the text has %s characters", text.Number(length))
	}
	var names []string
	clusters := uniseg.NewGraphemes(typed)
	for clusters.Next() {
		names = append(names, norm.NFC.String(clusters.Str()))
	}
	return ItemsOf(names), nil
}
