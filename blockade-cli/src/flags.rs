//! The library's messages name a recipe's fields. The command's users know those as flags.

use std::fmt::Display;

use blockade_gen::formats::{ReadError, ReadErrorKind, WriteError};
use blockade_gen::{Field, RecipeError};

/// `message` with its fields worded as flags: `car_lengths` becomes `--car-lengths`.
pub fn as_flags(message: impl Display) -> String {
    Field::reword(&message.to_string(), |field| match field {
        Field::Board | Field::Sketch => "--from".into(),
        Field::Options => field.to_string(),
        _ => format!("--{}", field.name().replace('_', "-")),
    })
}

/// An error with its causes. One from reading a file keeps its fields, as that is where they are.
pub fn worded(error: &anyhow::Error) -> String {
    let message = format!("{error:#}");
    let advice = match (error.downcast_ref::<ReadError>().map(|it| it.kind), error.downcast_ref()) {
        (Some(ReadErrorKind::Recipe), _) => "; `generate --recipe` makes them",
        (Some(ReadErrorKind::UnclearPlayer), _) => "; name the red car with --player",
        (_, Some(WriteError::NotOneLevel(_))) => "; give -o",
        _ => "",
    };
    let is_about_options = error.is::<RecipeError>() || error.is::<WriteError>();
    (if is_about_options { as_flags(message) } else { message }) + advice
}
