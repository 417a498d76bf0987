//! A text of several lines, on one.

use super::Screen;

/// Writes a record so that it still reads as the same sequence. Line breaks become spaces,
/// or `\n` if they may end a comment, a count, a name or a set-up.
pub fn write_on_one_line(text: &str, without_tabs: bool, screen: &mut Screen) {
    let breaks_matter = text.contains(['#', ':', ',', '(', '.']) || text.contains("//");
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).peekable();
    while let Some(line) = lines.next() {
        if without_tabs && line.contains('\t') {
            screen.push(&line.replace('\t', " "));
        } else {
            screen.push(line);
        }
        if lines.peek().is_some() {
            screen.push(if breaks_matter { "\\n" } else { " " });
        }
    }
}
