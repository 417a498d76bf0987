//! The public methods that reach across modules.
#![allow(unused_imports)]

mod forms;
mod judging;
mod pictures;
mod reading;
mod search;
mod sequence;
mod stages;

pub use forms::*;
pub use judging::*;
pub use pictures::*;
pub use reading::*;
pub use search::*;
pub use stages::*;
