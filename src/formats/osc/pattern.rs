//! OSC 1.0's address patterns. They are matched without backtracking, so no pattern can be slow.

pub fn is_pattern(address: &str) -> bool {
    address.contains(['*', '?', '[', '{'])
}

pub fn matches(pattern: &str, address: &str) -> bool {
    let (patterns, parts) = (pattern.split('/'), address.split('/'));
    patterns.clone().count() == parts.clone().count()
        && patterns
            .zip(parts)
            .all(|(pattern, part)| pattern == part || matches_part(pattern.as_bytes(), part.as_bytes()))
}

fn matches_part(mut pattern: &[u8], part: &[u8]) -> bool {
    // The lengths of the part's beginnings that match the pattern so far, in order.
    let mut ends = vec![0];
    while let (&[first, ref rest @ ..], Some(&shortest)) = (pattern, ends.first()) {
        let closer = [(b'[', b']'), (b'{', b'}')].into_iter().find(|pair| pair.0 == first);
        let inside = match closer.map(|pair| rest.iter().position(|&byte| byte == pair.1)) {
            Some(Some(length)) => &rest[..length],
            Some(None) => return false,
            None => &[],
        };
        pattern = &rest[closer.map_or(0, |_| inside.len() + 1)..];
        let one = |fits: &dyn Fn(u8) -> bool| {
            Vec::from_iter(ends.iter().filter(|&&end| part.get(end).is_some_and(|&byte| fits(byte))).map(|end| end + 1))
        };
        ends = match first {
            b'*' => (shortest..=part.len()).collect(),
            b'?' => one(&|_| true),
            b'[' => one(&|byte| inside.strip_prefix(b"!").map_or_else(|| lists(inside, byte), |set| !lists(set, byte))),
            b'{' => {
                let choices = inside.split(|&byte| byte == b',');
                let all = ends.iter().flat_map(|&end| {
                    choices
                        .clone()
                        .filter(move |choice| part[end..].starts_with(choice))
                        .map(move |choice| end + choice.len())
                });
                std::collections::BTreeSet::from_iter(all).into_iter().collect()
            }
            letter => one(&|byte| byte == letter),
        };
    }
    ends.last() == Some(&part.len())
}

fn lists(mut set: &[u8], byte: u8) -> bool {
    loop {
        set = match set {
            [] => return false,
            [low, b'-', high, ..] if (*low..=*high).contains(&byte) => return true,
            [_, b'-', _, rest @ ..] => rest,
            [one, ..] if *one == byte => return true,
            [_, rest @ ..] => rest,
        };
    }
}
