package draw

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Color is one of the theme's colours.
type Color uint8

// The colours.
const (
	NoColor Color = iota
	Ink
	Muted
	Accent // the warm accent, dark enough for text
	Wash   // the accent as a background
	Page
	Card
	Stripe
	Hairline
	Steel
	Good
	Fair
	Bad
	BandNone
	BandHalf
	BandFull

	Primary
	OnPrimary
	Button
	DisabledButton
	Disabled
	Input
	InputBorder
	Menu
	Dialog
	Shadow

	hover
	hyperlink
	focus
	selection
	placeholder
	scrollThumb
	scrollTrack
)

// swatch is a colour's name to Fyne, and its two looks as 0xRRGGBBAA.
type swatch struct {
	name        fyne.ThemeColorName
	light, dark uint32
}

var palette = [...]swatch{
	NoColor:  {"none", 0x00000000, 0x00000000},
	Ink:      {theme.ColorNameForeground, 0x1b2430ff, 0xe6ebf1ff},
	Muted:    {"muted", 0x566374ff, 0x9aa8b9ff},
	Accent:   {"accent", 0xa14e06ff, 0xf2a950ff},
	Wash:     {"wash", 0xfdf0dcff, 0x3a3226ff},
	Page:     {theme.ColorNameBackground, 0xffffffff, 0x1a2029ff},
	Card:     {"card", 0xffffffff, 0x1a2029ff},
	Stripe:   {"stripe", 0xf0f3f7ff, 0x242c38ff},
	Hairline: {theme.ColorNameSeparator, 0xd3dae3ff, 0x364250ff},
	Steel:    {"steel", 0x64788fff, 0x8399b3ff},
	Good:     {theme.ColorNameSuccess, 0x1c7347ff, 0x62cd95ff},
	Fair:     {theme.ColorNameWarning, 0xa14e06ff, 0xf2b457ff},
	Bad:      {theme.ColorNameError, 0xb82c26ff, 0xff867dff},
	BandNone: {"bandNone", 0xc5e6d2ff, 0x24513cff},
	BandHalf: {"bandHalf", 0xfbd98eff, 0x7a5718ff},
	BandFull: {"bandFull", 0xf5c6c2ff, 0x632e30ff},

	Primary:        {theme.ColorNamePrimary, 0xb85c0cff, 0xe89b3cff},
	OnPrimary:      {theme.ColorNameForegroundOnPrimary, 0xffffffff, 0x1b1408ff},
	Button:         {theme.ColorNameButton, 0xe1e7eeff, 0x313b49ff},
	DisabledButton: {theme.ColorNameDisabledButton, 0xf0f3f7ff, 0x222933ff},
	Disabled:       {theme.ColorNameDisabled, 0x9aa4b1ff, 0x636f7fff},
	Input:          {theme.ColorNameInputBackground, 0xffffffff, 0x1a2029ff},
	InputBorder:    {theme.ColorNameInputBorder, 0x9fabbbff, 0x5a6a7eff},
	Menu:           {theme.ColorNameMenuBackground, 0xffffffff, 0x242c38ff},
	Dialog:         {theme.ColorNameOverlayBackground, 0xffffffff, 0x1a2029ff},
	Shadow:         {theme.ColorNameShadow, 0x1b243030, 0x00000070},

	hover:       {theme.ColorNameHover, 0x1b243014, 0xffffff14},
	hyperlink:   {theme.ColorNameHyperlink, 0xa14e06ff, 0xf2a950ff},
	focus:       {theme.ColorNameFocus, 0xb85c0c45, 0xe89b3c50},
	selection:   {theme.ColorNameSelection, 0xb85c0c38, 0xe89b3c48},
	placeholder: {theme.ColorNamePlaceHolder, 0x758192ff, 0x808d9eff},
	scrollThumb: {theme.ColorNameScrollBar, 0x56637480, 0x9aa8b980},
	scrollTrack: {theme.ColorNameScrollBarBackground, 0x00000000, 0x00000000},
}

// Theme is steel with one warm accent.
type Theme struct {
	fyne.Theme
	Variant *fyne.ThemeVariant // nil follows the system
	Zoom    float32
}

// sizeZoom lets a painter ask the theme for the text zoom.
const sizeZoom fyne.ThemeSizeName = "zoom"

// Color is ours where the palette has it, and else Fyne's.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if t.Variant != nil {
		variant = *t.Variant
	}
	ours := slices.IndexFunc(palette[:], func(s swatch) bool { return s.name == name })
	if ours < 0 {
		return t.Theme.Color(name, variant)
	}
	c := palette[ours].light
	if variant == theme.VariantDark {
		c = palette[ours].dark
	}
	if Color(ours) == Ink {
		// Fyne dims a menu's shortcuts to 95% and keeps the low byte, which all but hides them at full alpha.
		return color.RGBA64{R: uint16(c>>24) * 0x101, G: uint16(c>>16&0xff) * 0x101, B: uint16(c>>8&0xff) * 0x101, A: 0xffc0}
	}
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// Size is Fyne's, zoomed and a little tighter.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	size := t.Theme.Size(name)
	switch name {
	case sizeZoom:
		return t.Zoom
	case theme.SizeNameInputBorder, theme.SizeNameSeparatorThickness:
		return size
	case theme.SizeNameInnerPadding:
		size = 6
	case theme.SizeNameScrollBar: // in a field, Fyne's own would cover the text
		size = 6
	case theme.SizeNameScrollBarSmall:
		size = 2
	case theme.SizeNameInputRadius:
		size = CornerRadius
	}
	return round(size * t.Zoom)
}
