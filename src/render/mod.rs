//! Drawing a state: as a text net for the terminal, or as pictures on an SVG sheet.

mod colour;
mod cube_faces;
mod net;
mod picture;
mod point;
mod scheme;
mod sheet;
mod square1_slots;

pub use cube_faces::CubeFaces;
pub use net::Net;
pub use scheme::StickerText;
pub use sheet::Sheet;
