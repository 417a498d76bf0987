//! A text to read, with what stands beside it and its place in its file.

use super::json::Value;
use super::{Object, Row};
use crate::model::{Place, Span};

/// A line, a table's cell or a JSON string. The other texts of its row or object are records too.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub text: &'a str,
    /// The name of the file or option.
    pub source: &'a str,
    /// From 1.
    pub line: u64,
    pub origin: Origin<'a>,
    /// For a part of a text, what comes before it there.
    pub before: &'a str,
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Text,
    /// A row that has an error as a whole.
    Row(&'a Row),
    Cell(&'a Row, usize),
    /// A line of JSON that has an error as a whole.
    Object(&'a Object),
    Value(&'a Object, &'a Value),
}

impl<'a> Record<'a> {
    #[inline]
    pub fn whole(text: &'a str, source: &'a str) -> Self {
        Self { text, source, line: 1, origin: Origin::Text, before: "" }
    }

    /// Another text of the same line.
    #[inline(always)]
    pub fn of(&self, origin: Origin<'a>) -> Self {
        let text = match origin {
            Origin::Text => self.text,
            Origin::Row(row) => row.cells.text(),
            Origin::Cell(row, index) => row.cells.get(index),
            Origin::Object(object) => object.typed(),
            Origin::Value(object, value) => object.content(value),
        };
        Self { text, origin, before: "", ..*self }
    }

    pub fn row(&self) -> Option<&'a Row> {
        if let Origin::Row(row) | Origin::Cell(row, _) = self.origin { Some(row) } else { None }
    }

    pub fn object(&self) -> Option<&'a Object> {
        match self.origin {
            Origin::Object(object) | Origin::Value(object, _) => Some(object),
            _ => None,
        }
    }

    /// The name of its puzzle, if it has one.
    #[inline]
    pub fn puzzle(&self) -> Option<Self> {
        self.beside(|row| row.columns.puzzle, |object| &object.puzzle).filter(Self::is_filled)
    }

    /// Where its scramble belongs. That may be empty.
    #[inline]
    pub fn scramble(&self) -> Option<Self> {
        self.beside(|row| row.columns.scramble, |object| &object.scramble)
    }

    /// The state string that it starts from, if it has one.
    pub fn from(&self) -> Option<Self> {
        self.beside(|_| None, |object| &object.from).filter(Self::is_filled)
    }

    #[inline(always)]
    fn beside(
        &self,
        column: fn(&Row) -> Option<usize>,
        key: fn(&Object) -> &Option<Value>,
    ) -> Option<Self> {
        match self.origin {
            Origin::Cell(row, _) => Some(self.of(Origin::Cell(row, column(row)?))),
            Origin::Value(object, _) => Some(self.of(Origin::Value(object, key(object).as_ref()?))),
            _ => None,
        }
    }

    /// Which of its line's texts it is, from 1, if the line is a row of a matrix or has several
    /// solutions.
    pub fn index(&self) -> Option<usize> {
        match self.origin {
            Origin::Cell(row, index) => {
                row.columns.matrix.map(|_| index + 1 - row.columns.sequence)
            }
            Origin::Value(object, value) if object.stands_for_solutions => {
                Some(object.texts.iter().position(|text| std::ptr::eq(text, value))? + 1)
            }
            _ => None,
        }
    }

    pub fn is_filled(&self) -> bool {
        !self.text.trim_start().is_empty()
    }

    /// Appends what its row or object calls it.
    pub fn write_label(&self, label: &mut String) {
        match self.origin {
            Origin::Cell(row, index) => row.write_label(index, label),
            Origin::Value(object, _) | Origin::Object(object) => {
                label.extend(object.label.iter().map(|value| object.content(value).trim()))
            }
            Origin::Text | Origin::Row(_) => {}
        }
    }

    /// A part of a whole text, without its outer spaces.
    pub fn trimmed_part(&self, span: Span) -> Self {
        let text = span.of(self.text).trim_start();
        Self { text: text.trim_end(), before: &self.text[..span.end() - text.len()], ..*self }
    }

    /// The place in the file of the byte at `offset` in the text.
    pub fn place(&self, offset: usize) -> Place {
        let typed = match self.origin {
            Origin::Value(object, value) => {
                [object.before(value, self.before.len() + offset), "", ""]
            }
            Origin::Cell(row, index) => {
                match row.cells.before_unescaped(index, self.before.len() + offset) {
                    Some(typed) => [typed, "", ""],
                    None => [row.cells.before_content(index), self.before, &self.text[..offset]],
                }
            }
            _ => ["", self.before, &self.text[..offset]],
        };
        typed.into_iter().fold(Place { line: self.line, column: 1 }, Place::after)
    }
}
