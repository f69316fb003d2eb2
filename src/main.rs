//! The `thinker` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    thinker::cli::run(std::env::args_os()).into()
}
