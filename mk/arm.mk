# The NEON kernel against the plain scorer, under qemu.

FOREIGN_PACKAGES += gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user

ARM := aarch64-unknown-linux-gnu
ARM_LIBRARY = $(wildcard $(shell rustc --print target-libdir --target $(ARM)))

.PHONY: test-arm

test-foreign: test-arm

test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER = aarch64-linux-gnu-gcc
test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER = qemu-aarch64 -L /usr/aarch64-linux-gnu
test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS = --cfg thinker_cross
test-arm:
	$(if $(ARM_LIBRARY),cargo,$(CARGO_WITH_SOURCE) -Zbuild-std) test --locked \
		--no-default-features --target $(ARM) --lib kernel::
