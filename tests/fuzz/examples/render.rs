//! Every mistake renders, at its true place and with no raw control character.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    invariants::rendering(&text);
});
