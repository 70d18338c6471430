//! MP4 and WebM, by piping frames to ffmpeg.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use super::{
    ExportError,
    film::{Encoder, Film, Format},
};

pub(super) struct Video {
    ffmpeg: Child,
    /// A file and not a pipe, which could fill up while frames are being written.
    complaints: File,
}

/// An app that is opened from the Finder has neither Homebrew nor MacPorts on its `PATH`.
const PROGRAMS: &[&str] = cfg_select! {
    target_os = "macos" => {
        &["ffmpeg", "/opt/homebrew/bin/ffmpeg", "/usr/local/bin/ffmpeg", "/opt/local/bin/ffmpeg"]
    }
    _ => { &["ffmpeg"] }
};

/// Encoders with their options, best first. Builds of ffmpeg differ in which they have.
const MP4_ENCODERS: &[&str] = &[
    "libx264 -crf 20",
    "libopenh264 -b:v 6M",
    "h264_videotoolbox -b:v 6M",
    "h264_mf -b:v 6M",
    "mpeg4 -q:v 2",
];
const WEBM_ENCODERS: &[&str] = &["libvpx-vp9 -crf 30 -b:v 0 -cpu-used 5", "libvpx -crf 10 -b:v 6M"];

/// The lines of ffmpeg's error that are shown. Its cause comes first, and what follows from it after.
const MOST_LINES: usize = 6;

fn find_ffmpeg() -> Result<&'static str, ExportError> {
    let is_missing = |error: io::Error| error.kind() == io::ErrorKind::NotFound;
    let is_there =
        |program: &&str| !Command::new(program).arg("-version").output().is_err_and(is_missing);
    PROGRAMS.iter().copied().find(is_there).ok_or(ExportError::NoFfmpeg)
}

/// Refuses a film that needs ffmpeg, if there is none.
pub fn check_ffmpeg(film: &Film) -> Result<(), ExportError> {
    match film.format()? {
        Format::Mp4 | Format::WebM => find_ffmpeg().map(drop),
        Format::Gif | Format::Png | Format::Html => Ok(()),
    }
}

impl Video {
    /// `path` must be absolute, so that ffmpeg cannot take it for an option or a URL.
    pub fn new(path: &Path, format: Format, size: [u32; 2], fps: u32) -> Result<Self, ExportError> {
        let (encoders, container) = match format {
            Format::Mp4 => (MP4_ENCODERS, "-movflags +faststart -f mp4"),
            _ => (WEBM_ENCODERS, "-f webm"),
        };
        let (program, mut first_failure) = (find_ffmpeg()?, None);
        // Each is tried on a frame, since ffmpeg also lists encoders whose library or hardware is missing.
        for encoder in encoders {
            let start =
                || Self::start(program, path, &format!("-c:v {encoder} {container}"), size, fps);
            let mut trial = start()?;
            let frame = vec![0; 4 * size[0] as usize * size[1] as usize];
            match trial.add(frame, 1).and_then(|()| trial.wait()) {
                Ok(()) => return start(),
                Err(why) => _ = first_failure.get_or_insert(why),
            }
        }
        Err(first_failure.unwrap_or(ExportError::NoFfmpeg))
    }

    fn start(
        program: &str,
        path: &Path,
        codec: &str,
        [width, height]: [u32; 2],
        fps: u32,
    ) -> Result<Self, ExportError> {
        // Players need 4:2:0 colour, which needs even sides. Untagged, they would guess its matrix
        // from its size, while ffmpeg would use BT.601 at any size.
        let options = format!(
            "-y -v error -f rawvideo -pix_fmt rgba -s {width}x{height} -r {fps} -i - \
             -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p,\
             setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv \
             -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv \
             -fflags +bitexact {codec}"
        );
        let complaints = tempfile::tempfile()?;
        let mut command = Command::new(program);
        command
            .args(options.split(' '))
            .arg(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(complaints.try_clone()?);
        Ok(Self { ffmpeg: command.spawn()?, complaints })
    }

    fn wait(&mut self) -> Result<(), ExportError> {
        let status = self.ffmpeg.wait()?;
        let mut said = Vec::new();
        self.complaints.rewind().and_then(|()| self.complaints.read_to_end(&mut said)).ok();
        let said = String::from_utf8_lossy(&said);
        let lines: Vec<_> = said.lines().take(MOST_LINES).collect();
        let why = || if lines.is_empty() { status.to_string() } else { lines.join("\n") };
        if status.success() { Ok(()) } else { Err(ExportError::Ffmpeg(why())) }
    }
}

impl Encoder for Video {
    fn add(&mut self, pixels: Vec<u8>, frames: u32) -> Result<(), ExportError> {
        let input = self.ffmpeg.stdin.as_mut().ok_or(ExportError::NoPicture)?;
        (0..frames)
            .try_for_each(|_| input.write_all(&pixels))
            .or_else(|error| self.wait().and(Err(error.into())))
    }

    fn finish(mut self: Box<Self>) -> Result<(), ExportError> {
        self.wait()
    }
}

impl Drop for Video {
    fn drop(&mut self) {
        self.ffmpeg.kill().and_then(|()| self.ffmpeg.wait()).ok();
    }
}
