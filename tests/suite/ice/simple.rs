//! The ice rules and tightness, written out as plainly as possible over JSON.
//!
//! It shares no code with the engine, so that it can check the engine and the generator.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::{Value, json};

type Cell = (i64, i64);

#[derive(Clone)]
struct Block {
    at: Cell,
    kind: String,
    color: Value,
    /// Whether its piece is.
    passive: bool,
}

#[derive(Clone)]
struct Wire {
    from: usize,
    to: usize,
    second_input: bool,
    late: bool,
}

/// A level, perhaps knocked out. Parts may have kinds that no level has, such as `held`.
#[derive(Clone)]
pub struct Game {
    tiles: HashMap<Cell, char>,
    open_edges: bool,
    /// Each fence twice, as the two cells that it parts, in either order.
    fences: HashSet<(Cell, Cell)>,
    portals: Vec<[Cell; 2]>,
    gems: Vec<Cell>,
    paint: bool,
    pieces: Vec<Vec<Block>>,
    frozen: Option<usize>,
    plates: Vec<Value>,
    parts: Vec<Value>,
    wires: Vec<Wire>,
    may_pass: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    /// How far each piece is from where it began.
    shifts: Vec<Cell>,
    on: Vec<bool>,
    inputs: Vec<[bool; 2]>,
    counts: Vec<i64>,
    gems: BTreeSet<Cell>,
    broken: BTreeSet<Cell>,
    passed: bool,
}

const WAYS: [(&str, char, Cell); 4] =
    [("up", '^', (0, -1)), ("right", '>', (1, 0)), ("down", 'v', (0, 1)), ("left", '<', (-1, 0))];

fn pair(value: &Value) -> Cell {
    (value[0].as_i64().unwrap(), value[1].as_i64().unwrap())
}

fn cell(value: &Value) -> Cell {
    pair(&value["at"])
}

