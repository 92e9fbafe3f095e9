// Package linear is a toggle game as linear algebra. A Wiring says which lights
// each button toggles; both are numbered from 0, row by row.
//
// With two states, vectors are Bits, a Span is the one elimination over GF(2), and
// a ChaseSystem solves a wiring with it. With any number, vectors are Digits and
// a System solves the wiring. That number need not be prime, so nothing there divides.
package linear
