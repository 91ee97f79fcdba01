//! The native half of the Python package. It takes and gives JSON text, which the Python half turns
//! into dicts and lists.

mod calls;
mod functions;
mod generator;
mod session;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::functions::{
        campaign_count, level_code, level_from_code, level_id, playtest, prove, rate, read_pack,
        read_recipe, reorder_as_measured, solve, verify, write_pack,
    };
    #[pymodule_export]
    use crate::{generator::Generator, session::Session};
}
