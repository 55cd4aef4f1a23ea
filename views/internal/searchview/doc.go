// Package searchview draws Trace mode and Tree mode for any search. A puzzle brings the pictures of its
// states: by embedding TraceScene, and as the Subject of a SearchTree. It knows no puzzle.
package searchview
