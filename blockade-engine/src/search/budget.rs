/// How much a search may do, counted in work so that the answer is the same on any machine.
///
/// Storing one small position costs one unit, and a unit never stands for more than 32 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    /// The default limit, which keeps a search under 2 GiB.
    pub const DEFAULT_WORK: u64 = 60_000_000;

    /// A budget of `work` units.
    pub const fn new(work: u64) -> Self {
        Self { limit: work, spent: 0 }
    }

    /// Uses up `work` units, and fails once more has been used than allowed.
    #[inline]
    pub const fn spend(&mut self, work: u64) -> Result<(), GaveUp> {
        self.spent = self.spent.saturating_add(work);
        if self.spent > self.limit { Err(GaveUp) } else { Ok(()) }
    }

    /// The work used so far.
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    /// The work still allowed.
    pub const fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// Runs `search` on at most `work` units of this budget, and charges what it used.
    pub fn portion<T>(&mut self, work: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut portion = Self::new(work.min(self.left()));
        let result = search(&mut portion);
        self.spent = self.spent.saturating_add(portion.spent);
        result
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_WORK)
    }
}

/// A search used up its [`Budget`] before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search used up its budget")]
pub struct GaveUp;

/// How a search for a win ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome<T> {
    /// There is a win, and this is what the search found.
    Solved(T),
    /// There is proven to be none.
    Unsolvable,
    /// The budget ran out first.
    GaveUp,
}

impl<T> Outcome<T> {
    /// What was found, if anything.
    pub fn solved(self) -> Option<T> {
        self.settled().ok().flatten()
    }

    /// The same answer in a form for `?`: `None` is proven unsolvable.
    pub fn settled(self) -> Result<Option<T>, GaveUp> {
        match self {
            Self::Solved(found) => Ok(Some(found)),
            Self::Unsolvable => Ok(None),
            Self::GaveUp => Err(GaveUp),
        }
    }

    /// Changes what was found.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        self.settled().map(|found| found.map(change)).into()
    }
}

impl<T> From<Result<Option<T>, GaveUp>> for Outcome<T> {
    fn from(result: Result<Option<T>, GaveUp>) -> Self {
        match result {
            Ok(Some(found)) => Self::Solved(found),
            Ok(None) => Self::Unsolvable,
            Err(GaveUp) => Self::GaveUp,
        }
    }
}
