//! Parses each line with the `cubing` crate, and prints its number of moves.

use std::io::{BufRead, BufWriter, Write, stdin, stdout};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut input, mut output) = (stdin().lock(), BufWriter::new(stdout().lock()));
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let alg: cubing::alg::Alg = line.trim_end().parse()?;
        writeln!(output, "{}", alg.nodes.len())?;
        line.clear();
    }
    Ok(output.flush()?)
}
