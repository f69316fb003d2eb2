//! The `thinker` command, run as its users run it. One binary, so that it links once.

mod analysis;
mod assist;
mod harness;
#[cfg(unix)]
mod manual;
mod play;
