//! A grid of characters that can be drawn on in any order.

use std::io::Write;

use crate::puzzles::look::Ink;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Glyph {
    character: u8,
    background: Option<Ink>,
}

const BLANK: Glyph = Glyph { character: b' ', background: None };

/// It grows to hold whatever is drawn, which must be ASCII.
pub struct Canvas {
    rows: Vec<Vec<Glyph>>,
    coloured: bool,
}

impl Canvas {
    pub fn new(coloured: bool) -> Self {
        Self { rows: Vec::new(), coloured }
    }

    pub fn text(&mut self, row: usize, column: usize, text: &str) {
        for (cell, character) in self.cells(row, column, text.len()).iter_mut().zip(text.bytes()) {
            cell.character = character;
        }
    }

    /// Writes `text` at the start of a coloured patch that is `width` columns wide.
    pub fn patch(&mut self, row: usize, column: usize, width: usize, ink: Ink, text: &str) {
        if self.coloured {
            for cell in self.cells(row, column, width) {
                cell.background = Some(ink);
            }
        }
        self.text(row, column, text);
    }

    fn cells(&mut self, row: usize, column: usize, width: usize) -> &mut [Glyph] {
        if self.rows.len() <= row {
            self.rows.resize(row + 1, Vec::new());
        }
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + width), BLANK);
        &mut cells[column..column + width]
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        for row in &self.rows {
            let length = row.iter().rposition(|&cell| cell != BLANK).map_or(0, |last| last + 1);
            for run in row[..length].chunk_by(|one, next| one.background == next.background) {
                let characters = run.iter().map(|cell| cell.character);
                match run[0].background.map(Ink::background) {
                    None => out.extend(characters),
                    Some(style) => {
                        let text: String = characters.map(char::from).collect();
                        write!(out, "{style}{text}{style:#}").expect("a Vec takes any write");
                    }
                }
            }
            out.push(b'\n');
        }
    }
}
