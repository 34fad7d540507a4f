//! Works out how a creature looks while several of its layers have a `look`.

use super::PieceReader;
use crate::base::{Span, limits};
use crate::piece::{LookMixes, State};

impl PieceReader<'_> {
    /// A later layer's look goes over an earlier one's.
    pub fn look_mixes(&mut self, states: &[State], layers: usize, anchor: &Span) -> LookMixes {
        let of_layer =
            |layer: usize| states.iter().zip(0u16..).filter(move |(state, _)| usize::from(state.layer) == layer);
        if states.iter().all(|state| state.layer == 0 || state.look_keys.is_empty()) {
            return LookMixes::default();
        }
        let mut looks: Vec<_> = of_layer(0).map(|(state, index)| (index, state.look.clone())).collect();
        let (unmixed, mut offsets) = (looks.len(), vec![0; states.len()]);
        looks.iter().enumerate().for_each(|(place, look)| offsets[usize::from(look.0)] = place);
        for layer in 1..layers {
            let below = looks.len();
            for (state, index) in of_layer(layer).filter(|(state, _)| !state.look_keys.is_empty()) {
                if looks.len() + below > limits::LOOK_MIXES {
                    let fix =
                        format!("the limit is {}; give fewer states of its other layers a `look`", limits::LOOK_MIXES);
                    self.error("the looks of this species' layers combine in too many ways", anchor, fix);
                    return LookMixes::default();
                }
                offsets[usize::from(index)] = looks.len();
                for place in 0..below {
                    looks.push((looks[place].0, looks[place].1.with(&state.look, &state.look_keys)));
                }
            }
        }
        LookMixes { offsets, unmixed, looks: looks.split_off(unmixed) }
    }
}
