//! The options that say which levels are wanted, of `generate` and of `curate`.

use blockade_gen::engine::ice::Color;
use blockade_gen::{Curve, Difficulty, FamilyKind, Genre, Mechanics, Section, Shape, Size, Span};
use clap::Args;

#[derive(Args)]
#[command(next_help_heading = "Target")]
pub struct TargetArgs {
    /// ice, traffic or wire
    #[arg(long)]
    pub family: Option<FamilyKind>,
    /// Ice: the rules and look of a genre: cave, orbit, gems, paint, lockout, robots or blockade
    #[arg(long = "game", value_name = "NAME")]
    genre: Option<Genre>,
    /// How many levels
    #[arg(long, value_name = "N")]
    pub count: Option<u32>,
    /// A band (tutorial, easy, medium, hard, expert), bands (easy..hard) or scores (35..60)
    #[arg(long, value_name = "TARGET")]
    pub difficulty: Option<Difficulty>,
    /// The proven optimum: 12, 12..20 or 12..
    #[arg(long, value_name = "RANGE")]
    pub moves: Option<Span>,
    /// ramp rises across the target, waves rises with breathers, flat takes any [default: ramp]
    #[arg(long)]
    curve: Option<Curve>,
    /// Keep the best of this many good candidates for each level
    #[arg(long, value_name = "K")]
    effort: Option<u32>,
    /// The size of the board
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// How many pieces (ice) or cars (traffic)
    #[arg(long, value_name = "RANGE")]
    pieces: Option<Span>,
    /// Ice: how many plates
    #[arg(long, value_name = "RANGE")]
    plates: Option<Span>,
    /// Ice: how many circuit parts, switches and doors included
    #[arg(long, value_name = "RANGE")]
    parts: Option<Span>,
    /// Ice: outlines, of room, rounded, diamond, pillars, rooms, track, emblem and irregular
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    shape: Vec<Shape>,
    /// Mechanics that every level has; none for the plain game
    #[arg(long, value_name = "LIST")]
    with: Vec<Mechanics>,
    #[command(flatten)]
    game: GameArgs,
    /// Traffic: the lengths that cars may have
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    car_lengths: Vec<u8>,
}

// A doc comment here would become the description of each command that has these.
#[derive(Args)]
pub struct GameArgs {
    /// The mechanics that your game implements: levels use no others
    #[arg(long, value_name = "LIST")]
    only: Vec<Mechanics>,
    /// Ice: the colours that may appear
    #[arg(long, value_name = "LIST", value_delimiter = ',', alias = "colours")]
    pub colors: Vec<Color>,
}

impl GameArgs {
    pub fn only(&self) -> Option<Mechanics> {
        union(&self.only)
    }
}

impl TargetArgs {
    /// `section` with each option that was given in place of its own.
    pub fn applied_to(&self, section: Section) -> Section {
        Section {
            family: self.family.unwrap_or(section.family),
            game: self.genre.or(section.game),
            count: self.count.unwrap_or(section.count),
            difficulty: self.difficulty.or(section.difficulty),
            moves: self.moves.or(section.moves),
            curve: self.curve.unwrap_or(section.curve),
            effort: self.effort.unwrap_or(section.effort),
            size: self.size.or(section.size),
            pieces: self.pieces.or(section.pieces),
            plates: self.plates.or(section.plates),
            parts: self.parts.or(section.parts),
            shape: given_or(&self.shape, section.shape),
            with: union(&self.with).or(section.with),
            only: self.game.only().or(section.only),
            colors: given_or(&self.game.colors, section.colors),
            car_lengths: given_or(&self.car_lengths, section.car_lengths),
            ..section
        }
    }
}

fn union(lists: &[Mechanics]) -> Option<Mechanics> {
    lists.iter().copied().reduce(|all, more| all | more)
}

fn given_or<T: Clone>(given: &[T], other: Vec<T>) -> Vec<T> {
    if given.is_empty() { other } else { given.to_vec() }
}

/// The names that `--with` and `--only` take.
pub const MECHANICS_HELP: &str = "\
Mechanics:
  ice      colors, wildcard, hollow, lightweight, cluster, wildcard-plate, door, victory, not, and,
           or, xor, flip-flop, latch, countdown, oscillator, feedback
           and only on request: exit, rough, pit, open-edges, gem, paint, arrow, portal, cracked,
           fence, box
  traffic  walls
  wire     tee, diode, not, and, or, currents, fixed";
