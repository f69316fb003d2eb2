# `make setup-foreign` installs what `make test-foreign` needs on Debian 12. Other files add
# their packages to FOREIGN_PACKAGES, and their tools under .tools/ to `setup-foreign`.

TOOLS := $(CURDIR)/.tools
RUST_VERSION := $(word 2,$(shell rustc --version))
# The standard library's source, and its build for ARM, laid out as in a toolchain.
RUST_EXTRAS := $(TOOLS)/rust-$(RUST_VERSION)

.PHONY: setup-packages

setup-foreign: setup-packages $(RUST_EXTRAS)

setup-packages:
	@mk/scripts/install-packages.sh $(sort $(FOREIGN_PACKAGES))

$(RUST_EXTRAS):
	mk/scripts/fetch-rust-extras.sh $(RUST_VERSION) $@
