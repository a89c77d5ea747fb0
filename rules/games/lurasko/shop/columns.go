package shop

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pavise/rules/textutil"
)

// Column is one column of the list of kits.
type Column struct {
	Title   string
	Numeric bool
	Text    func(Kit) string
	Compare func(a, b Kit) int // the better kit comes first
}

func compareBy(count func(Kit) int) func(a, b Kit) int {
	return func(a, b Kit) int { return cmp.Compare(count(a), count(b)) }
}

// Columns is the list of kits, the name first.
var Columns = []Column{{
	Title: "Kit", Text: Kit.Name,
	Compare: func(a, b Kit) int { return strings.Compare(a.Name(), b.Name()) },
}, {
	Title: "Body", Numeric: true,
	Text:    func(k Kit) string { return k.body.String() },
	Compare: compareBy(func(k Kit) int { return -k.body.Low - k.body.High }),
}, {
	Title: "Limb", Numeric: true,
	Text:    func(k Kit) string { return k.limb.String() },
	Compare: compareBy(func(k Kit) int { return -k.limb.Low - k.limb.High }),
}, {
	Title: "Damage", Numeric: true, Text: Kit.Damage,
	Compare: func(a, b Kit) int { return a.damageSum.Cmp(b.damageSum) },
}, {
	Title: "+TN", Numeric: true,
	Text:    func(k Kit) string { return strconv.Itoa(k.tn) },
	Compare: compareBy(func(k Kit) int { return -k.tn }),
}, {
	Title: "DEX", Numeric: true,
	Text:    func(k Kit) string { return strconv.Itoa(-k.dexLoss) },
	Compare: compareBy(func(k Kit) int { return k.dexLoss }),
}, {
	Title: "Lb", Numeric: true,
	Text:    func(k Kit) string { return toOptionalTotal(k.weight).String() },
	Compare: compareBy(func(k Kit) int { return k.weight }),
}, {
	Title: "Noise", Text: Kit.noiseText,
	Compare: compareBy(func(k Kit) int { return k.noise }),
}, {
	Title: "Price", Numeric: true,
	Text:    func(k Kit) string { return textutil.FormatThousands(k.price) },
	Compare: compareBy(func(k Kit) int { return k.price }),
}}

// Sorted returns a copy of kits, stably sorted by this column.
func (c Column) Sorted(kits []Kit, worstFirst bool) []Kit {
	return slices.SortedStableFunc(slices.Values(kits), func(a, b Kit) int {
		if worstFirst {
			return c.Compare(b, a)
		}
		return c.Compare(a, b)
	})
}
