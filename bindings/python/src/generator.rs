//! Making levels.

use blockade_gen::api::{self, Error, json};
use blockade_native::pack_json;
use pyo3::prelude::*;

use crate::calls::{interruptible, quick, slow};

#[pyclass(frozen, module = "blockade_gen._native")]
pub struct Generator(blockade_native::Generator);

impl Generator {
    fn of(generator: api::Generator) -> Self {
        Self(blockade_native::Generator::new(generator))
    }

    fn run(
        &self,
        py: Python,
        call: impl FnOnce() -> Result<String, Error> + Send,
    ) -> PyResult<String> {
        interruptible(py, call, || self.0.cancel())
    }
}

#[pymethods]
impl Generator {
    #[new]
    fn new(py: Python, recipe: &str) -> PyResult<Self> {
        slow(py, || api::Generator::new(&json::read(recipe)?).map(Self::of))
    }

    #[staticmethod]
    fn revising(py: Python, pack: &str, revision: &str) -> PyResult<Self> {
        slow(py, || {
            api::Generator::revising(&json::read_pack(pack)?, &json::read(revision)?).map(Self::of)
        })
    }

    fn departures(&self) -> PyResult<String> {
        quick(|| Ok(json::write(&self.0.departures()?)))
    }

    fn progress(&self) -> PyResult<String> {
        quick(|| Ok(json::write(&self.0.progress()?)))
    }

    fn step(&self, py: Python) -> PyResult<bool> {
        slow(py, || self.0.step())
    }

    fn finish(&self, py: Python, options: &str) -> PyResult<String> {
        self.run(py, || pack_json(&self.0.finish(&json::read(options)?)?))
    }

    fn level(&self, py: Python, index: &str) -> PyResult<String> {
        self.run(py, || Ok(json::write(&self.0.level(json::read(index)?)?)))
    }

    fn next_level(&self, py: Python) -> PyResult<String> {
        self.run(py, || Ok(json::write(&self.0.next_level()?)))
    }

    fn cancel(&self) {
        self.0.cancel();
    }

    fn close(&self) {
        self.0.close();
    }
}
