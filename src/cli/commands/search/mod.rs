//! The parts of `solve` and `scramble` that search.

mod answers;
mod cores;
mod move_list;
mod options;
mod shortest;
mod training;

pub use answers::Spelt;
pub use cores::Cores;
pub use move_list::MoveList;
pub use options::SearchArgs;
pub use shortest::Shortest;
pub use training::TrainingArgs;
