// Package pathview draws Trace, Predict and Tree for any problem of solver/statespace.
// A problem brings only a Picture of its states.
package pathview
