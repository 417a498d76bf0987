//! Gathering lines into a sequence that spans a paragraph or a whole file.

use super::{Consumer, Line};
use crate::model::limits;
use crate::notation::Text;

pub struct Paragraphs {
    blank_lines_separate: bool,
    text: String,
    first_line: u64,
    /// It has been reported as too long, and its other lines are dropped.
    skipping: bool,
}

impl Paragraphs {
    pub fn new(blank_lines_separate: bool) -> Self {
        Self { blank_lines_separate, text: String::new(), first_line: 1, skipping: false }
    }

    pub fn push(&mut self, line: Line<'_>, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        match line.text.map(Text::as_str) {
            Some(text) if self.blank_lines_separate && text.trim().is_empty() => {
                self.finish(consumer)?;
                self.first_line = line.number + 1;
            }
            _ if self.skipping => {}
            Some(text) if self.text.len() + text.len() <= limits::BYTES => {
                self.text.extend([text, "\n"])
            }
            _ => {
                self.text.clear();
                self.skipping = true;
                consumer.record(Line { number: self.first_line, text: None }.into())?;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self, consumer: &mut impl Consumer) -> anyhow::Result<()> {
        if let Some(text) = self.text.strip_suffix('\n') {
            consumer.record(Line { number: self.first_line, text: Some(text.into()) }.into())?;
        }
        self.text.clear();
        self.skipping = false;
        Ok(())
    }
}
