package mark

import "slices"

// Gist is the little of a report that is needed to compare one program's answers to several inputs.
type Gist struct {
	Symptom Symptom // that all the faults have; "" if they differ, or are of another kind
	Moves   int64   // of a path to the goal that was given or claimed; 0 if none was
	Nodes   int64   // the least count of nodes that was stated; 0 if none was
}

// Symptom is a kind of fault.
type Symptom string

// The symptoms.
const (
	Repeated    Symptom = "repeated"
	Missing     Symptom = "missing"
	OnlyOne     Symptom = "only one"
	WrongTotal  Symptom = "wrong total"
	WrongDenial Symptom = "wrong denial" // about whether there is a solution
	NotBest     Symptom = "not best"     // a path reaches the goal, but the search promises a better one
	WrongOrder  Symptom = "wrong order"  // of expansion, and nothing else
)

var symptoms = map[string]Symptom{
	repeated:    Repeated,
	missing:     Missing,
	onlyOne:     OnlyOne,
	wrongTotal:  WrongTotal,
	wrongDenial: WrongDenial,
	notShortest: NotBest,
	notCheapest: NotBest,
}

func symptomOf(faults []fault) Symptom {
	// A search that finds the wrong path also expands in the wrong order, which is no second symptom.
	faults = slices.DeleteFunc(slices.Clone(faults), func(each fault) bool { return each.kind == impossibleOrder })
	if len(faults) == 0 {
		return WrongOrder
	}
	symptom := symptoms[faults[0].kind]
	if slices.ContainsFunc(faults, func(each fault) bool { return symptoms[each.kind] != symptom }) {
		return ""
	}
	return symptom
}

// sawNodes keeps the least of the stated counts, since the others may count the nodes generated.
func (f *findings) sawNodes(count int64) {
	if f.gist.Nodes == 0 || count < f.gist.Nodes {
		f.gist.Nodes = count
	}
}
