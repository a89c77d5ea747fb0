package lurasko

// Traits are the material properties of an armor range. A combined range has every trait of its parts.
type Traits uint8

// The traits.
const (
	Metallic Traits = 1 << iota
	Adamant
	quartz
)

// Has reports whether any of these traits is present.
func (t Traits) Has(of Traits) bool { return t&of != 0 }

// Names lists the traits.
func (t Traits) Names() []string {
	var names []string
	for i, name := range []string{"metallic", "adamant", "quartz"} {
		if t.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

// materialKind is the category of a material.
type materialKind string

const (
	plainKind    materialKind = "plain"
	metallicKind materialKind = "metallic"
	adamantKind  materialKind = "adamant"
	quartzKind   materialKind = "quartz"
)

// traits returns what this kind gives a range.
func (k materialKind) traits() Traits {
	switch k {
	case metallicKind:
		return Metallic
	case adamantKind:
		return Metallic | Adamant
	case quartzKind:
		return quartz
	default:
		return 0
	}
}

// kind returns the kind of a single material with these traits.
func (t Traits) kind() materialKind {
	for _, kind := range []materialKind{metallicKind, adamantKind, quartzKind} {
		if kind.traits() == t {
			return kind
		}
	}
	return plainKind
}

// inferKindFromName returns the kind that a material's name suggests.
func inferKindFromName(name string) materialKind {
	switch {
	case hasWord(name, "adamant", "standux"):
		return adamantKind
	case hasWord(name, "quartz"):
		return quartzKind
	case hasWord(name, "steel", "iron", "bronze"):
		return metallicKind
	}
	return plainKind
}
