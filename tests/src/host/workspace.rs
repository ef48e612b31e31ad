//! The files that the tool works with: the checkout it runs in, and a folder to scribble in.

use super::system;
use crate::Result;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, process};

/// The checkout around the current folder.
pub fn root() -> Result<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let found = here.ancestors().find(|folder| folder.join("bfs-core/src/lib.rs").is_file());
    let refusal = "this needs the workspace's files; run it in a clone of the repository";
    found.map(PathBuf::from).ok_or(refusal.into())
}

pub fn rustc() -> process::Command {
    process::Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// For `map_err`: says which file an error is about.
pub fn about(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |error| format!("{}: {error}", path.display())
}

/// A folder for what outlives a run. It is the same each time, and only this user's.
pub fn kept_folder(name: &str) -> Result<PathBuf> {
    let user = system::user().map_or(String::new(), |user| format!("-{user}"));
    let ours = env::temp_dir().join(format!("judge-saved{user}"));
    fs::create_dir_all(&ours).map_err(about(&ours))?;
    // Anyone can make a folder, or a link, of that name.
    if !fs::symlink_metadata(&ours).is_ok_and(|found| found.is_dir() && system::is_ours(&found)) {
        return Err(format!("{} is somebody else's", ours.display()));
    }
    let folder = ours.join(name);
    fs::create_dir_all(&folder).map_err(about(&folder))?;
    Ok(folder)
}

const SCRATCH_PREFIX: &str = "judge-scratch-";
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// Deletes the scratch folders of runs that were killed before they could.
pub fn sweep_scratch() {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let is_abandoned = |found: fs::Metadata| {
            let age = found.modified().ok().and_then(|time| time.elapsed().ok());
            system::is_ours(&found) && age > Some(ABANDONED_AFTER)
        };
        let is_scratch = entry.file_name().to_string_lossy().starts_with(SCRATCH_PREFIX);
        if is_scratch && entry.metadata().is_ok_and(is_abandoned) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// A new folder that is deleted on drop.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut attempt = 0;
        loop {
            let path = env::temp_dir().join(format!("{SCRATCH_PREFIX}{}-{attempt}", process::id()));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
                made => return made.map_err(about(&path)).map(|()| Self(path.clone())),
            }
        }
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.0.join(name);
        fs::write(&path, contents).map_err(about(&path))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
