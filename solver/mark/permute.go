package mark

import (
	"fmt"
	"math/big"
	"slices"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/permute"
	"boardwalk/solver/text"
)

// permuteMarker knows the characters of one text.
type permuteMarker struct {
	items  permute.Items
	copies []int
}

// Permute marks lists of a text's permutations.
func Permute(items permute.Items) Marker { return newMarker(permuteMarker{items, items.Copies()}.mark) }

func (m permuteMarker) mark(contents string) *findings {
	file := read.Permute(contents, m.items)
	j := newSetJudge(m, file, "permutation", text.Quote(m.items.String()))
	forms := formsOf(file, func(_ string, a read.Answer) (entry, bool) { return m.examine(a), true })
	forms = j.withoutSteps(j.withoutUnlabelled(forms), isWorking)
	if len(forms) > 0 {
		forms[0].listings = withoutOtherTexts(j, forms[0].listings)
	}
	if file.Echo != nil {
		forms = j.withEcho(forms, m.examine(*file.Echo))
	}
	j.judge(forms)
	j.checkTotals(forms)
	return &j.findings
}

// withoutOtherTexts drops the listings that have only words of another length, if there are others.
func withoutOtherTexts(j *setJudge, listings [][]entry) [][]entry {
	isOther := func(listing []entry) bool {
		return len(listing) > 1 && !slices.ContainsFunc(listing, func(e entry) bool { return !e.Unsure })
	}
	own := slices.DeleteFunc(slices.Clone(listings), isOther)
	if len(own) == 0 {
		return listings
	}
	if len(own) < len(listings) {
		j.note("its permutations of other texts were not marked")
	}
	return own
}

func (m permuteMarker) examine(a read.Answer) entry {
	e := entry{Answer: a, shown: text.Quote(a.Text)}
	if a.Values == nil {
		e.flaw = "it has a character that the text does not have"
		return e
	}
	order := permute.Items{Names: m.items.Names, Order: a.Values}
	for item, count := range order.Copies() {
		if count != m.copies[item] {
			e.flaw = fmt.Sprintf("it has %s %s, not %d",
				text.Quote(m.items.Names[item]), text.Count(count, "time"), m.copies[item])
			return e
		}
	}
	e.key = order.String()
	e.class = e.key
	return e
}

func (m permuteMarker) count(bool) *big.Int { return m.items.Count() }

// first returns the first permutation of the walk that is wanted, among the first so many.
func (m permuteMarker) first(most int64, wanted func(key string) bool) entry {
	total := m.items.Count()
	for n := int64(1); n <= most && total.Cmp(big.NewInt(n)) >= 0; n++ {
		if key := m.items.At(big.NewInt(n)).String(); wanted(key) {
			return entry{shown: text.Quote(key), key: key, spot: &Spot{At: n}}
		}
	}
	return entry{}
}

func (m permuteMarker) firstMissing(seen map[string]entry, _ bool) entry {
	return m.first(int64(len(seen))+1, func(key string) bool { return seen[key].key == "" })
}

func (m permuteMarker) listed(e entry) *Spot {
	const farthest = 50_000
	if e.spot != nil {
		return e.spot
	}
	return m.first(farthest, func(key string) bool { return key == e.key }).spot
}

func (m permuteMarker) link(entry, entry) string { return "" } // each is a class by itself

func (m permuteMarker) explain(entries []entry, _ bool) string {
	printed := bugs.Printed{}
	for _, e := range entries {
		printed[bugs.Key(e.Values)] += e.Times
	}
	if count, repeats := tally(entries, false); !repeats && (count == 1 || isCount(m.items.Count(), count)) {
		return ""
	}
	return bugs.Permute(m.items.Order, printed)
}
