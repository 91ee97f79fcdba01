/// Six rising amounts, at which a score reaches 0, 20, 40, 60, 80 and 100. Between them the score
/// follows the logarithm of the amount.
///
/// A family has one for its typical optima, and may have one for its simulated player's effort.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(pub [f64; 6]);

impl Scale {
    /// The typical optima of the sliding families, ice and traffic.
    pub const SLIDING_MOVES: Self = Self([1.0, 5.8, 11.7, 20.7, 33.7, 50.0]);

    /// The score of `amount`.
    pub fn score(&self, amount: f64) -> u8 {
        let band = self.0[1..5].iter().filter(|&&start| amount >= start).count();
        let (low, high) = (self.0[band], self.0[band + 1]);
        let within = libm::log(amount / low) / libm::log(high / low);
        (20.0 * (band as f64 + within)).clamp(0.0, 100.0) as u8
    }

    /// The amount at which the score reaches `score`.
    pub fn amount(&self, score: u32) -> f64 {
        let band = (score as usize / 20).min(4);
        let (low, high) = (self.0[band], self.0[band + 1]);
        low * libm::pow(high / low, f64::from(score) / 20.0 - band as f64)
    }
}
