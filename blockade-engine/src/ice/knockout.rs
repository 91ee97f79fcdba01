//! Tightness: the changes that must each alter a level's optimum.

use std::collections::BTreeSet;

use super::circuit::{Behavior, PartKind, Program};
use super::draft::Draft;
use super::key::Key;
use super::level::Level;
use super::piece::{BlockKind, Piece};
use super::space::{AnySpace, Space, with_space};
use super::terrain::Tile;
use crate::grid::Cell;
use crate::search::{Budget, GaveUp, Puzzle, solve_from};

/// One way of taking something out of a level. Numbers index its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KnockOut {
    /// A piece is removed.
    Remove(usize),
    /// A cluster is split into single blocks.
    Split(usize),
    /// A cluster cannot move, though it still powers what it stands on.
    Freeze(usize),
    /// A piece's lightweight and wildcard blocks are hollow.
    Hollow(usize),
    /// Every plate and switch is a wildcard.
    AnyColor,
    /// A door's power or a part's output is held on or off.
    Hold(usize, bool),
    /// An XOR is an OR.
    AsOr(usize),
    /// A flip-flop, latch or countdown is a plain wire.
    AsWire(usize),
    /// A flip-flop flips only once.
    FlipOnce(usize),
    /// A countdown never runs out.
    Endless(usize),
    /// The player may pass, and wins no later by doing so.
    Pass,
    /// An arrow, or the whole patch of rough floor, pit or cracked floor at this cell, is plain ice.
    MakeIce(Cell),
    /// A pair of portals is removed.
    RemovePortals(usize),
    /// A listed gem is removed.
    RemoveGem(usize),
    /// A wire is removed. Tightness does not ask for this or the next three, but the generator does.
    Cut(usize),
    /// A fence is removed.
    RemoveFence(usize),
    /// Every exit is a plate on plain ice.
    PlainPlates,
    /// Everything outside the board is wall.
    CloseEdges,
}

impl KnockOut {
    /// Whether it changes the circuit, rather than the pieces or the player's moves.
    pub const fn changes_circuit(self) -> bool {
        use KnockOut::{AsOr, AsWire, Cut, Endless, FlipOnce, Hold};
        matches!(self, Hold(..) | AsOr(_) | AsWire(_) | FlipOnce(_) | Endless(_) | Cut(_))
    }
}

