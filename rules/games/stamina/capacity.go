package stamina

// loss is an amount of each kind of point: at risk, stopped or lost.
type loss struct{ sp, ip int }

func (l loss) total() int { return l.sp + l.ip }

func (l loss) plus(other loss) loss { return loss{sp: l.sp + other.sp, ip: l.ip + other.ip} }

func (l loss) minus(other loss) loss { return loss{sp: l.sp - other.sp, ip: l.ip - other.ip} }

// dominates reports whether a loss is smaller than another in one kind of point and no larger in the other.
func (l loss) dominates(other loss) bool { return l != other && l.sp <= other.sp && l.ip <= other.ip }

func sumLosses(losses []loss) loss {
	var total loss
	for _, l := range losses {
		total = total.plus(l)
	}
	return total
}

// layer is one source of Armor Points against an attack: a piece, or the DEX bonus.
type layer struct {
	defense defense
	points  int
	maxWear int // the most damage that its Durability lets it stop
}

// capacity is the most that some layers of one kind can stop of one attack.
type capacity struct {
	points int
	ip     int // if they stop no SP
	sp     int // if they stop no IP
	// Each SP stopped is one IP fewer, for this many SP, and two fewer from then on. A Half piece
	// has one such SP from its last single point, and more if Durability leaves it points to spare.
	evenSP int
}

func (l layer) capacity() capacity {
	c := capacity{points: l.points, ip: min(l.points, l.maxWear)}
	switch l.defense {
	case full:
		c.sp, c.evenSP = c.ip, c.ip
	case half:
		c.sp = min((l.points+1)/2, l.maxWear)
		c.evenSP = min(c.sp, 1+l.points-c.ip)
	}
	return c
}

func (c capacity) plus(other capacity) capacity {
	return capacity{c.points + other.points, c.ip + other.ip, c.sp + other.sp, c.evenSP + other.evenSP}
}

func (c capacity) minus(other capacity) capacity {
	return capacity{c.points - other.points, c.ip - other.ip, c.sp - other.sp, c.evenSP - other.evenSP}
}

// maxIPWith returns the most IP that can be stopped as well as this much SP.
func (c capacity) maxIPWith(sp int) int { return c.ip - sp - max(sp-c.evenSP, 0) }

// maxSPWith returns the most SP that can be stopped as well as this much IP.
func (c capacity) maxSPWith(ip int) int {
	room := c.ip - ip
	return min(c.sp, room, (room+c.evenSP)/2)
}

func (c capacity) canStop(l loss) bool { return l.sp <= c.sp && l.ip <= c.maxIPWith(l.sp) }

// capacities is a wearer's layers, pooled by kind.
type capacities [defenseCount]capacity

func poolLayers(layers []layer) capacities {
	var all capacities
	for _, l := range layers {
		all[l.defense] = all[l.defense].plus(l.capacity())
	}
	return all
}

// divide returns what each kind of point stops, given the player's choice.
func (all capacities) divide(risk loss, toIP split) (stops [defenseCount]loss) {
	stopIP := func(kind defense, maximum int) {
		n := min(risk.ip, max(maximum-stops[kind].ip, 0))
		stops[kind].ip += n
		risk.ip -= n
	}
	stopIP(shield, all[shield].ip)
	stopIP(none, all[none].ip)
	stopIP(half, min(all[half].ip, int(toIP)))
	stopIP(full, min(all[full].ip, int(toIP)-stops[half].ip))

	stops[full].sp = min(risk.sp, all[full].maxSPWith(stops[full].ip))
	pairs := (all[half].points - stops[half].ip + 1) / 2 // only the pool's last point counts alone
	stops[half].sp = min(risk.sp-stops[full].sp, all[half].maxSPWith(stops[half].ip), pairs)

	unpaired := all[half].points - 2*stops[half].sp
	stopIP(half, min(all[half].maxIPWith(stops[half].sp), unpaired))
	stopIP(full, all[full].maxIPWith(stops[full].sp))
	return stops
}

// computeLoss returns the part of risk that is not stopped.
func (all capacities) computeLoss(risk loss, toIP split) loss {
	stops := all.divide(risk, toIP)
	return risk.minus(sumLosses(stops[:]))
}
