//! A Rust program for each release, written against it and never changed. Each must go on compiling
//! and passing.

#[macro_use]
mod v0_1_0;
mod v0_2_0;
