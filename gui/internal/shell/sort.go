package shell

import (
	"slices"

	"pavise/gui/internal/widgets"
	"pavise/rules/app/workspace"
)

// BindSortOrder gives state the saved order of a list with these column headings.
// It returns the function that saves state's order, for Grid.OnSorted.
func (h *Host) BindSortOrder(list workspace.ListID, headings []string, state *widgets.GridState) (save func()) {
	order := h.Session().SortOrders[list]
	index := slices.Index(headings, order.Column)
	state.Sorted, state.SortColumn, state.Descending = index >= 0, max(index, 0), order.Descending
	return func() {
		var order workspace.SortOrder
		if state.Sorted {
			order = workspace.SortOrder{Column: headings[state.SortColumn], Descending: state.Descending}
		}
		h.Session().SetSortOrder(list, order)
	}
}
