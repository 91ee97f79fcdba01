//! Random sequences of what a designer does, held to a simple model: nothing is lost, repeated or
//! brought back. `DESIGNER_ROUNDS` plays more of them: `40`, or `26..27` to play one again.

use std::collections::HashSet;

use blockade_gen::{Curve, Fingerprint, Info, Level, Pack, PackLevel, Random, Section};

use crate::shell::{QUICK, Shell, repository};

const STEPS: usize = 14;

/// Packs that version 0.1.0 wrote, with the numbers of the levels that a person has worked on.
const RELEASED: [(&str, &[usize]); 7] = [
    ("format-1/revised.ron", &[]),
    ("reported/edits/pin.ron", &[3]),
    ("reported/edits/pasted.json", &[1, 8]),
    ("reported/edits/hand-edits.ron", &[1, 2]),
    ("reported/edits/pin-then-grow-section.ron", &[6]),
    ("reported/edits/replace-then-grow-section.ron", &[]),
    ("format-1/pack.ron", &[15, 16, 17]),
];

struct Designer {
    shell: Shell,
    random: Random,
    /// Levels of another pack, to paste from.
    spares: Vec<Level>,
    /// The ids of the levels that the designer has worked on.
    mine: HashSet<Fingerprint>,
    /// The identities of those that were replaced.
    rejected: HashSet<Fingerprint>,
    /// Whether the recipe has been edited since the last `generate`: to ask for more, or for less.
    wants_more: bool,
    wants_less: bool,
    /// What was done, to show on a failure.
    log: Vec<String>,
}

/// What a person puts into a level.
fn handiwork(level: &Level) -> impl PartialEq + use<> {
    let Info { name, chapter, text, pinned, meta, rating, .. } = level.info().clone();
    (level.id(), name, chapter, text, pinned, meta, rating.and_then(|it| it.own_stars()))
}

impl Designer {
    fn pack(&self) -> Pack {
        self.shell.pack("pack.ron")
    }

