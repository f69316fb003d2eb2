.PHONY: bench-exact bench-anytime

bench: bench-exact

# Proves every known optimum, the slow ones included.
bench-exact:
	cargo bench --locked --no-default-features --target-dir target/bench --bench exact

# Ten minutes on the unsolved board of 5 pegs and 8 colors.
bench-anytime:
	cargo bench --locked --no-default-features --target-dir target/bench --bench exact -- 5x8 2 600
