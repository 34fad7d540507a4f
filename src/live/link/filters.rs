//! MQTT's topic filters, as section 4.7 of its 3.1.1 specification has them.

/// A shared subscription's messages come under their own topics.
fn plain(filter: &str) -> &str {
    filter.strip_prefix("$share/").and_then(|rest| Some(rest.split_once('/')?.1)).unwrap_or(filter)
}

pub fn matches(filter: &str, topic: &str) -> bool {
    overlap(plain(filter), topic)
}

/// Whether some topic matches both.
fn overlap(one: &str, other: &str) -> bool {
    // A filter that starts with a wildcard does not reach the broker's own topics.
    if one.starts_with('$') != other.starts_with('$') {
        return false;
    }
    let (mut these, mut those) = (one.split('/'), other.split('/'));
    loop {
        match (these.next(), those.next()) {
            (Some("#"), _) | (_, Some("#")) | (None, None) => return true,
            (Some(this), Some(that)) if this == that || this == "+" || that == "+" => {}
            _ => return false,
        }
    }
}

/// The narrowest filter that matches all that two overlapping ones do.
fn union(one: &str, other: &str) -> String {
    let (mut these, mut those, mut levels) = (one.split('/'), other.split('/'), Vec::new());
    while levels.last() != Some(&"#") {
        levels.push(match (these.next(), those.next()) {
            (None, None) => break,
            (Some("#") | None, _) | (_, Some("#") | None) => "#",
            (Some(this), Some(that)) if this == that => this,
            _ => "+",
        });
    }
    levels.join("/")
}

/// Filters that match all that these do, of which no two match one topic. A broker may send a message once for each
/// subscription that it matches, and MQTT 3.1.1 cannot tell those copies from messages that are the same.
pub fn disjoint(filters: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut merged: Vec<String> = Vec::new();
    for mut filter in filters {
        while let Some(place) = merged.iter().position(|known| overlap(plain(known), plain(&filter))) {
            let known = merged.remove(place);
            filter = if known == filter { known } else { union(plain(&known), plain(&filter)) };
        }
        merged.push(filter);
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_of_the_specification_hold() {
        let cases = [
            ("sport/tennis/player1/#", "sport/tennis/player1", true),
            ("sport/tennis/player1/#", "sport/tennis/player1/score/wimbledon", true),
            ("sport/#", "sport", true),
            ("sport/tennis/+", "sport/tennis/player1/ranking", false),
            ("sport/+", "sport", false),
            ("sport/+", "sport/", true),
            ("+/+", "/finance", true),
            ("+", "/finance", false),
            ("#", "$SYS/broker", false),
            ("+/monitor/Clients", "$SYS/monitor/Clients", false),
            ("$SYS/monitor/+", "$SYS/monitor/Clients", true),
        ];
        assert_eq!(cases.map(|(filter, topic, _)| (filter, topic, matches(filter, topic))), cases);
    }

    #[test]
    fn each_topic_that_was_matched_is_matched_exactly_once() {
        let paths = |levels: &[&str]| {
            let deeper = |paths: &Vec<String>| {
                Some(paths.iter().flat_map(|path| levels.iter().map(move |level| format!("{path}/{level}"))).collect())
            };
            let first = levels.iter().map(ToString::to_string).collect();
            std::iter::successors(Some(first), deeper).take(3).flatten().collect::<Vec<String>>()
        };
        let (topics, mut filters) = (paths(&["a", "b"]), paths(&["a", "b", "+", "#"]));
        filters.retain(|filter| !filter.contains("#/"));
        for (place, one) in filters.iter().enumerate() {
            for (other, third) in filters.iter().zip(filters.iter().cycle().skip(place)) {
                let given = [one, other, third].map(String::clone);
                let merged = disjoint(given.clone());
                for topic in topics.iter().filter(|topic| given.iter().any(|filter| matches(filter, topic))) {
                    assert_eq!(merged.iter().filter(|filter| matches(filter, topic)).count(), 1, "{given:?} {topic}");
                }
            }
        }
    }
}
