package read

import (
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// routePart is what a label announces. The parts are in the order of the groups of routeLabels.
type routePart uint8

const (
	costPart routePart = iota
	orderPart
	roundPart
	countPart    // or an order
	expandedPart // an order, or a count
	visitedPart  // the same, but it may as well be all the nodes that were added
	pathPart
)

// routeLabel is a label with its value, which ends at the next label or with the line.
type routeLabel struct {
	Span
	part  routePart
	value string
	loose bool // it is no label of the format, nor sure to mean one
}

var (
	routeLabels = text.Pattern(`(?i)\b(?:(?:the|total|final|best|optimal|shortest|cheapest|least|minimum)[ _])*(?:` +
		`((?:(?:path|route|solution)[ _])?(?:cost|distance)(?: of (?:the )?(?:path|route))?)|` +
		`(order[ _]of[ _](?:node )?expansions?|(?:expansion|expanded)[ _]order|expansions)|` +
		`(round \d+)|` +
		`((?:number of |no\. of )?(?:nodes|states)[ _]expanded|number of expan(?:sions|ded nodes))|` +
		`(expanded(?:[ _](?:nodes|states))?(?: \(?in order\)?)?)|` +
		`((?:nodes |states )?(?:visited|explored)(?: nodes| states| order)?|(?:visit |traversal )?order)|` +
		`((?:solution[ _])?path|route|solution|moves|actions|directions)` +
		`(?: found| taken)?(?: from [^:=]{1,80})?(?: is)?` +
		`)["']?\s*[:=]`)
	costInWords = text.Pattern(`(?i)\b(cost)(?: of| is)? (\d)`)
	beforeLabel = text.Pattern(`(?i)(^\W*|[:?>]\W*|` +
		`(\*|star|search|first|\b(bfs|dfs|ucs|iddfs|ids|greedy|dijkstra))\W*)$`)
	beforeNext     = text.Pattern(`(?i)([\s,;|("']|\bwith( an?)?\b|\band\b)+$`)
	digitsOnly     = text.Pattern(`^\s*\d[\d,.]*\s*$`)
	digitsAnywhere = text.Pattern(`\d`)
	noValue        = text.Pattern(`(?i)^[\W_]*(none|null|nil|n/a|false|failure|inf|infinity|not found)?[\W_]*$`)
)

// routeLabelsOn finds the labels of a line, the first of which starts it or follows a prompt or a search's name.
func routeLabelsOn(l line) (before string, labels []routeLabel) {
	const mostLabels = 8
	written := l.text
	if strings.Contains(l.words, "cost") {
		written = costInWords().ReplaceAllString(written, "$1: $2")
	}
	head := written[:strings.LastIndexAny(written, ":=")+1] // which spares a long list the pattern
	found := routeLabels().FindAllStringSubmatchIndex(head, mostLabels)
	if found == nil {
		return l.text, nil
	}
	before = written[:found[0][0]]
	if !beforeLabel().MatchString(before) || isStep(before) {
		return l.text, nil
	}
	for i, match := range found {
		label := routeLabel{Span: Span{l.number, l.number}, value: written[match[1]:]}
		if i+1 < len(found) {
			label.value = beforeNext().ReplaceAllString(written[match[1]:found[i+1][0]], "")
		}
		label.part = routePart(slices.IndexFunc(match[2:], func(at int) bool { return at >= 0 }) / 2)
		label.loose = label.part == visitedPart || label.part == roundPart ||
			strings.Contains(strings.ToLower(written[match[0]:match[1]]), "distance") // which may count moves
		labels = append(labels, label)
	}
	return before, labels
}

// isStep reports whether the words before a label show a step of the search. A prompt may ask for the start.
func isStep(before string) bool {
	words := wordingOf(strings.ReplaceAll(wordsOf(tokensOf(before)), "start", ""))
	return words.undoes || words.works && !words.asks
}

func (l routeLabel) quoted() string { return text.Quote(strings.TrimSpace(l.value)) }

func (f *routeFile) readLabel(l routeLabel) {
	amount, isAmount := amountOf(l)
	namesStart := strings.TrimSpace(l.value) == f.of.Name(f.of.Start())
	namesNode := isAmount && f.isList(l.value) // as "0,1" does on a grid
	switch {
	case l.part == costPart:
		f.readCost(l)
	case l.part == pathPart && isAmount && !namesNode: // as in "Moves: 8"
	case l.part == pathPart:
		f.readPath(l)
	case l.part == visitedPart && isAmount: // which need not count expansions
	case l.part == countPart && isAmount,
		l.part == expandedPart && isAmount && !namesStart && (!namesNode || !f.of.IsGrid()),
		l.part == orderPart && isAmount && !namesNode:
		f.readCount(l, amount)
	default:
		l.loose = l.loose || isAmount && l.part != orderPart
		f.readOrder(l)
	}
}

func (f *routeFile) readPath(l routeLabel) {
	denies := wordingOf(wordsOf(tokensOf(l.value))).denies
	isEmpty := noValue().MatchString(l.value) && !f.isList(l.value)
	switch {
	case isEmpty && f.of.IsGoal(f.of.Start()):
		f.answer(false).Path = &NodeList{Span: l.Span, States: []statespace.State{f.of.Start()}}
	case denies || isEmpty && strings.ContainsAny(strings.ToLower(l.value), "[nf"):
		f.answer(false).NoSolutionLine = l.First
	case isEmpty:
		f.pathHeading = l.First
	default:
		if list := f.labelledList(l, "a path"); list != nil {
			f.answer(f.current != nil && f.current.Path != nil).Path = list
		}
	}
}

func (f *routeFile) readOrder(l routeLabel) {
	list := &NodeList{Span: l.Span, Unsure: l.loose}
	switch {
	case f.isList(l.value) || !noValue().MatchString(l.value):
		list = f.labelledList(l, "an order of expansion")
	case !f.of.IsGoal(f.of.Start()):
		if !l.loose {
			f.Doubts.add(l.First, "no order of expansion could be read after its label")
		}
		return
	}
	if list == nil {
		return
	}
	list.Unsure = list.Unsure || list.Moves || strings.Contains(l.value, "{") // a set has no order
	var earlier *NodeList
	if f.current != nil {
		earlier = f.current.Order
	}
	isLog := len(list.States)+len(list.squares) == 1 && earlier != nil && f.current.Path == nil
	if earlier == nil || l.part != roundPart && !isLog {
		f.answer(earlier != nil).Order = list
		return
	}
	earlier.Last = list.Last
	earlier.States = append(earlier.States, list.States...)
	earlier.squares = append(earlier.squares, list.squares...)
}

// labelledList reads a label's value whole. It returns nil if something in it does not fit.
func (f *routeFile) labelledList(l routeLabel, noun string) *NodeList {
	value, remark := f.withoutRemark(l.value)
	list, fit := f.list(value)
	switch {
	case fit.items > 0 && fit.strays == nil:
		list.Span = l.Span
		list.Unsure = list.Unsure || l.loose
		f.Take(l.First, l.Last)
		f.remarks = f.remarks || digitsAnywhere().MatchString(remark)
		return list
	case l.loose && fit.items == 0:
	case fit.items > 1 && len(fit.strays) == 1 && !list.Unsure && !l.loose:
		f.Misfits.add(l.First, text.Quote(fit.strays[0])+" is no part of "+noun+" on this map")
	default:
		f.Doubts.add(l.First, l.quoted()+" could not be read as "+noun)
	}
	return nil
}

var lastBrackets = text.Pattern(`\s[(\[][^()\[\]]*\pL\pL[^()\[\]]*[)\]][\s.]*$`)

// withoutRemark cuts off words in brackets at the end of a list.
func (f *routeFile) withoutRemark(value string) (rest, remark string) {
	at := lastBrackets().FindStringIndex(value)
	if at == nil || strings.TrimSpace(value[:at[0]]) == "" || f.isList(value) {
		return value, ""
	}
	return value[:at[0]], value[at[0]:]
}

// Amount is a stated cost or count.
type Amount struct {
	Line     int
	Written  string
	Readings []Decimal // 1,250 has two
	Unsure   bool      // its label may mean something else
}

// Decimal is a number, and how many decimals it was given.
type Decimal struct {
	Value  float64
	Places int
}

var (
	amountPattern = text.Pattern(`(?i)^(?:[\d\s.+]+=)?[\s"']*(-?\d+(?:[.,]\d+)*(?:e[-+]?\d+)?)\s*` +
		`(?:km|miles?|units?|nodes?|states?|moves?|steps?)?[\s"'.,;)}]*(\([^()]*\pL\pL[^()]*\)\.?\s*)?$`)
	thousands = text.Pattern(`^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
)

func amountOf(l routeLabel) (Amount, bool) {
	match := amountPattern().FindStringSubmatch(l.value)
	if match == nil {
		return Amount{}, false
	}
	amount := Amount{Line: l.Last, Written: text.Shorten(match[1]), Unsure: l.loose}
	spellings := []string{strings.Replace(match[1], ",", ".", 1)}
	if thousands().MatchString(match[1]) {
		spellings = slices.Insert(spellings, 0, withoutCommas(match[1]))
	}
	for _, spelling := range spellings {
		if value, err := strconv.ParseFloat(spelling, 64); err == nil {
			_, fraction, _ := strings.Cut(spelling, ".")
			amount.Readings = append(amount.Readings, Decimal{value, len(prefixOf(fraction, isDigit))})
		}
	}
	return amount, amount.Readings != nil
}

func (f *routeFile) readCost(l routeLabel) {
	amount, ok := amountOf(l)
	switch {
	case ok:
		f.answer(f.current != nil && f.current.Cost != nil).Cost = &amount
		f.Take(l.First, l.Last)
	case !noValue().MatchString(l.value) || f.current != nil && f.current.Path != nil:
		f.Doubts.add(l.First, l.quoted()+" could not be read as a cost")
	}
}

func (f *routeFile) readCount(l routeLabel, amount Amount) {
	count := amount.Readings[0].Value
	mayBeThousands := amount.Readings[0].Places == 3
	if count < 0 || count != float64(int64(count)) || mayBeThousands {
		f.Doubts.add(l.First, l.quoted()+" could not be read as a count of nodes")
		return
	}
	f.answer(f.current != nil && f.current.Count != nil).Count = &amount
	f.Take(l.First, l.Last)
}