impl Level {
    /// The knock-outs that tightness asks for.
    pub fn knock_outs(&self) -> Vec<KnockOut> {
        let mut all = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            all.push(KnockOut::Remove(index));
            if piece.is_cluster() {
                all.extend([KnockOut::Freeze(index), KnockOut::Split(index)]);
            }
            if piece.is_light() || piece.blocks.iter().any(|it| it.kind == BlockKind::Wildcard) {
                all.push(KnockOut::Hollow(index));
            }
        }
        if self.colors().nth(1).is_some() {
            all.push(KnockOut::AnyColor);
        }
        for (index, part) in self.circuit.parts.iter().enumerate() {
            if part.kind != PartKind::Victory {
                all.extend([KnockOut::Hold(index, false), KnockOut::Hold(index, true)]);
            }
            match part.kind {
                PartKind::Xor => all.push(KnockOut::AsOr(index)),
                PartKind::FlipFlop { .. } => all.push(KnockOut::FlipOnce(index)),
                PartKind::Countdown { .. } => all.push(KnockOut::Endless(index)),
                PartKind::Oscillator { .. } if !all.contains(&KnockOut::Pass) => {
                    all.push(KnockOut::Pass);
                }
                _ => {}
            }
            if part.kind.is_memory() {
                all.push(KnockOut::AsWire(index));
            }
        }
        let mut covered = BTreeSet::new();
        for (at, _) in self.terrain() {
            if !covered.contains(&at) && !self.is_exit(at) {
                covered.extend(self.patch(at));
                all.push(KnockOut::MakeIce(at));
            }
        }
        all.extend((0..self.portals.len()).map(KnockOut::RemovePortals));
        all.extend((0..self.gems.len()).map(KnockOut::RemoveGem));
        all
    }

    /// The cells that are knocked out with `first`: all of its tile that are joined to it edge to
    /// edge. An arrow goes alone, and an exit belongs to no patch.
    fn patch(&self, first: Cell) -> BTreeSet<Cell> {
        let tile = self.tile(first);
        let (mut patch, mut open) = (BTreeSet::new(), vec![first]);
        while let Some(at) = open.pop() {
            let belongs = self.board.contains(at) && self.tile(at) == tile && !self.is_exit(at);
            if belongs && patch.insert(at) && !matches!(tile, Tile::Arrow(_)) {
                open.extend(at.neighbors());
            }
        }
        patch
    }

    /// Whether `knock_out` leaves the optimum at `optimum`, which makes the level not tight.
    /// One that does not apply to this level, or that would leave a loop of gates, is not idle.
    pub fn is_idle(
        &self,
        knock_out: KnockOut,
        optimum: u32,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let Some(space) = self.knocked_out(knock_out)? else { return Ok(false) };
        let shortest = with_space!(space, |space| match knock_out {
            KnockOut::Pass => shortest(&WithPasses(&space), optimum, budget),
            _ => shortest(&space, optimum, budget),
        })?;
        Ok(shortest.is_some_and(|moves| moves == optimum || knock_out == KnockOut::Pass))
    }

    /// The optimum, if it is at most `max_moves`. Not looking further can save most of a search.
    pub fn optimum_within(
        &self,
        max_moves: u32,
        budget: &mut Budget,
    ) -> Result<Option<u32>, GaveUp> {
        with_space!(self.space(), |space| shortest(&space, max_moves, budget))
    }

    fn knocked_out(&self, knock_out: KnockOut) -> Result<Option<AnySpace>, GaveUp> {
        let altered = self.draft_after(knock_out);
        let draft = altered.as_ref().unwrap_or(self);
        if draft.pieces.len() > AnySpace::most_pieces(&draft.board) {
            return Err(GaveUp);
        }
        Ok(self.program_after(knock_out).map(|program| AnySpace::new(draft, program)))
    }

    /// The draft after a knock-out that changes more than the circuit. It need not be valid.
    #[doc(hidden)]
    pub fn draft_after(&self, knock_out: KnockOut) -> Option<Draft> {
        let copy_if = |exists: bool| exists.then(|| Draft::clone(self));
        let with_piece = |piece| copy_if(piece < self.pieces.len());
        let make_hollow = |piece: &mut Piece, kinds: &[BlockKind]| {
            let blocks = piece.blocks.iter_mut().filter(|block| kinds.contains(&block.kind));
            blocks.for_each(|block| block.kind = BlockKind::Hollow);
        };
        let mut draft;
        match knock_out {
            KnockOut::Remove(piece) => {
                draft = with_piece(piece)?;
                draft.pieces.remove(piece);
            }
            KnockOut::Split(piece) => {
                draft = with_piece(piece)?;
                let Piece { blocks, passive } = draft.pieces.remove(piece);
                draft.pieces.extend(blocks.iter().map(|&it| Piece { blocks: vec![it], passive }));
            }
            // A box that is not light can be neither picked nor pushed.
            KnockOut::Freeze(piece) => {
                draft = with_piece(piece)?;
                draft.pieces[piece].passive = true;
                make_hollow(&mut draft.pieces[piece], &[BlockKind::Lightweight]);
            }
            KnockOut::Hollow(piece) => {
                draft = with_piece(piece)?;
                make_hollow(
                    &mut draft.pieces[piece],
                    &[BlockKind::Lightweight, BlockKind::Wildcard],
                );
            }
            KnockOut::AnyColor => {
                draft = Draft::clone(self);
                draft.sensor_colors_mut().for_each(|color| *color = None);
            }
            KnockOut::MakeIce(at) => {
                draft = Draft::clone(self);
                self.patch(at).into_iter().for_each(|at| draft.set_tile(at, Tile::Ice));
            }
            KnockOut::RemovePortals(pair) => {
                draft = copy_if(pair < self.portals.len())?;
                draft.portals.remove(pair);
            }
            KnockOut::RemoveGem(gem) => {
                draft = copy_if(gem < self.gems.len())?;
                draft.gems.remove(gem);
            }
            KnockOut::RemoveFence(fence) => {
                draft = copy_if(fence < self.fences.len())?;
                draft.fences.remove(fence);
            }
            KnockOut::PlainPlates => {
                draft = Draft::clone(self);
                let exits = self.plates.iter().filter(|plate| self.is_exit(plate.at));
                exits.for_each(|exit| draft.set_tile(exit.at, Tile::Ice));
            }
            KnockOut::CloseEdges => draft = Draft { open_edges: false, ..Draft::clone(self) },
            _ => return None,
        }
        Some(draft)
    }

    /// The circuit after a knock-out, unless that leaves a loop with no memory in it.
    #[doc(hidden)]
    pub fn program_after(&self, knock_out: KnockOut) -> Option<Program> {
        let program = self.program();
        match knock_out {
            KnockOut::Hold(part, on) => Some(program.with(part, Behavior::Held(on))),
            KnockOut::AsOr(part) => Some(program.with(part, Behavior::Part(PartKind::Or))),
            KnockOut::Endless(part) => Some(program.with(part, Behavior::Endless)),
            KnockOut::FlipOnce(part) => {
                let powered = self.circuit.parts.get(part)?.kind.starts_powered();
                Some(program.with(part, Behavior::FlipOnce { powered }))
            }
            // These two change the graph, and so which wires are late.
            KnockOut::AsWire(part) => {
                let mut behaviors = self.circuit.behaviors();
                *behaviors.get_mut(part)? = Behavior::PlainWire;
                let mut links = self.links().to_vec();
                links.retain(|link| link.to != part || link.input == 0);
                Program::compile(&behaviors, &links).ok()
            }
            KnockOut::Cut(wire) => {
                let mut links = self.links().to_vec();
                links.get(wire)?;
                links.remove(wire);
                Program::compile(&self.circuit.behaviors(), &links).ok()
            }
            _ => Some(program.clone()),
        }
    }

    /// An idle knock-out in words, such as "door `d` held open: still 6 moves".
    pub fn describe_idle(&self, knock_out: KnockOut, optimum: u32) -> String {
        let result = if knock_out == KnockOut::Pass { "no more than" } else { "still" };
        let moves = if optimum == 1 { "move" } else { "moves" };
        format!("{}: {result} {optimum} {moves}", self.describe(knock_out))
    }

    fn describe(&self, knock_out: KnockOut) -> String {
        let kind = |index: usize| self.circuit.parts.get(index).map(|part| part.kind);
        let part = |index: usize| self.circuit.parts.get(index).map(ToString::to_string);
        let part = |index| part(index).unwrap_or_else(|| format!("part {index}"));
        match knock_out {
            KnockOut::Remove(piece) => format!("piece {piece} removed"),
            KnockOut::Split(piece) => format!("cluster {piece} split into single blocks"),
            KnockOut::Freeze(piece) => format!("cluster {piece} made immovable"),
            KnockOut::Hollow(piece) => format!("piece {piece} made hollow"),
            KnockOut::AnyColor => "every plate and switch made a wildcard".into(),
            KnockOut::Hold(index, on) => {
                let is_door = matches!(kind(index), Some(PartKind::Door { .. }));
                let states = if is_door { ["shut", "open"] } else { ["off", "on"] };
                format!("{} held {}", part(index), states[usize::from(on)])
            }
            KnockOut::AsOr(index) => format!("{} replaced by an or", part(index)),
            KnockOut::AsWire(index) => format!("{} replaced by a plain wire", part(index)),
            KnockOut::FlipOnce(index) => format!("{} made to flip only once", part(index)),
            KnockOut::Endless(index) => format!("{} made never to run out", part(index)),
            KnockOut::Pass => "waiting a turn instead of moving".into(),
            KnockOut::MakeIce(at) => match self.tile(at) {
                tile @ Tile::Arrow(_) => format!("the {} at {at} made plain ice", tile.name()),
                tile => format!("the {} patch at {at} made plain ice", tile.name()),
            },
            KnockOut::RemovePortals(pair) => format!("portal pair {pair} removed"),
            KnockOut::RemoveGem(gem) => format!("gem {gem} removed"),
            KnockOut::RemoveFence(fence) => format!("fence {fence} removed"),
            KnockOut::PlainPlates => "every exit made a plain plate".into(),
            KnockOut::CloseEdges => "the open edges made wall".into(),
            KnockOut::Cut(wire) => format!("wire {wire} removed"),
        }
    }
}

