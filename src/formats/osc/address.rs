//! Makes OSC addresses of names.

/// With `_` for each letter that OSC forbids.
pub(super) fn plain(name: &str) -> String {
    name.replace(|letter: char| !letter.is_ascii_graphic() || "#*,?[]{}".contains(letter), "_")
}

pub(super) fn vacant(mut address: String, is_taken: impl Fn(&str) -> bool) -> String {
    while is_taken(&address) {
        address += "_";
    }
    address
}
