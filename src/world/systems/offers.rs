//! What using another's offer does natively: it moves the one who offers, and teaches the user.

use crate::base::time::DT;
use crate::base::{Handle, NO_PARAMS, limits};
use crate::mind::{DecisionCause, OfferInUse, Transition};
use crate::piece::{FieldValue, Offer, Quality, QualityKind, SourceLine};
use crate::space::Subject;
use crate::world::core::Core;

/// The lender's offers that a creature can use now.
pub fn available(core: &Core, user: Option<Handle>, lender: Handle) -> impl Iterator<Item = &Offer> {
    let lender =
        core.view(lender).filter(|lender| !lender.body.gone).and_then(|lender| Some((lender.species?, lender.layers)));
    let user = user.and_then(|user| core.view(user));
    let own = move |name: &str| {
        [QualityKind::Feelings, QualityKind::Traits].into_iter().find_map(|among| user.as_ref()?.quality(among, name))
    };
    let offers = lender.into_iter().flat_map(|(species, layers)| {
        let is_free = move |state: u16| !species.state(layers[usize::from(species.state(state).layer)].state).busy;
        species.offers.iter().filter(move |offer| offer.go.is_none_or(is_free))
    });
    offers.filter(move |offer| {
        offer.needs.iter().all(|need| matches!(own(&need.what), Some(FieldValue::Number(value)) if need.admits(value as f32, &core.piece.numbers)))
    })
}

/// Says whether the offer was to be had.
pub fn begin(core: &mut Core, user: Handle, used: OfferInUse, origin: SourceLine) -> bool {
    let offer = available(core, Some(user), used.lender).find(|offer| offer.name == used.offer);
    let Some((go, teaches)) = offer.map(|offer| (offer.go, offer.teaches.clone())) else { return false };
    // The lender moves at once, so that if its new state is busy, nobody else can use the offer on this tick.
    core.with_creature(used.lender, |lender| {
        let step = |to| Transition { to, it: Some(Subject::Someone(user)), params: NO_PARAMS, origin, timed: true };
        go.into_iter().for_each(|to| lender.go(step(to), DecisionCause::Word("use"), Default::default()));
    });
    let begun = core.with_creature(user, |me| {
        for (skill, level) in
            teaches.iter().filter_map(|(name, level)| Some((Quality::find(&me.context.species.traits, name)?, *level)))
        {
            me.traits[skill] = me.traits[skill].max(me.context.numbers[level]);
        }
        let offers_in_use = &mut me.mind.social().offers_in_use;
        // A use that fails inside `pcall` is never ended.
        offers_in_use.truncate(limits::LIST_WORDS);
        offers_in_use.push(used);
    });
    begun.is_some()
}

pub fn train(core: &mut Core) {
    let Core { piece, space, minds, .. } = core;
    if piece.species.iter().flat_map(|species| &species.offers).all(|offer| offer.trains.is_empty()) {
        return;
    }
    for (minds, species) in minds.iter_mut().zip(&piece.species) {
        for (row, social) in minds.mind.iter().enumerate().filter_map(|(row, mind)| Some((row, mind.social.as_ref()?)))
        {
            for (name, rate) in
                social.offers_in_use.iter().filter_map(|used| used.find(piece, space)).flat_map(|offer| &offer.trains)
            {
                let Some(skill) = Quality::find(&species.traits, name) else { continue };
                let skill = &mut minds.traits.row_mut(row)[skill];
                *skill += (1.0 - *skill).max(0.0) * piece.numbers[..][*rate] * DT;
            }
        }
    }
}
