//! Compilers and processes: building someone's solution, and running it on games.

mod batch;
mod build;
mod encoding;
mod environment;
mod errors;
mod executor;
#[cfg(unix)]
mod group;
mod java;
mod languages;
mod limits;
mod lookup;
mod native;
mod process;
mod program;
mod scripts;

pub use build::BuildError;
pub use executor::Executor;
pub use languages::{build_program, is_solution_file};
pub use limits::{Limits, raise_stack_limit};
pub use process::catch_interrupts;
pub use program::Program;
