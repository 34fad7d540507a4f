//! Text as people's editors really save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Gives clean text with `\n` between lines, or `None` if the bytes are not text at all.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_of(bytes).decode(bytes);
    // Old Windows tools end a file with Ctrl-Z, and a file that is saved twice may have two marks.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    let is_text = !text.contains('\0') && !text.starts_with('\u{1b}');
    is_text.then(|| {
        if text.contains('\r') {
            text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.into()
        }
    })
}

/// A byte order mark overrides this. Without one, UTF-16 shows in the zero halves of plain letters.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(1000)];
    let mostly_zero =
        |first: usize| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > sample.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
