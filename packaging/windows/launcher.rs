//! `Play Lodestone.exe`: runs the game with no console, and shows in a box why it failed if it does.
//!
//! Windows opens a console for every console program that is double-clicked, and a shell neither
//! waits for any other kind nor sees its output. So `lodestone.exe` is the one kind, and this the other.

#![windows_subsystem = "windows"]

#[cfg(not(windows))]
fn main() {
    eprintln!("only Windows needs a launcher; run `lodestone`");
}

#[cfg(windows)]
fn main() -> std::process::ExitCode {
    windows::play().map_or_else(windows::complain, |()| std::process::ExitCode::SUCCESS)
}

#[cfg(windows)]
mod windows {
    use std::{
        env,
        os::windows::process::CommandExt,
        process::{Command, ExitCode},
        ptr,
    };

    use windows_sys::{
        Win32::{
            System::Threading::CREATE_NO_WINDOW,
            UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
        },
        w,
    };

    /// A box does not scroll, and a level may have many faults.
    const MOST_LINES: usize = 24;

    pub fn play() -> Result<(), String> {
        let game = env::current_exe().unwrap_or_default().with_file_name(r"bin\lodestone.exe");
        let mut command = Command::new(&game);
        // A level or a pack that was dropped on the icon.
        if let Some(path) = env::args_os().nth(1) {
            command.args(["play", "--"]).arg(path);
        }
        command.creation_flags(CREATE_NO_WINDOW).env("NO_COLOR", "1");
        let ended = command.output().map_err(|why| {
            format!("Cannot start {}: {why}\n\nExtract the whole zip first.", game.display())
        })?;
        if ended.status.success() {
            return Ok(());
        }
        let said = String::from_utf8_lossy(&ended.stderr);
        let lines: Vec<_> = said.lines().collect();
        let last = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
        Err(format!("Lodestone stopped ({}).\n\n{last}", ended.status))
    }

    pub fn complain(message: String) -> ExitCode {
        let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
        // SAFETY: both strings end in a zero and outlive the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Lodestone"), MB_ICONERROR) };
        ExitCode::FAILURE
    }
}
