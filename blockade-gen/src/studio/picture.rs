//! A picture of any draft, in the player's art, with what it takes to tell what is pointed at.

use serde::{Deserialize, Serialize};

use super::drafting::{Draft, refusal};
use crate::api::{Error, Move};
use crate::builtin::Level;
use crate::draw::ice::IceScene;
use crate::draw::ice::circuit_places::{self, PartPlace, WirePlace};
use crate::draw::svg::CELL;
use crate::draw::traffic::{TrafficScene, route_svg};
use crate::draw::wire::WireScene;
use crate::draw::{Figure, Scene};

/// Moves to show on a draft.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Show {
    /// They are drawn as numbered paths in ice and traffic, and as the laid circuit in wire.
    pub moves: Vec<Move>,
    /// Shows instead the position after this many of them.
    pub after: Option<usize>,
}

/// A draft in SVG. Its document needs the same style and shapes as the player's pictures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Picture {
    /// The `<svg>` of the board.
    pub board: String,
    /// The top left corner of the first cell, in its `viewBox`.
    pub origin: (i32, i32),
    /// The side of a cell.
    pub cell: i32,
    /// The board's width in cells.
    pub columns: u8,
    /// Its height.
    pub rows: u8,
    /// The `<svg>` of an ice circuit or a wire level's stock, unless that is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub panel: Option<String>,
    /// Where each part of an ice circuit is, in the panel's `viewBox`.
    pub parts: Vec<PartPlace>,
    /// The same for each of its wires.
    pub wires: Vec<WirePlace>,
}

impl Draft {
    /// Its picture, whether it is valid or not. It fails if a move to show cannot be played.
    pub fn picture(&self, show: &Show) -> Result<Picture, Error> {
        let level = self.unfinished()?;
        let (board, panel) = figures(&level, show)?;
        let (parts, wires) = match &level {
            Level::Ice(entry) => circuit_places::of(&entry.puzzle),
            _ => Default::default(),
        };
        let (columns, rows) = (self.board().width(), self.board().height());
        let margin = (board.width - i32::from(columns) * CELL) / 2;
        let (board, panel) = (board.to_string(), panel.map(|it| it.to_string()));
        Ok(Picture {
            board,
            origin: (margin, margin),
            cell: CELL,
            columns,
            rows,
            panel,
            parts,
            wires,
        })
    }
}

fn figures(level: &Level, show: &Show) -> Result<(Figure, Option<Figure>), Error> {
    let moves = &show.moves[..show.after.unwrap_or(usize::MAX).min(show.moves.len())];
    let (mut scene, mut trails, mut slides) = (Scene::from(level), Vec::new(), Vec::new());
    for (number, &step) in (1..).zip(moves) {
        let illegal =
            |why: &dyn ToString| refusal(format_args!("move {number}: {}", why.to_string()));
        scene = match (&scene, step) {
            (Scene::Ice(scene), Move::Ice(step)) => {
                let after = scene.after(step).map_err(|why| illegal(&why))?;
                trails.extend(after.motion.clone());
                Scene::Ice(after)
            }
            (Scene::Traffic(scene), Move::Traffic(step)) => {
                slides.push(step);
                Scene::Traffic(scene.after(step).map_err(|why| illegal(&why))?)
            }
            (Scene::Wire(scene), Move::Place(step)) => {
                Scene::Wire(WireScene::after(scene, step).map_err(|why| illegal(&why))?)
            }
            _ => return Err(illegal(&"it is no move of this family")),
        };
    }
    match level {
        _ if show.after.is_some() || moves.is_empty() => {}
        Level::Ice(entry) => {
            let mut route = IceScene::new(&entry.puzzle);
            route.trails = trails;
            scene = Scene::Ice(route);
        }
        Level::Traffic(entry) => {
            return Ok((route_svg::board(&TrafficScene::new(&entry.puzzle), &slides), None));
        }
        // The stock stays as it was drawn, rather than as the solution leaves it.
        Level::Wire(_) => return Ok((scene.board(), Scene::from(level).panel())),
    }
    Ok((scene.board(), scene.panel()))
}
