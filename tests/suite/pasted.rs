//! Links, timers and the other forms that people paste.
