//! Source files and output as text. What is not Unicode is taken for CP949, as on Korean Windows.

use encoding_rs::{EUC_KR, UTF_8};

pub fn decode_source(bytes: &[u8]) -> String {
    match UTF_8.decode(bytes) {
        (code, _, false) => code.into_owned(),
        _ => EUC_KR.decode(bytes).0.into_owned(),
    }
}

/// Each line is decoded alone, since a program and the runtime under it need not agree.
pub fn decode_output(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').map(|line| {
        [UTF_8, EUC_KR]
            .iter()
            .find_map(|it| it.decode_without_bom_handling_and_without_replacement(line))
            .unwrap_or_else(|| String::from_utf8_lossy(line))
    });
    lines.collect::<String>().replace("\r\n", "\n")
}
