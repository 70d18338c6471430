use super::outcome::{Exit, Failure};
#[derive(clap::Args)]
pub struct PlayArgs {}
impl PlayArgs {
    pub fn run(self) -> Result<Exit, Failure> {
        open()
    }
}
pub fn open() -> Result<Exit, Failure> {
    Err(Failure::new("this build has no graphics"))
}
