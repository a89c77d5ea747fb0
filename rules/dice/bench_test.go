package dice

import "testing"

func BenchmarkParse(b *testing.B) {
	for _, text := range []string{"17", "4d6kh3+2"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				mustParse(b, text)
			}
		})
	}
}

// BenchmarkOdds times the whole way from text to distribution.
func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{
		"2d6+3", "20d12", "100d20", "100d100", "30d6+30d8+30d10-20d12",
		"4d6kh3", "20d20kh10", "50d10kl25", "100d100kh50", "20d20kh10-20d20kl10+10d6",
	} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				mustComputeOdds(b, text)
			}
		})
	}
}
