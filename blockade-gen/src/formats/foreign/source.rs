//! A file to be read.

use std::fmt::Debug;

/// The text of a file, with what else it takes to read it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Source<'a> {
    /// What is in the file.
    pub text: &'a str,
    /// The name of the red car on its Rush Hour boards. Without one, each board's letters must tell.
    pub player: Option<&'a str>,
    /// Where it lies. Without that, a Tiled map is taken to have the tilesets that Blockade writes.
    pub folder: Option<&'a dyn Folder>,
}

impl<'a> Source<'a> {
    /// A file that stands alone.
    pub const fn new(text: &'a str) -> Self {
        Self { text, player: None, folder: None }
    }
}

/// The place of a Tiled map, from which it refers to its tilesets.
pub trait Folder: Debug {
    /// The text of the file at a path from here, if there is one.
    fn read(&self, path: &str) -> Option<String>;
}
