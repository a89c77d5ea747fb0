// Package rules defines the types that every game shares. The games have no armor statistic in common, only an interface:
// the input is fields, and the output is a report with its working and the updated wearer. A game is a typed core in its
// rulebook's terms plus a Game value that describes it with these types.
package rules
