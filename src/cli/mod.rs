//! Arguments and wiring.

mod args;
mod check;
mod check_server;
mod check_stored;
mod demo;
mod doctor;
mod exit;
mod explain;
mod inquire;
mod kustomize;
mod load;
mod measure;
mod narrow;
mod policy_file;
mod question;
mod selection;
mod serve;
mod snapshot;
mod terminal;
mod usage;
mod webhook_probe;
mod what_if;
mod what_if_deleted;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::{
    args::{Cli, Command},
    exit::{Failure, Found},
};
use crate::{checks::REASONS, output};

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(Found::Nothing) => ExitCode::SUCCESS,
        Ok(Found::Fault) => ExitCode::from(1),
        Err(failure) => {
            terminal::note(&format!("error: {failure}"));
            ExitCode::from(2)
        }
    }
}

fn run(Cli { leading, mut command }: Cli) -> Result<Found, Failure> {
    leading.pass_to(&mut command)?;
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build();
    match command {
        Command::Check(args) => return runtime()?.block_on(check::run(args)),
        Command::WhatIf(args) if args.is_deletion() => return runtime()?.block_on(what_if_deleted::run(args)),
        Command::WhatIf(args) => return runtime()?.block_on(what_if::run(args)),
        Command::Doctor(args) => return runtime()?.block_on(doctor::run(args)),
        Command::Usage(args) => return runtime()?.block_on(usage::run(args)),
        Command::Explain(args) => runtime()?.block_on(explain::run(args))?,
        Command::Snapshot(args) => runtime()?.block_on(snapshot::run(args))?,
        Command::Demo { keep } => runtime()?.block_on(demo::run(keep))?,
        Command::Serve(args) => serve::run(*args)?,
        Command::Reasons { markdown: true, .. } => terminal::text(&output::reference_page(&REASONS))?,
        Command::Reasons { code, .. } => {
            terminal::text(&terminal::page(|page| output::write_reasons(page, code, &REASONS)))?
        }
        Command::Version => terminal::text(&Cli::command().render_version())?,
        Command::Completion { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "volfit", &mut script);
            terminal::text(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(Found::Nothing)
}
