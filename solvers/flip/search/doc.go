// Package search finds a short solution of one board, and a lower bound.
//
// With any button allowed, that is the lightest set of presses (coset*.go). Under
// a press rule, any game can be searched by orders of presses (order.go) or
// best first (general.go). Two states on a mutual wiring have a much faster
// method (mutual.go), which tally.go explains.
package search
