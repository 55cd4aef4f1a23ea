// Package onearena keeps the C library from using up the addresses that ulimit -v allows.
//
// A plain go build links glibc, which reserves an arena of 64 MiB for each thread, and so can leave no room
// for the heap or for the next thread. The released packages have no C library, and there this does nothing.
package onearena
