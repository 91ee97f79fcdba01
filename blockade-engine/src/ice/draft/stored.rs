//! A draft as files hold it, with the tiles in the board's rows.

use serde::{Deserialize, Serialize};

use super::{Draft, Plate};
use crate::grid::{BoardError, Cell};
use crate::ice::circuit::Circuit;
use crate::ice::piece::Piece;
use crate::ice::terrain::Fence;

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "Draft", deny_unknown_fields)]
pub(super) struct StoredDraft {
    /// Rows of `.` ice, `#` wall, `:` rough floor, `o` pit, `x` cracked floor and arrows `^>v<`.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    board: StoredRows,
    /// What the player moves.
    pieces: Vec<Piece>,
    /// What must be powered to win, along with any victory blocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    plates: Vec<Plate>,
    /// Switches, doors and the logic between them.
    #[serde(default, skip_serializing_if = "Circuit::is_empty")]
    circuit: Circuit,
    /// Thin walls between cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fences: Vec<Fence>,
    /// Pairs of cells, each of which sends a lone block to the other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<[Cell; 2]>"))]
    portals: Vec<StoredPortals>,
    /// What must be collected in passing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gems: Vec<Cell>,
    /// Whether every floor cell holds a gem.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    paint: bool,
    /// Whether everything outside the board is pit, not wall.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    open_edges: bool,
}

/// A draft with nothing but its tiles. Reading them on their own lets an error point at the rows.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct StoredRows(Draft);

impl TryFrom<Vec<String>> for StoredRows {
    type Error = BoardError;

    fn try_from(rows: Vec<String>) -> Result<Self, BoardError> {
        Draft::from_rows(&rows).map(Self)
    }
}

impl From<StoredRows> for Vec<String> {
    fn from(rows: StoredRows) -> Self {
        rows.0.rows()
    }
}

/// A pair of portals. RON would take an array only in round brackets, and the rules use square ones.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<Cell>", into = "Vec<Cell>")]
struct StoredPortals([Cell; 2]);

impl TryFrom<Vec<Cell>> for StoredPortals {
    type Error = String;

    fn try_from(ends: Vec<Cell>) -> Result<Self, String> {
        let fault = |ends: Vec<_>| format!("portals come in pairs, but here are {}", ends.len());
        ends.try_into().map(Self).map_err(fault)
    }
}

impl From<StoredPortals> for Vec<Cell> {
    fn from(pair: StoredPortals) -> Self {
        pair.0.into()
    }
}

impl From<StoredDraft> for Draft {
    fn from(stored: StoredDraft) -> Self {
        let StoredDraft {
            board,
            pieces,
            plates,
            circuit,
            fences,
            portals,
            gems,
            paint,
            open_edges,
        } = stored;
        let StoredRows(Self { board, tiles, .. }) = board;
        let portals = portals.into_iter().map(|pair| pair.0).collect();
        Self { board, pieces, plates, circuit, fences, portals, gems, paint, open_edges, tiles }
    }
}

impl From<Draft> for StoredDraft {
    fn from(draft: Draft) -> Self {
        let Draft {
            board,
            pieces,
            plates,
            circuit,
            fences,
            portals,
            gems,
            paint,
            open_edges,
            tiles,
        } = draft;
        let board = StoredRows(Draft { tiles, ..Draft::new(board) });
        let portals = portals.into_iter().map(StoredPortals).collect();
        Self { board, pieces, plates, circuit, fences, portals, gems, paint, open_edges }
    }
}
