//! Files with random damage. None may panic, and what is still read is written back the same.

use blockade_gen::formats::{self, Format, Handiwork, Source, WriteOptions};
use blockade_gen::{Level, PackLevel, Random};

macro_rules! reported {
    ($($file:literal),*) => { [$(include_str!(concat!("../../data/reported/", $file))),*] };
}

const SAMPLES: [&str; 11] = reported!(
    "files/grid-x.txt",
    "files/grid-k-top.txt",
    "files/x-red-wrong.txt",
    "files/numbered-a.txt",
    "files/cars.csv",
    "files/ice-grid-s-f.txt",
    "files/float-ice.json",
    "files/tiled/ice.tmj",
    "files/tiled/art.tmx",
    "files/tiled/resize-a-before.tmx",
    "edits/hand-edits.ron"
);
const ROUNDS: u64 = 3_000;
const NOISE: [&str; 24] = [
    "\n", " ", ",", ".", "#", "/", "0", "-1", "255", "K", "K\n", "XX", "x", "S", "<", "é", "\"",
    "'", "(", ")", "/*", "// x\n", "\r", "e9",
];

fn damaged(text: &str, random: &mut Random) -> String {
    let mut symbols: Vec<_> = text.chars().collect();
    for _ in 0..random.within(1..=4) {
        let at = random.below(symbols.len() + 1);
        let most = [0, 1, 1, 8, 40][random.below(5)];
        let end = symbols.len().min(at + random.below(most + 1));
        let noise = if random.chance(70) { NOISE[random.below(NOISE.len())] } else { "" };
        symbols.splice(at..end, noise.chars());
    }
    symbols.into_iter().collect()
}

#[test]
fn damaged_files_are_refused_or_read_and_written_back() {
    let ids = |levels: &[Level]| levels.iter().map(Level::id).collect::<Vec<_>>();
    let mut written = 0;
    for seed in 0..ROUNDS {
        let random = &mut Random::new(&["damage"], &[seed]);
        let text = damaged(SAMPLES[seed as usize % SAMPLES.len()], random);
        Handiwork::default().add("old", Source::new(&text));
        let (Some(format), Ok(mut loaded)) = (Format::of(&text), formats::read(&text)) else {
            continue;
        };
        let mut options = WriteOptions::default();
        loaded
            .pack
            .levels
            .iter()
            .zip(&loaded.letters)
            .for_each(|it| options.keep_letters(it.0, it.1));
        for level in &mut loaded.pack.levels {
            (level.info_mut().id, level.info_mut().pinned) = (Some(level.id().to_string()), true);
        }
        let format = if loaded.letters.is_empty() { format } else { Format::Boards };
        if let Ok(again) = format.rewrite(&loaded.pack, &options, &[Source::new(&text)]) {
            assert_eq!(ids(&super::levels(&again)), ids(&loaded.pack.levels), "{text}\n{again}");
            written += 1;
        }
    }
    assert!(written > ROUNDS / 20, "{written}");
}
