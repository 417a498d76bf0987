//! `equal` and `uniq`: comparing sequences by what they do.

use std::collections::HashSet;
use std::io;

use crate::Error;
use crate::cli::command::{Command, Failure, Job, Read};
use crate::cli::output::{Keys, Layout, Screen, write_on_one_line};
use crate::cli::status::Status;
use crate::state::{Effect, UpTo};

fn effects(read: Read<'_>, up_to: UpTo) -> Result<Vec<Effect>, Error> {
    Effect::all(&read.reading.sequence, &read.state()?, up_to)
}

pub struct Equal(pub UpTo);

impl Command for Equal {
    type Answer = bool;

    fn columns(&self) -> Vec<&'static str> {
        vec!["equal"]
    }

    fn answer(&mut self, job: Job<'_>) -> Result<Option<bool>, Failure> {
        let other = job
            .companion
            .map(|other| effects(other, self.0))
            .transpose()
            .map_err(Failure::Companion)?;
        let own = effects(job.input, self.0)?;
        Ok(Some(other.iter().flatten().any(|effect| own.contains(effect))))
    }

    fn status(&equal: &bool) -> Status {
        equal.into()
    }

    fn write_text(&self, &equal: &bool, _: Read<'_>, screen: &mut Screen) -> io::Result<()> {
        screen.push(if equal { "equal" } else { "different" });
        Ok(())
    }

    fn write_keys(&self, equal: &bool, _: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put("equal", equal)
    }
}

/// A short line can stand for the 48 KiB key of the biggest cube.
const MOST_KEY_BYTES: usize = 1 << 30;

pub struct Uniq {
    up_to: UpTo,
    seen: HashSet<Effect>,
    bytes: usize,
}

impl Uniq {
    pub fn new(up_to: UpTo) -> Self {
        Self { up_to, seen: HashSet::new(), bytes: 0 }
    }
}

impl Command for Uniq {
    type Answer = ();

    fn columns(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn layout(&self) -> Layout {
        Layout::Selection
    }

    fn needs_state(&self) -> bool {
        true
    }

    fn answer(&mut self, job: Job<'_>) -> Result<Option<()>, Failure> {
        let effects = effects(job.input, self.up_to)?;
        if effects.iter().any(|effect| self.seen.contains(effect)) {
            return Ok(None);
        }
        if self.bytes > MOST_KEY_BYTES {
            let limit = MOST_KEY_BYTES >> 30;
            return Err(Error::limit(format!(
                "the effects so far are over the limit of {limit} GiB"
            ))
            .with_hint("split the input, and run uniq on each part")
            .into());
        }
        self.bytes += effects.iter().map(Effect::size).sum::<usize>();
        self.seen.extend(effects);
        Ok(Some(()))
    }

    fn write_text(&self, (): &(), input: Read<'_>, screen: &mut Screen) -> io::Result<()> {
        write_on_one_line(input.passage.text, false, screen);
        Ok(())
    }

    fn write_keys(&self, (): &(), _: Read<'_>, _: &mut Keys<'_>) -> io::Result<()> {
        Ok(())
    }
}
