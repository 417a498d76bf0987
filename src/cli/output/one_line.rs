//! A text of several lines, on one.

use super::Screen;
use crate::notation::line_joint;

/// Writes a record so that it still reads as the same sequence.
pub fn write_on_one_line(text: &str, without_tabs: bool, screen: &mut Screen) {
    let mut joint = None;
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).peekable();
    while let Some(line) = lines.next() {
        if without_tabs && line.contains('\t') {
            screen.push(&line.replace('\t', " "));
        } else {
            screen.push(line);
        }
        if lines.peek().is_some() {
            screen.push(joint.get_or_insert_with(|| line_joint(text)));
        }
    }
}
