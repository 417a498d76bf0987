//! `completions` and `man`, both made from the definition of the arguments.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

use super::Subcommand;
use crate::cli::output::Output;
use crate::cli::pipeline::Pipeline;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell to complete in
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Subcommand for CompletionsArgs {
    const NAME: &str = "completions";
    const ABOUT: &str = "Print a completion script for a shell";
    const EXAMPLES: &[&str] = &["source <(cubenote completions bash)"];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        clap_complete::generate(self.shell, &mut super::definition(), "cubenote", out.raw());
        Ok(None)
    }
}

#[derive(clap::Args)]
pub struct ManArgs {}

impl Subcommand for ManArgs {
    const NAME: &str = "man";
    const ABOUT: &str = "Print the manual page, in roff";
    const EXAMPLES: &[&str] = &["cubenote man | man -l -"];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        man(out.raw())?;
        Ok(None)
    }
}

/// One page, with a section for each command.
fn man(out: &mut Vec<u8>) -> io::Result<()> {
    let mut cli = super::definition().disable_help_subcommand(true);
    cli.build();
    let page = Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    let mut description = Vec::new();
    page.render_extra_section(&mut description)?;
    writeln!(out, ".SH DESCRIPTION")?;
    write_within_section(&description, out)?;
    for command in cli.get_subcommands() {
        writeln!(out, ".SH \"{}\"", command.get_name().to_uppercase())?;
        let (page, mut sections) = (Man::new(command.clone()), Vec::new());
        page.render_description_section(&mut sections)?;
        page.render_synopsis_section(&mut sections)?;
        page.render_extra_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        write_within_section(&sections, out)?;
    }
    Ok(())
}

/// Turns the headings of whole sections into paragraph breaks.
fn write_within_section(roff: &[u8], out: &mut Vec<u8>) -> io::Result<()> {
    String::from_utf8_lossy(roff).lines().try_for_each(|line| {
        writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })
    })
}
