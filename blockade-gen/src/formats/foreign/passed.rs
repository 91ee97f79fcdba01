//! The lines that a reader passes over, of which a long file can have millions.

use crate::formats::Warning;

/// The most warnings that are kept for one file.
const MOST_LISTED: usize = 1000;

/// The first warnings about a file, and a count of the rest.
#[derive(Default)]
pub struct PassedOver {
    pub listed: Vec<Warning>,
    pub unlisted: usize,
}

impl PassedOver {
    pub fn line(&mut self, number: usize) {
        if self.listed.len() < MOST_LISTED {
            self.listed.push(Warning::passed_over(number));
        } else {
            self.unlisted += 1;
        }
    }
}

impl From<Vec<Warning>> for PassedOver {
    fn from(listed: Vec<Warning>) -> Self {
        Self { listed, unlisted: 0 }
    }
}
