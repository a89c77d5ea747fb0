package shell

import (
	"strings"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
)

// OwnerItems is the stash and everyone, for a menu. chosen may be nil.
func (h *Host) OwnerItems(chosen *rules.Character, picked func(rules.CharacterID)) []widgets.Item {
	stash := widgets.Item{Label: "The party's stash", Do: func() { picked(campaign.Stash) }}
	characters := views.CharacterItems(h.Campaign(), chosen, picked)
	return append([]widgets.Item{stash}, characters...)
}

// PieceName is a piece as lists name it.
func (h *Host) PieceName(piece rules.Piece) string {
	name, _ := h.Game().Piece(piece.Kind).Describe(h.Env(), piece)
	return name
}

// Hand gives a piece to an owner. If it would displace another, or cannot be used by them, it first shows the fit and asks.
func (h *Host) Hand(piece rules.Piece, to rules.CharacterID, give func(wear bool) error) {
	fit := h.Campaign().PreviewFit(to, piece)
	if fit.Displaced == nil && len(fit.Warnings) == 0 {
		h.SetError(give(true))
		return
	}
	describe := func(piece rules.Piece) string {
		name, detail := h.Game().Piece(piece.Kind).Describe(h.Env(), piece)
		return name + " (" + detail + ")"
	}
	title, lines := "Should "+fit.Wearer+" use it now?", []string{"New: " + describe(piece)}
	if fit.Displaced != nil {
		lines = append(lines, "In use: "+describe(*fit.Displaced)+". Whichever they do not use is kept as a spare.")
	}
	if len(fit.Warnings) > 0 {
		title = "It does not fit " + fit.Wearer
	}
	lines = append(lines, fit.Warnings...)
	if len(fit.Changes) > 0 {
		lines = append(lines, "If they use it:")
	}
	for _, change := range fit.Changes {
		lines = append(lines, change.String())
	}
	keep := widgets.Button{Label: "Keep it as a spare", Do: func() { h.SetError(give(false)) }}
	use := widgets.Button{Label: "Use it now", Primary: true, Do: func() { h.SetError(give(true)) }}
	if len(fit.Warnings) > 0 {
		keep.Primary, use.Primary, use.Label = true, false, "Use it anyway"
	}
	widgets.Ask(h.Window, title, strings.Join(lines, "\n"), widgets.Button{Label: "Cancel"}, keep, use)
}

// CopyButton copies a report with its working; what names it in the status bar.
func (h *Host) CopyButton(report views.Report, what string) widgets.Button {
	return widgets.Button{
		Label: "Copy as text", Icon: theme.IconNameContentCopy, Disabled: report.Problems.Any() || report.Headline == "",
		Do: func() { h.Copy(report.String(), what+" and its working") },
	}
}
