//! MP4 and WebM, by piping frames to ffmpeg.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use super::{
    ExportError,
    film::{Encoder, Format},
};

pub(super) struct Video {
    ffmpeg: Child,
    /// A file and not a pipe, which could fill up while frames are being written.
    complaints: File,
}

impl Video {
    /// `path` must be absolute, so that ffmpeg cannot take it for an option or a URL.
    pub fn new(
        path: &Path,
        format: Format,
        [width, height]: [u32; 2],
        fps: u32,
    ) -> Result<Self, ExportError> {
        let codec = match format {
            Format::Mp4 => "-c:v libx264 -crf 20 -movflags +faststart -f mp4",
            _ => "-c:v libvpx-vp9 -crf 30 -b:v 0 -cpu-used 5 -f webm",
        };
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
        let mut command = Command::new("ffmpeg");
        command
            .args(options.split(' '))
            .arg(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(complaints.try_clone()?);
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(ExportError::NoFfmpeg),
            spawned => Ok(Self { ffmpeg: spawned?, complaints }),
        }
    }

    fn wait(&mut self) -> Result<(), ExportError> {
        let status = self.ffmpeg.wait()?;
        let mut said = String::new();
        self.complaints.rewind().and_then(|()| self.complaints.read_to_string(&mut said)).ok();
        let why = || said.lines().last().map_or_else(|| status.to_string(), Into::into);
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
