//! Drives the release binary through the Discord stand-in, beside a bare serenity bot.
//!
//! `cargo bench --bench load` runs every scenario, and names after `--` choose some of them.
//! It reads `/proc`, so it needs Linux.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod scenarios;
#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports)]
#[path = "../../tests/integration/stand_in/mod.rs"]
mod stand_in;

/// The baseline is this same program, and has carmen's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, so it runs on Linux alone.");
}

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    scenarios::main()
}
