//! No row or answer is lost or misread, in a table or in an answer file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    invariants::tables(&text);
    invariants::answer_files(&text);
});
