# The NEON kernel against the plain scorer, under qemu.

FOREIGN_PACKAGES += gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user

.PHONY: test-arm

test-foreign: test-arm

test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER = aarch64-linux-gnu-gcc
test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER = qemu-aarch64 -L /usr/aarch64-linux-gnu
test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS = --sysroot $(RUST_EXTRAS) --cfg thinker_cross
test-arm:
	cargo test --locked --no-default-features --target aarch64-unknown-linux-gnu --lib kernel
