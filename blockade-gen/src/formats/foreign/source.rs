//! A file to be read.

/// The text of a file, with what else it takes to read it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Source<'a> {
    /// What is in the file.
    pub text: &'a str,
}

impl<'a> Source<'a> {
    /// A file that stands alone.
    pub const fn new(text: &'a str) -> Self {
        Self { text }
    }
}
