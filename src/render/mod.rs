//! Drawing a state or a case: as a text net for the terminal, as a picture, or on a sheet.

mod cube_faces;
mod net;
mod picture;
mod scheme;
mod sheet;
mod square1_slots;

// Only the command line writes faces as JSON.
#[cfg(feature = "cli")]
pub use cube_faces::CubeFaces;
pub use net::Net;
pub use picture::{Picture, PictureOptions, View};
pub use scheme::StickerText;
pub use sheet::Sheet;
