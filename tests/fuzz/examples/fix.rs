//! Replacements remove their mistakes, come to an end and change no valid game.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    invariants::replacing(&text);
    invariants::fixing(&text);
});
