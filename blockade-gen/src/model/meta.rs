//! A game's own data, which every command carries along.

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Any data of the game's own, on a pack or a level.
///
/// [`Pack::parse`](crate::Pack::parse) keeps it as it was typed, with the order of its keys, the
/// names of RON's enums and every digit. Other serde readers and writers see its plain data.
///
/// ```
/// use blockade_gen::Meta;
///
/// let meta = Meta::parse("(music: Cave, reward: Gold(3))");
/// assert_eq!(meta.as_json(), r#"{"music":"Cave","reward":{"Gold":3}}"#);
/// assert_eq!(Meta::new(&[1, 2])?.get::<Vec<u8>>()?, [1, 2]);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Meta {
    json: String,
    ron: Option<String>,
}

impl Meta {
    /// Holds `value`, if JSON can.
    pub fn new(value: &impl Serialize) -> serde_json::Result<Self> {
        Ok(Self::typed(serde_json::to_string(value)?, None))
    }

    pub(crate) const fn typed(json: String, ron: Option<String>) -> Self {
        Self { json, ron }
    }

    /// The data as a type of the game's.
    pub fn get<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        // Only RON tells the name of a struct from that of an enum's variant.
        let typed = self.ron.as_deref().and_then(|text| ron::from_str(text).ok());
        typed.map_or_else(|| serde_json::from_str(&self.json), Ok)
    }

    /// The data as compact JSON.
    pub fn as_json(&self) -> &str {
        &self.json
    }

    /// The data as it was typed, if that was in RON.
    pub fn as_ron(&self) -> Option<&str> {
        self.ron.as_deref()
    }
}

/// The same data is equal in either syntax.
impl PartialEq for Meta {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

impl Serialize for Meta {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // What `Value` cannot hold, such as 1e999, is passed on as text.
        let value = self.json.parse().unwrap_or_else(|_| serde_json::Value::from(&*self.json));
        value.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Meta {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if cfg!(feature = "slim") {
            return Self::new(&serde_json::Value::deserialize(deserializer)?)
                .map_err(D::Error::custom);
        }
        // RON's `Value` takes any shape. What JSON cannot, such as a map keyed by cells, becomes text.
        let value = ron::Value::deserialize(deserializer)?;
        let as_text = |_| Self::new(&ron::to_string(&value).unwrap_or_default());
        Self::new(&value).or_else(as_text).map_err(D::Error::custom)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Meta {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Meta".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"description": "Any data of the game's own."})
    }
}
