//! Reads what a species is to others: what it offers, what it hides, and whether it is a group.

use super::args::{Args, table_of};
use super::states::SpeciesScope;
use super::{PieceReader, uses};
use crate::base::{Name, Number, Reliance, Span, did_you_mean, limits};
use crate::piece::{Group, Node, Offer, SECRET_FIELDS, State};
use crate::space::{BodyKind, Subject};
use crate::steer::{Formation, SteerEntry};

impl<'a> PieceReader<'a> {
    pub fn offers(&mut self, declared: &[&'a Node], scope: &mut SpeciesScope<'a>) -> Vec<Offer> {
        // The user may be of any species, so none of this one's feelings and traits can be named.
        let own = (std::mem::take(&mut self.feelings), std::mem::take(&mut self.traits));
        let entries: Vec<_> = uses(declared, "offers").flat_map(|node| self.entries(node, "offers")).collect();
        let offers = entries.into_iter().filter_map(|entry| {
            let args = self.bind_form("offer", &entry.value, &format!("{}/{}", scope.species, entry.key))?;
            Some(Offer {
                name: entry.key.as_str().into(),
                needs: self.conditions_by_name(&args, "needs").into_iter().map(|need| need.0).collect(),
                go: args.get("go").and_then(|node| self.state_named(node, scope).first().copied()),
                run: self.function(&args, "run"),
                steer: self.lent_steering(&args, scope),
                teaches: self.named_slots(&args, "teaches"),
                trains: self.named_slots(&args, "trains"),
                profile: self.profile(&args),
            })
        });
        let offers = offers.collect();
        (self.feelings, self.traits) = own;
        offers
    }

    fn lent_steering(&mut self, offer: &Args<'a>, scope: &mut SpeciesScope<'a>) -> Vec<SteerEntry> {
        let mut lent = Vec::new();
        for node in self.list(offer, "steer") {
            let word = self.bind(node, &offer.path);
            match word.word.gathers.is_some() || matches!(word.word.relies_on, Some(Reliance::Route | Reliance::Rank)) {
                true => self.error(
                    format!("an offer cannot steer with `{}`", word.word.name),
                    &node.span,
                    "put it in the user's own state",
                ),
                false => lent.extend(self.steer(&word, &mut State::still("", 0), scope)),
            }
        }
        lent
    }

    /// Species, and visitors if they are allowed, from one name or a list.
    pub fn kinds(&mut self, args: &Args<'a>, name: &str, visitors: bool) -> Vec<BodyKind> {
        let nodes = args.each(name);
        let fits: fn(&Subject) -> bool = match visitors {
            true => |subject| matches!(subject, Subject::Any(_)),
            false => |subject| matches!(subject, Subject::Any(BodyKind::Species(_))),
        };
        let subjects = nodes.into_iter().filter_map(|node| self.lookup(node, "species", fits));
        subjects.filter_map(|subject| if let Subject::Any(kind) = subject { Some(kind) } else { None }).collect()
    }

    pub fn group(&mut self, declared: &[&'a Node], species: &str, anchor: &Span) -> Option<Group> {
        uses(declared, "group").next()?;
        let args = self.merged(declared, "group", species, anchor);
        if args.get("invites").is_none() {
            self.error("`group` needs the species that it `invites`", &args.span, args.usage());
        }
        let invites = self
            .kinds(&args, "invites", false)
            .into_iter()
            .filter_map(|kind| if let BodyKind::Species(index) = kind { Some(index) } else { None });
        let formation = Formation::named(self.one_of(&args, "formation").unwrap_or("file"));
        let [size, within, spacing, pull] = ["size", "within", "spacing", "pull"].map(|name| self.slot(&args, name));
        let pull = crate::steer::to_place(Number::Fixed(pull?));
        Some(Group { size: size?, invites: invites.collect(), within: within?, formation, spacing: spacing?, pull })
    }

    pub fn published(&mut self, declared: &[&'a Node]) -> Vec<(Name, Number)> {
        let nodes: Vec<&Node> = uses(declared, "publish").flat_map(|node| &table_of(node).list).collect();
        if let Some(extra) = nodes.get(limits::PUBLISHED) {
            self.error("too many values are published", &extra.span, format!("the limit is {}", limits::PUBLISHED));
        }
        let value = |node: &Node| {
            let name = node
                .text()
                .or_else(|| self.mismatch("publish", "names in quotes", node, "name a feeling or a trait"))?;
            Some((name.into(), self.quality(name, &node.span)?))
        };
        nodes.into_iter().filter_map(value).collect()
    }

    pub fn secrets(&mut self, declared: &[&'a Node]) -> Vec<Name> {
        let qualities =
            self.feelings.iter().chain(&self.traits).chain(&self.relations).map(|quality| quality.name.clone());
        let known: Vec<Name> = qualities.chain(SECRET_FIELDS.map(Name::from)).collect();
        let secret = |node: &Node| {
            let name = node.text().unwrap_or_default();
            let found = known.iter().find(|known| &***known == name).cloned();
            if found.is_none() {
                self.error(
                    format!("{} is nothing that can be secret", node.describe()),
                    &node.span,
                    did_you_mean(name, known.iter().map(|name| &**name)),
                );
            }
            found
        };
        uses(declared, "secret").flat_map(|node| &table_of(node).list).filter_map(secret).collect()
    }
}
