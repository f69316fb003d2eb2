.PHONY: bench-engine

bench: bench-engine

bench-engine:
	cargo bench --locked --no-default-features --target-dir target/bench --bench moves --bench boards
