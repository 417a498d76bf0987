//! Tables, matrices and threads.
