//! Finding out whether a no is only the fault of the default notation.

use super::intake::Intake;
use super::{Companion, Settings};
use crate::Notation;
use crate::cli::command::{Answer, Command};
use crate::cli::input::{Passage, Record};
use crate::cli::job::Job;
use crate::cli::output::Screen;
use crate::cli::status::Status;
use crate::notation::Options;

const TOPIC: &str = "yes under sign";

pub struct SignTrial<'s> {
    settings: &'s Settings,
    /// Most runs never need it.
    intake: Option<Box<Intake<'s>>>,
}

impl<'s> SignTrial<'s> {
    pub fn new(settings: &'s Settings) -> Self {
        Self { settings, intake: None }
    }

    /// Asks `command` again with the text read in SiGN, and gives a note if it then says yes.
    #[cold]
    pub fn run<C: Command>(
        &mut self,
        record: &Record<'_>,
        passage: Passage<'_>,
        command: &mut C,
        screen: &mut Screen,
    ) {
        let settings = self.settings;
        if settings.options.notation_chosen || !screen.wants_note(TOPIC) {
            return;
        }
        let intake = self.intake.get_or_insert_with(|| {
            let options = Options {
                notation: Notation::Sign,
                notation_chosen: true,
                ..settings.options.clone()
            };
            Box::new(Intake::new(settings, options, screen.console()))
        });
        if intake.read(record, passage).is_err() {
            return;
        }
        let beside = intake.beside(&passage);
        let job = Job { is_trial: true, ..intake.job(&passage, beside.as_ref(), None) };
        let is_yes = command.answer(&job).is_ok_and(|answer| answer.status() == Status::Yes);
        if is_yes {
            let verdict = match settings.plan.companion {
                Some(Companion::Other(_)) => "these are equal",
                _ if settings.plan.needs_state => "this is solved",
                _ => "this is valid",
            };
            let words = format!("{verdict} with -N sign, the notation of today's algorithm sheets");
            screen.note(
                TOPIC,
                Some((passage, job.input.reading.extent().unwrap_or_default())),
                &words,
            );
        }
    }
}
