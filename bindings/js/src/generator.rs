//! Making levels.

use blockade_gen::{Recipe, Section};
use wasm_bindgen::prelude::*;

use crate::{from_js, to_js};

/// Makes a recipe's pack, the same as on any other platform. It blocks, so call it in a worker.
#[wasm_bindgen(unchecked_return_type = "Pack")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: &JsValue,
) -> Result<JsValue, JsError> {
    Generator::new(recipe)?.finish()
}

/// A `count` that gives each chapter of a section's campaign room.
#[wasm_bindgen(js_name = campaignCount)]
pub fn campaign_count(
    #[wasm_bindgen(unchecked_param_type = "Section")] section: &JsValue,
) -> Result<u32, JsError> {
    Ok(from_js::<Section>(section)?.campaign_count()?)
}

/// Makes a pack a little at a time: between frames, or to show progress.
#[wasm_bindgen]
pub struct Generator(blockade_gen::Generator);

#[wasm_bindgen]
impl Generator {
    /// Checks a recipe, and gets ready to make its pack.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: &JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(blockade_gen::Generator::new(&from_js::<Recipe>(recipe)?)?))
    }

    /// Evaluates one candidate, and says whether there is more to do.
    pub fn step(&mut self) -> Result<bool, JsError> {
        Ok(!self.0.step()?.is_done())
    }

    /// The levels made so far.
    #[wasm_bindgen(getter)]
    pub fn done(&self) -> usize {
        self.0.progress().done
    }

    /// The levels to make in all.
    #[wasm_bindgen(getter)]
    pub fn total(&self) -> usize {
        self.0.progress().total
    }

    /// Makes the rest of the pack. This uses the generator up.
    #[wasm_bindgen(unchecked_return_type = "Pack")]
    pub fn finish(self) -> Result<JsValue, JsError> {
        to_js(&self.0.finish()?)
    }
}
