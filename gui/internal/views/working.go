package views

import (
	"cmp"
	"slices"

	"pavise/gui/internal/draw"
	"pavise/rules"
)

// Working adds each step as what, its result and why, or in a narrow column with the why underneath.
// With showCard, a step leads to the card that explains it.
func Working(c *draw.Column, steps []rules.Step, showCard func(title string)) {
	heading := c.Row(c.Take(draw.Heading.LineHeight() + draw.Tight))
	heading.Add("WORKING", draw.Heading)
	if showCard != nil && slices.ContainsFunc(steps, func(step rules.Step) bool { return cardOf(step) != "" }) {
		heading.AddRight("Click a step for its rule", draw.Caption)
	}
	var whatWidth, resultWidth float32
	for _, step := range steps {
		resultWidth = max(resultWidth, min(c.Measure(step.Result, draw.Small.Strong())+draw.Gutter, c.W/3))
		whatWidth = max(whatWidth, min(c.Measure(step.Label, draw.Small)+draw.Gutter, c.W*0.36))
	}
	for i, step := range steps {
		if i > 0 {
			c.Divider()
		}
		whole := c.Here()
		c.Skip(3)
		drawStep(c, step, whatWidth, resultWidth)
		c.Skip(3)
		if card := cardOf(step); card != "" && showCard != nil {
			whole.H = c.Y - whole.Y
			c.Control(whole.Inset(-draw.Tight, 0), draw.Control{Key: "step", Label: step.Label, Do: func() { showCard(card) }})
		}
	}
}

// cardOf prefers the rule itself to a ruling that shaped it.
func cardOf(step rules.Step) string { return cmp.Or(step.Card, step.Ruling) }

func drawStep(c *draw.Column, step rules.Step, whatWidth, resultWidth float32) {
	narrow := c.W < 520
	if narrow {
		whatWidth = c.W - resultWidth
	}
	what, rest := c.Here().CutLeft(whatWidth, 0)
	result, why := rest.CutLeft(resultWidth, 2*draw.Gutter)
	whatStyle := draw.Small
	if step.Skipped {
		whatStyle = whatStyle.In(draw.Muted)
		step.Result = cmp.Or(step.Result, "–")
	}
	parts := []func(*draw.Column){
		func(strip *draw.Column) { strip.Paragraph(step.Label, whatStyle) },
		func(strip *draw.Column) { strip.Paragraph(step.Result, draw.Small.Strong().Right()) },
		func(strip *draw.Column) { drawReason(strip, step) },
	}
	drawPart := func(i int, strip *draw.Column) { parts[i](strip) }
	if narrow {
		c.Beside([]draw.Box{what, result}, drawPart)
		drawReason(c, step)
		return
	}
	c.Beside([]draw.Box{what, result, why}, drawPart)
}

// drawReason adds a step's arithmetic, and the ruling that shaped it.
func drawReason(c *draw.Column, step rules.Step) {
	math, ruling := draw.Small.In(draw.Muted), draw.Caption.In(draw.Accent)
	if step.Ruling == "" {
		c.Paragraph(step.Math, math)
		return
	}
	tag := "ruling: " + step.Ruling
	if c.Measure(step.Math, math)+draw.Gap+c.Measure(tag, ruling) > c.W {
		c.Paragraph(step.Math, math)
		c.Paragraph(tag, ruling)
		return
	}
	row := c.Row(c.Take(math.LineHeight()))
	row.Add(step.Math, math)
	row.Add(tag, ruling)
}
