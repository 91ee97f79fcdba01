//! Packs as files.

use blockade_gen::Pack;
use blockade_gen::formats::{self, Format, dat};
use wasm_bindgen::prelude::*;

use crate::{json_of, to_js};

/// Reads levels in any format that the `blockade` command does.
#[wasm_bindgen(js_name = readPack, unchecked_return_type = "{ pack: Pack, warnings: string[] }")]
pub fn read_pack(text: &str) -> Result<JsValue, JsError> {
    #[derive(serde::Serialize)]
    struct Loaded {
        pack: Pack,
        warnings: Vec<String>,
    }
    let formats::Loaded { pack, warnings, .. } = formats::read(text)?;
    to_js(&Loaded { pack, warnings: warnings.iter().map(ToString::to_string).collect() })
}

/// Writes a pack as the `blockade` command would, byte for byte.
#[wasm_bindgen(js_name = writePack)]
pub fn write_pack(
    #[wasm_bindgen(unchecked_param_type = "Pack")] pack: &JsValue,
    #[wasm_bindgen(unchecked_param_type = r#""ron" | "json" | "dat""#)] format: &str,
) -> Result<String, JsError> {
    // Through `Pack::parse`, so that the module holds only one reader of JSON packs.
    let pack = Pack::parse(&json_of(pack)?)?;
    Ok(match format.parse()? {
        Format::Ron => pack.to_ron()?,
        Format::Json => pack.to_json()?,
        Format::Dat => dat::write(&pack.levels)?,
        _ => return Err(JsError::new("the format must be ron, json or dat")),
    })
}