fn plus(a: Cell, b: Cell) -> Cell {
    (a.0 + b.0, a.1 + b.1)
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

impl Game {
    pub fn new(puzzle: &impl serde::Serialize) -> Self {
        let puzzle = serde_json::to_value(puzzle).unwrap();
        let parts = list(&puzzle["circuit"]["parts"]);
        let index = |id: &Value| parts.iter().position(|part| part["id"] == *id).unwrap();
        let wire = |wire: &Value| Wire {
            from: index(&wire["from"]),
            to: index(&wire["to"]),
            second_input: wire["port"] == "b" || wire["port"] == "r",
            late: false,
        };
        let block = |block: &Value, passive| Block {
            at: cell(block),
            kind: block["kind"].as_str().unwrap().into(),
            color: block["color"].clone(),
            passive,
        };
        let piece = |piece: &Value| {
            list(&piece["blocks"]).iter().map(|it| block(it, piece["passive"] == true)).collect()
        };
        let mut tiles = HashMap::new();
        for (y, row) in (0..).zip(list(&puzzle["board"])) {
            tiles.extend((0..).zip(row.as_str().unwrap().chars()).map(|(x, it)| ((x, y), it)));
        }
        let fence = |fence: &Value| {
            let behind = plus(cell(fence), WAYS.iter().find(|it| fence["side"] == it.0).unwrap().2);
            [(cell(fence), behind), (behind, cell(fence))]
        };
        let game = Self {
            tiles,
            open_edges: puzzle["open_edges"] == true,
            fences: list(&puzzle["fences"]).iter().flat_map(fence).collect(),
            portals: list(&puzzle["portals"])
                .iter()
                .map(|it| [pair(&it[0]), pair(&it[1])])
                .collect(),
            gems: list(&puzzle["gems"]).iter().map(pair).collect(),
            paint: puzzle["paint"] == true,
            pieces: list(&puzzle["pieces"]).iter().map(piece).collect(),
            frozen: None,
            plates: list(&puzzle["plates"]),
            wires: list(&puzzle["circuit"]["wires"]).iter().map(wire).collect(),
            parts,
            may_pass: false,
        };
        game.rewired().expect("no loop of gates")
    }

    fn kind(&self, part: usize) -> &str {
        self.parts[part]["kind"].as_str().unwrap()
    }

    fn is_memory(&self, part: usize) -> bool {
        ["flip_flop", "latch", "countdown"].contains(&self.kind(part))
    }

    fn leads(&self, from: usize, to: usize, over_late: bool) -> bool {
        let mut reached = BTreeSet::from([from]);
        for _ in &self.parts {
            let usable = self
                .wires
                .iter()
                .filter(|it| (over_late || !it.late) && reached.contains(&it.from));
            reached.extend(usable.map(|wire| wire.to).collect::<Vec<_>>());
        }
        reached.contains(&to)
    }

    /// Marks the late wires, unless there is a loop with no memory in it.
    fn rewired(mut self) -> Option<Self> {
        for index in 0..self.wires.len() {
            let Wire { from, to, .. } = self.wires[index];
            self.wires[index].late = self.is_memory(to) && self.leads(to, from, true);
        }
        let looped = self.wires.iter().any(|it| !it.late && self.leads(it.to, it.from, false));
        (!looped).then_some(self)
    }

    fn blocks<'a>(&'a self, shifts: &'a [Cell]) -> impl Iterator<Item = (usize, Cell, &'a Block)> {
        self.pieces.iter().zip(shifts).enumerate().flat_map(|(piece, (blocks, shift))| {
            blocks
                .iter()
                .map(move |block| (piece, (block.at.0 + shift.0, block.at.1 + shift.1), block))
        })
    }

    fn powers(&self, shifts: &[Cell], sensor: &Value) -> bool {
        let (place, color) = (cell(sensor), &sensor["color"]);
        self.blocks(shifts).any(|(_, at, block)| {
            at == place
                && (block.kind == "wildcard"
                    || block.kind == "standard" && (color.is_null() || *color == block.color))
        })
    }

    /// The position after a tick, or with no `before`, the start.
    fn tick(&self, shifts: Vec<Cell>, before: Option<&Position>) -> Position {
        let count = self.parts.len();
        let (on, inputs, counts) = (vec![false; count], vec![[false; 2]; count], vec![0; count]);
        let (gems, broken, passed) =
            before.map(|it| (it.gems.clone(), it.broken.clone(), it.passed)).unwrap_or_default();
        let mut now = Position { shifts, on, inputs, counts, gems, broken, passed };
        // Each round settles at least one more part, so the circuit needs no order.
        loop {
            let last_round = now.clone();
            for part in 0..count {
                now.inputs[part] = [false, true].map(|second| {
                    let mut wires =
                        self.wires.iter().filter(|it| it.to == part && it.second_input == second);
                    wires.any(|wire| before.filter(|_| wire.late).unwrap_or(&now).on[wire.from])
                });
                (now.on[part], now.counts[part]) = self.output(part, &now, before);
            }
            if now == last_round {
                return now;
            }
        }
    }

    fn output(&self, part: usize, now: &Position, before: Option<&Position>) -> (bool, i64) {
        let (data, [a, b]) = (&self.parts[part], now.inputs[part]);
        let number = |field: &str| data[field].as_i64().unwrap();
        let period = |on| number(if on { "on" } else { "off" });
        let powered = data["powered"] == true;
        let signal = |input: usize| {
            now.inputs[part][input] && before.is_some_and(|it| !it.inputs[part][input])
        };
        let (was, count) = before.map_or((powered, 0), |it| (it.on[part], it.counts[part]));
        match self.kind(part) {
            "held" => (data["value"] == true, 0),
            "switch" => (self.powers(&now.shifts, data), 0),
            "not" => (!a, 0),
            "and" => (a && b, 0),
            "or" => (a || b, 0),
            "xor" => (a != b, 0),
            "door" | "victory" | "wire" => (a, 0),
            "flip_flop" => (was != signal(0), 0),
            "flip_once" => (if signal(0) { !powered } else { was }, 0),
            "latch" => (!signal(1) && (was || signal(0)), 0),
            "endless" => (was || signal(0), 0),
            "countdown" if signal(0) => (true, number("moves")),
            "countdown" => (count > 1, (count - 1).max(0)),
            "oscillator" if before.is_none() => (powered, period(powered)),
            "oscillator" if count == 1 => (!was, period(!was)),
            "oscillator" => (was, count - 1),
            other => panic!("unknown part {other}"),
        }
    }

    fn slide(&self, from: &Position, piece: usize, mut way: Cell) -> Option<Position> {
        let stood_on = |door| self.blocks(&from.shifts).any(|(_, at, _)| at == door);
        let doors = (0..self.parts.len())
            .filter(|&part| self.parts[part].get("door").is_some() || self.kind(part) == "door");
        let shut: Vec<_> = doors
            .filter(|&it| !from.on[it])
            .map(|it| cell(&self.parts[it]))
            .filter(|&it| !stood_on(it))
            .collect();
        let tile = |at: Cell| match self.tiles.get(&at) {
            _ if from.broken.contains(&at) => 'o',
            Some(&tile) => tile,
            None if self.open_edges => 'o',
            None => '#',
        };
        let is_light = |piece: usize| {
            self.frozen != Some(piece)
                && self.pieces[piece].iter().all(|it| it.kind == "lightweight")
        };

        let cells = |shifts: &[Cell], pieces: &[usize]| -> Vec<Cell> {
            self.blocks(shifts).filter(|it| pieces.contains(&it.0)).map(|it| it.1).collect()
        };
        let holder = |shifts: &[Cell], at| self.blocks(shifts).find(|it| it.1 == at).map(|it| it.0);

        let (mut shifts, mut gems) = (from.shifts.clone(), from.gems.clone());
        let (mut visited, mut passed, mut steps) = (Vec::new(), HashSet::new(), 0);
        'sliding: loop {
            let (mut group, mut checked) = (vec![piece], 0);
            while let Some(&member) = group.get(checked) {
                checked += 1;
                let own = cells(&shifts, &[member]);
                for &at in &own {
                    let ahead = plus(at, way);
                    let parted = |&other: &Cell| self.fences.contains(&(ahead, plus(other, way)));
                    if self.fences.contains(&(at, ahead)) || own.iter().any(parted) {
                        break 'sliding;
                    }
                    match holder(&shifts, ahead).filter(|other| !group.contains(other)) {
                        Some(other) if is_light(other) => group.push(other),
                        None if tile(ahead) != '#' && !shut.contains(&ahead) => {}
                        _ => break 'sliding,
                    }
                }
            }
            visited.extend(cells(&shifts, &group));
            group.iter().for_each(|&member| shifts[member] = plus(shifts[member], way));
            steps += 1;
            let now = cells(&shifts, &group);
            if now.iter().any(|&at| tile(at) == 'o') {
                return None;
            }
            self.take_gems(&shifts, &mut gems);
            if now.iter().any(|&at| tile(at) == ':') {
                break;
            }
            if let [at] = now[..] {
                way = WAYS.iter().find(|it| it.1 == tile(at)).map_or(way, |it| it.2);
                let mut ends = self.portals.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
                if let Some((_, end)) =
                    ends.find(|it| it.0 == at && holder(&shifts, it.1).is_none())
                {
                    shifts[piece] = plus(shifts[piece], (end.0 - at.0, end.1 - at.1));
                    self.take_gems(&shifts, &mut gems);
                }
                if !passed.insert((shifts[piece], way)) {
                    return None;
                }
            }
        }
        visited.retain(|&at| tile(at) == 'x' && holder(&shifts, at).is_none());
        let broken = from.broken.iter().copied().chain(visited).collect();
        (steps > 0).then(|| Position { gems, broken, ..self.tick(shifts, Some(from)) })
    }

    fn take_gems(&self, shifts: &[Cell], gems: &mut BTreeSet<Cell>) {
        for (_, at, block) in self.blocks(shifts) {
            if block.kind == "standard" || block.kind == "wildcard" {
                gems.remove(&at);
            }
        }
    }

    fn successors(&self, from: &Position) -> Vec<Position> {
        let pieces = (0..self.pieces.len())
            .filter(|&piece| self.frozen != Some(piece) && !self.pieces[piece][0].passive);
        let moves = pieces.flat_map(|piece| WAYS.map(|way| (piece, way.2)));
        let pass = self
            .may_pass
            .then(|| Position { passed: true, ..self.tick(from.shifts.clone(), Some(from)) });
        moves.filter_map(|(piece, dir)| self.slide(from, piece, dir)).chain(pass).collect()
    }

    fn is_won(&self, position: &Position) -> bool {
        position.gems.is_empty()
            && self.plates.iter().all(|plate| self.powers(&position.shifts, plate))
            && (0..self.parts.len()).all(|part| self.kind(part) != "victory" || position.on[part])
    }

    fn start(&self) -> Position {
        let mut start = self.tick(vec![(0, 0); self.pieces.len()], None);
        let painted =
            self.tiles.iter().filter(|(_, tile)| self.paint && !['#', 'o'].contains(tile));
        start.gems = painted.map(|it| it.0).chain(&self.gems).copied().collect();
        self.take_gems(&start.shifts, &mut start.gems);
        start
    }

    /// The optimum, if it is at most `limit`. Where the player may pass, a win must use a pass.
    pub fn optimum(&self, limit: u32) -> Option<u32> {
        let (mut layer, mut seen) = (vec![self.start()], HashSet::new());
        for moves in 0..=limit {
            if layer.iter().any(|it| self.is_won(it) && it.passed == self.may_pass) {
                return Some(moves);
            }
            let open = layer.iter().filter(|it| moves < limit && !self.is_won(it));
            layer = open
                .flat_map(|it| self.successors(it))
                .filter(|it| seen.insert(it.clone()))
                .collect();
            if layer.is_empty() {
                break;
            }
        }
        None
    }

    pub fn has_dead_end(&self) -> bool {
        let mut parents = HashMap::from([(self.start(), Vec::new())]);
        let (mut open, mut winners) = (vec![self.start()], Vec::new());
        while let Some(position) = open.pop() {
            if self.is_won(&position) {
                winners.push(position);
                continue;
            }
            for next in self.successors(&position) {
                if !parents.contains_key(&next) {
                    open.push(next.clone());
                }
                parents.entry(next).or_default().push(position.clone());
            }
        }
        while let Some(position) = winners.pop() {
            winners.extend(parents.remove(&position).unwrap_or_default());
        }
        !parents.is_empty()
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut game = self.clone();
        change(&mut game);
        game
    }

    fn piece_knock_outs(&self, index: usize) -> Vec<Self> {
        let blocks = &self.pieces[index];
        let mut games = vec![self.changed(|game| drop(game.pieces.remove(index)))];
        if blocks.len() > 1 {
            games.push(
                games[0]
                    .changed(|game| game.pieces.extend(blocks.iter().map(|it| vec![it.clone()]))),
            );
            games.push(self.changed(|game| game.frozen = Some(index)));
        }
        if blocks.iter().all(|it| it.kind == "lightweight")
            || blocks.iter().any(|it| it.kind == "wildcard")
        {
            games.push(self.changed(|game| {
                game.pieces[index]
                    .iter_mut()
                    .filter(|it| it.kind != "standard")
                    .for_each(|it| it.kind = "hollow".into());
            }));
        }
        games
    }

    fn part_knock_outs(&self, part: usize) -> Vec<Self> {
        let as_kind = |kind: &str| self.changed(|game| game.parts[part]["kind"] = json!(kind));
        let held = |value: bool| {
            as_kind("held").changed(|game| {
                game.parts[part]["value"] = json!(value);
                if self.kind(part) == "door" {
                    game.parts[part]["door"] = json!(true);
                }
            })
        };
        let mut games = match self.kind(part) {
            "victory" => return Vec::new(),
            "xor" => vec![as_kind("or")],
            "flip_flop" => vec![as_kind("flip_once")],
            "countdown" => vec![as_kind("endless")],
            _ => Vec::new(),
        };
        if self.is_memory(part) {
            let plain = as_kind("wire")
                .changed(|game| game.wires.retain(|it| it.to != part || !it.second_input));
            games.extend(plain.rewired());
        }
        games.extend([held(true), held(false)]);
        games
    }

    /// The tile at `at`, where an exit is `E`.
    fn tile_or_exit(&self, at: Cell) -> Option<char> {
        let has_plate = self.plates.iter().any(|plate| cell(plate) == at);
        self.tiles.get(&at).map(|&tile| if tile == ':' && has_plate { 'E' } else { tile })
    }

    fn terrain_knock_outs(&self) -> Vec<Self> {
        let mut patches = BTreeSet::new();
        for &first in self.tiles.keys() {
            let (tile, mut patch, mut size) =
                (self.tile_or_exit(first), BTreeSet::from([first]), 0);
            while matches!(tile, Some(':' | 'o' | 'x')) && size < patch.len() {
                size = patch.len();
                let around: Vec<_> =
                    patch.iter().flat_map(|&at| WAYS.map(|it| plus(at, it.2))).collect();
                patch.extend(around.into_iter().filter(|&at| self.tile_or_exit(at) == tile));
            }
            if !matches!(tile, Some('.' | '#' | 'E')) {
                patches.insert(patch);
            }
        }
        let iced = |patch: BTreeSet<_>| {
            self.changed(|game| game.tiles.extend(patch.into_iter().map(|at| (at, '.'))))
        };
        let portals = (0..self.portals.len()).map(|n| self.changed(|it| _ = it.portals.remove(n)));
        let gems = (0..self.gems.len()).map(|n| self.changed(|it| _ = it.gems.remove(n)));
        patches.into_iter().map(iced).chain(portals).chain(gems).collect()
    }

    fn colors(&self) -> BTreeSet<&str> {
        let blocks = self.pieces.iter().flatten().map(|block| &block.color);
        let sensors = self.plates.iter().chain(&self.parts).map(|sensor| &sensor["color"]);
        blocks.chain(sensors).filter_map(Value::as_str).collect()
    }

    pub fn is_tight(&self, optimum: u32) -> bool {
        let mut games: Vec<_> =
            (0..self.pieces.len()).flat_map(|it| self.piece_knock_outs(it)).collect();
        games.extend((0..self.parts.len()).flat_map(|part| self.part_knock_outs(part)));
        games.extend(self.terrain_knock_outs());
        if self.colors().len() > 1 {
            games.push(self.changed(|game| {
                game.plates
                    .iter_mut()
                    .chain(&mut game.parts)
                    .for_each(|it| it["color"] = Value::Null);
            }));
        }
        let oscillates = (0..self.parts.len()).any(|part| self.kind(part) == "oscillator");
        optimum > 0
            && games.iter().all(|game| game.optimum(optimum) != Some(optimum))
            && !(oscillates && self.changed(|game| game.may_pass = true).optimum(optimum).is_some())
    }

    /// The names of the level's mechanics.
    pub fn mechanics(&self) -> BTreeSet<String> {
        let blocks = self.pieces.iter().flatten();
        let blocks = blocks.map(|block| if block.passive { "box" } else { block.kind.as_str() });
        let has = |tiles: &str| {
            self.tiles.keys().any(|&at| tiles.contains(self.tile_or_exit(at).unwrap()))
        };
        let parts = (0..self.parts.len()).map(|part| self.kind(part));
        let mut sensors =
            self.plates.iter().chain(self.parts.iter().filter(|it| it["kind"] == "switch"));
        let inputs: BTreeSet<_> =
            self.wires.iter().map(|wire| (wire.to, wire.second_input)).collect();
        let others = [
            ("colors", self.colors().len() > 1),
            ("cluster", self.pieces.iter().any(|blocks| blocks.len() > 1)),
            ("wildcard-plate", sensors.any(|sensor| sensor["color"].is_null())),
            ("or", inputs.len() < self.wires.len()),
            ("feedback", self.wires.iter().any(|wire| wire.late)),
            ("exit", has("E")),
            ("rough", has(":")),
            ("pit", has("o")),
            ("cracked", has("x")),
            ("arrow", has("^>v<")),
            ("open-edges", self.open_edges),
            ("portal", !self.portals.is_empty()),
            ("fence", !self.fences.is_empty()),
            ("gem", !self.gems.is_empty()),
            ("paint", self.paint),
        ];
        let names = blocks.chain(parts).chain(others.into_iter().filter(|it| it.1).map(|it| it.0));
        names
            .filter(|name| !["standard", "switch"].contains(name))
            .map(|name| name.replace('_', "-"))
            .collect()
    }

    /// Asserts every guarantee of a generated level.
    pub fn assert_guarantees(&self, optimum: u32, dead_ends_allowed: bool) {
        assert_eq!(self.optimum(optimum), Some(optimum), "wrong optimum");
        assert!(self.is_tight(optimum), "not tight");
        assert!(dead_ends_allowed || !self.has_dead_end(), "has a dead end");
        assert!(
            !self.plates.iter().any(|it| self.powers(&self.start().shifts, it)),
            "a plate starts powered"
        );
        for wire in 0..self.wires.len() {
            let cut = self.changed(|game| _ = game.wires.remove(wire)).rewired();
            assert_ne!(
                cut.and_then(|game| game.optimum(optimum)),
                Some(optimum),
                "wire {wire} is idle"
            );
        }
    }
}
