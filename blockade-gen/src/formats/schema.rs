//! JSON Schemas, derived from the stored types.

use crate::builtin::Pack;
use crate::model::Recipe;

impl Pack {
    /// The JSON Schema of a pack. It checks the shape of the data; reading also checks the rules.
    pub fn json_schema() -> String {
        format!("{:#}\n", schemars::schema_for!(Self).as_value())
    }
}

impl Recipe {
    /// The JSON Schema of a recipe.
    pub fn json_schema() -> String {
        format!("{:#}\n", schemars::schema_for!(Self).as_value())
    }
}
