#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| thinker_fuzz::feedback(data));
