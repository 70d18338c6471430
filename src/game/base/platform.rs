//! Words that differ from one system to another.

/// The modifier of shortcuts, as the keyboard names it.
const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

/// How a label shows the shortcut of a letter.
pub fn shortcut_label(letter: char) -> String {
    format!("{COMMAND_KEY}+{letter}")
}

/// What to do when nothing can draw.
pub(super) const GRAPHICS_ADVICE: &str = cfg_select! {
    windows => {
        "Lodestone needs DirectX 12, Vulkan or OpenGL 3.3: update the graphics driver, through \
         Windows Update or from the card's maker"
    }
    target_os = "macos" => { "Lodestone needs a Mac that supports Metal" }
    _ => {
        "Lodestone needs Vulkan or OpenGL 3.3: install your graphics card's driver, or Mesa's \
         (on Debian and Ubuntu: `sudo apt install libvulkan1 mesa-vulkan-drivers`)"
    }
};

/// What to do when the window fails in some other way, which on Linux is for want of a library.
pub(super) const WINDOW_ADVICE: &str = cfg_select! {
    target_os = "linux" => {
        "a library may be missing (on Debian and Ubuntu: `sudo apt install libxkbcommon-x11-0 \
         libxcursor1 libxi6 libx11-xcb1`)"
    }
    _ => { GRAPHICS_ADVICE }
};

/// The usual command that installs ffmpeg.
pub const INSTALL_FFMPEG: &str = cfg_select! {
    windows => { "winget install ffmpeg" }
    target_os = "macos" => { "brew install ffmpeg" }
    _ => { "sudo apt install ffmpeg" }
};