/// The optimum, if it is at most `max_moves`.
fn shortest(
    puzzle: &impl Puzzle,
    max_moves: u32,
    budget: &mut Budget,
) -> Result<Option<u32>, GaveUp> {
    let found = solve_from(puzzle, puzzle.start(), max_moves, budget).settled()?;
    Ok(found.map(|moves| moves.len() as u32))
}

/// A level in which the player may also pass, and only a win after a pass counts.
struct WithPasses<'a, const WORDS: usize>(&'a Space<WORDS>);

impl<const WORDS: usize> Puzzle for WithPasses<'_, WORDS> {
    /// With whether the player has passed.
    type Position = (Key<WORDS>, bool);
    type Move = ();

    fn start(&self) -> Self::Position {
        (self.0.start(), false)
    }

    fn is_won(&self, (key, passed): &Self::Position) -> bool {
        *passed && self.0.is_won(key)
    }

    fn moves(&self, (key, passed): &Self::Position, mut visit: impl FnMut((), Self::Position)) {
        self.0.shared_slides(key, &mut |_, next| visit((), (next, *passed)));
        visit((), (self.0.after_pass(key), true));
    }

    fn lower_bound(&self, (key, _): &Self::Position) -> Option<u32> {
        self.0.lower_bound(key)
    }

    fn position_bytes(&self) -> usize {
        self.0.position_bytes() + 8
    }
}

