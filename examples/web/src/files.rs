//! Packs and levels as text.

use blockade_gen::formats::{self, Format, dat};
use blockade_gen::{Level, Pack};
use wasm_bindgen::prelude::*;

use crate::{json_of, to_js};

/// Goes through [`Pack::parse`], so that the module holds only one reader of JSON packs.
pub fn pack_of(value: &JsValue) -> Result<Pack, JsError> {
    Ok(Pack::parse(&json_of(value)?)?)
}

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
    let pack = pack_of(pack)?;
    Ok(match format.parse()? {
        Format::Ron => pack.to_ron()?,
        Format::Json => pack.to_json()?,
        Format::Dat => dat::write(&pack.levels)?,
        _ => return Err(JsError::new("the format must be ron, json or dat")),
    })
}

/// A short, URL-safe string that holds a whole level. `readPack` reads it.
#[wasm_bindgen(js_name = levelCode)]
pub fn level_code(
    #[wasm_bindgen(unchecked_param_type = "Level")] level: &JsValue,
) -> Result<String, JsError> {
    let pack = Pack::parse(&format!(r#"{{"format":1,"levels":[{}]}}"#, json_of(level)?))?;
    Ok(pack.levels.iter().map(Level::code).collect())
}
