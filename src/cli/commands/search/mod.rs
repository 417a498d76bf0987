//! What `solve` and `scramble` share when they search.

mod cores;
mod move_list;
mod options;
mod training;

pub use cores::Cores;
pub use move_list::MoveList;
pub use options::SearchArgs;
pub use training::TrainingArgs;
