//! Reads `hours`, `portal`, `territory` and `sensor`.

use super::args::Args;
use super::{PieceReader, uses};
use crate::base::{Name, Span, limits};
use crate::piece::{AvatarRules, Hours, Node, Portal, ROOM_NAMES, Sensor, Territory, Venue, is_room_name, is_topic};
use crate::space::{BodyKind, Subject};

const DAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

fn days(text: &str) -> Option<[bool; 7]> {
    let day = |name: &str| {
        let name = name.trim().to_lowercase();
        DAYS.iter().position(|day| name.len() >= 3 && day.starts_with(&name))
    };
    let mut days = [false; 7];
    for part in text.split(',') {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        let (first, last) = (day(first)?, day(last)?);
        (0..=(last + 7 - first) % 7).for_each(|step| days[(first + step) % 7] = true);
    }
    Some(days)
}

fn minutes(text: &str) -> Option<u16> {
    let (hour, minute) = text.trim().split_once(':').filter(|parts| parts.1.len() == 2)?;
    let (hour, minute): (u8, u8) = (hour.parse().ok()?, minute.parse().ok()?);
    (minute < 60 && (hour, minute) <= (24, 0)).then(|| (u16::from(hour) * 60 + u16::from(minute)) % (24 * 60))
}

impl<'a> PieceReader<'a> {
    pub fn venue(&mut self, declared: &[&'a Node]) -> Venue {
        let territories = self.distinct(declared, "territory", "piece", limits::ROOMS);
        Venue {
            avatars: self.each_use(declared, "avatars", Self::avatars).pop(),
            hours: self.each_use(declared, "hours", Self::hours),
            portals: self.each_use(declared, "portal", Self::portal),
            territories: territories.iter().filter_map(|(room, args)| self.territory(room, args)).collect(),
        }
    }

    fn each_use<T>(
        &mut self,
        declared: &[&'a Node],
        word: &str,
        read: fn(&mut Self, &Args<'a>) -> Option<T>,
    ) -> Vec<T> {
        if let Some(extra) = uses(declared, word).nth(limits::PORTALS) {
            self.error(format!("`{word}` is used too often"), &extra.span, format!("the limit is {}", limits::PORTALS));
        }
        let one = |node| {
            let args = self.bind(node, "piece");
            read(self, &args)
        };
        uses(declared, word).take(limits::PORTALS).filter_map(one).collect()
    }

    fn parsed<T>(&mut self, args: &Args<'a>, name: &str, parse: fn(&str) -> Option<T>, fix: &str) -> Option<T> {
        let text = self.text(args, name)?;
        let parsed = parse(text);
        if parsed.is_none() {
            self.error(format!("`{name}` cannot be \"{text}\""), &args.get(name)?.span, fix);
        }
        parsed
    }

    fn hours(&mut self, args: &Args<'a>) -> Option<Hours> {
        let [from, to] = ["from", "to"]
            .map(|name| self.parsed(args, name, minutes, "write a time such as \"9:30\" or \"18:00\"").unwrap_or(0));
        let days = self.parsed(args, "days", days, "write days such as \"mon-fri, sun\"").unwrap_or([true; 7]);
        let scene = self.scene(args.get("scene")?)?;
        Some(Hours { scene: self.scenes[usize::from(scene)].clone(), days, from, to })
    }

    fn avatars(&mut self, args: &Args<'a>) -> Option<AvatarRules> {
        let at = args.get("at").and_then(|node| {
            self.lookup(node, "place or zone", |it| matches!(it, Subject::Place(_) | Subject::Zone(_)))
        });
        let mut rooms = Vec::new();
        for entry in args.get("rooms").map(|node| self.entries(node, "rooms")).unwrap_or_default() {
            let address = entry.value.text().filter(|text| text.starts_with("http://") || text.starts_with("https://"));
            let address = address.or_else(|| {
                self.mismatch("rooms", "a web address", &entry.value, "for example: \"http://east.local:7030\"")
            });
            rooms.extend(address.map(|address| (self.checked_room(&entry.key, &entry.key_span), address.into())));
        }
        let [BodyKind::Species(species)] = self.kinds(args, "species", false)[..] else { return None };
        Some(AvatarRules { species, at: at.unwrap_or_default(), most: self.slot(args, "most")?, rooms })
    }

    fn checked_room(&mut self, name: &str, span: &Span) -> Name {
        if !is_room_name(name) {
            self.error(format!("\"{name}\" cannot be the name of a room or a venue"), span, ROOM_NAMES);
        }
        name.into()
    }

    pub fn room_name(&mut self, args: &Args<'a>, key: &str) -> Option<Name> {
        let name = self.text(args, key)?;
        Some(self.checked_room(name, &args.get(key)?.span))
    }

    fn portal(&mut self, args: &Args<'a>) -> Option<Portal> {
        let (from, to) = (self.room_name(args, "from"), self.room_name(args, "to"));
        let (at, species) = (self.text(args, "at").map(Name::from), self.kinds(args, "species", false));
        Some(Portal { zone: self.zone_index(args.get("zone")?)?, from, to: to?, at, species })
    }

    fn territory(&mut self, room: &str, args: &Args<'a>) -> Option<Territory> {
        let margin = self.setting(args, "margin").map(|margin| margin as f32).or(args.param("margin").default)?;
        Some(Territory { room: self.checked_room(room, &args.span), zone: self.zone_index(args.get("zone")?)?, margin })
    }

    pub fn sensors(&mut self, declared: &[&'a Node]) -> Vec<Sensor> {
        let all = self.distinct(declared, "sensor", "piece", limits::PORTALS);
        let sensor = |(name, args): &(&str, Args<'a>)| {
            let to = self.text(args, "to").unwrap_or("all");
            if to != "all" {
                self.kinds(args, "to", false);
            }
            let fix = "+ and # stand for whole levels, # comes last, and bestiary/ is kept for rooms";
            let topic = self.parsed(args, "topic", |topic| is_topic(topic, true).then(|| topic.into()), fix)?;
            Some(Sensor { message: (*name).into(), topic, to: to.into() })
        };
        all.iter().filter_map(sensor).collect()
    }
}
