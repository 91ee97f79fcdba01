//! The calls that need no object.

use blockade_gen::api::{self, json};
use blockade_native::{loaded_json, pack_json, playtested_json};
use pyo3::prelude::*;

use crate::calls::{quick, slow};

#[pyfunction]
pub fn campaign_count(section: &str) -> PyResult<u32> {
    quick(|| api::campaign_count(&json::read(section)?))
}

#[pyfunction]
pub fn read_pack(py: Python, text: &str) -> PyResult<String> {
    slow(py, || loaded_json(&api::read_pack(text)?))
}

#[pyfunction]
pub fn write_pack(py: Python, pack: &str, format: &str, options: &str) -> PyResult<String> {
    slow(py, || api::write_pack(&json::read_pack(pack)?, format, &json::read(options)?))
}

#[pyfunction]
pub fn read_recipe(text: &str) -> PyResult<String> {
    quick(|| Ok(json::write(&api::read_recipe(text)?)))
}

#[pyfunction]
pub fn level_code(level: &str) -> PyResult<String> {
    quick(|| Ok(api::level_code(&json::read(level)?)))
}

#[pyfunction]
pub fn level_from_code(code: &str) -> PyResult<String> {
    quick(|| Ok(json::write(&api::level_from_code(code)?)))
}

#[pyfunction]
pub fn level_id(level: &str) -> PyResult<String> {
    quick(|| Ok(api::level_id(&json::read(level)?)))
}

#[pyfunction]
pub fn solve(py: Python, level: &str, after: &str, options: &str) -> PyResult<String> {
    slow(py, || {
        let (level, after) = (json::read(level)?, json::read::<Vec<_>>(after)?);
        Ok(json::write(&api::solve(&level, &after, &json::read(options)?)?))
    })
}

#[pyfunction]
pub fn rate(py: Python, level: &str, options: &str) -> PyResult<String> {
    slow(py, || Ok(json::write(&api::rate(&json::read(level)?, &json::read(options)?))))
}

#[pyfunction]
pub fn prove(py: Python, level: &str, options: &str) -> PyResult<String> {
    slow(py, || Ok(json::write(&api::prove(&json::read(level)?, &json::read(options)?)?)))
}

#[pyfunction]
pub fn verify(py: Python, pack: &str, options: &str) -> PyResult<String> {
    slow(py, || Ok(json::write(&api::verify(&json::read_pack(pack)?, &json::read(options)?))))
}

#[pyfunction]
pub fn playtest(py: Python, pack: &str, results: &str, options: &str) -> PyResult<String> {
    slow(py, || {
        let (pack, results) = (json::read_pack(pack)?, json::read::<Vec<_>>(results)?);
        playtested_json(&api::playtest(&pack, &results, &json::read(options)?)?)
    })
}

#[pyfunction]
pub fn reorder_as_measured(py: Python, pack: &str) -> PyResult<String> {
    slow(py, || pack_json(&api::reorder_as_measured(&json::read_pack(pack)?)))
}
