//! Results with the keys that the command line's JSON gives them.

use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use crate::{Analysis, Judgement, Memo, Naming, Target, Targets};

/// As `analyze --json`, which leaves out what the puzzle does not have.
impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words = [
            ("parity", self.parity_word().map(str::to_owned)),
            ("left", self.left()),
            ("rotation", self.rotation_text()),
        ];
        let given = words.iter().filter(|(_, value)| value.is_some());
        let length = 2 + usize::from(self.cycles().is_some()) + given.clone().count();
        let mut keys = serializer.serialize_map(Some(length))?;
        keys.serialize_entry("order", &self.order())?;
        keys.serialize_entry("stickers_changed", &self.stickers_changed())?;
        self.cycles().map(|cycles| keys.serialize_entry("cycles", cycles)).transpose()?;
        given.into_iter().try_for_each(|(key, value)| keys.serialize_entry(key, value))?;
        keys.end()
    }
}

/// As `case --json`.
impl Serialize for Naming<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_struct("Naming", 5)?;
        keys.serialize_field("stage", &self.stage())?;
        keys.serialize_field("case", &self.case())?;
        keys.serialize_field("reason", &self.reason())?;
        keys.serialize_field("mislabelled", &self.mislabelled_as().is_some())?;
        keys.serialize_field("family", &self.family())?;
        keys.end()
    }
}

/// As `fmc --json`.
impl Serialize for Judgement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_struct("Judgement", 2)?;
        keys.serialize_field("score", &self.score())?;
        keys.serialize_field("reason", &self.reason())?;
        keys.end()
    }
}

/// As `memo --json`.
impl Serialize for Memo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut memo = serializer.serialize_struct("Memo", 3)?;
        memo.serialize_field("corners", self.corners())?;
        memo.serialize_field("edges", &self.edges())?;
        memo.serialize_field("parity", &self.has_parity())?;
        memo.end()
    }
}

/// As the strings of letters `targets` and `twisted`.
impl Serialize for Targets {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let letters = |of: &[Target]| of.iter().map(|target| target.letter()).collect::<String>();
        let mut targets = serializer.serialize_struct("Targets", 2)?;
        targets.serialize_field("targets", &letters(self.targets()))?;
        targets.serialize_field("twisted", &letters(self.twisted()))?;
        targets.end()
    }
}
