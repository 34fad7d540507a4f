//! Text as people's editors really save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::piece::Refusal;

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

/// The refusal goes after the file's name.
pub fn require(bytes: &[u8]) -> Result<String, Refusal> {
    decode(bytes).ok_or_else(|| Refusal::new("is not text", "save it again, without compression"))
}

/// A byte order mark overrides this. Without one, UTF-16 shows in the zero halves of plain letters. The manual promises
/// exactly these encodings, and a detector such as chardetng would take some Windows-1252 for Cyrillic.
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

/// A file's bytes with its text changed to `new`. Its encoding stays, and so does every byte outside the change.
pub fn rewrite(bytes: &[u8], new: &str) -> Vec<u8> {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| encoding_of(bytes), |found| found.0);
    let (raw, old) = (encoding.decode_without_bom_handling(bytes).0, decode(bytes).unwrap_or_default());
    let same = |pairs: &mut dyn Iterator<Item = (char, char)>| {
        pairs.take_while(|(a, b)| a == b).map(|pair| pair.0.len_utf8()).sum::<usize>()
    };
    let head = same(&mut old.chars().zip(new.chars()));
    let tail = same(&mut old[head..].chars().rev().zip(new[head..].chars().rev()));
    let ending = |text: &str| ["\r\r\n", "\r\n", "\r", "\n"].into_iter().find(|ending| text.starts_with(ending));
    let first = raw.len() - raw.trim_start_matches('\u{feff}').len();
    let place = |clean: usize| {
        old[..clean].chars().fold(first, |at, letter| at + ending(&raw[at..]).map_or(letter.len_utf8(), str::len))
    };
    let usual = raw.find(['\r', '\n']).and_then(|at| ending(&raw[at..])).unwrap_or("\n");
    let text =
        [&raw[..place(head)], &new[head..new.len() - tail].replace('\n', usual), &raw[place(old.len() - tail)..]]
            .concat();
    match encoding.encode(&text) {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        (encoded, _, false) => encoded.into_owned(),
        // It has a letter that the old encoding lacks.
        _ => text.as_bytes().into(),
    }
}
