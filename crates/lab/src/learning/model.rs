//! The network in real numbers, as it is trained.

use bytemuck::{Pod, Zeroable};
use dama_engine::{
    Network, Parameters,
    shape::{HIDDEN, INPUTS, PHASES, PRODUCTS, WIDTH},
};
use dama_rules::Variant;
use fastrand::Rng;

/// Weights, or anything with one number for each weight.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Model {
    pub(super) rows: [[f32; WIDTH]; INPUTS],
    pub(super) bias: [f32; WIDTH],
    pub(super) hidden: [[[f32; PRODUCTS]; HIDDEN]; PHASES],
    pub(super) hidden_biases: [[f32; HIDDEN]; PHASES],
    pub(super) output: [[f32; HIDDEN]; PHASES],
    pub(super) output_biases: [f32; PHASES],
}

impl Model {
    pub(super) fn zero() -> Box<Model> {
        bytemuck::zeroed_box()
    }

    /// All phases start alike, and the sums start inside their clipped range.
    pub(super) fn random(rng: &mut Rng) -> Box<Model> {
        let mut model = Model::zero();
        let mut fill = |numbers: &mut [f32], spread: f32| {
            numbers.fill_with(|| (rng.f32() * 2.0 - 1.0) * spread)
        };
        fill(model.rows.as_flattened_mut(), 0.08);
        fill(model.hidden[0].as_flattened_mut(), 0.15);
        model.hidden = [model.hidden[0]; PHASES];
        model.output = [std::array::from_fn(|unit| if unit % 2 == 0 { 0.4 } else { -0.4 }); PHASES];
        model.bias.fill(0.4);
        model.hidden_biases = [[0.2; HIDDEN]; PHASES];
        model
    }

    #[inline(always)]
    pub(super) fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    #[inline(always)]
    pub(super) fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    pub(super) fn quantise(&self, variant: Variant, score_per_logit: i32) -> Network {
        let Model {
            rows,
            bias,
            hidden,
            hidden_biases,
            output,
            output_biases,
        } = self;
        Network::quantise(
            variant,
            &Parameters {
                rows,
                bias,
                hidden,
                hidden_biases,
                output,
                output_biases,
                score_per_logit,
            },
        )
    }
}
