#![no_main]

#[path = "../../tests/ffi/calls.rs"]
mod calls;

libfuzzer_sys::fuzz_target!(|tape: &[u8]| drop(calls::run(tape)));
