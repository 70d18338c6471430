//! Saving the document, without ever losing its work or another program's.

use std::{io, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Analysis, Editor, solver};
use crate::{
    disk,
    edit::Edit,
    game::{
        look::say,
        notices::Notify,
        schedule::Phase,
        session::{Dialog, Go},
        ui::{FilePicker, Purpose, file_name},
    },
    level::{self, Reading},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().init_resource::<Pending>();
    app.add_systems(
        Update,
        serve.run_if(resource_exists::<Editor>).after(solver::analyse).in_set(Phase::React),
    );
}

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Saves, and then goes somewhere if that worked.
    Save(Option<Go>),
    /// Asks where to save.
    Choose,
    SaveAs(PathBuf),
    /// Saves over another program's changes.
    Overwrite,
    /// Takes another program's changes, as a step that can be undone.
    TakeTheirs,
}

/// What is left to do of the last save.
#[derive(Resource, Default)]
struct Pending {
    then: Option<Go>,
    /// The text that was saved before the solver had its solution.
    unsolved: Option<String>,
}

#[derive(SystemParam)]
struct Scribe<'w, 's> {
    editor: ResMut<'w, Editor>,
    analysis: Res<'w, Analysis>,
    pending: ResMut<'w, Pending>,
    picker: ResMut<'w, FilePicker>,
    notify: Notify<'w>,
    commands: Commands<'w, 's>,
}

fn serve(mut requests: MessageReader<Request>, mut scribe: Scribe) {
    for request in requests.read().cloned() {
        match request {
            Request::Save(then) => {
                scribe.pending.then = then;
                scribe.save();
            }
            Request::Choose => {
                scribe.pending.then = None;
                scribe.choose();
            }
            Request::SaveAs(path) => scribe.write(path),
            Request::Overwrite => {
                scribe.editor.path.clone().into_iter().for_each(|path| scribe.write(path))
            }
            Request::TakeTheirs => scribe.take_theirs(),
        }
    }
    // The work was saved at once. Its solution follows when it is known, unless more has been drawn.
    if !scribe.analysis.is_pending()
        && let Some(text) = scribe.pending.unsolved.take()
        && text == scribe.editor.document.text()
    {
        scribe.save();
    }
}

impl Scribe<'_, '_> {
    fn choose(&mut self) {
        let path = self.editor.path.clone().unwrap_or("level.ron".into());
        self.picker.ask(Purpose::SaveLevel(path), &self.notify.words, &mut self.commands);
    }

    fn on_disk(&self) -> Option<io::Result<Reading>> {
        self.editor.path.as_deref().map(level::open)
    }

    fn save(&mut self) {
        match (self.editor.path.clone(), self.on_disk()) {
            (None, _) => self.choose(),
            (_, Some(Ok(theirs))) if theirs.text() != self.editor.saved.text() => {
                self.commands.insert_resource(Dialog::Conflict)
            }
            (Some(path), _) => self.write(path),
        }
    }

    fn write(&mut self, path: PathBuf) {
        if let Some(level) = self.editor.document.level()
            && let Some(grade) = self.analysis.grade_of(&level.board)
            && level.solution().is_none_or(|own| own.len() > grade.solution.len())
        {
            self.editor.edit(Edit::Moves(grade.solution.clone()));
        }
        let (bytes, name) =
            (self.editor.saved.encode(self.editor.document.text()), path.display().to_string());
        if let Err(why) = disk::write(&path, &bytes) {
            self.pending.then = None;
            return self.notify.problem(say!(
                self.notify.words,
                "level-not-saved",
                path = name,
                why = why.to_string()
            ));
        }
        self.editor.saved = level::read_bytes(&name, &bytes);
        self.editor.document.rename(&file_name(&path));
        self.editor.path = Some(path);
        self.pending.unsolved =
            self.analysis.is_pending().then(|| self.editor.document.text().into());
        info!("saved {name}");
        self.notify.news(say!(self.notify.words, "level-saved", path = name));
        if let Some(go) = self.pending.then.take() {
            self.commands.write_message(go);
        }
    }

    fn take_theirs(&mut self) {
        if let Some(Ok(theirs)) = self.on_disk() {
            self.editor.document.end_stroke();
            self.editor.document.set_text(theirs.text());
            self.editor.saved = theirs;
        }
    }
}
