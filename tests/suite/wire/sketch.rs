//! Levels drawn in text, for tests.

use blockade_gen::engine::grid::{Board, Cell, Dir};
use blockade_gen::engine::wire::{Draft, Inventory, Level, Part, Placement, Terminal};

/// Reads rows of cells: `.` floor, `#` wall, or a letter and one of `^>v<` for the way it faces.
/// `S` and `R` are sources and receivers; a signal and `/current` may follow. The fixed parts are
/// `s`traight, `c`urve, `t`ee, `d`iode, `n`ot, `a`nd and `o`r. `stock` has a letter for each part.
pub fn sketch(rows: &[&str], stock: &str) -> Level {
    let part = |letter| Part::ALL.into_iter().find(|it| it.name().starts_with(letter)).unwrap();
    let mut draft = Draft {
        board: Board::open(rows[0].split_whitespace().count(), rows.len()).unwrap(),
        sources: vec![],
        receivers: vec![],
        fixed: vec![],
        inventory: stock.chars().map(part).collect::<Inventory>(),
    };
    for (y, row) in rows.iter().enumerate() {
        for (x, word) in row.split_whitespace().enumerate() {
            let at = Cell::new(x as u8, y as u8);
            if word.len() == 1 {
                draft.board.set_wall(at, word == "#");
                continue;
            }
            let facing = Dir::ALL["^>v<".find(&word[1..2]).unwrap()];
            let (signal, current) = word[2..].split_once('/').unwrap_or((&word[2..], "1"));
            let signal = if signal.is_empty() { "1" } else { signal }.parse().unwrap();
            let terminal = Terminal { at, facing, current: current.parse().unwrap(), signal };
            match word.chars().next().unwrap() {
                'S' => draft.sources.push(terminal),
                'R' => draft.receivers.push(terminal),
                letter => draft.fixed.push(Placement::new(at, part(letter), facing)),
            }
        }
    }
    Level::new(draft).unwrap()
}
