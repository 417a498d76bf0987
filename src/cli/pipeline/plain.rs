//! The records of a run as plain text, for a command that reads no notation from them.

use super::{Settings, Source};
use crate::cli::input::{self, Consumer, Passage, Record};
use crate::cli::output::Screen;

/// Passes on each record, or each cell of a matrix, with the name of its file if it has one.
pub fn each_record(
    settings: &Settings,
    screen: &mut Screen,
    mut take: impl FnMut(&Record<'_>, Passage<'_>, Option<&str>, &mut Screen) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    settings.prepare(screen)?;
    settings.sources.iter().try_for_each(|source| {
        source.read(screen, |stream, screen| {
            let mut plain = Plain { source, screen, take: &mut take };
            match source {
                Source::Argument(text) => plain.record(Record::whole(text)),
                _ => input::read(stream, &settings.cut, &mut plain),
            }
        })
    })
}

struct Plain<'a, F> {
    source: &'a Source,
    screen: &'a mut Screen,
    take: F,
}

impl<F> Consumer for Plain<'_, F>
where
    F: FnMut(&Record<'_>, Passage<'_>, Option<&str>, &mut Screen) -> anyhow::Result<()>,
{
    fn record(&mut self, record: Record<'_>) -> anyhow::Result<()> {
        let Self { source, screen, take } = self;
        let mut passages = record.passages(source.name());
        passages.try_for_each(|passage| take(&record, passage, source.file(), screen))
    }

    fn idle(&mut self, bytes_read: u64) -> anyhow::Result<()> {
        Ok(self.screen.pause_at(bytes_read)?)
    }
}
