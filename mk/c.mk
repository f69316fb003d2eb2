# The C library, its header and the tests that are C programs.

.PHONY: header

header:
	WRITE_HEADER=1 cargo test --locked --no-default-features --test ffi header::
