package stamina

import (
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

// allocation is what each layer stops of one attack.
type allocation struct {
	stops     []loss
	preserved []int // the indexes of the layers that spending in order would have destroyed
}

// allocate spends the layers in order, except that none is destroyed while the others could stop the same damage and
// survive. That never changes the losses.
func allocate(layers []layer, risk loss, toIP split) allocation {
	a := allocation{stops: distributeStops(layers, poolLayers(layers).divide(risk, toIP), toIP)}
	stopped := sumLosses(a.stops)

	var destroyed []int
	limited := slices.Clone(layers)
	for i, l := range layers {
		if a.stops[i].total() == l.maxWear {
			destroyed = append(destroyed, i)
		} else {
			limited[i].maxWear--
		}
	}
	// Where only some can be preserved, those listed first still take the wear.
	for _, i := range slices.Backward(destroyed) {
		limited[i].maxWear--
		if poolLayers(limited).computeLoss(stopped, protectIP).total() == 0 {
			a.preserved = append(a.preserved, i)
		} else {
			limited[i].maxWear++
		}
	}
	if len(a.preserved) > 0 {
		a.stops = distributeStops(limited, poolLayers(limited).divide(stopped, protectIP), toIP)
	}
	return a
}

// distributeStops divides what each kind stops among its layers, in the order listed.
func distributeStops(layers []layer, byKind [defenseCount]loss, toIP split) []loss {
	stops, laterCapacity := make([]loss, len(layers)), poolLayers(layers)
	ipFirst := int(toIP)
	for _, kind := range spendingOrder {
		left := byKind[kind]
		pairedPoints := 0 // a point that pairs the odd one of an earlier Half piece
		for i, l := range layers {
			if l.defense != kind {
				continue
			}
			laterCapacity[kind] = laterCapacity[kind].minus(l.capacity())
			stop := l.stopInOrder(left, ipFirst, pairedPoints)
			if !laterCapacity[kind].canStop(left.minus(stop)) {
				stop = l.stopShortfall(left, laterCapacity[kind])
			}
			stops[i], left = stop, left.minus(stop)
			pairedPoints = min(max(pairedPoints+stop.ip+stop.sp*kind.pointsPerSP()-l.points, 0), 1)
			if kind.protectsSP() {
				ipFirst = max(ipFirst-stop.ip, 0)
			}
		}
	}
	return stops
}

// stopInOrder returns what a layer stops with up to ipFirst points on IP, the next on SP, and any others on IP.
func (l layer) stopInOrder(left loss, ipFirst, pairedPoints int) loss {
	points, perSP := max(l.points-pairedPoints, 0), l.defense.pointsPerSP()
	ip := min(ipFirst, left.ip, points, l.maxWear)
	sp := min(left.sp, (points-ip+perSP-1)/perSP, l.maxWear-ip)
	ip = max(ip, min(left.ip, points-sp*perSP, l.maxWear-sp))
	return loss{sp: sp, ip: ip}
}

// stopShortfall returns what a layer must stop so that the later ones, limited by Durability, can stop the rest.
func (l layer) stopShortfall(left loss, laterCapacity capacity) loss {
	own := l.capacity()
	for sp := min(left.sp, own.sp); ; sp-- {
		stop := loss{sp: sp, ip: min(left.ip, own.maxIPWith(sp))}
		if sp == 0 || laterCapacity.canStop(left.minus(stop)) {
			return stop
		}
	}
}

// recordSteps records what each layer stopped, or why it did not.
func (a allocation) recordSteps(w *rules.Working, p wearer, layers []layer, lost loss) {
	if w == nil {
		return
	}
	names := []string{dexField.Label}
	for _, g := range p.pieces {
		names = append(names, g.name)
		w.RecordRow(g.name, g.source)
	}
	for _, kind := range spendingOrder {
		for i, l := range layers {
			if l.defense == kind {
				l.recordStop(w, names[i], a.stops[i])
			}
		}
	}
	for i, l := range layers {
		if slices.Contains(a.preserved, i) {
			w.Skip(names[i]+" spared", "the others stop as much and survive").See(cardDurability).Ruling(rulingWear)
		} else {
			l.recordUnspent(w, names[i], a.stops[i], lost)
		}
	}
}

func (l layer) recordStop(w *rules.Working, name string, stop loss) {
	label := name + " stops"
	if stop.ip > 0 {
		w.Step(label, formatAmount(stop.ip, "IP"), "%s, one for one", textutil.FormatCount(stop.ip, "point")).See(cardPoints)
	}
	if stop.sp == 0 {
		return
	}
	stopped, points := formatAmount(stop.sp, "SP"), min(2*stop.sp, l.points-stop.ip)
	switch {
	case l.defense == full:
		w.Step(label, stopped, "%s, one for one", textutil.FormatCount(stop.sp, "point")).See(cardDefense)
	case points == 2*stop.sp:
		w.Step(label, stopped, "%s / 2", textutil.FormatCount(points, "Half point")).See(cardDefense)
	default:
		w.Step(label, stopped, "%s / 2, rounded up", textutil.FormatCount(points, "Half point")).See(rulingHalf).Ruling(rulingHalf)
	}
}

func (l layer) recordUnspent(w *rules.Working, name string, stop, lost loss) {
	unspent := l.points - stop.ip - stop.sp*l.defense.pointsPerSP()
	switch {
	case unspent <= 0:
	case stop.total() == l.maxWear:
		w.Skip(name+" gives out", "no Durability left for %s", textutil.FormatCount(unspent, "point")).
			See(cardDurability).Ruling(rulingWear)
	case lost.sp > 0 && l.defense == shield:
		w.Skip(name+" stops no SP", "a shield guards only IP").See(cardShields)
	case lost.sp > 0 && l.defense == none:
		w.Skip(name+" stops no SP", "its SP Defense is None").See(cardDefense)
	case lost.total() > 0 && l.defense == half:
		w.Step(name, nil, "1 point pairs another piece's odd one").See(rulingHalf).Ruling(rulingHalf)
	case stop.total() == 0:
		w.Skip(name+" not needed", "nothing is left to stop").See(rulingOrder)
	}
}

func formatAmount(n int, unit string) rules.Text { return rules.Text(fmt.Sprintf("%d %s", n, unit)) }
