//! The C API as Rust sees it. The tests that are C programs stand in tests/c.

mod header;
