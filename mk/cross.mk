# Unit tests for other processors: the NEON kernels under qemu, and everything on 32-bit x86.

FOREIGN_PACKAGES += gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
FOREIGN_PACKAGES += gcc-i686-linux-gnu libc6-dev-i386-cross libc6:i386 libgcc-s1:i386

.PHONY: test-arm test-x86

test-foreign: test-arm test-x86

# Where the toolchain has no standard library for a target, cargo builds one.
has_library = $(wildcard $(shell rustc --print target-libdir --target $(1)))
cross_test = $(if $(call has_library,$(1)),cargo,$(CARGO_WITH_SOURCE) -Zbuild-std) test --locked \
	--no-default-features --target $(1) --target-dir target/cross --lib

test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER = aarch64-linux-gnu-gcc
test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER = qemu-aarch64 -L /usr/aarch64-linux-gnu
test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS = --cfg thinker_cross
test-arm:
	$(call cross_test,aarch64-unknown-linux-gnu) kernel::

test-x86: export CARGO_TARGET_I686_UNKNOWN_LINUX_GNU_LINKER = i686-linux-gnu-gcc
test-x86: export CARGO_TARGET_I686_UNKNOWN_LINUX_GNU_RUSTFLAGS = --cfg thinker_cross
test-x86:
	$(call cross_test,i686-unknown-linux-gnu)
