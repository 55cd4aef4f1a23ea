package graph

import "unsafe"

const pageSize = 1 << 10

// pages is an array that makes each page when it is first written to. Pages never move,
// so memory grows smoothly, and a short search of a large map pays only for what it touches.
type pages[T comparable] struct {
	table []*[pageSize]T
	made  int64
}

// get returns the zero value for an index that was never set.
func (p *pages[T]) get(index int32) (value T) {
	if page := uint32(index) / pageSize; int(page) < len(p.table) && p.table[page] != nil {
		return p.table[page][uint32(index)%pageSize]
	}
	return value
}

// at points to an index that has been set.
func (p *pages[T]) at(index int32) *T {
	return &p.table[uint32(index)/pageSize][uint32(index)%pageSize]
}

func (p *pages[T]) set(index int32, value T) {
	page := int(uint32(index) / pageSize)
	for page >= len(p.table) {
		p.table = append(p.table, nil)
	}
	if p.table[page] == nil {
		p.table[page] = new([pageSize]T)
		p.made++
	}
	*p.at(index) = value
}

func (p *pages[T]) bytes() int64 {
	var item T
	return p.made * pageSize * int64(unsafe.Sizeof(item))
}
