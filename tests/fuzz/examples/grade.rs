//! Any submission gets one consistent grade for each question, and its reports render.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    invariants::check_grading(&text);
});