#[cfg(test)]
mod tests {
    use crate::ice::testing::level;
    use crate::search::Budget;

    fn idle(rows: &[&str]) -> Vec<String> {
        let (level, budget) = (level(rows), &mut Budget::default());
        let optimum = level.solve(budget).solved().unwrap().len() as u32;
        let idle = level.knock_outs().into_iter();
        let idle = idle.filter(|&it| level.is_idle(it, optimum, budget).unwrap());
        idle.map(|it| level.describe_idle(it, optimum)).collect()
    }

    #[test]
    fn a_piece_is_idle_unless_it_changes_the_optimum() {
        assert_eq!(idle(&["R r H ."]), [""; 0]);
        assert_eq!(idle(&["R r # H"]), ["piece 1 removed: still 1 move"]);
    }

    #[test]
    fn terrain_is_knocked_out_a_patch_at_a_time() {
        assert_eq!(idle(&["R : : r: ."]), [""; 0]);
        let expected = [
            "the rough patch at [2, 0] made plain ice: still 1 move",
            "the pit patch at [3, 0] made plain ice: still 1 move",
            "gem 0 removed: still 1 move",
        ];
        assert_eq!(idle(&["R* r: : o o"]), expected);
    }

    #[test]
    fn a_light_piece_that_is_never_pushed_might_as_well_be_hollow() {
        assert_eq!(idle(&["R r L"]), ["piece 1 made hollow: still 1 move"]);
    }
}
