//! Playing a level.

use blockade_gen::api::{self, json};
use pyo3::prelude::*;

use crate::calls::{quick, slow};

#[pyclass(frozen, module = "blockade_gen._native")]
pub struct Session(blockade_native::Session);

impl Session {
    fn of(session: api::Session) -> Self {
        Self(blockade_native::Session::new(session))
    }
}

#[pymethods]
impl Session {
    #[new]
    fn new(level: &str, options: &str) -> PyResult<Self> {
        quick(|| Ok(Self::of(api::Session::new(&json::read(level)?, &json::read(options)?))))
    }

    #[staticmethod]
    fn resume(saved: &str) -> PyResult<Self> {
        quick(|| api::Session::resume(&json::read(saved)?).map(Self::of))
    }

    fn adopt(&self) -> PyResult<()> {
        quick(|| self.0.adopt())
    }

    fn close(&self) {
        self.0.close();
    }

    fn play(&self, step: &str) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(&it.play(json::read(step)?)?))))
    }

    fn save(&self) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(&it.save()))))
    }

    fn level(&self) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(it.level()))))
    }

    fn state(&self) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(&it.state()))))
    }

    fn legal_moves(&self) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(&it.legal_moves()))))
    }

    fn history(&self) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(&it.history()))))
    }

    fn undo(&self) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(&it.undo()))))
    }

    fn redo(&self) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(&it.redo()))))
    }

    fn reset(&self) -> PyResult<String> {
        quick(|| self.0.with(|it| Ok(json::write(&it.reset()))))
    }

    fn can_undo(&self) -> PyResult<bool> {
        quick(|| self.0.with(|it| Ok(it.can_undo())))
    }

    fn can_redo(&self) -> PyResult<bool> {
        quick(|| self.0.with(|it| Ok(it.can_redo())))
    }

    fn is_won(&self) -> PyResult<bool> {
        quick(|| self.0.with(|it| Ok(it.is_won())))
    }

    fn moves(&self) -> PyResult<usize> {
        quick(|| self.0.with(|it| Ok(it.moves())))
    }

    fn hint(&self, py: Python) -> PyResult<String> {
        slow(py, || self.0.with(|it| Ok(json::write(&it.hint()?))))
    }

    fn way_to_win(&self, py: Python) -> PyResult<String> {
        slow(py, || self.0.with(|it| Ok(json::write(&it.way_to_win()?))))
    }

    fn distance(&self, py: Python) -> PyResult<Option<usize>> {
        slow(py, || self.0.with(|it| it.distance()))
    }

    fn is_stuck(&self, py: Python) -> PyResult<bool> {
        slow(py, || self.0.with(|it| it.is_stuck()))
    }

    fn rating(&self, py: Python) -> PyResult<String> {
        slow(py, || self.0.with(|it| Ok(json::write(&it.rating()?))))
    }

    fn par(&self, py: Python) -> PyResult<Option<usize>> {
        slow(py, || self.0.with(|it| it.par()))
    }

    fn stars(&self, py: Python) -> PyResult<Option<u8>> {
        slow(py, || self.0.with(|it| it.stars()))
    }
}
