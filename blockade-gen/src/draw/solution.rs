//! A stored solution, replayed into scenes.

use std::fmt::Display;

use blockade_engine::session::Game;

use super::ice::{IceScene, Motion};
use super::traffic::TrafficScene;
use super::wire::WireScene;
use super::{Card, Scene};
use crate::builtin::Level;
use crate::model::PackLevel;

/// How much of a stored solution to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// None of it.
    Hidden,
    /// A list of the moves; for wire, the finished circuit.
    #[default]
    Listed,
    /// The board after every move.
    Steps,
}

/// One move of a solution, and what it leads to.
pub struct Step<'a> {
    pub caption: String,
    pub scene: Scene<'a>,
}

/// A stored solution, as far as it can be played.
pub struct Replay<'a> {
    pub steps: Vec<Step<'a>>,
    /// Why it is no solution. A file can store anything.
    pub flaw: Option<String>,
}

impl Solutions {
    /// The level's solution, if it has one that is to be drawn and that was stored for this puzzle.
    pub(crate) fn replay<'a>(self, card: &'a Card) -> Option<Replay<'a>> {
        let mut replay = match card.level {
            _ if self == Self::Hidden || !card.level.is_current() => return None,
            Level::Ice(it) => {
                let (start, moves) = (IceScene::new(&it.puzzle), it.solution.as_ref()?);
                let caption = |step, after: &IceScene| {
                    format!(
                        "#{step}{}",
                        after.motion.as_ref().map(Motion::caption).unwrap_or_default()
                    )
                };
                play(start, moves, IceScene::after, Scene::Ice, caption)
            }
            Level::Traffic(it) => {
                let start =
                    TrafficScene { letters: &card.letters, ..TrafficScene::new(&it.puzzle) };
                let (moves, caption) = (it.solution.as_ref()?, |step, _: &_| start.caption(step));
                let after = |scene: &TrafficScene<'a>, step| {
                    scene.after(step).map_err(|it| scene.refusal(it))
                };
                play(start.clone(), moves, after, Scene::Traffic, caption)
            }
            Level::Wire(it) => {
                let (start, moves) = (WireScene::new(&it.puzzle), it.solution.as_ref()?);
                play(start, moves, WireScene::after, Scene::Wire, |step, _| step.to_string())
            }
        };
        let is_won = |step: &Step| step.scene.picture().is_won();
        if replay.flaw.is_none()
            && !replay.steps.last().map_or_else(|| card.start().picture().is_won(), is_won)
        {
            replay.flaw = Some("The stored solution does not win.".into());
        }
        Some(replay)
    }
}

fn play<'a, S: Clone, M: Copy, E: Display>(
    mut scene: S,
    moves: &[M],
    after: impl Fn(&S, M) -> Result<S, E>,
    wrap: impl Fn(S) -> Scene<'a>,
    caption: impl Fn(M, &S) -> String,
) -> Replay<'a> {
    let mut steps = Vec::new();
    for (number, &step) in (1..).zip(moves) {
        match after(&scene, step) {
            Ok(next) => scene = next,
            Err(illegal) => {
                let flaw = format!("The stored solution fails at move {number}: {illegal}.");
                return Replay { steps, flaw: Some(flaw) };
            }
        }
        steps.push(Step { caption: caption(step, &scene), scene: wrap(scene.clone()) });
    }
    Replay { steps, flaw: None }
}

impl Replay<'_> {
    /// The finished circuit of a wire level, which says more than a list of its parts.
    pub fn circuit(&self) -> Option<&Scene<'_>> {
        self.steps.last().map(|step| &step.scene).filter(|scene| matches!(scene, Scene::Wire(_)))
    }

    /// A level with terrain, at its start or with its paint done, and the path of every move. A list
    /// of moves does not show where they turn, jump and stop.
    pub fn route(&self) -> Option<Scene<'_>> {
        let Scene::Ice(IceScene { level, state, .. }) = &self.steps.last()?.scene else {
            return None;
        };
        let state = if level.paint { state.clone() } else { level.start() };
        let mut route = level.has_terrain().then(|| IceScene::at(level, state))?;
        for step in &self.steps {
            if let Scene::Ice(scene) = &step.scene {
                route.trails.extend(scene.motion.clone());
            }
        }
        Some(Scene::Ice(route))
    }

    /// Each step's caption, after its number.
    pub fn captions(&self) -> impl Iterator<Item = String> {
        (1..).zip(&self.steps).map(|(number, step)| format!("{number}. {}", step.caption))
    }
}