    fn edit_a_level(&mut self, pack: &mut Pack) -> &'static str {
        let index = self.random.below(pack.levels.len());
        let level = &mut pack.levels[index];
        let info = level.info_mut();
        let (done, ()) = match self.random.below(7) {
            0 => ("rename", info.name = format!("Mine {}", self.log.len())),
            1 => ("write a text", info.text = "Mind the gap".into()),
            2 => ("set stars", info.rating.as_mut().unwrap().stars = Some([70, 90])),
            3 => ("add meta", info.meta = serde_json::from_str(r#"{"music": 3}"#).unwrap()),
            4 => ("move to a chapter", info.chapter = "Bonus".into()),
            5 => ("pin", info.pinned = true),
            _ => {
                let mut redrawn = self.spares.pop().unwrap();
                *redrawn.info_mut() = info.clone();
                ("redraw", *level = redrawn)
            }
        };
        self.mine.insert(level.id());
        done
    }

    fn edit(&mut self) {
        let mut pack = self.pack();
        let count = pack.levels.len();
        let [one, other] = [(); 2].map(|()| self.random.below(count));
        let sections = &mut pack.recipe.as_mut().unwrap().sections;
        let section = self.random.below(sections.len());
        let done = match self.random.below(10) {
            0 => {
                pack.levels.insert(one, self.spares.pop().unwrap());
                self.mine.insert(pack.levels[one].id());
                "paste"
            }
            1 => {
                pack.levels.swap(one, other);
                "reorder"
            }
            2 => {
                sections[section].count += self.random.within(1..=3);
                self.wants_more = true;
                "grow"
            }
            3 => {
                sections[section].count = self.random.within(1..=sections[section].count);
                self.wants_less = true;
                "shrink"
            }
            4 => {
                let (name, curve) = (format!("World {}", self.log.len()), Curve::ALL[one % 3]);
                let (moves, with) = (Some((4..=7).into()), Some(Default::default()));
                sections.insert(
                    section,
                    Section { name, curve, moves, with, count: 3, effort: 1, ..Section::default() },
                );
                self.wants_more = true;
                "add a section"
            }
            5 if sections.len() > 1 => {
                sections.remove(section);
                self.wants_less = true;
                "remove a section"
            }
            _ => self.edit_a_level(&mut pack),
        };
        self.log.push(format!("{done} ({one}, {other}, section {section})"));
        self.shell.write("pack.ron", pack.to_ron().unwrap());
    }

    /// Runs a command that must succeed, and gives its messages.
    fn run(&mut self, command: &str) -> String {
        self.log.push(command.into());
        let ran = self.shell.run(command);
        assert_eq!(ran.code, Some(0), "{}: {:#?}", ran.messages, self.log);
        ran.messages
    }

    fn check(&self, holds: bool, what: &str) {
        assert!(holds, "{what}: {:#?}\n{}", self.log, self.shell.read("pack.ron"));
    }

    fn check_for_repeats(&self, pack: &Pack) {
        let mut seen = self.rejected.clone();
        self.check(
            pack.levels.iter().all(|it| seen.insert(it.identity().puzzle)),
            "a repeat, or one brought back",
        );
    }

    /// Checks the pack against the one `before`, from which only the levels that `may_leave` can be
    /// missing, and only if `messages` list them.
    fn check_against(&self, before: &Pack, messages: &str, may_leave: impl Fn(usize) -> bool) {
        let after = self.pack();
        self.check_for_repeats(&after);
        let mut places = Vec::new();
        for (number, level) in (1..).zip(&before.levels) {
            let is_free = may_leave(number) && !self.mine.contains(&level.id());
            match after.levels.iter().position(|it| it.id() == level.id()) {
                None => self.check(
                    is_free && messages.contains(&format!("dropped level {number} ")),
                    &format!("a loss of level {number}, {:?}, with {messages:?}", level.info()),
                ),
                Some(_) if is_free => {}
                Some(place) => {
                    self.check(
                        handiwork(&after.levels[place]) == handiwork(level),
                        "an edit undone",
                    );
                    places.push(place);
                }
            }
        }
        self.check(places.is_sorted(), "another order");
    }

    fn generate(&mut self) {
        let (before, text) = (self.pack(), self.shell.read("pack.ron"));
        let count = before.levels.len();
        let first = 1 + self.random.below(count);
        let is_mine = |number: &usize| self.mine.contains(&before.levels[number - 1].id());
        let named: Vec<_> =
            (first..=count.min(first + 1)).filter(|number| !is_mine(number)).collect();
        let (options, is_fresh, named) = match self.random.below(8) {
            0 => ("--fresh".into(), true, Vec::new()),
            1 => (format!("--seed {}", self.random.word()), true, Vec::new()),
            2..5 if !named.is_empty() && !self.wants_less => {
                (format!("--replace {first}..{}", count.min(first + 1)), false, named)
            }
            _ => (String::new(), false, Vec::new()),
        };
        let messages = self.run(&format!("generate --recipe pack.ron {options} -o pack.ron"));
        self.rejected
            .extend(named.iter().map(|number| before.levels[number - 1].identity().puzzle));
        self.check_against(&before, &messages, |number| {
            is_fresh || self.wants_less || named.contains(&number)
        });

        let after = self.pack();
        let wanted: u32 = after.recipe.iter().flat_map(|it| &it.sections).map(|it| it.count).sum();
        let extras = after.levels.iter().filter(|level| self.mine.contains(&level.id())).count();
        self.check(
            (wanted as usize..=wanted as usize + extras).contains(&after.levels.len()),
            "another count",
        );
        // Any write proves a redrawn level afresh.
        let is_proven =
            before.levels.iter().all(|it| it.is_current() || it.info().rating.is_none());
        if options.is_empty() && !self.wants_more && !self.wants_less && is_proven {
            self.check(
                self.shell.read("pack.ron") == text,
                "a change to a pack that lacked nothing",
            );
        }
        self.check(
            self.shell.ok("generate --recipe pack.ron") == self.shell.read("pack.ron"),
            "unsettled",
        );
        (self.wants_more, self.wants_less) = (false, false);
    }

    fn step(&mut self) {
        let before = self.pack();
        let commands = match self.random.below(12) {
            0 => vec!["solve pack.ron -o pack.ron"],
            1 => vec!["convert pack.ron -o pack.json --force", "convert pack.json -o pack.ron"],
            2 => {
                self.run("curate pack.ron first.ron -o curated.ron --force");
                let curated = self.shell.pack("curated.ron");
                self.check_for_repeats(&curated);
                let is_kept = |level: &Level| {
                    curated.levels.iter().any(|it| handiwork(it) == handiwork(level))
                };
                return self.check(before.levels.iter().all(is_kept), "a loss in curating");
            }
            3..7 => return self.generate(),
            _ => return self.edit(),
        };
        commands.into_iter().for_each(|command| drop(self.run(command)));
        self.check_against(&before, "", |_| false);
    }
}

#[test]
fn nothing_is_lost_repeated_or_brought_back() {
    let rounds = std::env::var("DESIGNER_ROUNDS").unwrap_or("2".into());
    let (first, end) = rounds.split_once("..").unwrap_or(("0", &rounds));
    let rounds = first.parse::<u32>().unwrap()..end.parse().unwrap();
    for (round, start) in
        rounds.flat_map(|round| (0..RELEASED.len() + 3).map(move |it| (round, it)))
    {
        let (shell, seed) = (Shell::new(), format!("designer-{round}-{start}"));
        shell.ok(&format!(
            "generate --seed spare-{seed} --count {STEPS} --curve flat {QUICK} -o spares.ron"
        ));
        let (file, mine) = RELEASED.get(start).copied().unwrap_or_default();
        if file.is_empty() {
            let curve = Curve::ALL[start % 3];
            shell.ok(&format!(
                "generate --seed {seed} --count 6 --curve {curve} {QUICK} -o pack.ron"
            ));
        } else {
            let text = std::fs::read_to_string(repository("tests/data").join(file)).unwrap();
            shell.write("pack.ron", Pack::parse(&text).unwrap().to_ron().unwrap());
        }
        if file == "format-1/pack.ron" {
            // Five of its scores are not those that 0.1.0 gives, and would count as edits.
            shell.ok("solve pack.ron -o pack.ron");
        }
        // Merging this with the pack offers every rejected level again.
        let mut first = shell.pack("pack.ron");
        let mine: HashSet<_> = mine.iter().map(|number| first.levels[number - 1].id()).collect();
        first.levels.retain(|level| !mine.contains(&level.id()) && !level.info().pinned);
        shell.write("first.ron", first.to_ron().unwrap());

        let recorded = first.recipe.iter().flat_map(|recipe| &recipe.replaced);
        let mut designer = Designer {
            spares: shell.pack("spares.ron").levels,
            random: Random::new(&[&seed], &[]),
            mine,
            rejected: recorded.map(|it| it.rejected).collect(),
            wants_more: file.contains("grow"),
            wants_less: false,
            log: vec![format!("{seed} {file}")],
            shell,
        };
        (0..STEPS).for_each(|_| designer.step());
        designer.generate();
    }
}
